package corridor

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

func (g *Graph) solvable() bool { return g.goal != none && g.reached[g.goal] }

// findRoutes marks the places on some route that repeats none. With one more way, from the start straight to the goal,
// they are the biconnected component of that way, which Hopcroft and Tarjan's depth-first search finds.
func (g *Graph) findRoutes() []bool {
	count := g.links.nodes()
	on := make([]bool, count)
	if !g.solvable() {
		return on
	}
	if on[g.start], on[g.goal] = true, true; g.start == g.goal {
		return on
	}
	// A place's rank is its turn in the search, and its low is the least rank that it or any below it has a way to.
	rank, low, parent, tried := make([]int32, count), make([]int32, count), make([]int32, count), make([]int32, count)
	order := []int32{g.start, g.goal}
	rank[g.start], rank[g.goal], parent[g.goal] = 1, 2, g.start
	for at := g.goal; at != g.start; {
		around := g.links.of(at)
		if int(tried[at]) == len(around) {
			low[parent[at]], at = min(low[parent[at]], low[at]), parent[at]
			continue
		}
		next := around[tried[at]]
		if tried[at]++; rank[next] > 0 {
			low[at] = min(low[at], rank[next])
			continue
		}
		order = append(order, next)
		rank[next], low[next], parent[next], at = int32(len(order)), int32(len(order)), at, next
	}
	for _, place := range order[2:] {
		on[place] = on[parent[place]] && low[place] < rank[parent[place]]
	}
	return on
}

// Routes returns the floor that lies on some route between the ends.
func (g *Graph) Routes() *solve.Grid {
	unclaimed, on := g.floor.Clone(), raster.NewMask(g.floor.Width, g.floor.Height)
	var edge, next []image.Point
	claim := func(p image.Point, onRoutes bool) {
		if unclaimed.Has(p) {
			unclaimed.Set(p, false)
			on.Set(p, onRoutes)
			next = append(next, p)
		}
	}
	// All spots spread over the floor at one pace. Those off the routes go first, and so get the doorways between the two.
	for _, wanted := range [2]bool{false, true} {
		for i, spot := range g.spots {
			if g.onRoutes[g.place[i]] == wanted {
				claim(spot, wanted)
			}
		}
	}
	for len(next) > 0 {
		edge, next = next, edge[:0]
		for _, p := range edge {
			for _, step := range sideSteps {
				claim(p.Add(step), on.Has(p))
			}
		}
	}
	return (*solve.Grid)(on)
}

// sideSteps go right, down, left and up.
var sideSteps = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
