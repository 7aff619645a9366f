package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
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
	// markToLine is the least ratio of a mark's width to that of the line under it.
	markToLine = 1.8
	// smallestDisc is the least width, in pixels, at which a disc looks like one.
	smallestDisc = 4
	// longestStub is the share of its width by which a mark may be moved to the middle of a corridor, and still cover its end.
	longestStub = 0.4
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
		return int(max(corridor-2*math.Floor(corridor*margin+0.2), math.Round(f.opts.Width*markToLine)))
	}
	disc, box := size(discMargin), size(squareMargin)
	markEnds := !f.showsOwnMarkers()
	if !markEnds {
		disc, box = int(s.Width), int(s.Width) // the line itself is all that needs room
	}
	if f.needsStencil() && f.opts.Style != Exact && !f.plain {
		s.Points = f.settleEnd(s.Points, disc, s.Square)
		slices.Reverse(s.Points)
		s.Points = f.settleEnd(s.Points, box, s.Square)
		slices.Reverse(s.Points)
	}
	picture, packed := f.picture.(*raster.Packed)
	switch {
	case !markEnds:
		return
	case !f.solved():
		for _, goal := range f.maze.Goals {
			s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(f.view.place(solve.Middle(goal)), box), Colour: f.scheme.end})
		}
	case box == 1 && !f.plain && packed && picture.Depth == 1:
		// The start's pixel is enough to tell the ends apart, and leaves four colours, which fit two bits a pixel.
	default:
		s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(s.Points[len(s.Points)-1], box), Colour: f.scheme.end})
	}
	s.Marks = append(s.Marks, Mark{Bounds: f.markBounds(s.Points[0], disc), Round: disc >= smallestDisc, Colour: f.scheme.start})
}

const (
	// A marker shows beside the line if it reaches markerReach of a corridor from its middle.
	markerReach = 0.25
	// markerContrast is how far apart, in CIELAB, two markers and the floor must be to be told apart.
	markerContrast = 0.35
)

// showsOwnMarkers reports whether the figure shows two unlike markers of the picture's at the ends, which marks would only spoil.
func (f *Figure) showsOwnMarkers() bool {
	if !f.solved() || f.plain || !f.needsStencil() || f.opts.PathOnly || f.opts.Show != "" || f.opts.Style == Fill {
		return false
	}
	path, reach := f.result.Path, int(markerReach*f.line.Corridor)
	var markers [2]colorful.Color
	for i, end := range [2]image.Point{path[0], path[len(path)-1]} {
		markers[i] = onPaper(f.colourAt(end))
		for _, step := range sideSteps() {
			if onPaper(f.colourAt(end.Add(step.Mul(reach)))).DistanceLab(f.scheme.floor) < markerContrast {
				return false
			}
		}
	}
	return markers[0].DistanceLab(markers[1]) >= markerContrast
}

// settleEnd moves a line's first point to where its mark looks right: onto the corridor's middle if it is
// just beside that, and along the line until the mark is whole if it is at the edge of the maze.
func (f *Figure) settleEnd(points []solve.Point, size int, square bool) []solve.Point {
	if square && len(points) > 2 && points[0].Distance(points[1]) <= longestStub*float64(size) {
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
