package imgmaze

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
)

// end is one end of a route, in cells.
type end struct {
	at     image.Point
	source Source
	// marker is the patch of colour under the end, if any.
	marker *marker
	// guessed is set for an end that a misreading of the walls could have made up.
	guessed bool
}

func markerEnd(m *marker) end { return end{at: m.centre, source: Marked, marker: m} }

// scene is a plan with the markers that lie on or round it: all that ends are chosen from.
type scene struct {
	*plan
	canvas  *ground
	markers []*marker
	// gates are the plan's doors and, where they are too few, its capped openings.
	gates []door
}

// Lengths here are in corridor widths.
const (
	// nearDoor is how far from an opening a marker may stand and still point at it.
	nearDoor = 4.0
	// sameEnd is the distance within which two ends are one.
	sameEnd = 2.0
	// maxMarker is the size of the largest marker, unless a fifth of the maze is more.
	maxMarker = 4.0
	// clearlyWider is how much wider than a third opening the two ends must be.
	clearlyWider = 1.7
)

func (r *reader) newScene(p *plan) *scene {
	s := &scene{plan: p, canvas: r.ground(), gates: p.doors}
	largest := max(maxMarker*p.corridor, float64(max(p.box.Dx(), p.box.Dy()))/5)
	for _, m := range r.markers() {
		if m.span() <= largest {
			s.markers = append(s.markers, m)
		}
	}
	if len(p.caps) > 0 {
		s.gates = slices.Concat(p.doors, s.usableCaps())
	}
	return s
}

// chooseEnds returns the start and the goal, finding whichever the options leave out.
func (s *scene) chooseEnds(opts Options) (ends [2]end, err error) {
	for i, wanted := range [2]End{opts.Start, opts.End} {
		if ends[i], err = s.resolve(wanted, ends[0].marker); err != nil {
			return ends, err
		}
	}
	if ends[0].source != "" && ends[1].source != "" {
		return ends, nil
	}
	found := s.findEnds()
	if ends[0].source == "" && ends[1].source == "" {
		if len(found) < 2 {
			return ends, s.unclear(found)
		}
		return [2]end(found), nil
	}
	missing := slices.IndexFunc(ends[:], func(e end) bool { return e.source == "" })
	known := ends[1-missing]
	others := slices.DeleteFunc(slices.Clone(found), func(e end) bool {
		return e.marker != nil && e.marker == known.marker || distance(e.at, known.at) < sameEnd*s.corridor || s.pointsAt(known, e)
	})
	switch {
	case len(others) == 0:
		return ends, s.unclear([]end{known})
	case len(others) == 2 && found[0].source == Marked:
		// The given end takes the place of the marker that has its role,
		ends[missing] = found[missing]
	default:
		// or of the nearer opening.
		ends[missing] = slices.MaxFunc(others, func(a, b end) int { return cmp.Compare(distance(a.at, known.at), distance(b.at, known.at)) })
	}
	return ends, nil
}

// pointsAt reports whether an end outside the maze would go in by the opening e.
func (s *scene) pointsAt(outer, e end) bool {
	gate, ok := s.nearestGate(outer.at)
	return ok && !s.holds(outer.at) && gate.at == e.at
}

func (s *scene) nearestGate(p image.Point) (nearest door, ok bool) {
	for _, d := range s.gates {
		if !ok || distance(d.at, p) < distance(nearest.at, p) {
			nearest, ok = d, true
		}
	}
	return nearest, ok
}

// resolve turns what the user gave into an end, which has no source if nothing was given.
func (s *scene) resolve(wanted End, taken *marker) (end, error) {
	switch {
	case wanted.placed:
		e := end{at: wanted.point.Div(s.canvas.scale), source: Given}
		for _, m := range s.markers {
			if e.at.In(m.bounds) && s.canvas.oddnessAt(e.at).like(m.odd) >= sameHue {
				e.marker = m
				break
			}
		}
		return e, nil
	case wanted.colour != nil:
		want := rgbOf(wanted.colour)
		var best *marker
		fit := func(m *marker) float64 { return s.weigh(m) / float64(minOddness+m.colour.minus(want).length()) }
		for _, m := range s.markers {
			if m != taken && (m.colour.hue() == want.hue() || m.hue() == want.hue()) && (best == nil || fit(m) > fit(best)) {
				best = m
			}
		}
		if best == nil {
			return end{}, badEnd(fmt.Sprintf("the picture has no %s marker", want.hue()))
		}
		return markerEnd(best), nil
	}
	return end{}, nil
}

// findEnds returns the start and the goal, or one end if it sees only one, or none.
func (s *scene) findEnds() []end {
	if pair, ok := s.markerPair(); ok {
		return pair[:]
	}
	gates := s.gates
	if len(gates) > 2 && gates[1].width >= clearlyWider*gates[2].width && gates[2].width < s.corridor/clearlyWider {
		gates = gates[:2]
	}
	var found []end
	if len(gates) <= 2 && s.enclosed {
		for _, d := range gates {
			found = append(found, end{at: d.at, source: Opening, guessed: s.isCap(d)})
		}
	}
	if len(found) == 2 {
		return s.directed(inReadingOrder(found, s.corridor))
	}
	if m := s.loneMarker(); m != nil && (len(found) == 0 || distance(m.centre, found[0].at) > nearDoor*s.corridor) {
		if found = append(found, markerEnd(m)); m.hue() == green {
			slices.Reverse(found)
		}
	} else if len(found) == 1 {
		if room, width := s.centreRoom(); width > 0 && (s.inMain(room) || !s.bare.Has(room)) {
			found = append(found, end{at: room, source: Centre, guessed: width < 2*s.corridor})
		} else if goal, ok := s.labyrinthGoal(found[0].at); ok {
			found = append(found, end{at: goal, source: Centre, guessed: true})
		}
	}
	return found
}

// directed turns two openings round if the colour of a marker beside either says so.
func (s *scene) directed(ends []end) []end {
	var hues [2]hue
	for i, e := range ends {
		for _, m := range s.markers {
			if hues[i] == "" && !s.holds(m.centre) && m.prominence >= minWeight && e.at.In(m.bounds.Inset(-s.widths(sameEnd))) {
				hues[i] = m.hue()
			}
		}
	}
	// Green comes before red, and red before blue. Beside an unmarked opening, green is the start and red the goal.
	rank := map[hue]int{green: -1, red: 1, blue: 2}
	if rank[hues[0]] > rank[hues[1]] {
		slices.Reverse(ends)
	}
	return ends
}

// inReadingOrder puts the upper end first, or of two that are level the left one.
func inReadingOrder(ends []end, corridor float64) []end {
	a, b := ends[0].at, ends[1].at
	if level := math.Abs(float64(a.Y-b.Y)) < corridor/2; level && a.X > b.X || !level && a.Y > b.Y {
		slices.Reverse(ends)
	}
	return ends
}
