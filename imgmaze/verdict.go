package imgmaze

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

// One plan's score as a share of another's.
const (
	// From steady, it has the very same walls.
	steady = 0.96
	// From alike, it has lost no walls to speak of.
	alike = 0.94
	// From equal, it is as good.
	equal = 0.85
	// From peer, its opinion counts.
	peer = 0.6
)

// quorum is how many thresholds must agree to outvote a lone one.
const quorum = 3

// verdict is what one series says of the picture: its best attempt, checked against the others.
type verdict struct {
	*attempt
	others []*attempt
	// trust is the series' own, and merit is that times the attempt's.
	trust, merit float64
	doubt        doubt
	// unanimous is set where all thresholds give the same route and much the same walls.
	unanimous bool
}

// hear tries each threshold of a series. It returns nil if none shows a maze.
func (r *reader) hear(ctx context.Context, s *series, opts Options) *verdict {
	plans := filter(s.plans(), func(p *plan) bool { return p != nil })
	if len(plans) == 0 {
		return nil
	}
	top := slices.MaxFunc(plans, func(a, b *plan) int { return cmp.Compare(a.score, b.score) }).score
	attempts := inParallel(filter(plans, func(p *plan) bool { return p.score >= peer*top/2 }), func(p *plan) *attempt {
		if r.crisp && p.isRectilinear() {
			return r.try(ctx, p, opts, cleanLadder)
		}
		return r.try(ctx, p, opts, wornLadder)
	})
	best := slices.MaxFunc(attempts, func(a, b *attempt) int { return cmp.Compare(a.merit(), b.merit()) })
	v := &verdict{attempt: best, others: attempts, trust: s.trust, merit: s.trust * best.merit()}
	if best.err != nil || len(s.plans()) == 1 {
		return v
	}
	peers := filter(attempts, func(a *attempt) bool { return a.err == nil && a.score >= peer*best.score && a.sameEnds(best) })
	if best.solved() {
		v.checkRoute(ctx, filter(peers, (*attempt).solved))
	} else {
		v.checkBlock(peers)
	}
	return v
}

// checkRoute settles on the route that the peers bear out. They run from most wall to least.
func (v *verdict) checkRoute(ctx context.Context, peers []*attempt) {
	following := func(lead *attempt) []*attempt {
		agreeing := inParallel(peers, func(a *attempt) bool { return lead.agrees(ctx, a) })
		return filter(peers, func(a *attempt) bool { return agreeing[slices.Index(peers, a)] })
	}
	// A reading that sees less wall can only add false short cuts, so the route that stands is the one under most wall.
	agreed := following(v.attempt)
	longer := slices.IndexFunc(peers[:slices.Index(peers, v.attempt)], func(a *attempt) bool {
		return !slices.Contains(agreed, a) && len(a.route) > len(v.route)
	})
	if longer >= 0 {
		// But noise makes false walls too, so a lone and poorer reading can be outvoted.
		if others := following(peers[longer]); len(others) > 1 || len(agreed) < quorum || peers[longer].score >= v.score {
			agreed = others
		}
	}
	// Of readings that are about as good, the one with the truest edges draws best.
	fitness := func(a *attempt) float64 { return a.merit() - math.Abs(a.cut-trueCut)/5 }
	v.attempt = slices.MaxFunc(agreed, func(a, b *attempt) int { return cmp.Compare(fitness(a), fitness(b)) })
	// Where some walls are fainter than the rest, the lower thresholds lose them and score less.
	v.unanimous = len(agreed) == len(cuts) && !slices.ContainsFunc(agreed, func(a *attempt) bool { return a.score < steady*v.score })
	if len(agreed) < 2 {
		v.doubt = unsteady
	}
}

// checkBlock tests a finding of no route as hard.
func (v *verdict) checkBlock(peers []*attempt) {
	open := filter(peers, (*attempt).solved)
	blocked := len(peers) - len(open)
	// A way that shows only when nothing is sealed is a pinhole.
	if slices.ContainsFunc(open, func(a *attempt) bool {
		return a.splitScore >= alike*v.splitScore && (a.rung.seal > 0 || blocked < quorum)
	}) {
		v.doubt = contestedBlock
	} else if blocked < 2 {
		v.doubt = unconfirmedBlock
	}
}

// confirms reports whether any of the verdict's attempts finds the same route as b, on walls that were read a little differently.
func (v *verdict) confirms(ctx context.Context, b *attempt) bool {
	const minChange = 0.08 // of the walls' area
	walls, floor := b.inside.Clone().AndNot(b.floor), b.inside.Clone().And(b.floor)
	return slices.ContainsFunc(v.others, func(a *attempt) bool {
		if !a.solved() || a.lightWalls != b.lightWalls || a.score < peer*b.score || !a.sameEnds(b) {
			return false
		}
		changed := walls.Overlap(a.floor) + floor.Count() - floor.Overlap(a.floor)
		return share(changed, walls.Count()) >= minChange && a.agrees(ctx, b)
	})
}

// How much an attempt counts for, against one that is solved beyond doubt.
const (
	// Between the two sides, where only looks and ends count.
	standingUnclear = 0.75
	// On one side, where a route counts too.
	meritBadEnd, meritUnclear, meritBlocked = 0.4, 0.5, 0.65
	// In both.
	doubted = 0.8
)

// merit is the plan's score, less where it gave no answer or needed leniency.
func (a *attempt) merit() float64 {
	switch {
	case errors.Is(a.err, ErrBadEnd):
		return meritBadEnd * a.score
	case a.err != nil || a.isTrivial():
		return meritUnclear * a.score
	case !a.solved():
		return meritBlocked * a.score * a.endTrust()
	case a.squeezes():
		return meritUnclear * a.score * a.endTrust()
	}
	return a.rung.trust * a.score * a.endTrust()
}

// endTrust is less for ends that a misreading could have made up, and for given ones that miss the floor.
func (a *attempt) endTrust() float64 {
	if slices.ContainsFunc(a.ends[:], func(e end) bool { return e.guessed || e.source == Given && e.marker == nil && !a.bare.Has(e.at) }) {
		return doubted
	}
	return 1
}

// weight ranks the verdicts on one side.
func (v *verdict) weight() float64 {
	if v.doubt != noDoubt {
		return doubted * v.merit
	}
	return v.merit
}

// standing ranks a verdict for dark walls against one for light walls.
func (v *verdict) standing() float64 {
	switch {
	case v.err != nil:
		return standingUnclear * v.trust * v.score
	case v.doubt == unsteady:
		return doubted * v.trust * v.score
	}
	return v.trust * v.score * v.endTrust()
}
