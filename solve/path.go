package solve

import (
	"image"
	"math"
)

// Path is every cell of a route, from the start to the goal. It is empty where there is no route.
type Path []image.Point

// Steps is the number of moves, or -1 for an empty path.
func (p Path) Steps() int { return len(p) - 1 }

// Length counts 1 for a straight move and √2 for a diagonal one. It is -1 for an empty path.
func (p Path) Length() float64 {
	diagonals := 0
	for i := 1; i < len(p); i++ {
		if p[i].X != p[i-1].X && p[i].Y != p[i-1].Y {
			diagonals++
		}
	}
	return float64(p.Steps()-diagonals) + float64(diagonals)*math.Sqrt2
}

// Corners returns the path's ends and the cells at which it turns.
func (p Path) Corners() []image.Point {
	var corners []image.Point
	for i, cell := range p {
		if i == 0 || i == len(p)-1 || cell.Sub(p[i-1]) != p[i+1].Sub(cell) {
			corners = append(corners, cell)
		}
	}
	return corners
}

// lineTo extends the path to a cell in line with its last, straight or diagonally.
func (p Path) lineTo(to image.Point) Path {
	if len(p) == 0 {
		return append(p, to)
	}
	at := p[len(p)-1]
	step := image.Pt(sign(to.X-at.X), sign(to.Y-at.Y))
	for at != to {
		at = at.Add(step)
		p = append(p, at)
	}
	return p
}

// breaks returns the stretches of the path that lie in walls, one for each break.
func (p Path) breaks(m Maze) []Path {
	var broken []Path
	for i := 0; i < len(p); i++ {
		if m.Grid.Open(p[i].X, p[i].Y) {
			continue
		}
		first := i
		for m.Crossing != nil && !m.Grid.Open(p[i+1].X, p[i+1].Y) {
			i++
		}
		broken = append(broken, p[first:i+1:i+1])
	}
	return broken
}

func sign(n int) int { return min(max(n, -1), 1) }
