package render

import (
	"image"
	"image/color"
	"math"

	"github.com/mazesolve/mazesolve/solve"
)

// A shape is one piece of the line, or one mark: a box of whole pixels, or all that lies within a radius of a segment.
//
// They are drawn here and not by x/image/vector, whose cost is a path's bounding box, here the whole picture.
type shape struct {
	left, top, right, bottom int32
	x, y, dx, dy             float32 // the segment
	radius                   float32 // zero for a box
	// The colour is the one of a list that is at shade for the segment's start, and at shade+shades for its end.
	shade, shades float32
}

func newShape(bounds image.Rectangle) shape {
	return shape{left: int32(bounds.Min.X), top: int32(bounds.Min.Y), right: int32(bounds.Max.X), bottom: int32(bounds.Max.Y)}
}

func (s shape) along(from, to solve.Point) shape {
	s.x, s.y, s.dx, s.dy = float32(from.X), float32(from.Y), float32(to.X-from.X), float32(to.Y-from.Y)
	return s
}

func boxShape(from, to solve.Point, width int) shape {
	return newShape(square(from, width).Union(square(to, width))).along(from, to)
}

func roundShape(from, to solve.Point, width float64) shape {
	s := boxShape(from, to, int(width)+3).along(from, to) // with room for the soft edge
	s.radius = float32(width / 2)
	return s
}

// span returns columns that hold all that the shape covers in row y.
func (s *shape) span(y int32) (left, right int32) {
	if s.radius == 0 || s.dy == 0 {
		return s.left, s.right
	}
	reach := s.radius + 0.5
	xAt := func(y float32) float32 { return s.x + s.dx*clamp((y-s.y)/s.dy) }
	a, b := xAt(float32(y)+0.5-reach), xAt(float32(y)+0.5+reach)
	if a > b {
		a, b = b, a
	}
	return max(int32(a-reach), s.left), min(int32(b+reach)+1, s.right)
}

// edgeLevels is how many opacities a soft edge has: enough to look smooth, and few enough for a palette.
const edgeLevels = 15

// paint draws columns left to right of row y. A mark goes over what is there. A piece of the line only
// replaces what is fainter, so that the soft edges of two pieces do not add up where they join.
func (s *shape) paint(row []color.RGBA, left, right, y int32, colours []color.RGBA, mark bool) {
	colour := colours[int(s.shade)]
	if s.radius == 0 && s.shades == 0 {
		for x := left; x < right; x++ {
			row[x] = colour
		}
		return
	}
	var perLength float32
	if length := s.dx*s.dx + s.dy*s.dy; length > 0 {
		perLength = 1 / length
	}
	py, inner, outer := float32(y)+0.5-s.y, s.radius-0.5, s.radius+0.5
	for x := left; x < right; x++ {
		if row[x].A == 255 && !mark {
			continue
		}
		px := float32(x) + 0.5 - s.x
		share := clamp((px*s.dx + py*s.dy) * perLength)
		if s.shades != 0 {
			colour = colours[min(int(s.shade+share*s.shades), len(colours)-1)]
		}
		ex, ey := px-share*s.dx, py-share*s.dy
		switch squared := ex*ex + ey*ey; {
		case s.radius == 0 || squared <= inner*inner:
			row[x] = colour
		case squared < outer*outer:
			level := uint8((outer-float32(math.Sqrt(float64(squared))))*edgeLevels + 0.5)
			if soft := faded(colour, level*(255/edgeLevels)); mark {
				row[x] = over(soft, row[x])
			} else if soft.A > row[x].A {
				row[x] = soft
			}
		}
	}
}

// clamp keeps a share between 0 and 1.
func clamp(share float32) float32 {
	switch {
	case share < 0:
		return 0
	case share > 1:
		return 1
	}
	return share
}

// gradientShades is how many colours a gradient is drawn in.
const gradientShades = 64

// drawing is a stroke as shapes, with the pieces of the line in order and then the marks.
type drawing struct {
	shapes  []shape
	pieces  int
	shades  []color.RGBA // along the line
	colours []color.RGBA // of the marks
}

// newDrawing cuts a stroke into shapes. If unit is not zero, a slanting piece is a chain of squares of that size.
func newDrawing(s Stroke, unit int) drawing {
	d := drawing{shades: ramp(s.Colours), shapes: make([]shape, 0, len(s.Points)+len(s.Marks))}
	var perPixel, travelled float64
	if len(d.shades) > 1 {
		perPixel = float64(len(d.shades)) / max(lineLength(s.Points), 1)
	}
	add := func(piece shape, at, length float64) {
		piece.shade, piece.shades = float32(min(at*perPixel, float64(len(d.shades)-1))), float32(length*perPixel)
		d.shapes = append(d.shapes, piece)
	}
	width := int(math.Round(s.Width))
	for i := 1; i < len(s.Points); i++ {
		from, to := s.Points[i-1], s.Points[i]
		length := from.Distance(to)
		switch {
		case s.Square || unit > 0 && (from.X == to.X || from.Y == to.Y):
			add(boxShape(from, to, width), travelled, length)
		case unit > 0:
			steps := math.Round(math.Abs(to.X-from.X) / float64(unit))
			for step := 0.0; step <= steps; step++ {
				at := from.Towards(to, step/max(steps, 1))
				add(boxShape(at, at, width), travelled+from.Distance(at), 0)
			}
		default:
			add(roundShape(from, to, s.Width), travelled, length)
		}
		travelled += length
	}
	d.pieces = len(d.shapes)
	for i, mark := range s.Marks {
		piece := newShape(mark.Bounds)
		if mark.Round {
			centre := middle(mark.Bounds)
			piece = roundShape(centre, centre, float64(mark.Bounds.Dx()))
		}
		piece.shade = float32(i)
		d.shapes, d.colours = append(d.shapes, piece), append(d.colours, mark.Colour)
	}
	return d
}

func middle(r image.Rectangle) solve.Point {
	return solve.Point{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
}

func lineLength(points []solve.Point) (length float64) {
	for i := 1; i < len(points); i++ {
		length += points[i-1].Distance(points[i])
	}
	return length
}
