package imgmaze

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// maxSlant is how much longer than a wall is thick a crossing may be: a little over √2, for a wall at 45 degrees.
	maxSlant = 1.5
	// maxCrossing bounds the look for a wall's far side, in widths of a corridor and a wall.
	maxCrossing = 4
)

// crossing returns the solve.Maze.Crossing of a grid: straight over one wall, never along it, and never out of the maze.
func crossing(walk, inside *raster.Mask, box image.Rectangle, g gauge) func(from, step image.Point) int {
	outline, limit := plan{inside: inside, box: box}, whole(maxCrossing*(g.corridor+g.wall))
	return func(from, step image.Point) int {
		thickness := 0
		for cell := from.Add(step); !walk.Has(cell); cell = cell.Add(step) {
			if thickness++; thickness > limit || !outline.holds(cell) {
				return 0
			}
		}
		if !outline.holds(from) || !outline.holds(from.Add(step.Mul(thickness+1))) {
			return 0
		}
		for quarter := 1; quarter <= 3 && thickness > 1; quarter++ {
			cell := from.Add(step.Mul(1 + thickness*quarter/4))
			if width := widthAt(walk, cell, thickness); width > 0 && maxSlant*width < float64(thickness) {
				return 0
			}
		}
		return thickness
	}
}
