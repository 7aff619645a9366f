package imgmaze

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

var debugf = func(string, ...interface{}) {}

const (
	// convincing is the merit from which no further series is tried.
	convincing = 0.7
	// flawless is the merit from which a drawing needs no second opinion.
	flawless = 0.9
	// mazeLike is the score below which a plan is not worth trying.
	mazeLike = 0.2
	// minRoute is the length, in corridor widths, below which a route between ends that were found is no puzzle.
	minRoute = 4
	// hopeless is how many series may show no maze before the others are spared.
	hopeless = 2
	// alike is the share of one score from which another plan has lost no walls to speak of.
	alike = 0.94
	// equal is the share of one score from which another is as good.
	equal = 0.85
	// peer is the share of the best plan's score from which another plan's opinion counts.
	peer = 0.6
)

const lone = "found no route, but only one reading of the walls shows these ends"
const unsteady = "the route changes with a slightly different reading of the walls"

// verdict is what one series says of the picture.
type verdict struct {
	*attempt
	series   series
	attempts []*attempt
	merit    float64
	// doubt names what is unsure about the attempt's answer, if anything.
	doubt string
}

// judge reads the canvas in several ways and returns the most convincing verdict, or nil if no reading shows a maze.
func (r *reader) judge(ctx context.Context, opts Options) *verdict {
	if r.noise {
		return nil
	}
	for _, m := range r.markers() {
		debugf("MARKER %v %v area=%d odd=%.0f %v prom=%.0f rep=%v", m.centre, m.bounds.Size(), m.area, m.odd.length(), m.hue(), m.prominence, len(m.twins) > 1 || m.tint)
	}
	// The best verdicts for dark walls and for light ones.
	var sides [2]*verdict
	var all []*verdict
	heard := map[bool]int{}
	for _, s := range r.seriesFor(opts) {
		best := &sides[0]
		if s.lightWalls {
			best = &sides[1]
		}
		if ctx.Err() != nil || sides[0].settles(s) || sides[1].settles(s) {
			continue
		}
		// Where the likeliest ways show nothing at all, the rest will not either.
		if heard[s.lightWalls]++; heard[s.lightWalls] > hopeless && *best == nil || heard[s.lightWalls] > 1 && r.isHuge() {
			continue
		}
		if v := r.hear(ctx, s, opts); v != nil {
			v.debug()
			all = append(all, v)
			if len(v.route) == 0 && v.doubt == "" && *best != nil && (*best).err == nil && (*best).score >= equal*v.score {
				v.doubt = (*best).doubt
			}
			if *best == nil || v.weight() > (*best).weight() {
				*best = v
			}
		}
	}
	// Which side is wall is settled by looks and ends alone, or a maze with no route would be solved along its walls.
	best := sides[0]
	if best == nil || sides[1] != nil && sides[1].standing() > best.standing() {
		best = sides[1]
	}
	if best == nil {
		return nil
	}
	// As within a series, the route that stands is the one under most wall.
	for _, v := range all {
		if v.err == nil && len(best.route) > 0 && v.lightWalls == best.lightWalls && v.score >= equal*best.score && v.rung.seal > 0 &&
			float64(len(best.route)) < equal*float64(len(v.route)) && v.sameEnds(best.attempt) && !v.agrees(ctx, best.attempt) {
			best = v
		}
	}
	if !r.crisp && !(r.flat && best.doubt == "" && best.merit >= flawless) && opts.Threshold == nil && (opts.Floor == nil || floorSide(opts.Floor) != "") && ctx.Err() == nil {
		if second := r.hear(ctx, r.fitted(best.plan), opts); second != nil {
			second.debug()
			best = reconcile(ctx, best, second)
		}
	}
	if best.doubt == unsteady && slices.ContainsFunc(all, func(v *verdict) bool {
		return slices.ContainsFunc(v.attempts, func(a *attempt) bool { return a.confirms(ctx, best.attempt) })
	}) {
		best.doubt = ""
	}
	if best.err == nil && best.doubt == "" && len(best.route) == 0 && !r.flat && best.isShutIn() {
		best.doubt = "an end seems shut in, which may be its own colour or shadow"
	}
	if best.isTrivial() && !r.crisp {
		best.doubt = "the ends are too close together to be a maze's"
	}
	if len(best.route) > 0 && best.rung.seal == 0 && !r.crisp && best.corridor >= fineCorridor && opts.Threshold == nil {
		best.doubt = "the only route squeezes through a gap far narrower than the corridors"
	}
	if best.doubt == "" && !r.flat && best.crossesBlank() {
		best.doubt = "the route crosses a blank patch, where glare may hide the walls"
	}
	if best.err == nil && best.doubt == "" && opts.Threshold == nil && best.score < best.scoreNeeded() {
		best.doubt = "cannot tell the walls from the floor"
	}
	debugf("FINAL %s merit=%.2f score=%.2f", best.series.name, best.merit, best.score)
	return best
}

// scoreNeeded is the least score at which a plan's answer is reported. The more the answer rests on the walls alone, the higher it is.
func (a *attempt) scoreNeeded() float64 {
	switch {
	case a.ends[0].guessed || a.ends[1].guessed:
		return 0.75
	case len(a.route) == 0 || a.ends[0].source == Opening || a.ends[1].source == Opening:
		return 0.5
	case a.ends[0].source == Given && a.ends[1].source == Given:
		return 0.25
	}
	return 0.35
}

func (v *verdict) debug() {
	debugf("VERDICT %s %v merit=%.2f score=%.2f w=%.1f t=%.1f %v%v route=%d %v %s %v", v.series.name, v.series.lightWalls, v.merit, v.score, v.corridor, v.wall, v.ends[0].at, v.ends[1].at, len(v.route), v.rung, v.doubt, v.err)
}

// reconcile weighs a verdict against a second opinion from the series fitted to it.
func reconcile(ctx context.Context, first, second *verdict) *verdict {
	better := first
	if second.weight() > first.weight() {
		better = second
	}
	// A worse view of the walls has no say.
	if first.err != nil || second.err != nil || second.isTrivial() || second.splitScore < equal*first.splitScore || first.splitScore < equal*second.splitScore {
		return better
	}
	switch solved := [2]bool{len(first.route) > 0, len(second.route) > 0}; {
	case !first.sameEnds(second.attempt):
		if first.doubt == "" && (second.doubt == "" || second.score > first.score) && first.endTrust() == second.endTrust() && solved[0] == solved[1] {
			better.doubt = "the ends change with a slightly different reading of the walls"
		}
	case solved[0] != solved[1]:
		if solved[0] && second.doubt == "" && first.doubt != "" && second.splitScore >= alike*first.splitScore {
			return second
		}
		if solved[0] && second.doubt == "" && second.splitScore >= first.splitScore {
			first.doubt = "the only route crosses what may be a faint wall"
			return first
		}
	case !solved[0]:
		if second.doubt == lone {
			return first
		}
		better.doubt = cmp.Or(first.doubt, second.doubt)
	case first.agrees(ctx, second.attempt):
		if first.doubt != "" && second.doubt == "" {
			return second
		}
		first.doubt = ""
		return first
	case first.doubt != "" && second.doubt == "" && float64(len(second.route)) >= alike*float64(len(first.route)):
		return second
	case first.score > second.score && distance(first.ends[0].at, second.ends[0].at)+distance(first.ends[1].at, second.ends[1].at) > first.corridor && first.doubt == "":
		return first
	case len(second.route) > len(first.route) && (second.doubt == "" || first.doubt != "" || second.score > first.score):
		return second
	default:
		return first
	}
	return better
}

// settles reports whether a verdict is good enough that a series need not be heard.
func (v *verdict) settles(next series) bool {
	if v == nil || v.err != nil || v.doubt != "" {
		return false
	}
	if next.lightWalls != v.lightWalls {
		return v.standing() >= convincing && (v.wall < v.corridor || v.lightWalls)
	}
	return v.merit >= min(convincing, next.trust)
}

// standing is like merit, but takes no account of whether there is a route.
func (v *verdict) standing() float64 {
	if v.err != nil {
		return 0.75 * v.series.trust * v.score
	}
	if v.doubt == unsteady {
		return 0.8 * v.series.trust * v.score
	}
	return v.series.trust * v.score * v.endTrust()
}

// endTrust is less for ends that a misreading of the walls could have made up.
func (a *attempt) endTrust() float64 {
	if slices.ContainsFunc(a.ends[:], func(e end) bool { return e.guessed || e.source == Given && e.marker == nil && !a.bare.Has(e.at) }) {
		return 0.8
	}
	return 1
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
	case a.err != nil || a.isTrivial():
		return 0.5 * a.score
	case len(a.route) == 0:
		return 0.65 * a.score * a.endTrust()
	}
	return a.rung.trust * a.score * a.endTrust()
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
	plans = slices.DeleteFunc(slices.Clone(plans), func(p *plan) bool { return p == nil || p.score < max(peer*top/2, mazeLike) })
	if len(plans) == 0 {
		return nil
	}
	attempts := inParallel(plans, func(p *plan) *attempt {
		if r.crisp && p.isRectilinear() {
			return r.try(ctx, p, opts, cleanLadder)
		}
		return r.try(ctx, p, opts, wornLadder)
	})
	for _, a := range attempts { //DBG
		debugf("%s %v %.2f: w=%.1f t=%.1f score=%.2f %s encl=%v doors=%d gates=%d ends=%v%v route=%d rung=%v err=%v", s.name, s.lightWalls, a.cut, a.corridor, a.wall, a.score, a.dbg, a.enclosed, len(a.doors), len(a.gates), a.ends[0].at, a.ends[1].at, len(a.route), a.rung, a.err) //DBG
	} //DBG
	best := slices.MaxFunc(attempts, func(a, b *attempt) int { return cmp.Compare(a.merit(), b.merit()) })
	v := &verdict{attempt: best, series: s, attempts: slices.Clone(attempts), merit: s.trust * best.merit()}
	if best.err != nil || len(s.plans()) == 1 {
		return v
	}
	peers := slices.DeleteFunc(attempts, func(a *attempt) bool { return a.err != nil || a.score < peer*best.score || !a.sameEnds(best) })
	if len(best.route) == 0 {
		blocked := len(slices.DeleteFunc(slices.Clone(peers), func(a *attempt) bool { return len(a.route) > 0 }))
		// A way that only an unsealed reading has is a pinhole, if several others are blocked.
		open := slices.ContainsFunc(peers, func(a *attempt) bool {
			return len(a.route) > 0 && a.splitScore >= alike*best.splitScore && (a.rung.seal > 0 || blocked < 3)
		})
		if open {
			v.doubt = "found no route, but a slightly different reading of the walls has one"
		} else if blocked < 2 {
			v.doubt = lone
		}
		return v
	}
	// A reading that sees less wall can only add false short cuts, so the route that stands is the one under most wall.
	peers = slices.DeleteFunc(peers, func(a *attempt) bool { return len(a.route) == 0 })
	following := func(lead *attempt) []*attempt {
		agreeing := inParallel(peers, func(a *attempt) bool { return lead.agrees(ctx, a) })
		return slices.DeleteFunc(slices.Clone(peers), func(a *attempt) bool { return !agreeing[slices.Index(peers, a)] })
	}
	agreed := following(best)
	longer := slices.IndexFunc(peers[:slices.Index(peers, best)], func(a *attempt) bool {
		return !slices.Contains(agreed, a) && len(a.route) > len(best.route) && a.rung.seal >= best.rung.seal
	})
	if longer >= 0 {
		// But noise makes false walls too. A lone and poorer reading does not overturn three.
		if others := following(peers[longer]); len(others) > 1 || len(agreed) < 3 || peers[longer].score >= best.score {
			agreed = others
		}
	}
	peers = agreed
	// Of readings that agree and are about as good, the one with the truest edges draws best.
	fitness := func(a *attempt) float64 { return a.merit() - math.Abs(a.cut-trueCut)/5 }
	v.attempt = slices.MaxFunc(peers, func(a, b *attempt) int { return cmp.Compare(fitness(a), fitness(b)) })
	if len(peers) < 2 {
		v.doubt = unsteady
	}
	return v
}
