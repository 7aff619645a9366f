package corridor

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// truthOf counts a generated maze's own cells, slowly and with none of the package's code. It leaves out the difficulty and the moves.
func truthOf(m *generate.Maze) (s Stats) {
	o := m.Options()
	centres, borders := generate.Tiling(o.Shape, o.Width, o.Height)
	links, exits := make([][]int, len(centres)), make([]int, len(centres))
	sums, counts := make([]point, len(centres)), make([]float64, len(centres))
	for i, edge := range slices.Collect(m.Edges()) {
		a, b := max(borders[i].Cells[0], borders[i].Cells[1]), min(borders[i].Cells[0], borders[i].Cells[1])
		for _, c := range []int{a, b} {
			if c >= 0 {
				sums[c], counts[c] = sums[c]+edge.Line[0]+edge.Line[len(edge.Line)-1], counts[c]+2
			}
		}
		if !edge.Wall && edge.Outer {
			exits[a]++
		} else if !edge.Wall {
			links[a], links[b] = append(links[a], b), append(links[b], a)
		}
	}
	cellAt := func(p image.Point) (best int) {
		away := func(c int) float64 {
			if o.Ends == generate.Openings && exits[c] == 0 {
				return math.Inf(1)
			}
			return cmplx.Abs(sketch.Scale(sums[c], 1/counts[c]) - sketch.Middle(p))
		}
		for c := range links {
			if away(c) < away(best) {
				best = c
			}
		}
		return best
	}
	start, end := cellAt(m.Start), cellAt(m.End)
	flood := func(shut [2]int) map[int]int {
		before := map[int]int{start: start}
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for _, next := range links[queue[0]] {
				if _, seen := before[next]; !seen && shut != [2]int{queue[0], next} {
					before[next], queue = queue[0], append(queue, next)
				}
			}
		}
		return before
	}
	before, wayEnds := flood([2]int{}), 0
	for c := range before {
		if wayEnds += len(links[c]); len(links[c])+exits[c] == 1 {
			s.DeadEnds++
		} else if len(links[c])+exits[c] > 2 {
			s.Junctions++
		}
	}
	s.Loops = wayEnds/2 - len(before) + 1
	s.Unreachable = math.Ceil(1e4*float64(len(links)-len(before))/float64(len(links))) / 1e4
	// A route is the only one if shutting any of its doorways leaves none.
	_, s.Unique = before[end]
	for at := end; s.Unique && at != start; at = before[at] {
		_, other := flood([2]int{before[at], at})[end]
		s.Unique = !other
	}
	if o.Shape == generate.Square {
		s.Grid = [2]int{o.Width, o.Height}
	}
	return s
}
