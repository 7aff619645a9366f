package generate

import "github.com/mazesolve/mazesolve/internal/generate/sketch"

// Border is the line between two cells of a tiling.
type Border struct {
	Line []sketch.Point
	// Cells are the cells on either side. The second is -1 on the outline.
	Cells [2]int
}

// Tiling returns the middles of a shape's cells and the borders between them, for callers that carve their own mazes.
// The unit of length is a corridor plus a wall.
func Tiling(shape Shape, columns, rows int) (centres []sketch.Point, borders []Border) {
	l := newLattice(Options{Shape: shape, Width: columns, Height: rows})
	for cell := range l.cells() {
		centres = append(centres, l.centre(cell))
		across, sides := l.neighbours(cell)
		for side, neighbour := range across[:sides] {
			if neighbour < cell {
				borders = append(borders, Border{l.side(cell, side), [2]int{cell, neighbour}})
			}
		}
	}
	return centres, borders
}
