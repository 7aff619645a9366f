//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

// An input is a file or folder to solve.
type input struct {
	path string
	// labels hold the ends of each maze in it, in the order of their names.
	labels []bench.Label
}

// A source finds or makes an input.
type source func(context.Context) (input, error)

// A maker writes an input at path.
type maker func(ctx context.Context, path string) ([]bench.Label, error)

// generated makes the named input unless an earlier run has.
func (s *suite) generated(name string, write maker) source {
	return func(ctx context.Context) (input, error) {
		in := input{path: filepath.Join(s.inputs, name)}
		// The labels are written last, so an interrupted input is made again.
		kept := in.path + ".labels"
		text, err := os.ReadFile(kept)
		if err == nil {
			return in, json.Unmarshal(text, &in.labels)
		}
		if in.labels, err = write(ctx, in.path); err != nil {
			return in, err
		}
		if text, err = json.Marshal(in.labels); err != nil {
			return in, err
		}
		return in, os.WriteFile(kept, text, 0o644)
	}
}

// borrowed is a file of the corpus.
func (s *suite) borrowed(name string, label func(path string) (bench.Label, error)) source {
	return func(context.Context) (input, error) {
		path := filepath.Join(s.corpus, name)
		if _, err := os.Stat(path); err != nil {
			return input{}, fmt.Errorf("%w: %w", errSkipped, err)
		}
		l, err := label(path)
		return input{path, []bench.Label{l}}, err
	}
}

// labelBeside reads the label that a picture came with.
func labelBeside(path string) (bench.Label, error) {
	return bench.ReadLabel(path[:len(path)-len(filepath.Ext(path))] + ".json")
}

// labelGaps labels a one-pixel maze that has one gap in its top row and one in its bottom row.
func labelGaps(path string) (bench.Label, error) {
	picture, err := bench.ReadPicture(path)
	if err != nil {
		return bench.Label{}, err
	}
	gap := func(y int) (p image.Point) {
		for x := range picture.Bounds().Dx() {
			if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y >= 0x80 {
				p = image.Pt(x, y)
			}
		}
		return p
	}
	return newLabel(path, gap(0), gap(picture.Bounds().Dy()-1), 0), nil
}

func newLabel(path string, start, end image.Point, radius float64) bench.Label {
	return bench.Label{File: filepath.Base(path), Start: [2]int{start.X, start.Y}, End: [2]int{end.X, end.Y}, Radius: radius}
}

// onePixel describes a black and white maze of one-pixel corridors, side pixels across.
func (s *suite) onePixel(side int, loops float64) generate.Options {
	return generate.Options{Width: side / 2, Corridor: 1, Loops: loops, Ends: generate.Openings, WallColour: color.Black, Seed: s.seed}
}

// roomy describes a maze with 14-pixel corridors and markers, side pixels across.
func (s *suite) roomy(side int) generate.Options {
	const corridor, wall = 14, 2
	cells := (side - wall) / (corridor + wall)
	margin := (side - wall - cells*(corridor+wall)) / 2
	return generate.Options{Width: cells, Corridor: corridor, Wall: wall, Margin: &margin, WallColour: color.Black, Seed: s.seed}
}

// paletted writes a maze with as few bits a pixel as it needs.
func paletted(o generate.Options) maker {
	return mazePicture(o, func(picture image.Image) image.Image { return picture })
}

// truecolour writes a maze at 24 bits a pixel, with the standard library's filters and compression.
func truecolour(o generate.Options) maker {
	return mazePicture(o, func(picture image.Image) image.Image { return imaging.Clone(picture) })
}

func mazePicture(o generate.Options, convert func(image.Image) image.Image) maker {
	return func(ctx context.Context, path string) ([]bench.Label, error) {
		m, err := generate.New(ctx, o)
		if err != nil {
			return nil, err
		}
		return []bench.Label{newLabel(path, m.Start, m.End, float64(o.Corridor/4))}, imaging.Save(convert(m.Picture()), path)
	}
}

// folder writes 300 truecolour mazes of 300 to 800 pixels a side.
func (s *suite) folder(ctx context.Context, path string) (labels []bench.Label, err error) {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(s.seed, 0))
	for i := range 300 {
		o := s.roomy(300 + random.IntN(501))
		o.Seed = random.Uint64()
		label, err := truecolour(o)(ctx, filepath.Join(path, fmt.Sprintf("%03d.png", i)))
		if err != nil {
			return nil, err
		}
		labels = append(labels, label...)
	}
	return labels, nil
}

// photo writes a photo of a maze, about side pixels across.
func (s *suite) photo(side int) maker {
	const cells, quality = 24, 92
	pitch := side * 3 / 4 / cells
	return func(_ context.Context, path string) ([]bench.Label, error) {
		c := wear.Printout(s.seed, cells, float64(pitch))
		label := newLabel(path, c.Start, c.End, c.Radius)
		label.Steps = c.Steps()
		return []bench.Label{label}, imaging.Save(c.Picture, path, imaging.JPEGQuality(quality))
	}
}

// converted writes another input's picture in a new format, with an outside tool.
func converted(from source, command func(from, to string) []string) maker {
	return func(ctx context.Context, path string) ([]bench.Label, error) {
		in, err := from(ctx)
		if err != nil {
			return nil, err
		}
		if _, err = output(ctx, command(in.path, path)...); errors.Is(err, exec.ErrNotFound) {
			return nil, fmt.Errorf("%w: %w", errSkipped, err)
		}
		return in.labels, err
	}
}
