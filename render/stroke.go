package render

import (
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/solve"
)

// Stroke is the route as a figure draws it, for a program that would draw it by other means.
// It is in pixels of the output, where the middle of the first pixel is (0.5, 0.5).
type Stroke struct {
	// Points are the corners of the line, from the mark or marker of one end to the other's.
	// There are none if there is no route.
	Points []solve.Point
	Width  float64
	// Square is set if the line runs only across and down, and has square corners and ends. Otherwise they are round.
	Square bool
	// Colours holds the line's colour, or the evenly spaced stops of a gradient along it.
	Colours []color.RGBA
	// Marks lie over the line: each broken wall, then each end that no marker of the picture's shows.
	Marks []Mark
}

const (
	// lineMargin is the share of a corridor left on each side of a square line. It rounds down, which leaves about a third.
	lineMargin = 0.36
	// curveShare is a smooth line's share of a corridor.
	curveShare = 0.32
	// thinnestCurve is the least width, in pixels, at which an anti-aliased line keeps its full colour.
	thinnestCurve = 1.5
	// Floor that is wider than both narrowRoom cells and widestCorridor of the picture's longer side is
	// a room, and does not make the line any wider.
	narrowRoom, widestCorridor = 24, 0.08
)

// Stroke returns the line and marks that the figure draws. With the Fill style it is the line that the tint follows.
func (f *Figure) Stroke() Stroke {
	s := Stroke{Square: isSquare(f.line.Points), Colours: slices.Clone(f.scheme.line), Points: make([]solve.Point, len(f.line.Points))}
	for i, p := range f.line.Points {
		s.Points[i] = f.view.place(p)
	}
	switch corridor := f.corridorPixels(); {
	case f.opts.Width > 0:
		s.Width = f.opts.Width
	case f.cellByCell():
		s.Width = float64(f.view.unit())
	case s.Square:
		// Equal margins in whole pixels keep the edges sharp.
		s.Width = corridor - 2*math.Floor(corridor*lineMargin)
	default:
		s.Width = max(corridor*curveShare, thinnestCurve)
	}
	f.addMarks(&s)
	if !f.solved() {
		s.Points = nil
	}
	return s
}

func isSquare(points []solve.Point) bool {
	for i := 1; i < len(points); i++ {
		if points[i].X != points[i-1].X && points[i].Y != points[i-1].Y {
			return false
		}
	}
	return true
}

// corridorPixels is the width of the route's corridors in whole pixels of the output.
func (f *Figure) corridorPixels() float64 {
	corridor := min(f.line.Corridor, max(widestCorridor*float64(max(f.floor.Width, f.floor.Height)), narrowRoom))
	return math.Round(corridor * float64(f.view.unit()))
}

// cellByCell reports whether the line is the path's own cells, and no thinner or wider.
func (f *Figure) cellByCell() bool {
	return f.opts.Width == 0 && (f.opts.Style == Exact || f.corridorPixels() == 1)
}

// needsStencil reports whether the line and marks have to be kept off the walls.
func (f *Figure) needsStencil() bool { return f.opts.Width == 0 && f.corridorPixels() > 1 }
