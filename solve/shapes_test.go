package solve

import (
	"image"
	"math/rand/v2"
)

// noise returns a grid in which each cell is a wall with the given chance.
func noise(width, height int, density float64, seed uint64) *Grid {
	random := rand.New(rand.NewPCG(seed, 0))
	g := NewGrid(width, height)
	for y := range height {
		for x := range width {
			g.Set(x, y, random.Float64() >= density)
		}
	}
	return g
}

// field is noise to be crossed from corner to corner. The corners are cleared, so that they are seldom shut in.
func field(size int, density float64) Maze {
	g := noise(size, size, density, 1)
	for i := range 100 {
		g.Set(i%10, i/10, true)
		g.Set(size-1-i%10, size-1-i/10, true)
	}
	return Maze{Grid: g, Goals: []image.Point{{size - 1, size - 1}}}
}

// labyrinth is a maze of one-cell corridors, of odd size, with a share of its walls then taken out.
func labyrinth(size int, loops float64, seed uint64) Maze {
	random := rand.New(rand.NewPCG(seed, 0))
	g := NewGrid(size, size)
	start := image.Pt(1, 1)
	g.Set(1, 1, true)
	for stack := []image.Point{start}; len(stack) > 0; {
		at, turn, depth := stack[len(stack)-1], random.IntN(4), len(stack)
		for i := 0; i < 4 && len(stack) == depth; i++ {
			step := directions[(turn+i)%4]
			if to := at.Add(step.Mul(2)); to.In(g.Bounds()) && (!g.Open(to.X, to.Y) || random.Float64() < loops/4) {
				g.Set(at.X+step.X, at.Y+step.Y, true)
				g.Set(to.X, to.Y, true)
				stack = append(stack, to)
			}
		}
		if len(stack) == depth {
			stack = stack[:depth-1]
		}
	}
	return Maze{Grid: g, Start: start, Goals: []image.Point{{size - 2, size - 2}}}
}

// widen makes a labyrinth's corridors wider and its walls two cells thick.
func widen(m Maze, corridor int) Maze {
	pitch := corridor + 2
	source := func(n int) int { return n/pitch*2 + oneIf(n%pitch >= 2) }
	size := m.Grid.Width/2*pitch + 2
	g := NewGrid(size, size)
	for y := range size {
		for x := range size {
			g.Set(x, y, m.Grid.Open(source(x), source(y)))
		}
	}
	return Maze{Grid: g, Start: image.Pt(2, 2), Goals: []image.Point{{size - 3, size - 3}}}
}

// spiral is one corridor from a corner to the middle.
func spiral(size int) Maze {
	g := NewGrid(size, size)
	var at image.Point
	g.Set(0, 0, true)
	for leg, length := 0, size-1; length > 0; leg++ {
		for range length {
			at = at.Add(directions[leg%4])
			g.Set(at.X, at.Y, true)
		}
		if leg > 0 && leg%2 == 0 {
			length -= 2
		}
	}
	return Maze{Grid: g, Goals: []image.Point{at}}
}
