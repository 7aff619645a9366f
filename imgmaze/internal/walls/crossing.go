package walls

import (
	"image"
	"math"
)

const (
	// maxSlant is how much longer than a wall is thick a crossing may be: a little over √2, for a wall at 45 degrees.
	maxSlant = 1.5
	// maxCrossing bounds the look for a wall's far side, in pitches.
	maxCrossing = 4
)

// Crossing is the grid's solve.Maze.Crossing: straight over one wall, never along it, and never out of the maze.
func (g *Grid) Crossing(from, step image.Point) int {
	thickness := 0
	for cell := from.Add(step); !g.Floor.Has(cell); cell = cell.Add(step) {
		if thickness++; float64(thickness) > maxCrossing*g.Pitch || !g.Holds(cell) {
			return 0
		}
	}
	if !g.Holds(from) || !g.Holds(from.Add(step.Mul(thickness+1))) {
		return 0
	}
	for quarter := 1; quarter <= 3 && thickness > 1; quarter++ {
		if g.isThinnerThan(from.Add(step.Mul(1+thickness*quarter/4)), float64(thickness)/maxSlant) {
			return 0
		}
	}
	return thickness
}

// chords are the steps along which a wall is measured.
var chords = [...]image.Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// isThinnerThan reports whether some chord through a cell of wall meets the floor at both ends within a length.
func (g *Grid) isThinnerThan(cell image.Point, limit float64) bool {
	for _, step := range chords {
		stride := math.Sqrt(float64(step.X*step.X + step.Y*step.Y))
		length := stride
		for _, way := range [...]image.Point{step, step.Mul(-1)} {
			for at := cell.Add(way); length < limit && !g.Floor.Has(at); at = at.Add(way) {
				length += stride
			}
		}
		if length < limit {
			return true
		}
	}
	return false
}
