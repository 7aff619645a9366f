package generate

import (
	"math"
	"math/bits"
	"math/cmplx"
	"sort"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// rings is a disc, cell 0, inside rings of cells. Its value counts the disc as ring 0.
type rings int

// The sides of a cell in a ring. It has two outward sides where the next ring has twice the cells.
const (
	inward = iota
	anticlockwise
	clockwise
	outward
)

// ringCells doubles whenever the radius does, which keeps cells between 1 and 2 units long.
func ringCells(ring int) int {
	if ring == 0 {
		return 1
	}
	return maxSides * powerOfTwoIn(ring)
}

// ringStart is the number of a ring's first cell: the sum of ringCells over the rings inside it.
func ringStart(ring int) int {
	if ring == 0 {
		return 0
	}
	p := powerOfTwoIn(ring)
	return 1 + maxSides*((p*p-1)/3+(ring-p)*p)
}

func powerOfTwoIn(n int) int { return 1 << (bits.Len(uint(n)) - 1) }

func (r rings) cells() int { return ringStart(int(r)) }

func (r rings) extent() sketch.Point { return complex(2*float64(r), 2*float64(r)) }

// place also returns how many outward sides the cell has.
func (r rings) place(cell int) (ring, index, fan int) {
	ring = sort.Search(int(r), func(ring int) bool { return ringStart(ring+1) > cell })
	if ring == int(r)-1 {
		return ring, cell - ringStart(ring), 1
	}
	return ring, cell - ringStart(ring), ringCells(ring+1) / ringCells(ring)
}

func (r rings) neighbours(cell int) ([maxSides]int, int) {
	if cell == 0 {
		return [maxSides]int{1, 2, 3, 4, 5, 6}, maxSides
	}
	ring, index, fan := r.place(cell)
	n, first, out := ringCells(ring), ringStart(ring), ringStart(ring+1)+index*fan
	if out >= r.cells() {
		out = outside
	}
	return [maxSides]int{ringStart(ring-1) + index*ringCells(ring-1)/n, first + (index+n-1)%n, first + (index+1)%n, out, out + 1}, outward + fan
}

// ringAngle runs clockwise from the top, for a place counted in a ring's cells.
func ringAngle(ring int, place float64) float64 {
	return 2*math.Pi*place/float64(ringCells(ring)) - math.Pi/2
}

func (r rings) centre(cell int) sketch.Point {
	if cell == 0 {
		return r.extent() / 2
	}
	ring, index, _ := r.place(cell)
	return r.extent()/2 + cmplx.Rect(float64(ring)+0.5, ringAngle(ring, float64(index)+0.5))
}

func (r rings) side(cell, i int) []sketch.Point {
	ring, index, fan := r.place(cell)
	if cell == 0 {
		i += outward
	}
	middle, radius, at := r.extent()/2, float64(ring), float64(index)
	switch i {
	case inward:
		return sketch.Arc(middle, radius, ringAngle(ring, at+1), ringAngle(ring, at))
	case anticlockwise, clockwise:
		angle := ringAngle(ring, at+float64(i-anticlockwise))
		return []sketch.Point{middle + cmplx.Rect(radius, angle), middle + cmplx.Rect(radius+1, angle)}
	default:
		at += float64(i-outward) / float64(fan)
		return sketch.Arc(middle, radius+1, ringAngle(ring, at), ringAngle(ring, at+1/float64(fan)))
	}
}
