package imgmaze

import (
	"context"
	"slices"
)

const (
	// convincing is the merit from which no further series is heard.
	convincing = 0.7
	// flawless is the merit from which a drawing, or a photo that reads the same at every threshold, needs no second opinion.
	flawless = 0.9
	// hopeless is how many series may show no maze before the others are spared.
	hopeless = 2
)

// judge reads the canvas in several ways and returns the most convincing verdict, or nil if no reading shows a maze.
func (r *reader) judge(ctx context.Context, opts Options) *verdict {
	if r.noise {
		return nil
	}
	heard := r.hearEnough(ctx, opts)
	best := mostConvincing(ctx, heard)
	if best == nil || ctx.Err() != nil {
		return best
	}
	if fitted := r.fittedTo(best, opts); fitted != nil {
		if second := r.hear(ctx, fitted, opts); second != nil {
			best = reconcile(ctx, best, second)
		}
	}
	if best.doubt == unsteady && slices.ContainsFunc(heard, func(v *verdict) bool { return v.confirms(ctx, best.attempt) }) {
		best.doubt = noDoubt
	}
	// A threshold from the user settles how the walls are read.
	if best.err == nil && best.doubt == noDoubt && opts.Threshold == nil {
		best.doubt = best.inspect()
	}
	return best
}

// hearEnough hears the series in turn, skipping those that could not change the outcome.
func (r *reader) hearEnough(ctx context.Context, opts Options) (heard []*verdict) {
	turns := map[bool]int{} // by whether the walls are light
	for _, s := range r.seriesFor(opts) {
		if ctx.Err() != nil || slices.ContainsFunc(heard, func(v *verdict) bool { return v.settles(s) }) {
			continue
		}
		turns[s.lightWalls]++
		if turn := turns[s.lightWalls]; turn > 1 && r.isHuge() || turn > hopeless && bestOfSide(heard, s.lightWalls) == nil {
			continue
		}
		v := r.hear(ctx, s, opts)
		if v == nil {
			continue
		}
		// "No route" inherits the doubts of an equally good reading.
		if rival := bestOfSide(heard, s.lightWalls); rival != nil && v.err == nil && !v.solved() && v.doubt == noDoubt && rival.score >= equal*v.score {
			v.doubt = rival.doubt
		}
		heard = append(heard, v)
	}
	return heard
}

// settles reports whether a verdict is good enough that a series need not be heard.
func (v *verdict) settles(next *series) bool {
	switch {
	case v.err != nil || v.doubt != noDoubt:
		return false
	case next.lightWalls != v.lightWalls:
		return v.standing() >= convincing && (v.wall < v.corridor || v.lightWalls)
	}
	return v.merit >= min(convincing, next.trust)
}

func bestOfSide(heard []*verdict, lightWalls bool) (best *verdict) {
	for _, v := range heard {
		if v.lightWalls == lightWalls && (best == nil || v.weight() > best.weight()) {
			best = v
		}
	}
	return best
}

// mostConvincing settles which side is wall, and then which verdict on that side stands.
func mostConvincing(ctx context.Context, heard []*verdict) *verdict {
	// Whether there is a route has no say in the side, or a maze with none would be solved along its walls.
	best := bestOfSide(heard, false)
	if light := bestOfSide(heard, true); best == nil || light != nil && light.standing() > best.standing() {
		best = light
	}
	// As within a series, the route that stands is the one under most wall.
	for _, v := range heard {
		longer := best.solved() && alike*float64(len(v.route)) > float64(len(best.route))
		if longer && v.lightWalls == best.lightWalls && v.score >= equal*best.score && v.rung.seal > 0 &&
			v.sameEnds(best.attempt) && !v.agrees(ctx, best.attempt) {
			best = v
		}
	}
	return best
}

// fittedTo returns the series that gives a second opinion on a verdict, or nil if none is called for.
func (r *reader) fittedTo(v *verdict, opts Options) *series {
	if r.crisp || opts.fixesWalls() || v.doubt == noDoubt && v.merit >= flawless && (r.flat || v.unanimous) {
		return nil
	}
	return r.fitted(v.plan)
}

// reconcile weighs a verdict against the second opinion on it.
func reconcile(ctx context.Context, first, second *verdict) *verdict {
	better := first
	if second.weight() > first.weight() {
		better = second
	}
	switch {
	case first.err != nil || second.err != nil || second.isTrivial():
	case first.splitScore < equal*second.splitScore:
		return second // a worse view of the walls has no say
	case second.splitScore < equal*first.splitScore:
		if first.doubt == noDoubt {
			return first
		}
	case !first.sameEnds(second.attempt):
		secondCounts := second.doubt == noDoubt || second.score > first.score
		if first.doubt == noDoubt && secondCounts && first.endTrust() == second.endTrust() && first.solved() == second.solved() {
			better.doubt = shiftingEnds
		}
	case first.solved() && second.solved():
		return reconcileRoutes(ctx, first, second)
	case first.solved() && second.doubt == noDoubt && second.splitScore >= alike*first.splitScore:
		if first.doubt != noDoubt {
			return second
		}
		if second.splitScore >= first.splitScore {
			first.doubt = faintWall
			return first
		}
	case !first.solved() && !second.solved():
		if first.doubt != noDoubt || second.doubt == unconfirmedBlock {
			return first
		}
		better.doubt = second.doubt
	}
	return better
}

// reconcileRoutes chooses between two verdicts that both have a route between the same ends.
func reconcileRoutes(ctx context.Context, first, second *verdict) *verdict {
	firstSure, secondSure := first.doubt == noDoubt, second.doubt == noDoubt
	if first.agrees(ctx, second.attempt) {
		if !firstSure && secondSure && second.endTrust() >= first.endTrust() {
			return second
		}
		first.doubt = noDoubt
		return first
	}
	endsMoved := distance(first.ends[0].at, second.ends[0].at)+distance(first.ends[1].at, second.ends[1].at) > first.corridor
	switch {
	case !firstSure && secondSure && (second.score >= first.score || float64(len(second.route)) >= alike*float64(len(first.route))):
		return second
	case firstSure && endsMoved && first.score > second.score:
		return first
	case len(second.route) > len(first.route) && (secondSure || !firstSure || second.score > first.score):
		return second
	}
	return first
}
