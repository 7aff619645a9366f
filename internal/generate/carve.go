package generate

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	// cancelEvery is how many cells are worked on between looks at the context.
	cancelEvery = 1 << 16
	// pruneAbove is the length past which the carver drops cells that lead nowhere new from its list,
	// which would otherwise take several times the maze's own memory.
	pruneAbove = 1 << 20
)

func (m *Maze) isOpen(cell, side int) bool { return m.open[cell]>>side&1 != 0 }

func (m *Maze) sideTowards(cell, neighbour int) int {
	across, _ := m.lattice.neighbours(cell)
	return slices.Index(across[:], neighbour)
}

// join removes the wall between two neighbours.
func (m *Maze) join(a, b int) {
	m.open[a] |= 1 << m.sideTowards(a, b)
	m.open[b] |= 1 << m.sideTowards(b, a)
}

// part puts back the wall between two neighbours.
func (m *Maze) part(a, b int) {
	m.open[a] &^= 1 << m.sideTowards(a, b)
	m.open[b] &^= 1 << m.sideTowards(b, a)
}

// pickNeighbour returns a random neighbour that is wanted, or outside if there is none.
func (m *Maze) pickNeighbour(random *rand.Rand, cell int, wanted func(side, neighbour int) bool) int {
	across, sides := m.lattice.neighbours(cell)
	choices := across[:0]
	for side, neighbour := range across[:sides] {
		if neighbour != outside && wanted(side, neighbour) {
			choices = append(choices, neighbour)
		}
	}
	if len(choices) == 0 {
		return outside
	}
	return choices[random.IntN(len(choices))]
}

// carve joins every cell into one tree, on which the room, if there is one, hangs by a single door.
// It walks at random until it is stuck, and then goes on from a cell that it has passed.
func (m *Maze) carve(ctx context.Context, random *rand.Rand, room []int) error {
	// Going on from one of the last few cells gives long winding routes with deep false turns,
	// and keeps the work within the processor's cache.
	recent := min(max(8, len(m.open)/256), 4096)
	fresh := func(_, neighbour int) bool { return m.open[neighbour] == 0 }
	spent := func(cell int32) bool { return m.pickNeighbour(random, int(cell), fresh) == outside }
	first := random.IntN(len(m.open))
	for _, i := range random.Perm(len(room)) {
		if first = m.pickNeighbour(random, room[i], fresh); first != outside {
			m.join(room[i], first)
			break
		}
	}
	passed := []int32{int32(first)}
	for work, at := 0, 0; len(passed) > 0; work++ {
		if work%cancelEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		cell := int(passed[at])
		if next := m.pickNeighbour(random, cell, fresh); next != outside {
			m.join(cell, next)
			if len(passed) == cap(passed) && len(passed) > pruneAbove {
				passed = slices.Grow(slices.DeleteFunc(passed, spent), pruneAbove/2)
			}
			at, passed = len(passed), append(passed, int32(next))
			continue
		}
		last := len(passed) - 1
		passed[at], passed = passed[last], passed[:last]
		at = last - 1 - random.IntN(max(min(last, recent), 1))
	}
	return nil
}

// cutAndLoop cuts the route if the options ask for none, and then opens dead ends,
// but never across that cut nor into the room.
func (m *Maze) cutAndLoop(ctx context.Context, random *rand.Rand, room []int) error {
	var back []uint8
	if m.options.NoRoute {
		// The first third of the route is well clear of the room.
		cells := m.path(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		cut := (len(cells) - 2) / 3
		m.part(cells[cut], cells[cut+1])
		back = m.flood(ctx)
	}
	if m.options.Loops == 0 {
		return ctx.Err()
	}
	for cell := range m.open {
		if cell%cancelEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if bits.OnesCount8(m.open[cell]) != 1 || random.Float64() >= m.options.Loops || slices.Contains(room, cell) {
			continue
		}
		next := m.pickNeighbour(random, cell, func(side, neighbour int) bool {
			acrossCut := back != nil && (back[cell] == 0) != (back[neighbour] == 0)
			return !m.isOpen(cell, side) && !acrossCut && !slices.Contains(room, neighbour)
		})
		if next != outside {
			m.join(cell, next)
		}
	}
	return nil
}

// flood searches breadth first from the end. For each cell it returns 1 plus the side that leads
// towards the end, or 0 if the cell was not reached. It stops early if the context ends.
func (m *Maze) flood(ctx context.Context) []uint8 {
	back := make([]uint8, len(m.open))
	back[m.ends[1].cell] = 1
	var next []int
	for layer := []int{m.ends[1].cell}; len(layer) > 0 && ctx.Err() == nil; layer, next = next, layer[:0] {
		for _, cell := range layer {
			across, sides := m.lattice.neighbours(cell)
			for side, neighbour := range across[:sides] {
				if neighbour != outside && m.isOpen(cell, side) && back[neighbour] == 0 {
					back[neighbour] = 1 + uint8(m.sideTowards(neighbour, cell))
					next = append(next, neighbour)
				}
			}
		}
	}
	return back
}

// path returns the cells of a shortest route from start to end, or nil.
func (m *Maze) path(ctx context.Context) []int {
	back, cell := m.flood(ctx), m.ends[0].cell
	if back[cell] == 0 {
		return nil
	}
	cells := []int{cell}
	for cell != m.ends[1].cell {
		across, _ := m.lattice.neighbours(cell)
		cell = across[back[cell]-1]
		cells = append(cells, cell)
	}
	return cells
}
