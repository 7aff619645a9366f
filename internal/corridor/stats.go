package corridor

import (
	"container/heap"
	"math"
	"slices"
)

// Stats say whether a maze is sound and how hard it is. They are the JSON that --stats adds.
type Stats struct {
	// Unique is whether exactly one route, repeating no place, joins the ends.
	Unique bool `json:"unique"`
	// These are counted in what the start can reach. An opening is an open side of its place.
	Loops     int `json:"loops"`
	DeadEnds  int `json:"dead_ends"`
	Junctions int `json:"junctions"`
	// Unreachable is the share of the floor that the start cannot reach.
	Unreachable float64 `json:"unreachable"`
	// Difficulty is the fewest bits of choice on any route: a fork of two ways is 1, and of three log₂3. It is 0 without a route.
	Difficulty float64 `json:"difficulty"`
	// Grid is the columns and rows, and Moves a shortest route in R, D, L and U. They are only for square cells.
	Grid  [2]int `json:"grid,omitzero"`
	Moves string `json:"moves,omitempty"`
}

// Stats counts the graph.
func (g *Graph) Stats() Stats {
	var s Stats
	exits := map[int32]int{}
	for _, spot := range g.exits {
		if spot != none {
			exits[g.place[spot]]++
		}
	}
	var all, onRoutes census
	for place := range int32(g.links.nodes()) {
		all.add(g.links, place, g.reached)
		onRoutes.add(g.links, place, g.onRoutes)
		switch sides := len(g.links.of(place)) + exits[place]; {
		case !g.reached[place]:
		case sides == 1:
			s.DeadEnds++
		case sides > 2:
			s.Junctions++
		}
	}
	s.Loops, s.Unreachable = all.loops(), g.unreachable()
	if g.solvable() {
		s.Unique, s.Difficulty = onRoutes.loops() == 0, math.Round(10*g.difficulty())/10
	}
	for _, square := range g.squares {
		s.Grid = [2]int{max(s.Grid[0], square.X+1), max(s.Grid[1], square.Y+1)}
	}
	if g.squares != nil && g.solvable() {
		s.Moves = g.moves()
	}
	return s
}

// census counts a connected part of a graph. Each way has two ends.
type census struct{ places, wayEnds int }

func (c *census) add(links adjacency, place int32, part []bool) {
	if part[place] {
		c.places++
		for _, next := range links.of(place) {
			if part[next] {
				c.wayEnds++
			}
		}
	}
}

// loops is how many more ways there are than in a tree.
func (c census) loops() int { return c.wayEnds/2 - max(c.places-1, 0) }

func (g *Graph) unreachable() float64 {
	var lost, total float64
	for spot, place := range g.place {
		area := 1.0
		if g.areas != nil {
			area = float64(g.areas[spot])
		}
		if total += area; !g.reached[place] {
			lost += area
		}
	}
	const parts = 10_000 // rounded up to these, so that one lost cell is never shown as none
	return math.Ceil(parts*lost/max(total, 1)) / parts
}

// difficulty is Dijkstra's search, where leaving a place costs the logarithm of the ways on.
func (g *Graph) difficulty() float64 {
	done, queue := make([]bool, g.links.nodes()), &choices{{g.start, 0}}
	for {
		at := heap.Pop(queue).(choice)
		if at.place == g.goal {
			return at.bits
		}
		if done[at.place] {
			continue
		}
		done[at.place] = true
		waysOn := len(g.links.of(at.place))
		if at.place != g.start {
			waysOn--
		}
		for _, next := range g.links.of(at.place) {
			if g.onRoutes[next] && !done[next] {
				heap.Push(queue, choice{next, at.bits + math.Log2(float64(waysOn))})
			}
		}
	}
}

type choice struct {
	place int32
	bits  float64
}

// choices is a heap.Interface.
type choices []choice

func (c choices) Len() int           { return len(c) }
func (c choices) Less(i, j int) bool { return c[i].bits < c[j].bits }
func (c choices) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *choices) Push(x any)        { *c = append(*c, x.(choice)) }
func (c *choices) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}

// moves spells a shortest route through square cells. Of several it takes the one that goes right, down, left or up soonest,
// so that it does not depend on how the cells were found.
func (g *Graph) moves() string {
	cells, steps := newAdjacency(len(g.spots), g.ways, itself), make([]int32, len(g.spots))
	heading := func(from, to int32) int { return slices.Index(sideSteps[:], g.squares[to].Sub(g.squares[from])) }
	for cell := range int32(cells.nodes()) {
		slices.SortFunc(cells.of(cell), func(a, b int32) int { return heading(cell, a) - heading(cell, b) })
	}
	before, goal := make([]int32, len(steps)), int32(none)
	cells.walk(g.ends[0], func(from, to int32) bool {
		if steps[to] > 0 || goal != none {
			return false
		}
		if steps[to], before[to] = steps[from]+1, from; slices.Contains(g.ends[1:], to) {
			goal = to
		}
		return true
	})
	moves := make([]byte, steps[goal]-1)
	for at := goal; at != g.ends[0]; at = before[at] {
		moves[steps[at]-2] = "RDLU"[heading(before[at], at)]
	}
	return string(moves)
}
