package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/solve"
)

// Mark is a filled rectangle, or the disc inside a square. The start is a disc and an end is a square.
type Mark struct {
	Bounds image.Rectangle
	Round  bool
	Colour color.RGBA
}

const (
	// These shares of a corridor are left on each side of the start's disc and an end's square, which then look alike in size.
	discMargin, squareMargin = 0.12, 0.17
	// markToLine is the least ratio of a mark's width to that of a line whose width was given.
	markToLine = 1.8
	// smallestDisc is the least width, in pixels, at which a disc looks like one.
	smallestDisc = 4
	// longestStub is the share of a corridor by which an end may be off the middle and have its mark moved there.
	longestStub = 0.3
)

// addMarks marks the breaks, the goal that was reached or else every goal, and the start.
func (f *Figure) addMarks(s *Stroke) {
	for _, doorway := range f.doorways {
		s.Marks = append(s.Marks, Mark{Bounds: thicken(f.view.cover(doorway), int(s.Width)), Colour: f.scheme.gaps})
	}
	corridor := f.corridorPixels()
	size := func(margin float64) int {
		return int(max(corridor-2*math.Round(corridor*margin), math.Round(f.opts.Width*markToLine)))
	}
	disc, box := size(discMargin), size(squareMargin)
	if f.needsStencil() && f.opts.Style != Exact && !f.plain {
		s.Points = f.settleEnd(s.Points, disc, s.Square)
		slices.Reverse(s.Points)
		s.Points = f.settleEnd(s.Points, box, s.Square)
		slices.Reverse(s.Points)
	}
	switch {
	case !f.solved():
		for _, goal := range f.maze.Goals {
			s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(f.view.place(solve.Middle(goal)), box), Colour: f.scheme.end})
		}
	case box > 1 || f.plain:
		// Where marks are single pixels, the start's is enough to tell the ends apart. That leaves a
		// black and white picture with four colours, which fit two bits a pixel.
		s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(s.Points[len(s.Points)-1], box), Colour: f.scheme.end})
	}
	s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(s.Points[0], disc), Round: disc >= smallestDisc, Colour: f.scheme.start})
}

// settleEnd moves a line's first point to where its mark looks right: onto the corridor's middle if it is
// just beside that, and along the line until the mark is whole if it is at the edge of the maze.
func (f *Figure) settleEnd(points []solve.Point, size int, square bool) []solve.Point {
	if square && len(points) > 2 && points[0].Distance(points[1]) <= longestStub*f.corridorPixels() {
		points = points[1:]
	}
	ahead, furthest := 0.0, float64(size+1)/2
	for i, passed := 1, 0.0; i < len(points); i++ {
		length := points[i-1].Distance(points[i])
		for ; ahead-passed < length; ahead++ {
			if ahead > furthest {
				return points
			}
			if p := points[i-1].Towards(points[i], (ahead-passed)/length); f.hasRoom(p, size) {
				points[i-1] = p
				return points[i-1:]
			}
		}
		passed += length
	}
	return points
}

// hasRoom reports whether a mark has floor under the middle of each of its sides.
func (f *Figure) hasRoom(centre solve.Point, size int) bool {
	r, at := square(centre, size), centre.Cell()
	for _, p := range [...]image.Point{{r.Min.X, at.Y}, {r.Max.X - 1, at.Y}, {at.X, r.Min.Y}, {at.X, r.Max.Y - 1}} {
		if cell := f.view.source(p.X, p.Y).Div(f.view.cell); !p.In(image.Rectangle{Max: f.view.size()}) || !f.floor.Open(cell.X, cell.Y) {
			return false
		}
	}
	return true
}

// markBounds returns the square round a point, moved inwards if the output's edge would cut it.
func (f *Figure) markBounds(centre solve.Point, size int) image.Rectangle {
	corner, room := square(centre, size).Min, f.view.size().Sub(image.Pt(size, size))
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
