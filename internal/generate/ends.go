package generate

import (
	"cmp"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A terminus is one end of the route: a cell's middle, or an opening in one of its sides.
type terminus struct{ cell, side int }

const (
	middle = -1 // the side of a terminus that is no opening
	// roomRadius takes in three by three squares, seven hexagons, thirteen triangles or the first ring.
	roomRadius = 1.7
)

// nearest returns the cell whose centre is nearest to p.
func (m *Maze) nearest(p sketch.Point) int {
	distance := func(cell int) float64 { return cmplx.Abs(m.lattice.centre(cell) - p) }
	// Stepping to the nearest neighbour gets there, since no lattice has holes.
	for cell := 0; ; {
		best := cell
		across, sides := m.lattice.neighbours(cell)
		for _, neighbour := range across[:sides] {
			if neighbour != outside && distance(neighbour) < distance(best) {
				best = neighbour
			}
		}
		if best == cell {
			return cell
		}
		cell = best
	}
}

// clearRoom removes the walls in the centre room, if there is to be one, and returns its cells, the middle one first.
func (m *Maze) clearRoom() []int {
	if m.options.Ends != Centre {
		return nil
	}
	room := []int{m.nearest(m.lattice.extent() / 2)}
	centre := m.lattice.centre(room[0])
	for i := 0; i < len(room); i++ {
		across, sides := m.lattice.neighbours(room[i])
		for _, neighbour := range across[:sides] {
			if cmplx.Abs(m.lattice.centre(neighbour)-centre) > roomRadius {
				continue
			}
			if m.open[neighbour] == 0 {
				room = append(room, neighbour)
			}
			m.join(room[i], neighbour)
		}
	}
	return room
}

// chooseEnds places the ends opposite each other, and makes their openings.
func (m *Maze) chooseEnds(random *rand.Rand, room []int) {
	half := m.lattice.extent() / 2
	// heading points from the middle to the start, in a box that runs from -1-1i to 1+1i.
	heading := -1 - 1i
	if m.options.Shape == Round {
		heading = -1i
	}
	if m.options.Scatter {
		heading = cmplx.Rect(1, 2*math.Pi*random.Float64())
		heading = sketch.Scale(heading, 1/max(math.Abs(real(heading)), math.Abs(imag(heading))))
	}
	for i := range m.ends {
		reach := complex(real(heading)*real(half), imag(heading)*imag(half))
		switch {
		case i == 1 && room != nil:
			m.ends[i] = terminus{room[0], middle}
		case m.options.Ends != Markers:
			m.ends[i] = m.openNear(half + reach)
		case m.options.Scatter:
			m.ends[i] = terminus{m.nearest(half + sketch.Scale(reach, 1-random.Float64()/3)), middle}
		default:
			m.ends[i] = terminus{m.nearest(half + reach), middle}
		}
		heading = -heading
	}
	if m.ends[0].cell == m.ends[1].cell {
		// The ends met across a maze one cell wide.
		m.ends[0].cell, m.ends[1].cell = 0, len(m.open)-1
	}
	for _, end := range m.ends {
		if end.side != middle {
			m.open[end.cell] |= 1 << end.side
		}
	}
}

// openNear returns the side on the outline that is nearest to p. Of two as near, it takes the level one.
func (m *Maze) openNear(p sketch.Point) terminus {
	var outline []terminus
	// The nearest cell may stand a few cells back from the outline.
	for cells := []int{m.nearest(p)}; outline == nil; {
		for _, cell := range cells {
			across, sides := m.lattice.neighbours(cell)
			for side, neighbour := range across[:sides] {
				if neighbour == outside {
					outline = append(outline, terminus{cell, side})
				} else {
					cells = append(cells, neighbour)
				}
			}
		}
	}
	const levelFirst = 0.99
	cost := func(t terminus) float64 {
		off := midpoint(m.lattice.side(t.cell, t.side)) - p
		return math.Hypot(levelFirst*real(off), imag(off))
	}
	return slices.MinFunc(outline, func(a, b terminus) int { return cmp.Compare(cost(a), cost(b)) })
}

// spot returns where an end is in the picture.
func (m *Maze) spot(t terminus) sketch.Point {
	if t.side == middle {
		return m.place(m.lattice.centre(t.cell))
	}
	return m.doorway(t.cell, t.side)
}
