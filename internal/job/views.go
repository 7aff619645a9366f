package job

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// Explain writes a PNG of the stages by which a picture is read.
func (m *Maze) Explain(ctx context.Context, w io.Writer, s *Settings) error {
	if m.Picture == nil {
		return errors.New("--explain is for pictures: a text maze is read as it stands")
	}
	c, _ := m.soleCorrection(s)
	opts, err := s.corrected(c).pictureOptions()
	if err != nil {
		return err
	}
	stages, err := m.reader.Explain(ctx, opts)
	if err != nil {
		return err
	}
	return writePNG(ctx, w, stages)
}

// Walls writes a PNG of one maze's walls as they are read, at a pixel a cell, whether or not the ends are clear.
func (m *Maze) Walls(ctx context.Context, w io.Writer, c correction.Maze) error {
	if m.Picture == nil {
		text, err := m.textWalls(*new(Settings).corrected(c))
		if err != nil {
			return err
		}
		return writePNG(ctx, w, gridImage{text.Grid})
	}
	opts, err := viewOptions(c)
	if err != nil {
		return err
	}
	walls, err := m.reader.Walls(ctx, opts)
	if err != nil {
		return err
	}
	return writePNG(ctx, w, walls)
}

// doubtColour is unlike both the route and the shading of what the start can reach.
var doubtColour = color.NRGBA{0xff, 0x91, 0x00, 0xd0}

// Doubts writes a PNG, to be stretched over the picture, that tints the places of one maze which may be wall or floor.
func (m *Maze) Doubts(ctx context.Context, w io.Writer, c correction.Maze) error {
	if m.Picture == nil {
		return errors.New("a text maze is read as it stands")
	}
	opts, err := viewOptions(c)
	if err != nil {
		return err
	}
	doubtful, err := m.reader.Doubtful(ctx, opts)
	if err != nil {
		return err
	}
	tint := image.NewRGBA(doubtful.Rect)
	draw.DrawMask(tint, tint.Rect, image.NewUniform(doubtColour), image.Point{}, doubtful, doubtful.Rect.Min, draw.Over)
	return writePNG(ctx, w, tint)
}

// viewOptions selects a correction's maze by its middle, if no end or box does.
func viewOptions(c correction.Maze) (imgmaze.Options, error) {
	s := new(Settings).corrected(c)
	if _, selects := s.point(); !selects && s.box.Empty() && c.Bounds != (correction.Rect{}) {
		s.start = formatPoint(raster.Middle(c.Bounds.Rectangle()))
	}
	return s.pictureOptions()
}

// Layout returns the size of a picture in pixels or of a text maze's grid in cells,
// and how many of those lie from one position to the next: 2 in a +--+ drawing, and otherwise 1.
func (m *Maze) Layout() (size image.Point, pitch int, err error) {
	if m.Picture != nil {
		return m.Picture.Bounds().Size(), 1, nil
	}
	text, err := m.textWalls(Settings{})
	if err != nil {
		return size, 0, err
	}
	return text.Grid.Bounds().Size(), text.CellsPerStep(), nil
}

// textWalls reads a text maze for its walls alone, making up whatever else is unclear.
func (m *Maze) textWalls(s Settings) (*textmaze.Maze, error) {
	r, err := m.readText(&s)
	if errors.Is(err, textmaze.ErrUnclearEnds) || errors.Is(err, textmaze.ErrBadEnd) {
		s.start, s.end = "0,0", "0,0"
		r, err = m.readText(&s)
	}
	if errors.Is(err, textmaze.ErrUnclearOpen) {
		s.open = "0"
		r, err = m.readText(&s)
	}
	if err != nil {
		return nil, err
	}
	return r.text, nil
}

func writePNG(ctx context.Context, w io.Writer, picture image.Image) error {
	if err := ctx.Err(); err != nil {
		return err // the picture may be unfinished
	}
	return codec.Encode(ctx, w, codec.RowsOf(picture), codec.PNG, codec.Resolution{})
}

// gridImage shows a grid as dark walls on white.
type gridImage struct{ *solve.Grid }

func (gridImage) ColorModel() color.Model { return color.GrayModel }

func (g gridImage) At(x, y int) color.Color {
	if g.Open(x, y) {
		return color.Gray{Y: 0xff}
	}
	return color.Gray{Y: 0x28}
}
