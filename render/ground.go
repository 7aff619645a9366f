package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// ground is the usual colours of the floor under the line and of the walls beside it.
type ground struct{ floor, walls color.RGBA }

// faintest is the least contrast that is assumed, where the walls are too sparse for their colour to be found.
const faintest = 60

// contrast is how far apart the floor and the walls are.
func (g ground) contrast() float64 { return max(apart(g.floor, g.walls), faintest) }

// colourSamples is how many places are enough to tell the colours of floor and walls.
const colourSamples = 15

func (f *Figure) findGround() ground {
	var floors, walls []color.RGBA
	for _, cell := range f.sampleCells() {
		floors = append(floors, f.colourAt(cell))
		if wall, ok := f.wallBeside(cell); ok {
			walls = append(walls, wall)
		}
	}
	return ground{medianColour(floors), medianColour(walls)}
}

// sampleCells returns cells that are spread along the line, or else over what the start can reach.
func (f *Figure) sampleCells() (cells []image.Point) {
	if reached := (*raster.Mask)(f.result.Reached); reached != nil {
		for r, i := reached.Extent(), 0; i < colourSamples && !r.Empty(); i++ {
			y := r.Min.Y + (2*i+1)*r.Dy()/(2*colourSamples)
			for left, right := range reached.Runs(y) {
				cells = append(cells, image.Pt((left+right)/2, y))
				break
			}
		}
		return append(cells, f.maze.Start)
	}
	points := f.line.Points
	for i := range colourSamples {
		position := (float64(i) + 0.5) / colourSamples * float64(len(points)-1)
		from := int(position)
		cells = append(cells, points[from].Towards(points[min(from+1, len(points)-1)], position-float64(from)).Cell())
	}
	return cells
}

// colourAt returns the picture's colour at a cell, as it looks over white.
func (f *Figure) colourAt(cell image.Point) color.RGBA {
	pixel := cell.Mul(f.view.cell).Add(f.picture.Bounds().Min)
	return over(premultiplied(f.picture.At(pixel.X, pixel.Y)), white)
}

// wallBeside returns the colour of a wall within a corridor of a cell. It takes the one that is least like
// the cell's, since the edge of a wall is blurred.
func (f *Figure) wallBeside(cell image.Point) (colour color.RGBA, found bool) {
	grid, floor := f.maze.Grid, f.colourAt(cell)
	for distance := 1; distance <= int(f.line.Corridor)+1; distance++ {
		for _, step := range sideSteps() {
			if p := cell.Add(step.Mul(distance)); p.In(grid.Bounds()) && !grid.Open(p.X, p.Y) {
				if c := f.colourAt(p); !found || apart(c, floor) > apart(colour, floor) {
					colour, found = c, true
				}
			}
		}
	}
	return colour, found
}

func sideSteps() [4]image.Point { return [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} }

// medianColour returns the colour of middling brightness, or black if there is none.
func medianColour(colours []color.RGBA) color.RGBA {
	if len(colours) == 0 {
		return color.RGBA{A: 0xff}
	}
	brightness := func(c color.RGBA) int { return int(c.R) + 2*int(c.G) + int(c.B) }
	slices.SortFunc(colours, func(a, b color.RGBA) int { return brightness(a) - brightness(b) })
	return colours[len(colours)/2]
}

// bareFloor is how far a colour may be from the floor's and still look like it, as a share of the way to the walls'.
const bareFloor = 0.2

// showsWall reports whether ink on a cell would hide a wall. A grid is also closed where the picture shows
// none, such as beyond an opening.
func (f *Figure) showsWall(cell image.Point) bool {
	if f.floor.Open(cell.X, cell.Y) || f.markers.cells != nil && f.markers.cells.Has(cell) {
		return false
	}
	return !cell.In(f.floor.Bounds()) || apart(f.colourAt(cell), f.ground.floor) >= bareFloor*f.ground.contrast()
}

// apart is the distance between two colours in RGB, which is quick enough to take at every pixel.
func apart(a, b color.RGBA) float64 {
	r, g, bl := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return math.Sqrt(r*r + g*g + bl*bl)
}
