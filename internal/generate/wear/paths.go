package wear

import (
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// drawPaths draws the corridors rather than the walls: as roads on a ground, or as outlined tubes.
func (s *sheet) drawPaths(m *maze) {
	t := roundTip
	if m.square && s.chance(0.6) {
		t = squareTip
	}
	width, casing := m.unit-m.width, max(s.pixels(0.8), m.width*s.between(0.08, 0.25))
	outlined := s.has(tubes)
	if m.room == nil && s.effect("sparse", 0.3) {
		m.prune(1 + s.IntN(4))
	}
	var roads, casings, rims shape
	narrowed, winding := pick(s.dice, 0, 0, 0.08), width < 0.62*m.unit && s.effect("winding", 0.35)
	if winding {
		t = roundTip
	}
	for _, e := range m.edges {
		if !e.open {
			continue
		}
		w := width
		if width > s.pixels(8) && s.chance(narrowed) {
			w *= s.between(0.35, 0.7)
		}
		for _, c := range e.Cells {
			if m.use(c) != floor {
				continue
			}
			from, to := m.cells[c].at, midpoint(e.Line)
			via := sketch.Between(from, to, 0.56)
			if doors := m.doors(c); winding && len(doors) == 2 && !m.isOuter(e) {
				// The road keeps to a curve from one door to the other.
				bend := []point{to, from, midpoint(m.edges[doors[0]].Line) + midpoint(m.edges[doors[1]].Line) - to}
				from, via = bezier(bend, 0.5), bezier(bend, 0.25)
			}
			if m.isOuter(e) {
				to += times(sketch.Unit(to-from), m.width/2+casing)
				roads = append(roads, stroke(w, flatTip, from, to+times(sketch.Unit(to-from), w/2+2*casing))...)
			}
			roads, casings = append(roads, stroke(w, t, from, via, to)...), append(casings, stroke(w+2*casing, t, from, via, to)...)
			rims = append(rims, stroke(w+2*max(casing, s.pixels(minLabelWall)), t, from, via, to)...)
		}
	}
	room := m.area(func(c int) bool { return len(m.room) > 1 && !outlined && slices.Contains(m.room, c) })
	if outlined {
		m.body = append(m.body, casings...)
		s.fill(casings, s.ink)
		s.fill(roads, pick(s.dice, s.paper, s.paper, s.shadeOf(s.paper, 0.4)))
	} else {
		m.body = append(m.body, m.lines(m.width*s.between(1, 2), t, m.isOuter)...)
		s.coat(m.body, s.wallPaint(), 1)
		s.fill(append(roads, room...), s.paper)
	}
	m.blocked, m.cleared = m.body, slices.Concat(roads, room)
	if outlined && m.width > 0.42*m.unit {
		// No local view tells a tube from so wide a space beside it. The outlines alone keep a route right.
		m.blocked = rims
	}
	if m.square && outlined && !winding && s.effect(bridged, 0.3) {
		s.bridge(m, width, casing)
	}
}

// bridge passes corridors under some of those that run straight through a cell.
func (s *sheet) bridge(m *maze, width, casing float64) {
	var last point
	for _, c := range m.cells {
		var open, shut []point
		for _, e := range c.edges {
			if side := midpoint(m.edges[e].Line) - c.at; m.edges[e].open {
				open = append(open, side)
			} else if m.isInner(m.edges[e]) {
				shut = append(shut, side)
			}
		}
		if len(open) != 2 || len(shut) != 2 || sketch.Dot(open[0], open[1]) > -0.1 || cmplx.Abs(c.at-last) < 2*m.unit || s.chance(0.4) {
			continue
		}
		last = c.at
		for _, side := range shut {
			out := sketch.Unit(side)
			near, far := c.at+times(out, width/2+casing*pick(s.dice, 1.0, 1, 2)), c.at+2*side
			s.fill(stroke(width+2*casing, flatTip, near, far-times(out, width/2)), s.ink)
			road := stroke(width, flatTip, near, far)
			s.fill(road, s.paper)
			m.cleared = append(m.cleared, road...)
		}
		s.spots = append(s.spots, Spot{At: c.at, Kind: Bridge, Pitch: m.unit})
	}
}

// prune fills in dead ends, a cell at each pass, which leaves a few roads on much ground.
func (m *maze) prune(passes int) {
	for range passes {
		var last []int
		for c := range m.cells {
			if doors := m.doors(c); len(doors) == 1 && !slices.ContainsFunc(m.allEnds(), func(e end) bool { return e.cell == c }) {
				last = append(last, doors[0])
			}
		}
		for _, e := range last {
			m.edges[e].open = m.isOuter(m.edges[e])
		}
	}
}

// doors returns the open edges of a cell.
func (p *plan) doors(c int) []int {
	return slices.DeleteFunc(slices.Clone(p.cells[c].edges), func(i int) bool { return !p.edges[i].open })
}
