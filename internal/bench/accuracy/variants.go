package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"strings"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A variant is a change to a picture that should not change its answer.
type variant struct {
	name string
	// across and down are where a step right and a step down go.
	across, down sketch.Point
	// exact variants move whole pixels.
	exact bool
	// quality, if set, makes the picture a JPEG.
	quality int
}

func variants() []variant {
	tilt := cmplx.Rect(1, 4*math.Pi/180)
	return []variant{
		{name: "turned", across: 1i, down: -1, exact: true},
		{name: "mirrored", across: -1, down: 1i, exact: true},
		{name: "tilted", across: tilt, down: tilt * 1i},
		{name: "smaller", across: 0.75, down: 0.75i},
		{name: "larger", across: 1.4, down: 1.4i},
		{name: "recompressed", across: 1, down: 1i, quality: 60},
	}
}

const (
	// minCorridor is the narrowest corridor, in pixels, that outlives resampling or compression.
	minCorridor = 4
	// photoQuality keeps a JPEG a JPEG with next to no further loss.
	photoQuality = 97
)

// A specimen is a labelled picture.
type specimen struct {
	label   bench.Label
	picture image.Image
	mask    *image.Gray
}

func writeVariants(out string, folders []string) error {
	workers := newWorkers()
	var err error
	for _, folder := range folders {
		entries, readErr := os.ReadDir(folder)
		err = errors.Join(err, readErr)
		for _, entry := range entries {
			if name, isLabel := strings.CutSuffix(entry.Name(), ".json"); isLabel {
				workers.Go(func() error { return varyFile(out, folder, name) })
			}
		}
	}
	return errors.Join(err, workers.Wait())
}

func varyFile(out, folder, name string) error {
	original, err := readSpecimen(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	fine := corridorWidth(original.mask) < minCorridor
	for _, v := range variants() {
		if fine && !v.exact {
			log.Printf("%s is too fine to be %s", name, v.name)
			continue
		}
		if err := v.write(filepath.Join(out, v.name, filepath.Base(folder), name), original); err != nil {
			return err
		}
	}
	return nil
}

func readSpecimen(stem string) (specimen, error) {
	label, err := bench.ReadLabel(stem + ".json")
	if err != nil {
		return specimen{}, err
	}
	picture, pictureErr := bench.ReadPicture(filepath.Join(filepath.Dir(stem), label.File))
	mask, maskErr := imaging.Open(stem + ".mask.png")
	if err := errors.Join(pictureErr, maskErr); err != nil {
		return specimen{}, err
	}
	grey, ok := mask.(*image.Gray)
	if !ok || grey.Rect != picture.Bounds() {
		return specimen{}, fmt.Errorf("%s.mask.png is not an 8-bit grey picture of the same size as %s", stem, label.File)
	}
	// Scaling is many times faster from NRGBA than from a packed picture.
	return specimen{label, imaging.Clone(picture), grey}, nil
}

func (v variant) write(stem string, original specimen) error {
	if err := os.MkdirAll(filepath.Dir(stem), 0o755); err != nil {
		return err
	}
	s, extension, quality := v.apply(original), ".png", v.quality
	if format, _ := imaging.FormatFromFilename(s.label.File); format == imaging.JPEG && quality == 0 {
		quality = photoQuality
	}
	if quality != 0 {
		// JPEG has no transparency.
		size := s.picture.Bounds().Size()
		s.picture, extension = imaging.Overlay(imaging.New(size.X, size.Y, color.White), s.picture, image.Point{}, 1), ".jpg"
	}
	return errors.Join(imaging.Save(s.picture, stem+extension, imaging.JPEGQuality(quality)), writeTruth(stem, extension, s.label, s.mask))
}

func (v variant) apply(s specimen) specimen {
	move := func(p sketch.Point) sketch.Point {
		return sketch.Scale(v.across, real(p)) + sketch.Scale(v.down, imag(p))
	}
	// The new picture is the box round the old one's corners.
	right, bottom := move(complex(float64(s.mask.Rect.Dx()), 0)), move(complex(0, float64(s.mask.Rect.Dy())))
	shift := -complex(min(real(right), 0)+min(real(bottom), 0), min(imag(right), 0)+min(imag(bottom), 0))
	bounds := image.Rect(0, 0, int(math.Abs(real(right))+math.Abs(real(bottom))), int(math.Abs(imag(right))+math.Abs(imag(bottom))))
	matrix := f64.Aff3{real(v.across), real(v.down), real(shift), imag(v.across), imag(v.down), imag(shift)}

	picture, mask := image.NewRGBA(bounds), image.NewGray(bounds)
	// Corners that tilting uncovers are floor, since wall would shut openings at the picture's edge.
	draw.Draw(picture, bounds, image.NewUniform(floorColour(s)), image.Point{}, draw.Src)
	var resampler draw.Transformer = draw.CatmullRom
	label, scale := s.label, cmplx.Abs(v.across)
	if v.exact {
		resampler = draw.NearestNeighbor
	} else {
		label.Radius = math.Ceil(label.Radius*scale) + 1
		if label.Kind == "pixel" {
			label.Kind = "drawn" // it no longer has an exact count of steps
		}
	}
	resampler.Transform(picture, matrix, s.picture, s.mask.Rect, draw.Src, nil)
	draw.NearestNeighbor.Transform(mask, matrix, s.mask, s.mask.Rect, draw.Src, nil)

	for _, end := range []*[2]int{&label.Start, &label.End} {
		p := sketch.Pixel(move(sketch.Middle(image.Pt(end[0], end[1]))) + shift)
		*end = [2]int{min(p.X, bounds.Dx()-1), min(p.Y, bounds.Dy()-1)}
	}
	if label.Solvable {
		label.Steps = int(float64(label.Steps) * scale)
	}
	label.Note = v.name + "; " + label.Note
	return specimen{label, picture, mask}
}

// floorColour is the mean colour under the mask.
func floorColour(s specimen) color.Color {
	const stride = 7 // a sample is enough
	var r, g, b, a, n uint64
	for i := 0; i < len(s.mask.Pix); i += stride {
		if s.mask.Pix[i] != 0 {
			pr, pg, pb, pa := s.picture.At(i%s.mask.Stride, i/s.mask.Stride).RGBA()
			r, g, b, a, n = r+uint64(pr), g+uint64(pg), b+uint64(pb), a+uint64(pa), n+1
		}
	}
	n = max(n, 1)
	return color.RGBA64{uint16(r / n), uint16(g / n), uint16(b / n), uint16(a / n)}
}

// corridorWidth estimates the corridors' width as twice their area over their perimeter.
func corridorWidth(mask *image.Gray) float64 {
	var area, perimeter float64
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			if mask.GrayAt(x, y).Y == 0 {
				continue
			}
			area++
			for _, beside := range [...]color.Gray{mask.GrayAt(x-1, y), mask.GrayAt(x+1, y), mask.GrayAt(x, y-1), mask.GrayAt(x, y+1)} {
				if beside.Y == 0 {
					perimeter++
				}
			}
		}
	}
	return 2 * area / perimeter
}
