// Package corridor turns a maze's floor into a graph of places, and tells from that whether the maze is sound and how hard it is.
//
// Where the floor is a tiling of squares, hexagons, triangles or rings, the places are its cells, so that the figures are
// those of the maze and not of its drawing. Any other floor is thinned to its middle lines.
package corridor

import (
	"context"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// Maze is what a graph is made from.
type Maze struct {
	solve.Maze
	// Text is set if each cell of the grid is a character, and not a pixel.
	Text bool
	// Openings are the ends that are gaps in the outer wall.
	Openings []image.Point
}

// none stands for a spot or a place that is not there.
const none = -1

// A plan is the floor as spots with ways between them.
type plan struct {
	floor *raster.Mask
	spots []image.Point
	ways  [][2]int32
	// exits has a spot for each way out of the maze, or none.
	exits []int32
	// together pairs the spots that are one place: a room, or a crossing.
	together [][2]int32
	// areas holds how much floor each spot stands for, or is nil if they are alike.
	areas []float32
	// squares holds each spot's column and row, from 0, if they are square cells.
	squares []image.Point
}

func (p *plan) add(spot image.Point) int32 {
	p.spots = append(p.spots, spot)
	return int32(len(p.spots) - 1)
}

// spotsNear returns the spot that is the shortest walk from each point, or none.
func (p *plan) spotsNear(points ...image.Point) (spots []int32) {
	floor := p.floor
	marked := raster.NewMask(floor.Width, floor.Height)
	for _, spot := range p.spots {
		marked.Set(spot, true)
	}
	for _, from := range points {
		spot := none
		if way := floor.WayTo(from, marked.Has); way != nil && floor.Has(from) {
			spot = slices.Index(p.spots, way[len(way)-1])
		}
		spots = append(spots, int32(spot))
	}
	return spots
}

// Graph is a maze's places and the ways between them.
type Graph struct {
	*plan
	// place holds, for each spot, the spot that stands for its place.
	place []int32
	links adjacency // between places
	// ends holds the start's spot and then the goals', which are all the place called goal.
	ends        []int32
	start, goal int32
	reached     []bool
	onRoutes    []bool
}

// New makes the graph of a maze. Its moves are across and down, and break no wall.
func New(ctx context.Context, m Maze) (*Graph, error) {
	floor := (*raster.Mask)(m.Grid)
	p := planOfBlocks(floor, m.Text, m.Openings)
	if p == nil {
		p = planOfDrawing(ctx, floor, m)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return graphOfPlan(p, m), nil
}

func graphOfPlan(p *plan, m Maze) *Graph {
	g := &Graph{plan: p, start: none, goal: none}
	g.ends = g.spotsNear(append([]image.Point{m.Start}, m.Goals...)...)
	// A route stops at the first goal, so they are all one.
	goals := slices.DeleteFunc(slices.Clone(g.ends[1:]), func(spot int32) bool { return spot == none })
	together := slices.Clip(p.together)
	for _, goal := range goals {
		together = append(together, [2]int32{goals[0], goal})
	}
	g.place = unite(len(g.spots), together)
	g.links = newAdjacency(len(g.spots), g.ways, func(spot int32) int32 { return g.place[spot] })
	if g.ends[0] != none {
		g.start = g.place[g.ends[0]]
	}
	if len(goals) > 0 {
		g.goal = g.place[goals[0]]
	}
	g.reached = g.links.reach(g.start)
	g.onRoutes = g.findRoutes()
	return g
}

// planOfDrawing takes the tiling that fits best, and falls back on the middle lines.
func planOfDrawing(ctx context.Context, floor *raster.Mask, m Maze) (best *plan) {
	// A finer tiling may fit the same walls by chance, so a later one needs clearlyBetter times fewer misfits.
	const clearlyBetter = 2
	f, least := newField(m), mostMisfits
	for _, fit := range []func(*field) []cell{squares.fit, (*field).fitRings, hexagons.fit, triangles.fit} {
		if least == 0 || ctx.Err() != nil {
			break
		}
		if p, misfits := f.planOfCells(fit(f)); misfits < least {
			best, least = p, misfits/clearlyBetter
		}
	}
	// Figures that deny the route would be worse than rough ones.
	hasRoute := func() bool {
		return floor.WayTo(m.Start, func(p image.Point) bool { return slices.Contains(m.Goals, p) }) != nil
	}
	if ctx.Err() != nil || best != nil && graphOfPlan(best, m).solvable() == hasRoute() {
		return best
	}
	return f.planOfSkeleton()
}

// unite returns, for each of count things, the least of those that the pairs join it to.
func unite(count int, pairs [][2]int32) []int32 {
	leader := make([]int32, count)
	for i := range leader {
		leader[i] = int32(i)
	}
	find := func(i int32) int32 {
		for ; leader[i] != i; i = leader[i] {
			leader[i] = leader[leader[i]]
		}
		return i
	}
	for _, pair := range pairs {
		a, b := find(pair[0]), find(pair[1])
		leader[max(a, b)] = min(a, b)
	}
	for i := range leader {
		leader[i] = leader[leader[i]]
	}
	return leader
}
