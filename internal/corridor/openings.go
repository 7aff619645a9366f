package corridor

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// openSides returns the outer side that is nearest to each opening. The floor may stop short of the wall's middle there.
func (f *field) openSides(cells []cell) (open []side) {
	const reach = 1.5 // of a cell's radius
	for _, opening := range f.openings {
		nearest, least := side{}, math.Inf(1)
		for _, c := range cells {
			for _, s := range c.sides {
				if away := cmplx.Abs(sketch.Middle(opening) - s.marks[1]); s.across == none && away < min(least, reach*c.radius) {
					nearest, least = s, away
				}
			}
		}
		open = append(open, nearest)
	}
	return open
}

// joinOpenings mends the cell of an opening that a reader's outline has cut off: it leads to the neighbour that the opening does.
func (f *field) joinOpenings(p *plan, cells []cell, open []side) {
	for i, next := range p.spotsNear(f.openings...) {
		own := int32(slices.IndexFunc(cells, func(c cell) bool { return slices.Contains(c.sides, open[i]) }))
		if own == none || next == none || slices.ContainsFunc(p.ways, func(way [2]int32) bool { return way[0] == own || way[1] == own }) {
			continue
		}
		if slices.ContainsFunc(cells[own].sides, func(s side) bool { return s.across == next }) {
			p.ways = append(p.ways, [2]int32{own, next})
		}
	}
}
