package imgmaze

import (
	"context"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// maxMazes is how many mazes on one page are looked through for the one that the given ends are in.
const maxMazes = 9

// seekMazeAtEnds returns the verdict on another maze of the page, if the given ends lie in that and away from the one that was found.
func (r *reader) seekMazeAtEnds(ctx context.Context, found *verdict, opts Options) *verdict {
	placed := filter([]End{opts.Start, opts.End}, func(e End) bool { return e.placed })
	isAtEnds := func(v *verdict) bool {
		return !v.enclosed || slices.ContainsFunc(placed, func(e End) bool {
			return v.outsideBy(e.point.Div(r.scale), v.widths(sameEnd)) <= float64(v.widths(sameEnd))
		})
	}
	for v, mazes := found, 1; v != nil && len(placed) > 0 && mazes <= maxMazes && ctx.Err() == nil; mazes++ {
		if isAtEnds(v) {
			return v
		}
		r = r.without(v.plan)
		v = r.judge(ctx, opts)
	}
	return found
}

// without returns a reader of the same canvas that passes over a maze.
func (r *reader) without(p *plan) *reader {
	maze := p.inside.Grown(edgeReach)
	rest := newReader(r.canvas)
	rest.ground, rest.markers, rest.tones = r.ground, r.markers, r.tones
	rest.edges = sync.OnceValue(func() *raster.Mask { return r.edges().Clone().AndNot(maze) })
	for lightWalls, painted := range r.painted {
		rest.painted[lightWalls] = sync.OnceValue(func() *raster.Mask { return painted().Clone().Or(maze) })
	}
	return rest
}
