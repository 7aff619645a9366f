// Package correction keeps what a person has said about a misread picture, in a file beside it.
package correction

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
)

// Maze is the correction of one maze.
type Maze struct {
	Place
	// Start, End, Open and Threshold are values of the flags of those names.
	Start     string `json:"start,omitempty"`
	End       string `json:"end,omitempty"`
	Open      string `json:"open,omitempty"`
	Threshold *uint8 `json:"threshold,omitempty"`
	// Box, unless it is zero, holds all that is read.
	Box     Rect     `json:"box,omitzero"`
	Strokes []Stroke `json:"strokes,omitempty"`
}

// Place says which maze of a file is meant. It is no number, as a better reader may find other mazes on the page.
type Place struct {
	// Page counts from 1, and is 0 where the file has only one.
	Page int `json:"page,omitempty"`
	// Size is the page's in pixels, since a PDF has none of its own. It is zero for a text maze.
	Size [2]int `json:"size,omitzero"`
	// Bounds is zero where the page has no other maze.
	Bounds Rect `json:"bounds,omitzero"`
}

// Rect is x0, y0, x1, y1, in pixels.
type Rect [4]int

// RectOf converts a rectangle.
func RectOf(r image.Rectangle) Rect { return Rect{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// Rectangle converts it back.
func (r Rect) Rectangle() image.Rectangle {
	return image.Rectangle{image.Pt(r[0], r[1]), image.Pt(r[2], r[3])}
}

// Stroke is a wall that was painted in, or a line along which walls were rubbed out.
type Stroke struct {
	Wall   bool     `json:"wall"`
	Width  int      `json:"width"`
	Points [][2]int `json:"points"`
}

// Drawn reports whether the correction has a box or strokes, for which there are no flags.
func (m Maze) Drawn() bool { return m.Box != Rect{} || len(m.Strokes) > 0 }

// Blank reports whether the correction changes nothing.
func (m Maze) Blank() bool {
	return !m.Drawn() && m.Start == "" && m.End == "" && m.Open == "" && m.Threshold == nil
}

func (m Maze) check() error {
	page := image.Rect(0, 0, m.Size[0], m.Size[1])
	if m.Page < 0 {
		return errors.New("pages count from 1")
	}
	if page.Empty() && (m.Drawn() || m.Bounds != Rect{}) {
		return errors.New(`a box, bounds and strokes need the picture's "size"`)
	}
	for _, r := range []Rect{m.Bounds, m.Box} {
		if r != (Rect{}) && (r.Rectangle().Empty() || !r.Rectangle().In(page)) {
			return fmt.Errorf("the rectangle %v is empty, or reaches outside the picture", r)
		}
	}
	for i, s := range m.Strokes {
		switch {
		case s.Width < 1 || s.Width > max(page.Dx(), page.Dy()):
			return fmt.Errorf("stroke %d cannot be %d pixels wide", i+1, s.Width)
		case len(s.Points) == 0 || slices.ContainsFunc(s.Points, func(p [2]int) bool { return !image.Pt(p[0], p[1]).In(page) }):
			return fmt.Errorf("stroke %d has no points, or one outside the picture", i+1)
		}
	}
	return nil
}

// List holds the corrections of one file.
type List []Maze

// Check reports a correction that cannot be applied.
func (l List) Check() error {
	for i, m := range l {
		if err := m.check(); err != nil {
			return fmt.Errorf("maze %d: %w", i+1, err)
		}
		if slices.ContainsFunc(l[:i], func(other Maze) bool {
			return other.Page == m.Page && (other.Bounds == m.Bounds || other.Bounds == Rect{} || m.Bounds == Rect{})
		}) {
			return fmt.Errorf(`maze %d: the mazes of one page each need "bounds" of their own`, i+1)
		}
	}
	return nil
}

// OnPage returns those of one page.
func (l List) OnPage(page int) List {
	return slices.DeleteFunc(slices.Clone(l), func(m Maze) bool { return m.Page != page })
}

// WithPage returns the list with others in place of one page's.
func (l List) WithPage(page int, others List) List {
	l = append(slices.DeleteFunc(slices.Clone(l), func(m Maze) bool { return m.Page == page }), others...)
	slices.SortStableFunc(l, func(a, b Maze) int { return a.Page - b.Page })
	return slices.DeleteFunc(l, Maze.Blank)
}

// With returns the list with m in place of any earlier correction of that maze.
func (l List) With(m Maze) List {
	others := slices.DeleteFunc(l.OnPage(m.Page), func(old Maze) bool { return old.Bounds == m.Bounds })
	return l.WithPage(m.Page, append(others, m))
}

// Equal reports whether two lists say the same.
func (l List) Equal(other List) bool {
	return slices.EqualFunc(l, other, func(a, b Maze) bool { return reflect.DeepEqual(a, b) })
}
