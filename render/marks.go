package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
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
	// marginBias rounds a margin up from four fifths of a pixel, so that marks in narrow corridors have one.
	marginBias = 0.2
	// markToLine is the least ratio of a mark's width to that of the line under it.
	markToLine = 1.8
	// smallestDisc is the least width, in pixels, at which a disc looks like one.
	smallestDisc = 4
)

// addMarks marks the breaks, the goal that was reached or else every goal, and the start.
func (f *Figure) addMarks(s *Stroke) {
	least := s.Width
	if !s.Square && !f.cellByCell() {
		least *= markToLine // a doorway in a slanting wall may be no wider than the line
	}
	for _, doorway := range f.doorways {
		s.Marks = append(s.Marks, Mark{Bounds: thicken(f.view.cover(doorway), int(least)), Colour: f.scheme.gaps})
	}
	corridor := f.corridorPixels()
	size := func(margin float64) int {
		return int(max(corridor-2*math.Floor(corridor*margin+marginBias), math.Round(f.opts.Width*markToLine)))
	}
	disc, box := size(discMargin), size(squareMargin)
	ends := f.ends()
	// On a black and white picture the start's pixel tells the ends apart, and four colours fit two bits a pixel.
	if picture, packed := f.picture.(*raster.Packed); f.solved() && box == 1 && !f.plain && packed && picture.Depth == 1 {
		ends = ends[:1]
	}
	slices.Reverse(s.Points)
	for i := 1; i < len(ends); i++ {
		f.markEnd(s, i, Mark{Bounds: f.markBounds(ends[i], box), Colour: f.scheme.end})
	}
	slices.Reverse(s.Points)
	f.markEnd(s, 0, Mark{Bounds: f.markBounds(ends[0], disc), Round: disc >= smallestDisc, Colour: f.scheme.start})
}

// markEnd adds the mark of one of the figure's ends, where the line begins, unless the picture's own marker is enough.
func (f *Figure) markEnd(s *Stroke, end int, mark Mark) {
	hasMarker := end < len(f.markers.at) && f.markers.at[end]
	if hasMarker && s.Square && len(s.Points) > 2 && f.opts.Style != Exact && f.markers.cells.Has(f.view.cellAt(s.Points[1].Cell())) {
		s.Points = s.Points[1:] // a hook within the marker would add nothing
	}
	switch onLine := f.solved() && f.opts.Style != Exact; {
	case hasMarker && !f.markers.alike:
		return
	case f.plain || !f.needsStencil():
	case !onLine:
		f.seatNear(&mark)
	case hasMarker:
		f.seatOnLine(&mark, s.Points, s.Square) // the line runs on to the marker
	default:
		s.Points = f.seatOnLine(&mark, s.Points, s.Square)
	}
	s.Marks = append(s.Marks, mark)
}

// markBounds returns the square round a cell, moved inwards if the output's edge would cut it.
func (f *Figure) markBounds(cell image.Point, size int) image.Rectangle {
	corner, room := square(f.view.place(solve.Middle(cell)), size).Min, f.view.size().Sub(image.Pt(size, size))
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
