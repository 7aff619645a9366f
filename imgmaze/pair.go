package imgmaze

import (
	"math"
	"slices"
)

const (
	// minWeight is what a marker needs to be an end. See weigh.
	minWeight = 16
	// fullSize is the size, in corridor widths, from which a marker is no likelier for being larger.
	fullSize = 0.3
	// repeatedWeight discounts a marker that is one of several alike.
	repeatedWeight = 0.15
	// clearLead is how far the chosen markers must be ahead of any other choice.
	clearLead = 1.25
	// maxRivals is how many of the weightiest markers are paired up.
	maxRivals = 12
)

// conventions are the pairs of colours that say which end is the start, and how much likelier they are than other pairs.
var conventions = [...]struct {
	start, goal hue
	favour      float64
}{{green, red, 2}, {red, blue, 1.5}}

// hue names a dull marker by what sets it apart from the inks, which a colour cast does not change.
func (m *marker) hue() hue {
	const vivid = 130 // a spread between channels that no cast gives
	if c := m.colour; c.hue() == grey || max(c.r, c.g, c.b)-min(c.r, c.g, c.b) >= vivid {
		return c.hue()
	}
	return m.odd.hue()
}

// weigh says how likely a marker is to be an end: its oddness, less if it is tiny or repeated, and nothing if it is a stain or a stray.
func (s *scene) weigh(m *marker) float64 {
	if s.isStain(m) || s.isStray(m) {
		return 0
	}
	weight := m.prominence * math.Sqrt(min(math.Sqrt(float64(m.area))/(fullSize*s.corridor), 1))
	if s.isDecoration(m) {
		weight *= repeatedWeight
	}
	return weight
}

// isDecoration reports whether a marker is one of three or more alike, in or beside the maze.
func (s *scene) isDecoration(m *marker) bool {
	near := 0
	for _, twin := range m.twins {
		if s.holds(twin.centre) || !s.holds(m.centre) {
			near++
		}
	}
	return m.tint || near > 1
}

// isStain reports whether a faint marker is only a stretch of wall whose tint differs from the rest.
func (s *scene) isStain(m *marker) bool {
	if m.odd.length() >= 2*minOddness {
		return false
	}
	onWall, _ := s.bare.Window(m.bounds).Invert().Clearance(m.centre.Sub(m.bounds.Min), whole(s.wall))
	return onWall <= s.wall/2 && float64(m.area)/m.span() <= min(2*s.wall+1, s.corridor/4+2)
}

// strayPair returns the picture's only two markers, if convention pairs them, though one stands far from any way in.
func (s *scene) strayPair() (pair [2]end, ok bool) {
	least := 1.25 * minWeight
	for _, m := range s.markers {
		least = max(least, m.prominence/3)
	}
	strong := filter(s.markers, func(m *marker) bool { return m.prominence >= least })
	if len(strong) != 2 || len(s.doors) == 0 || !slices.ContainsFunc(strong, s.isWellInside) {
		return pair, false
	}
	pair, favour := s.order(strong[0], strong[1])
	return pair, favour > 1 && min(strong[0].span(), strong[1].span()) >= max(strong[0].span(), strong[1].span())/3
}

// order returns two markers as start and goal, and how much convention favours their colours.
func (s *scene) order(a, b *marker) ([2]end, float64) {
	for _, c := range conventions {
		if a.hue() == c.goal && b.hue() == c.start {
			a, b = b, a
		}
		if a.hue() == c.start && b.hue() == c.goal {
			return [2]end{markerEnd(a), markerEnd(b)}, c.favour
		}
	}
	return [2]end(inReadingOrder([]end{markerEnd(a), markerEnd(b)}, s.corridor)), 1
}

// isStray reports whether a marker lies outside the maze, away from every opening.
func (s *scene) isStray(m *marker) bool {
	if !s.enclosed || s.outsideBy(m.centre, whole(m.span()/4)+1) <= m.span()/4 {
		return false
	}
	gate, ok := s.nearestGate(m.centre)
	return !ok || distance(gate.at, m.centre) > nearDoor*s.corridor+m.span()
}

func (s *scene) isWellInside(m *marker) bool {
	gate, ok := s.nearestGate(m.centre)
	return s.holds(m.centre) && (!ok || distance(gate.at, m.centre) > sameEnd*s.corridor)
}

type weighed struct {
	*marker
	weight float64
}

// rivals returns the weightiest markers, weightiest first.
func (s *scene) rivals() (rivals []weighed) {
	for _, m := range s.markers {
		if weight := s.weigh(m); weight > 0 {
			rivals = append(rivals, weighed{m, weight})
		}
	}
	slices.SortStableFunc(rivals, func(a, b weighed) int { return whole(b.weight - a.weight) })
	return rivals[:min(len(rivals), maxRivals)]
}

// markerPair returns the two markers that are the ends, if two stand out together from all others.
func (s *scene) markerPair() (pair [2]end, ok bool) {
	rivals := s.rivals()
	var best, second float64
	for i, a := range rivals {
		for _, b := range rivals[i+1:] {
			if s.areOneEnd(a.marker, b.marker) {
				continue
			}
			ends, favour := s.order(a.marker, b.marker)
			if s.isDecoration(a.marker) || s.isDecoration(b.marker) {
				favour = 1
			}
			// Without convention, two colours must do more than lie about near the openings, or near each other.
			if favour == 1 && !s.canvas.crisp && (s.isAloof(a.marker) && s.isAloof(b.marker) || distance(a.centre, b.centre) < minRoute*s.corridor) {
				continue
			}
			alike := math.Pow(share(min(a.area, b.area), max(a.area, b.area)), 0.2)
			if score := math.Sqrt(a.weight*b.weight) * alike * favour; score > best {
				best, second, pair = score, best, ends
				ok = b.weight*math.Sqrt(favour) >= minWeight*s.bar()
			} else {
				second = max(second, score)
			}
		}
	}
	if !ok {
		return s.strayPair()
	}
	return pair, best >= clearLead*second
}

// areOneEnd reports whether two markers are parts of one drawing or word, or stand by the same opening.
func (s *scene) areOneEnd(a, b *marker) bool {
	if a.centre.In(b.bounds) || b.centre.In(a.bounds) {
		return true
	}
	gate, ok := s.nearestGate(a.centre)
	return !s.holds(a.centre) && (distance(a.centre, b.centre) < minRoute*s.corridor+a.span() || ok && s.pointsAt(markerEnd(b), end{at: gate.at}))
}

// isAloof reports whether a marker lies outside the maze and not right beside an opening.
func (s *scene) isAloof(m *marker) bool {
	gate, ok := s.nearestGate(m.centre)
	return s.enclosed && ok && !s.holds(m.centre) && !gate.at.In(m.bounds.Inset(-s.widths(sameEnd)))
}

// bar is raised for markers where two openings would serve as ends, so that two stains do not displace them.
func (s *scene) bar() float64 {
	if len(s.gates) == 2 && !s.canvas.crisp {
		return 2
	}
	return 1
}

// loneMarker returns the one marker that stands out inside the maze, or nil.
func (s *scene) loneMarker() *marker {
	rivals := slices.DeleteFunc(s.rivals(), func(m weighed) bool { return !s.holds(m.centre) || s.inPocket(m.centre) })
	if len(rivals) == 0 || rivals[0].weight < 2*minWeight || len(rivals) > 1 && rivals[0].weight < 2*rivals[1].weight {
		return nil
	}
	return rivals[0].marker
}
