package imgmaze

import (
	"context"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// attempt is what came of one plan: a route, no route, or the reason that it got no further.
type attempt struct {
	*scene
	ends     [2]end
	liftings []lifting
	course   *course
	route    solve.Path
	rung     rung
	err      error
}

func (a *attempt) solved() bool { return len(a.route) > 0 }

// rung is one degree of strictness in what may be walked on.
type rung struct {
	// seal is the widest gap that is shut, in corridor widths.
	seal float64
	lift clutter
	// mend puts back the walls that a marker seems to hide.
	mend bool
	// trust is from 0 to 1 for a route that needs this much leniency.
	trust float64
}

// clutter says which specks, letters and arrows are lifted off the floor.
type clutter int

const (
	noClutter clutter = iota
	clutterAtEnds
	allClutter
)

// A ladder goes from strict to lenient. A true route survives strictness that a leak does not, so the first that is found is kept.
var (
	wornLadder = []rung{
		{0.5, noClutter, true, 1},
		{0.5, clutterAtEnds, true, 1},
		{0.5, allClutter, true, 0.97},
		{0.28, clutterAtEnds, true, 0.85},
		{0.28, allClutter, true, 0.8},
		{0.28, allClutter, false, 0.7},
		{0, allClutter, false, 0.6},
	}
	// A picture made of rectangles has no leaks, and is solved as it is.
	cleanLadder = []rung{{0, noClutter, true, 1}, {0, clutterAtEnds, false, 1}}
)

// try chooses ends in a plan and climbs the ladder until they join.
func (r *reader) try(ctx context.Context, p *plan, opts Options, ladder []rung) *attempt {
	a := &attempt{scene: r.newScene(p)}
	if a.ends, a.err = a.chooseEnds(opts); a.err != nil {
		return a
	}
	// Two given points outside walls that have no way through are meant to be joined round them.
	if opts.Start.placed && opts.End.placed && len(p.doors) < 2 && !p.holds(a.ends[0].at) && !p.holds(a.ends[1].at) && r.crisp {
		open := *p
		open.enclosed, a.plan = false, &open
	}
	for _, e := range a.ends {
		if e.marker != nil {
			a.liftings = append(a.liftings, a.lift(e.marker))
		}
	}
	var strictest *course
	for _, a.rung = range ladder {
		if a.course, a.err = a.courseAt(ctx, a.rung); a.err != nil {
			continue
		}
		if a.route, a.err = a.course.search(ctx); a.err != nil || a.solved() {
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
	floor := a.floorWithout(r.lift)
	for _, l := range a.liftings {
		l.apply(floor, r.mend)
	}
	return a.layCourse(ctx, floor, sealed(floor, int(r.seal*a.corridor/2)), a.ends)
}

// floorWithout returns a copy of the floor with some clutter lifted off it.
func (a *attempt) floorWithout(lift clutter) *raster.Mask {
	if lift == allClutter {
		floor := a.bare.Clone()
		for _, m := range a.markers {
			// A large patch of colour that is no end may have walls on it.
			if m.span() > sameEnd*a.corridor && !a.endsAt(m) && a.holds(m.centre) {
				for cell := range cells(m.bounds.Inset(-a.widths(1))) {
					floor.Set(cell, a.floor.Has(cell))
				}
			}
		}
		return floor
	}
	floor := a.floor.Clone()
	if lift == clutterAtEnds {
		for _, e := range a.ends {
			for cell := range cells(cellAt(e.at).Inset(-a.widths(sameEnd))) {
				floor.Set(cell, floor.Has(cell) || a.bare.Has(cell))
			}
		}
	}
	return floor
}

// endsAt reports whether a marker is one of the attempt's ends.
func (a *attempt) endsAt(m *marker) bool { return m == a.ends[0].marker || m == a.ends[1].marker }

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
	near := course{walk: tube.Grown(a.widths(0.5) + 1).And(a.course.walk), ends: a.course.ends}
	found, err := near.search(ctx)
	return err == nil && len(found) > 0
}
