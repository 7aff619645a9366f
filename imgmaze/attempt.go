package imgmaze

import (
	"context"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// attempt is what came of one plan: a route, no route, or the reason that it got no further.
type attempt struct {
	*scene
	ends   [2]end
	course *course
	route  solve.Path
	rung   rung
	err    error
}

// rung is one degree of strictness in what may be walked on.
type rung struct {
	// seal is the widest gap that is shut, in corridor widths.
	seal float64
	// bare lifts the clutter off the floor.
	bare bool
	// trust is from 0 to 1 for a route that needs this much leniency.
	trust float64
}

// ladder goes from strict to lenient. A true route survives strictness that a leak does not, so the first that is found is kept.
var ladder = [...]rung{{0.5, false, 1}, {0.5, true, 0.97}, {0.28, false, 0.85}, {0.28, true, 0.8}, {0, true, 0.6}}

// try chooses ends in a plan and climbs the ladder until they join.
func (r *reader) try(ctx context.Context, p *plan, opts Options) *attempt {
	a := &attempt{scene: r.newScene(p)}
	if a.ends, a.err = a.chooseEnds(opts); a.err != nil {
		return a
	}
	var strictest *course
	for _, a.rung = range ladder {
		if a.course, a.err = a.courseAt(ctx, a.rung); a.err != nil {
			continue
		}
		if a.route, a.err = a.course.search(ctx); a.err != nil || len(a.route) > 0 {
			return a
		}
		if strictest == nil {
			strictest = a.course
		}
	}
	if strictest != nil {
		a.course, a.err = strictest, nil
	}
	return a
}

// courseAt lays the course for one rung of the ladder.
func (a *attempt) courseAt(ctx context.Context, r rung) (*course, error) {
	floor := a.floor
	if r.bare {
		floor = a.bare
	}
	floor = floor.Clone()
	for _, e := range a.ends {
		// Words and arrows stand at the ends.
		for cell := range cells(cellAt(e.at).Inset(-a.widths(sameEnd))) {
			if a.bare.Has(cell) {
				floor.Set(cell, true)
			}
		}
	}
	for _, e := range a.ends {
		if e.marker == nil {
			continue
		}
		for _, cell := range a.lift(floor, e.marker) {
			floor.Set(cell, r.seal == 0)
		}
	}
	return a.layCourse(ctx, floor, sealed(floor, int(r.seal*a.corridor/2)), a.ends)
}

// sameEnds reports whether two attempts run between the same places.
func (a *attempt) sameEnds(b *attempt) bool {
	near := func(i, j int) bool {
		return distance(a.ends[i].at, b.ends[j].at) <= sameEnd*max(a.corridor, b.corridor)
	}
	return near(0, 0) && near(1, 1) || near(0, 1) && near(1, 0)
}

// agrees reports whether each of two attempts could have taken the other's route.
func (a *attempt) agrees(ctx context.Context, b *attempt) bool {
	return a == b || a.allows(ctx, b.route) && b.allows(ctx, a.route)
}

// allows reports whether the attempt's course has a way that keeps close to a route.
func (a *attempt) allows(ctx context.Context, route solve.Path) bool {
	tube := raster.NewMask(a.floor.Width, a.floor.Height)
	for _, cell := range route {
		tube.Set(cell, true)
	}
	for _, cell := range a.course.ends {
		tube.Fill(cellAt(cell).Inset(-a.widths(sameEnd/2)), true)
	}
	near := course{tube.Grown(a.widths(0.5) + 1).And(a.course.walk), a.course.ends}
	found, err := near.search(ctx)
	return err == nil && len(found) > 0
}
