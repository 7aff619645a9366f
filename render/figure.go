// Package render draws a solved maze: as a line over its picture, as SVG, as an animation, or as text.
//
// [New] works out the route's geometry once, and the [Figure] it returns writes any number of formats
// from it. Rows are composed as the encoder asks for them, so the picture is neither copied nor changed.
package render

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math/bits"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// ErrMismatch reports a grid that cannot have been read from the picture it came with.
var ErrMismatch = errors.New("the grid does not fit the picture")

// Figure is a maze with its route, or with what the start can reach if there is no route.
// It is safe for concurrent use.
type Figure struct {
	opts    Options
	picture image.Image
	plain   bool // the picture is only the grid, drawn by New
	maze    solve.Maze
	result  *solve.Result
	// floor is where the line may lie: the maze's grid, with a doorway at each break.
	floor    *solve.Grid
	doorways []image.Rectangle
	line     solve.Line
	ground   ground
	markers  markers
	scheme   scheme
	view     view
	// joined holds a figure for each maze, if this one was made by Together.
	joined []*Figure
}

// New returns the figure of a search through a maze. A cell of the maze's grid is a pixel of the picture,
// or a square of them. With a nil picture the grid itself is drawn, and the line keeps to the path's own cells.
//
// The figure keeps its arguments, which must not change while it is in use.
func New(ctx context.Context, picture image.Image, maze solve.Maze, result *solve.Result, opts Options) (*Figure, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	if maze.Grid == nil || maze.Grid.Bounds().Empty() || result == nil {
		return nil, errors.New("a figure needs a maze and the result of a search")
	}
	f := &Figure{opts: opts, picture: picture, plain: picture == nil, maze: maze, result: result, floor: maze.Grid}
	if f.plain {
		f.picture = gridPicture(maze.Grid)
	}
	cell, err := cellSize(f.picture.Bounds().Size(), maze.Grid)
	if err != nil {
		return nil, err
	}
	if opts.OnRoutes != nil && opts.OnRoutes.Bounds() != maze.Grid.Bounds() {
		return nil, badOptions("the cells to tint do not fit the grid")
	}
	if err := f.findLine(ctx); err != nil {
		return nil, err
	}
	f.view = f.chooseView(cell)
	f.ground = f.findGround()
	f.markers = f.findMarkers()
	f.scheme = f.chooseScheme()
	return f, nil
}

// findLine sets the geometry that every format draws.
func (f *Figure) findLine(ctx context.Context) (err error) {
	path := f.result.Path
	if len(path) == 0 {
		path = solve.Path{f.maze.Start} // the corridor here still sizes the marks
	}
	if len(f.result.Broken) > 0 {
		f.floor, f.doorways = openDoorways(f.maze.Grid, path, f.result.Broken, f.plain)
	}
	if f.plain {
		f.line = path.Line()
		return nil
	}
	f.line, err = f.floor.CentreLine(ctx, path)
	if f.opts.Style == Exact {
		f.line.Points = path.Line().Points
	}
	return err
}

func (f *Figure) solved() bool { return len(f.result.Path) > 0 }

// Route returns the corners of the line from start to end, in whole pixels of the picture as it was given,
// or in cells if there is no picture. It is nil if there is no route.
func (f *Figure) Route() []image.Point {
	if !f.solved() {
		return nil
	}
	route := make([]image.Point, 0, len(f.line.Points))
	cell := float64(f.view.cell)
	last := f.picture.Bounds().Size().Sub(image.Pt(1, 1))
	for _, p := range f.line.Points {
		// The last row and column of cells may reach past the picture.
		pixel := image.Pt(min(int(p.X*cell), last.X), min(int(p.Y*cell), last.Y))
		if len(route) == 0 || pixel != route[len(route)-1] {
			route = append(route, pixel)
		}
	}
	return route
}

// Encode writes the figure in a format. TXT is the grid at a character a cell; [Text] can do more.
func (f *Figure) Encode(ctx context.Context, w io.Writer, format Format) error {
	if err := f.check(format); err != nil {
		return err
	}
	switch format {
	case TXT:
		return f.writeText(cancellable{ctx, w})
	case PDF:
		return badOptions("a figure does not write PDF itself: draw its Layers")
	case SVG:
		return f.writeSVG(ctx, w)
	case GIF:
		return f.writeGIF(ctx, w)
	}
	still := map[Format]codec.Format{PNG: codec.PNG, JPEG: codec.JPEG, BMP: codec.BMP, TIFF: codec.TIFF}[format]
	rows, err := f.rows(ctx)
	if err != nil {
		return err
	}
	zoom := float64(f.view.zoom)
	return codec.Encode(ctx, w, rows, still, codec.Resolution{X: f.opts.Resolution.X * zoom, Y: f.opts.Resolution.Y * zoom})
}

func (f *Figure) writeText(w io.Writer) error {
	for _, part := range f.parts() {
		if err := (Text{Maze: part.maze, Result: part.result}).WriteRoute(w); err != nil {
			return err
		}
	}
	return nil
}

// Image returns the pixels that Encode would write as PNG, in a new picture.
func (f *Figure) Image(ctx context.Context) (image.Image, error) {
	if err := f.check(PNG); err != nil {
		return nil, err
	}
	rows, err := f.rows(ctx)
	if err != nil {
		return nil, err
	}
	return imageOf(ctx, rows)
}

func imageOf(ctx context.Context, rows codec.Rows) (image.Image, error) {
	var img image.Image
	var pix []byte
	if rows.Palette != nil {
		packed := raster.NewPacked(rows.Width, rows.Height, rows.Depth, rows.Palette)
		img, pix = packed, packed.Pix
	} else {
		full := image.NewNRGBA(image.Rect(0, 0, rows.Width, rows.Height))
		img, pix = full, full.Pix
	}
	stride := len(pix) / rows.Height
	for y := range rows.Height {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows.Fill(y, pix[y*stride:][:stride])
	}
	return img, nil
}

// check reports why the figure cannot be written in a format.
func (f *Figure) check(format Format) error {
	if err := f.opts.Check(format); err != nil || format == TXT {
		return err
	}
	if f.opts.NeedsRecord(format) && !recorded(f.result) {
		return errNoRecord
	}
	if size := f.view.size(); f.view.zoom > 1 && int64(size.X)*int64(size.Y) > codec.DefaultMaxPixels {
		return badOptions("at a scale of %d the picture would be %d×%d, past the limit of %d megapixels",
			f.view.zoom, size.X, size.Y, codec.DefaultMaxPixels/1_000_000)
	}
	return nil
}

func recorded(result *solve.Result) bool { return result.Visits != nil || result.Visited == 0 }

const errNoRecord = optionsError("the search cannot be shown, because it was run without solve.Options.Record")

// cellSize returns how many pixels wide a cell of the grid is in a picture.
func cellSize(picture image.Point, grid *solve.Grid) (int, error) {
	cell := max(ceilDiv(picture.X, grid.Width), ceilDiv(picture.Y, grid.Height), 1)
	if ceilDiv(picture.X, cell) != grid.Width || ceilDiv(picture.Y, cell) != grid.Height {
		return 0, fmt.Errorf("%w: %d×%d cells on %d×%d pixels", ErrMismatch, grid.Width, grid.Height, picture.X, picture.Y)
	}
	return cell, nil
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// gridPicture draws a grid at one pixel a cell.
func gridPicture(grid *solve.Grid) *raster.Packed {
	picture := raster.NewPacked(grid.Width, grid.Height, 1, color.Palette{slate, white})
	for y := range grid.Height {
		words, row := grid.Row(y), picture.Row(y)
		for i := range row {
			row[i] = bits.Reverse8(uint8(words[i/8] >> (i % 8 * 8)))
		}
	}
	return picture
}

// cancellable is a writer that fails once its context is done, which stops an encoder that knows no contexts.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
