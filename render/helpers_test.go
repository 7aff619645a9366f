package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// A puzzle is a generated maze, its picture, and a search through it.
type puzzle struct {
	picture image.Image
	maze    solve.Maze
	result  *solve.Result
}

func onePixel(cells int) generate.Options {
	return generate.Options{Width: cells, Corridor: 1, Wall: 1, Ends: generate.Openings}
}

// newPuzzle takes whatever is not dark for floor, and bars the margin so that the route must go through the maze.
func newPuzzle(t testing.TB, shape generate.Options, search solve.Options) puzzle {
	t.Helper()
	if shape.Shape == "" {
		shape.Margin = new(0)
	}
	m, err := generate.New(t.Context(), shape)
	if err != nil {
		t.Fatal(err)
	}
	p := puzzle{picture: m.Picture()}
	size := p.picture.Bounds().Size()
	p.maze = solve.Maze{Grid: solve.NewGrid(size.X, size.Y), Start: m.Start, Goals: []image.Point{m.End}}
	scanner, row := raster.NewScanner(p.picture), make([]byte, 4*size.X)
	for y := range size.Y {
		scanner.Scan(0, y, row)
		for x := range size.X {
			p.maze.Grid.Set(x, y, max(row[4*x], row[4*x+1], row[4*x+2]) > 140)
		}
	}
	return p.searched(t, search)
}

func (p puzzle) searched(t testing.TB, search solve.Options) puzzle {
	t.Helper()
	var err error
	if p.result, err = solve.Search(t.Context(), p.maze, search); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p puzzle) figure(t testing.TB, opts render.Options) *render.Figure {
	t.Helper()
	figure, err := render.New(t.Context(), p.picture, p.maze, p.result, opts)
	if err != nil {
		t.Fatal(err)
	}
	return figure
}

func (p puzzle) draw(t testing.TB, opts render.Options) image.Image {
	t.Helper()
	img, err := p.figure(t, opts).Image(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func (p puzzle) encode(t testing.TB, opts render.Options, format render.Format) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := p.figure(t, opts).Encode(t.Context(), &file, format); err != nil {
		t.Fatal(err)
	}
	return &file
}

// inFullColour returns the puzzle with a picture that has no palette.
func (p puzzle) inFullColour() puzzle {
	full := image.NewNRGBA(p.picture.Bounds())
	draw.Draw(full, full.Rect, p.picture, image.Point{}, draw.Src)
	p.picture = full
	return p
}

// inColours returns the puzzle with a picture of its grid, in the colours of wall and floor.
func (p puzzle) inColours(colours color.Palette) puzzle {
	picture := image.NewPaletted(p.maze.Grid.Bounds(), colours)
	for cell := range (*raster.Mask)(p.maze.Grid).Points() {
		picture.SetColorIndex(cell.X, cell.Y, 1)
	}
	p.picture = picture
	return p
}

// asPhoto returns the puzzle with a picture such as a JPEG gives.
func (p puzzle) asPhoto() puzzle {
	photo := image.NewYCbCr(p.picture.Bounds(), image.YCbCrSubsampleRatio420)
	scanner, row := raster.NewScanner(p.picture), make([]byte, 4*photo.Rect.Dx())
	for y := range photo.Rect.Dy() {
		scanner.Scan(0, y, row)
		for x := range photo.Rect.Dx() {
			photo.Y[photo.YOffset(x, y)], photo.Cb[photo.COffset(x, y)], photo.Cr[photo.COffset(x, y)] = color.RGBToYCbCr(row[4*x], row[4*x+1], row[4*x+2])
		}
	}
	p.picture = photo
	return p
}

func colourAt(img image.Image, p image.Point) color.RGBA {
	return color.RGBAModel.Convert(img.At(p.X, p.Y)).(color.RGBA)
}

// changed lists the pixels at which two pictures differ by more than tolerance in a channel.
func changed(a, b image.Image, tolerance int) (pixels []image.Point) {
	apart := func(u, v uint8) bool { return int(max(u, v)-min(u, v)) > tolerance }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			p := image.Pt(x, y)
			if c, d := colourAt(a, p), colourAt(b, p); apart(c.R, d.R) || apart(c.G, d.G) || apart(c.B, d.B) || apart(c.A, d.A) {
				pixels = append(pixels, p)
			}
		}
	}
	return pixels
}
