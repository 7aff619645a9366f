package wear

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font/sfnt"
)

// LoadKit reads the fonts and art that docs/model.md lists, from a folder such as /usr/share.
func LoadKit(share string) (*Kit, error) {
	kit := &Kit{}
	var err error
	if kit.Fonts, err = loadFonts(share, "truetype/liberation/*.ttf", "truetype/dejavu/DejaVuS*[fsod].ttf", "opentype/comic-neue/*.otf", "*/*/Humor-Sans.ttf"); err != nil {
		return nil, err
	}
	pictograms, err := loadFonts(share, "*/*/Symbola*.ttf")
	if err != nil {
		return nil, err
	}
	kit.Pictograms = pictograms[0]
	for _, subject := range []string{"animals", "buildings", "food", "people", "plants", "recreation/toys", "recreation/holiday", "transportation"} {
		art, err := loadArt(filepath.Join(share, "openclipart/png", subject))
		if err != nil {
			return nil, err
		}
		kit.Art = append(kit.Art, art...)
	}
	return kit, nil
}

func loadFonts(share string, patterns ...string) (fonts []*sfnt.Font, err error) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join(share, "fonts", pattern))
		if len(paths) == 0 {
			return nil, fmt.Errorf("no font matches %s in %s", pattern, share)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			font, err := sfnt.Parse(data)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			fonts = append(fonts, font)
		}
	}
	return fonts, nil
}

func loadArt(folder string) (art []image.Image, err error) {
	// Larger files are slow to decode, and art is never drawn much larger than artSide.
	const largestFile, artSide = 60 << 10, 128
	err = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		if info, err := entry.Info(); err != nil || info.Size() > largestFile {
			return err
		}
		picture, err := imaging.Open(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		small := imaging.Fit(picture, artSide, artSide, imaging.Box)
		if art = append(art, small); len(art)%3 == 0 {
			art = append(art, lineArt(small))
		}
		return nil
	})
	return art, err
}

// lineArt returns a picture's edges in black on white, as in a colouring book.
func lineArt(picture *image.NRGBA) *image.NRGBA {
	flat := imaging.Overlay(imaging.New(picture.Rect.Dx(), picture.Rect.Dy(), color.White), picture, image.Point{}, 1)
	lines := imaging.Convolve3x3(imaging.Grayscale(flat), [9]float64{0, 3, 0, 3, -12, 3, 0, 3, 0}, nil)
	for i := 3; i < len(lines.Pix); i += 4 {
		lines.Pix[i] = picture.Pix[i]
	}
	return imaging.Invert(lines)
}
