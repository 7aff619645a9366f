package main

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/generate"
)

const (
	// jpegQuality keeps the files small.
	jpegQuality = 80
)

func writeSamples(ctx context.Context) error {
	samples := map[string]generate.Options{
		"square.png": {Width: 16, Corridor: 21, Wall: 3},
		"round.png":  {Width: 23, Corridor: 19, Wall: 3, Shape: generate.Round, Ends: generate.Centre},
		"dark.png": {
			Width: 14, Corridor: 24, Wall: 3, Shape: generate.Hexagonal, Ends: generate.Openings,
			WallColour: color.RGBA{0x9f, 0xb4, 0xd8, 0xff}, FloorColour: color.RGBA{0x12, 0x18, 0x2b, 0xff},
		},
		"pixels.png": {Width: 20, Corridor: 1, Wall: 1, Ends: generate.Openings},
		"loops.png":  {Width: 24, Corridor: 1, Wall: 1, Loops: 1, Scatter: true, Seed: 23},
		"locked.png": {Width: 12, Corridor: 27, Wall: 5, NoRoute: true},
		"text.txt":   {Width: 12, Height: 5, Loops: 0.1},
	}
	for name, opts := range samples {
		file, err := sample(ctx, opts, filepath.Ext(name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join("samples", name), file, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func sample(ctx context.Context, opts generate.Options, extension string) ([]byte, error) {
	maze, err := windingMaze(ctx, opts)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	switch extension {
	case ".txt":
		return maze.Text()
	default:
		err = codec.Encode(ctx, &file, codec.RowsOf(fewColours(maze)), codec.PNG, codec.Resolution{})
	}
	return file.Bytes(), err
}

// windingMaze returns the maze with the longest route of a few seeds, unless the options have a seed of their own.
func windingMaze(ctx context.Context, opts generate.Options) (best *generate.Maze, err error) {
	const seeds = 12
	if opts.Seed != 0 {
		return generate.New(ctx, opts)
	}
	for opts.Seed = range uint64(seeds) {
		maze, err := generate.New(ctx, opts)
		if err != nil {
			return nil, err
		}
		if best == nil || len(maze.Route()) > len(best.Route()) {
			best = maze
		}
	}
	return best, nil
}

// fewColours returns a maze's picture with only a few shades between wall and floor, which makes a far smaller file.
func fewColours(maze *generate.Maze) image.Image {
	const shades = 6
	picture, opts := maze.Picture(), maze.Options()
	if opts.Shape == generate.Square {
		return picture
	}
	wall, _ := colorful.MakeColor(opts.WallColour)
	floor, _ := colorful.MakeColor(opts.FloorColour)
	few := image.NewPaletted(picture.Bounds(), nil)
	for i := range shades {
		few.Palette = append(few.Palette, wall.BlendRgb(floor, float64(i)/(shades-1)))
	}
	draw.Draw(few, few.Rect, picture, image.Point{}, draw.Src)
	return few
}

// writeBeforeAndAfter sets the photo beside its solution, for the top of the README.
func writeBeforeAndAfter() error {
	const height, gap = 640, 16
	var sheet *image.NRGBA
	for i, name := range []string{"samples/photo.jpg", "samples/photo.solved.jpg"} {
		picture, err := imaging.Open(name)
		if err != nil {
			return err
		}
		picture = imaging.Resize(picture, 0, height, imaging.Lanczos)
		width := picture.Bounds().Dx()
		if sheet == nil {
			sheet = imaging.New(2*width+gap, height, color.White)
		}
		sheet = imaging.Paste(sheet, picture, image.Pt(i*(width+gap), 0))
	}
	return imaging.Save(sheet, "docs/gallery/before-after.jpg", imaging.JPEGQuality(jpegQuality))
}
