package main

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font/sfnt"

	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

// loadKit reads the fonts and art that docs/model.md lists.
func loadKit(share string) (*wear.Kit, error) {
	kit := &wear.Kit{}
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
		art = append(art, imaging.Fit(picture, artSide, artSide, imaging.Box))
		return nil
	})
	return art, err
}
