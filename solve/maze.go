package solve

import "image"

// Maze is a grid and the ends of the route that is wanted through it.
type Maze struct {
	Grid  *Grid
	Start image.Point
	// Goals are the cells to reach: a search stops at the first. With none, it visits all that it can.
	Goals []image.Point
	// Crossing says what one break goes through. Called for an open cell that has a wall one step
	// away (up, down, left or right), it returns how many wall cells lie between that cell and the
	// open one beyond, or 0 where the wall cannot be broken. If it is nil, each wall cell is one break.
	Crossing func(from, step image.Point) int
}

// crossing is Crossing, but 0 also where that would not end on an open cell.
func (m *Maze) crossing(from, step image.Point) int {
	thickness := m.Crossing(from, step)
	if beyond := from.Add(step.Mul(thickness + 1)); thickness <= 0 || !m.Grid.Open(beyond.X, beyond.Y) {
		return 0
	}
	return thickness
}
