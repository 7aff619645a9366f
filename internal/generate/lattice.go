package generate

import (
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A lattice is a tiling by numbered cells. Its unit of length is a corridor plus a wall.
type lattice interface {
	cells() int
	// extent is the bottom right corner of the bounding box, whose top left is 0.
	extent() sketch.Point
	// neighbours returns how many sides a cell has, and the cell across each.
	neighbours(cell int) (across [maxSides]int, sides int)
	centre(cell int) sketch.Point
	// side returns the line of one side. Sides on the outline run clockwise.
	side(cell, i int) []sketch.Point
}

const (
	maxSides = 6
	outside  = -1 // what lies across the outer wall
)

func newLattice(o Options) lattice {
	rows := table{o.Width, o.Height}
	switch o.Shape {
	case Round:
		return rings(o.Width / 2)
	case Hexagonal:
		return hexagons{rows}
	case Triangular:
		return triangles{table{2*o.Width - 1, o.Height}}
	default:
		return squares{rows}
	}
}

// table numbers cells row by row.
type table struct{ columns, rows int }

func (t table) cells() int { return t.columns * t.rows }

func (t table) place(cell int) (x, y int) { return cell % t.columns, cell / t.columns }

func (t table) cell(x, y int) int {
	if uint(x) >= uint(t.columns) || uint(y) >= uint(t.rows) {
		return outside
	}
	return y*t.columns + x
}

// regularSide is a side of a regular polygon, given the step from the centre to the corner where side 0 begins.
func regularSide(centre, corner sketch.Point, i, sides int) []sketch.Point {
	turn := 2 * math.Pi / float64(sides)
	from := corner * cmplx.Rect(1, turn*float64(i))
	return []sketch.Point{centre + from, centre + from*cmplx.Rect(1, turn)}
}

type squares struct{ table }

// The sides of a square cell.
const (
	north = iota
	east
	south
	west
)

func (s squares) extent() sketch.Point { return complex(float64(s.columns), float64(s.rows)) }

func (s squares) neighbours(cell int) ([maxSides]int, int) {
	x, y := s.place(cell)
	return [maxSides]int{north: s.cell(x, y-1), east: s.cell(x+1, y), south: s.cell(x, y+1), west: s.cell(x-1, y)}, 4
}

func (s squares) centre(cell int) sketch.Point {
	x, y := s.place(cell)
	return complex(float64(x)+0.5, float64(y)+0.5)
}

func (s squares) side(cell, i int) []sketch.Point {
	return regularSide(s.centre(cell), -0.5-0.5i, i, 4)
}

// hexagons stand on a corner, with odd rows half a cell to the right.
type hexagons struct{ table }

const (
	sqrt3 = 1.7320508075688772
	// hexSide is also the width of a doorway, which at 1 would make the cells look bloated.
	hexSide = 0.85
)

func (h hexagons) extent() sketch.Point {
	return hexSide * complex(sqrt3*(float64(h.columns)+0.5), 1.5*float64(h.rows)+0.5)
}

func (h hexagons) neighbours(cell int) ([maxSides]int, int) {
	x, y := h.place(cell)
	right := x + y%2
	return [maxSides]int{h.cell(right, y-1), h.cell(x+1, y), h.cell(right, y+1), h.cell(right-1, y+1), h.cell(x-1, y), h.cell(right-1, y-1)}, 6
}

func (h hexagons) centre(cell int) sketch.Point {
	x, y := h.place(cell)
	return hexSide * complex(sqrt3*(float64(x)+0.5+0.5*float64(y%2)), 1.5*float64(y)+1)
}

func (h hexagons) side(cell, i int) []sketch.Point {
	return regularSide(h.centre(cell), -hexSide*1i, i, 6)
}

// triangles point up and down in turn.
type triangles struct{ table }

const (
	// triangleHeight is above 1 because a marker must fit in the circle inside a triangle.
	triangleHeight = 1.25
	triangleSide   = triangleHeight * 2 / sqrt3
)

// pointing is 1 for a cell that points down and -1 for one that points up.
func (t triangles) pointing(cell int) int {
	x, y := t.place(cell)
	return 1 - (x+y)%2*2
}

func (t triangles) extent() sketch.Point {
	return complex(triangleSide*float64(t.columns+1)/2, triangleHeight*float64(t.rows))
}

func (t triangles) neighbours(cell int) ([maxSides]int, int) {
	x, y := t.place(cell)
	d := t.pointing(cell)
	return [maxSides]int{t.cell(x-d, y), t.cell(x, y-d), t.cell(x+d, y)}, 3
}

func (t triangles) centre(cell int) sketch.Point {
	x, y := t.place(cell)
	return complex(triangleSide*float64(x+1)/2, triangleHeight*(float64(y)+0.5-float64(t.pointing(cell))/6))
}

func (t triangles) side(cell, i int) []sketch.Point {
	return regularSide(t.centre(cell), complex(0, triangleHeight*2/3*float64(t.pointing(cell))), i, 3)
}
