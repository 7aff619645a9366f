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
