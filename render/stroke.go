package render

import (
	"image"
	"image/color"
	"math"

	"github.com/mazesolve/mazesolve/solve"
)

// Stroke is the route as a figure draws it, for a program that would draw it by other means.
// It is in pixels of the output, where the middle of the first pixel is (0.5, 0.5).
type Stroke struct {
	// Points are the corners of the line. There are none if there is no route.
	Points []solve.Point
	Width  float64
	// Square is set if the line runs only across and down, and has square corners and ends. Otherwise they are round.
	Square bool
	// Colours holds the line's colour, or the evenly spaced stops of a gradient along it.
	Colours []color.RGBA
	// Marks lie over the line: each broken wall, then each end.
	Marks []Mark
}

// Mark is a filled rectangle, or the disc inside a square. The start is a disc and an end is a square.
type Mark struct {
	Bounds image.Rectangle
	Round  bool
	Colour color.RGBA
}

// These are shares of a corridor's width.
const (
	lineMargin = 0.36 // the floor left on each side of the line, which rounds down to leave a third
	markMargin = 0.13 // the floor left on each side of an end's mark
)

const (
	// widestCorridor, a share of the picture's longer side, keeps the line slim where there is a room in place of corridors.
	widestCorridor = 0.08
	// thinnestCurve is the least width, in pixels, at which an anti-aliased line keeps its full colour.
	thinnestCurve = 1.5
	// markToLine is the least ratio of a mark's width to that of the line under it.
	markToLine = 1.8
)

// Stroke returns the line and marks that the figure draws. With the Fill style it is the line that the tint follows.
func (f *Figure) Stroke() Stroke {
	s := Stroke{Square: true, Colours: append([]color.RGBA(nil), f.scheme.line...)}
	points := make([]solve.Point, len(f.line.Points))
	for i, p := range f.line.Points {
		points[i] = f.view.place(p)
		s.Square = s.Square && (i == 0 || p.X == f.line.Points[i-1].X || p.Y == f.line.Points[i-1].Y)
	}
	corridor := f.corridorPixels()
	// Equal margins in whole pixels keep the edges of a square line sharp.
	s.Width = corridor - 2*math.Floor(corridor*lineMargin)
	mark := corridor - 2*math.Floor(corridor*markMargin+0.5)
	switch {
	case f.opts.Width > 0:
		s.Width = f.opts.Width
		mark = max(mark, math.Round(s.Width*markToLine))
	case f.cellByCell():
		s.Width = float64(f.view.unit())
	case !s.Square:
		s.Width = max(corridor*(1-2*lineMargin), thinnestCurve)
	}
	for _, doorway := range f.doorways {
		s.Marks = append(s.Marks, Mark{Bounds: thicken(f.view.cover(doorway), int(s.Width)), Colour: f.scheme.gaps})
	}
	s.Marks = append(s.Marks, f.endMarks(int(mark))...)
	if f.solved() {
		s.Points = points
	}
	return s
}

// corridorPixels is the width of the route's corridors in whole pixels of the output.
func (f *Figure) corridorPixels() float64 {
	corridor := min(f.line.Corridor, max(widestCorridor*float64(max(f.floor.Width, f.floor.Height)), narrowRoom))
	return math.Round(corridor * float64(f.view.unit()))
}

// narrowRoom, in cells, is never too wide to be a corridor, however small the picture.
const narrowRoom = 24

// cellByCell reports whether the line is the path's own cells, and no thinner or wider.
func (f *Figure) cellByCell() bool {
	return f.opts.Width == 0 && (f.opts.Style == Exact || f.corridorPixels() == 1)
}

// endMarks returns the marks of the goal that was reached, or else of every goal, and of the start.
func (f *Figure) endMarks(size int) []Mark {
	points := f.line.Points
	goals := points[len(points)-1:]
	if !f.solved() {
		goals = nil
		for _, goal := range f.maze.Goals {
			goals = append(goals, solve.Middle(goal))
		}
	} else if size == 1 && f.view.zoom == 1 && !f.plain {
		// A marked start is enough to tell the ends apart, and leaves a black and white picture with
		// four colours, which fit two bits a pixel.
		goals = nil
	}
	var marks []Mark
	for _, goal := range goals {
		marks = append(marks, Mark{Bounds: f.markBounds(goal, size), Colour: f.scheme.end})
	}
	return append(marks, Mark{Bounds: f.markBounds(points[0], size), Round: size >= smallestDisc, Colour: f.scheme.start})
}

// smallestDisc is the least width, in pixels, at which a disc looks like one.
const smallestDisc = 4

// markBounds returns the square round a point of the grid, moved inwards if the output's edge would cut it.
func (f *Figure) markBounds(centre solve.Point, size int) image.Rectangle {
	corner, room := square(f.view.place(centre), size).Min, f.view.size().Sub(image.Pt(size, size))
	corner = image.Pt(max(min(corner.X, room.X), 0), max(min(corner.Y, room.Y), 0))
	return image.Rectangle{corner, corner.Add(image.Pt(size, size))}
}

// square returns the whole pixels of a square round a point.
func square(centre solve.Point, size int) image.Rectangle {
	back := float64(size-1) / 2
	corner := solve.Point{X: centre.X - back, Y: centre.Y - back}.Cell()
	return image.Rectangle{corner, corner.Add(image.Pt(size, size))}
}

// thicken grows a rectangle about its middle until both sides have a size, so that a broken hairline shows.
func thicken(r image.Rectangle, size int) image.Rectangle {
	grow := image.Pt(max(size-r.Dx()+1, 0)/2, max(size-r.Dy()+1, 0)/2)
	return image.Rectangle{r.Min.Sub(grow), r.Max.Add(grow)}
}
