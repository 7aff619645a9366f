package imgmaze

import (
	"context"
	"errors"
	"slices"
)

var debugf = func(string, ...interface{}) {}

const (
	// convincing is the merit from which no further series is tried.
	convincing = 0.6
	// plausible is the least merit of an answer that is reported.
	plausible = 0.15
	// peer is the share of the best plan's score from which another plan's opinion counts.
	peer = 0.6
)

// verdict is what one series says of the picture.
type verdict struct {
	*attempt
	series series
	merit  float64
	// doubt names what is unsure about the attempt's answer, if anything.
	doubt string
}

// judge reads the canvas in several ways and returns the most convincing verdict, or nil if no reading shows a maze.
func (r *reader) judge(ctx context.Context, opts Options) *verdict {
	var best *verdict
	var all []*verdict
	for _, s := range r.seriesFor(opts) {
		if ctx.Err() != nil || best != nil && best.doubt == "" && best.merit >= min(convincing, s.trust) {
			break
		}
		if v := r.hear(ctx, s, opts); v != nil {
			if all = append(all, v); best == nil || v.weight() > best.weight() {
				best = v
			}
		}
	}
	if best != nil && best.doubt == "" && best.merit < plausible {
		best.doubt = "cannot tell the walls from the floor"
	}
	return best
}

func (v *verdict) weight() float64 {
	if v.doubt != "" {
		return 0.8 * v.merit
	}
	return v.merit
}

// merit is the plan's score, less where it gave no answer or needed leniency.
func (a *attempt) merit() float64 {
	switch {
	case errors.Is(a.err, ErrBadEnd):
		return 0.4 * a.score
	case a.err != nil:
		return 0.5 * a.score
	case len(a.route) == 0:
		return 0.65 * a.score
	}
	return a.rung.trust * a.score
}

// hear tries each threshold of a series, and checks the best answer against its neighbours.
func (r *reader) hear(ctx context.Context, s series, opts Options) *verdict {
	plans := s.plans()
	top := 0.0
	for _, p := range plans {
		if p != nil {
			top = max(top, p.score)
		}
	}
	var attempts []*attempt
	var best *attempt
	for i, p := range plans {
		if p == nil || p.score < peer*top/2 || top == 0 {
			if p != nil {
				debugf("%s %v %d: w=%.1f t=%.1f score=%.2f %s", s.name, s.lightWalls, i, p.corridor, p.wall, p.score, p.dbg)
			}
			continue
		}
		a := r.try(ctx, p, opts)
		debugf("%s %v %d: w=%.1f t=%.1f score=%.2f %s encl=%v doors=%d gates=%d ends=%v%v route=%d rung=%v err=%v", s.name, s.lightWalls, i, p.corridor, p.wall, p.score, p.dbg, p.enclosed, len(p.doors), len(a.gates), a.ends[0].at, a.ends[1].at, len(a.route), a.rung, a.err)
		if attempts = append(attempts, a); best == nil || a.merit() > best.merit() {
			best = a
		}
	}
	if best == nil {
		return nil
	}
	v := &verdict{attempt: best, series: s, merit: s.trust * best.merit()}
	if best.err != nil || len(plans) == 1 {
		return v
	}
	peers := slices.DeleteFunc(attempts, func(a *attempt) bool { return a.err != nil || a.score < peer*best.score || !a.sameEnds(best) })
	if len(best.route) == 0 {
		if len(peers) < 2 || slices.ContainsFunc(peers, func(a *attempt) bool { return len(a.route) > 0 }) {
			v.doubt = "found no route, but a slightly different reading of the walls has one"
		}
		return v
	}
	// A reading that sees less wall can only add false short cuts, so the route that stands is the one under most wall.
	peers = slices.DeleteFunc(peers, func(a *attempt) bool { return len(a.route) == 0 || a.rung.seal < best.rung.seal })
	first := peers[0]
	peers = slices.DeleteFunc(peers, func(a *attempt) bool { return !follows(first.route, a.route, a.floor, a.widths(1.5)+1) })
	v.attempt = slices.MaxFunc(peers, func(a, b *attempt) int { return whole(1000 * (a.merit() - b.merit())) })
	if len(peers) < 2 {
		v.doubt = "the route changes with a slightly different reading of the walls"
	}
	return v
}
