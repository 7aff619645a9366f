package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/solve"
)

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	slate = color.RGBA{0x1f, 0x29, 0x37, 0xff} // the walls of a grid that has no picture
	azure = color.RGBA{0x2b, 0x9f, 0xff, 0xff} // the tint of what is shown besides the route
)

// scheme is the colours of what is drawn.
type scheme struct {
	line             []color.RGBA   // one colour, or the stops of a gradient
	start, end, gaps color.RGBA     // gaps are where walls are broken
	floor            colorful.Color // the picture's, which they were chosen for
}

// schemes are in order of preference: two for light floors and two for dark ones. Within each, the line,
// start and end differ in lightness, so that they stay apart in grey print and to colour-blind readers.
func schemes() []scheme {
	rgb := func(v uint32) color.RGBA { return color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xff} }
	return []scheme{
		{line: []color.RGBA{rgb(0xd6163c)}, start: rgb(0x00bd9d), end: rgb(0x14329b), gaps: rgb(0xffb000)},
		{line: []color.RGBA{rgb(0x0b5cf0)}, start: rgb(0x00bd9d), end: rgb(0x7d0a28), gaps: rgb(0xffb000)},
		{line: []color.RGBA{rgb(0xffd60a)}, start: rgb(0x00b294), end: rgb(0x4563ff), gaps: rgb(0xff4fa3)},
		{line: []color.RGBA{rgb(0x4df0ff)}, start: rgb(0x35b335), end: rgb(0xe0245e), gaps: rgb(0xff8c00)},
	}
}

// A line stands out when it is this far from the floor and the walls, in CIELAB with lightness from 0 to 1.
const (
	lightnessFromFloor = 0.14
	distanceFromFloor  = 0.6
	distanceFromWalls  = 0.6
)

// darkFloor is the lightness below which a light line is tried first.
const darkFloor = 0.4

// chooseScheme returns the first scheme that stands out on the picture, or else the one that comes nearest.
func (f *Figure) chooseScheme() scheme {
	floor, walls := f.surroundings()
	floorLightness, _, _ := floor.Lab()
	contrast := func(s scheme) float64 {
		line := onPaper(s.line[0])
		lightness, _, _ := line.Lab()
		return min(1, math.Abs(lightness-floorLightness)/lightnessFromFloor,
			line.DistanceLab(floor)/distanceFromFloor, line.DistanceLab(walls)/distanceFromWalls)
	}
	choices := schemes()
	if floorLightness < darkFloor {
		choices = append(choices[2:], choices[:2]...)
	}
	best := slices.MaxFunc(choices, func(a, b scheme) int { return cmp.Compare(contrast(a), contrast(b)) })
	if f.opts.Show == Distance {
		best = schemes()[0] // the heat map hides the floor, and is light
	}
	if len(f.opts.Colours) > 0 {
		best.line = nil
		for _, c := range f.opts.Colours {
			best.line = append(best.line, opaque(onPaper(c)))
		}
	}
	best.floor = floor
	return best
}

// colourSamples is how many places along the line are enough to tell the colours of floor and walls.
const colourSamples = 15

// surroundings returns the usual colours of the floor under the line and of the walls beside it.
func (f *Figure) surroundings() (floor, walls colorful.Color) {
	var floors, sides []color.RGBA
	points := f.line.Points
	for i := range colourSamples {
		position := (float64(i) + 0.5) / colourSamples * float64(len(points)-1)
		from := int(position)
		cell := points[from].Towards(points[min(from+1, len(points)-1)], position-float64(from)).Cell()
		floors = append(floors, f.colourAt(cell))
		if wall, ok := wallBeside(f.maze.Grid, cell, int(f.line.Corridor)+1); ok {
			sides = append(sides, f.colourAt(wall))
		}
	}
	return medianColour(floors), medianColour(sides)
}

// colourAt returns the picture's colour at a cell, as it looks over white.
func (f *Figure) colourAt(cell image.Point) color.RGBA {
	pixel := cell.Mul(f.view.cell).Add(f.picture.Bounds().Min)
	return over(premultiplied(f.picture.At(pixel.X, pixel.Y)), white)
}

// wallBeside returns a wall cell within reach of a cell: the second one in, if the wall is thick
// enough, because the edge of a wall is blurred.
func wallBeside(grid *solve.Grid, cell image.Point, reach int) (image.Point, bool) {
	wall := func(p image.Point) bool { return p.In(grid.Bounds()) && !grid.Open(p.X, p.Y) }
	for distance := 1; distance <= reach; distance++ {
		for _, step := range sideSteps() {
			if edge := cell.Add(step.Mul(distance)); wall(edge) {
				if inner := edge.Add(step); wall(inner) {
					return inner, true
				}
				return edge, true
			}
		}
	}
	return image.Point{}, false
}

func sideSteps() [4]image.Point { return [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} }

// medianColour returns the colour of middling brightness, or black if there is none.
func medianColour(colours []color.RGBA) colorful.Color {
	if len(colours) == 0 {
		return colorful.Color{}
	}
	brightness := func(c color.RGBA) int { return int(c.R) + 2*int(c.G) + int(c.B) }
	slices.SortFunc(colours, func(a, b color.RGBA) int { return brightness(a) - brightness(b) })
	return onPaper(colours[len(colours)/2])
}
