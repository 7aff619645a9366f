package job

import (
	"context"
	"errors"
	"image"
	"image/color"
	"io"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// Explain writes a PNG of the stages by which a picture is read.
func (m *Maze) Explain(ctx context.Context, w io.Writer, s *Settings) error {
	if m.Picture == nil {
		return errors.New("--explain is for pictures: a text maze is read as it stands")
	}
	opts, err := s.pictureOptions()
	if err != nil {
		return err
	}
	stages, err := m.reader.Explain(ctx, opts)
	if err != nil {
		return err
	}
	return writePNG(ctx, w, stages)
}

// Walls writes a PNG of the walls as they are read, at a pixel a cell, whether or not the ends are clear.
func (m *Maze) Walls(ctx context.Context, w io.Writer, s *Settings) error {
	if m.Picture == nil {
		text, err := m.textWalls(*s)
		if err != nil {
			return err
		}
		return writePNG(ctx, w, gridImage{text.Grid})
	}
	opts, err := s.pictureOptions()
	if err != nil {
		return err
	}
	walls, err := m.reader.Walls(ctx, opts)
	if err != nil {
		return err
	}
	return writePNG(ctx, w, walls)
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
