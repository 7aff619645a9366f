package solve

import (
	"context"
	"image"
	"math"
	"slices"
)

// Point is a position between whole cells. Cell (x, y) reaches from (x, y) to (x+1, y+1).
type Point struct{ X, Y float64 }

// Middle returns the middle of a cell.
func Middle(cell image.Point) Point { return Point{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }

// Cell returns the cell that p lies in.
func (p Point) Cell() image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// Distance returns how far it is from p to q.
func (p Point) Distance(q Point) float64 {
	d := q.minus(p)
	return math.Sqrt(d.dot(d))
}

// Towards returns the point that lies a share of the way from p to q.
func (p Point) Towards(q Point, share float64) Point { return p.plus(q.minus(p).times(share)) }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }

// Line is a route as a person would draw it.
type Line struct {
	// Points are the corners of a polyline from the path's first cell to its last.
	// The straight way from the cell of each to the cell of the next meets no wall.
	Points []Point
	// Corridor is the usual width, in cells, of the corridors on the route.
	Corridor float64
}

// Line returns the line through the middle of the path's own cells.
func (p Path) Line() Line { return Line{Points: middles(p.Corners()), Corridor: 1} }

func middles(cells []image.Point) []Point {
	points := make([]Point, len(cells))
	for i, cell := range cells {
		points[i] = Middle(cell)
	}
	return points
}

// CentreLine returns the line along the middle of the corridors that a path takes. It has square
// corners where the walls are level and upright, and is smooth elsewhere. In corridors one cell wide
// it is the path itself. Every cell of the path must be open. The only error is the context's.
//
// The work follows the length of the path and the width of its corridors, not the size of the grid.
func (g *Grid) CentreLine(ctx context.Context, path Path) (Line, error) {
	if len(path) == 0 {
		return Line{}, nil
	}
	corridor := g.Corridor(path)
	if corridor == 1 || len(path) == 1 {
		return Line{Points: middles(path.Corners()), Corridor: float64(corridor)}, nil
	}
	if start, end := Middle(path[0]), Middle(path[len(path)-1]); g.inSight(start, end) {
		return Line{Points: []Point{start, end}, Corridor: float64(corridor)}, nil // one room, which has no middle to keep to
	}
	legs, err := g.squareRoute(ctx, path, corridor)
	if err != nil {
		return Line{}, err
	}
	if !legs.followsWalls() {
		return g.smoothLine(ctx, legs.corners, corridor)
	}
	if err := legs.clearTips(ctx); err != nil {
		return Line{}, err
	}
	return legs.line(), nil
}

// corridorSamples is how many places along a route are enough to judge its corridors by.
const corridorSamples = 200

// Corridor estimates the width, in cells, of the corridors on a path that is not empty:
// the side of the largest open square that a cell lies in, for the narrower places along the path.
func (g *Grid) Corridor(path Path) int {
	const samples = 64 // fewer than corridorSamples, as each costs a square of cells
	var sides []int
	for i := 0; i < len(path); i += len(path)/samples + 1 {
		sides = append(sides, g.openSquare(path[i]))
	}
	slices.Sort(sides)
	return sides[len(sides)/4]
}

// openSquare grows a square from a cell until the walls hold it, and returns its side.
func (g *Grid) openSquare(cell image.Point) int {
	corner, side := cell, 1
	grow := func(by int) bool {
		for _, back := range [...]image.Point{{0, 0}, {by, 0}, {0, by}, {by, by}} {
			if from := corner.Sub(back); g.openBetween(from, from.Add(image.Pt(side+by-1, side+by-1))) {
				corner, side = from, side+by
				return true
			}
		}
		return false
	}
	by := 1
	for grow(by) {
		by *= 2
	}
	// What was too much for a square is too much for any that holds it.
	for by /= 2; by > 0; {
		if !grow(by) {
			by /= 2
		}
	}
	return side
}
