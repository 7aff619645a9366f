package wear

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A layout says where a maze's two ends are.
type layout int

const (
	twoGaps layout = iota
	twoCells
	gapAndRoom
	gapAndCell
	cellsAndGaps // marked cells, in a maze that has gaps too
)

// An end is where the route begins or finishes.
type end struct {
	at   point
	cell int
	kind SpotKind
	// out points away from the maze at a gap.
	out point
	// room is how much space there is for a mark.
	room float64
}

// placeEnds chooses two ends far apart, and cuts the gaps that they need.
func (s *sheet) placeEnds(m *maze, l layout) {
	b := m.bounds()
	x, y := pick(s.dice, 0, 1, 0.5, s.Float64(), s.Float64()), pick(s.dice, 0.0, 1)
	if s.chance(0.4) {
		x, y = y, x
	}
	places := [2]point{b.at(x, y), b.at(1-x, 1-y)}
	if s.effect("ends askew", 0.35) {
		places[1] = pick(s.dice, b.at(x, 1-y), b.at(1-x, y), b.at(s.Float64(), 1-y))
		if cmplx.Abs(places[0]-places[1]) < b.span()/2 {
			places[1] = b.at(1-x, 1-y)
		}
	}
	if (l == twoCells || l == cellsAndGaps) && b.span() > 7 && s.effect("ends anywhere", 0.2) {
		places[0] = s.within(b)
		for places[1] = places[0]; cmplx.Abs(places[0]-places[1]) < 2.5; {
			places[1] = s.within(b)
		}
	}
	for i, place := range places {
		switch {
		case i == 1 && l == gapAndRoom && m.room != nil:
			m.ends[i] = m.roomEnd()
		case l == twoCells || l == cellsAndGaps || i == 1 && l != twoGaps:
			m.ends[i] = m.cellEnd(sketch.Between(place, b.middle(), pick(s.dice, 0, 0, s.between(0, 0.7))))
		default:
			m.ends[i] = s.cutGap(m, place)
		}
	}
	if l == cellsAndGaps && s.chance(0.6) {
		s.note(m, s.cutGap(m, b.at(1-y, x)), Neither, false)
	}
	if l == cellsAndGaps || l == twoGaps && s.effect(spareGap, 0.04) {
		s.note(m, s.cutGap(m, b.at(y, 1-x)), Neither, false)
	}
	if l == twoCells && m.square && (s.scene == Drawn || m.tile > 0) && len(s.mazes) == 1 {
		s.effect(noOuterWall, 0.25)
	}
	if s.drill && len(s.mazes) == 1 {
		s.addEnds(m)
	}
	if s.chance(0.5) {
		m.ends[0], m.ends[1] = m.ends[1], m.ends[0]
	}
	if m.room != nil && m.ends[0].kind != Room && m.ends[1].kind != Room {
		s.note(m, m.roomEnd(), Neither, false)
	}
	if _, edges := m.route(m.ends[0].cell, m.ends[1].cell); len(edges) > 6 && m.tile == 0 && s.effect("cut", 0.04) {
		m.edges[edges[len(edges)/2]].open = false
	}
}

// addEnds gives a maze further pairs of ends, well apart from each other.
func (s *sheet) addEnds(m *maze) {
	b, taken := m.bounds(), m.ends[:]
	isClear := func(at point) bool {
		return !slices.ContainsFunc(taken, func(e end) bool { return cmplx.Abs(e.at-at) < 4*m.unit })
	}
	for range 6 + int(b.span()) {
		place, kind := s.within(b), Mark
		if !s.has(noOuterWall) && s.chance(0.78) {
			place, kind = pick(s.dice, b.at(s.Float64(), pick(s.dice, 0.0, 1)), b.at(pick(s.dice, 0.0, 1), s.Float64())), Gap
		}
		switch e := m.cellEnd(place); {
		case !isClear(e.at):
		case kind == Gap:
			taken = append(taken, s.cutGap(m, e.at))
		default:
			taken = append(taken, e)
		}
	}
	if len(taken)%2 == 1 {
		taken = append(taken, m.cellEnd(s.within(b)))
	}
	for pair := range slices.Chunk(taken[2:], 2) {
		m.extra = append(m.extra, [2]end(pair))
	}
}

const (
	spareGap = "spare gap"
	porch    = "porch"
	// Some generators draw a small loop over each opening, and some people shut it so that their own solver stays inside.
	capped = "capped gaps"
)

// corridor is the width of the floor between two walls.
func (m *maze) corridor() float64 {
	if m.tile > 0 {
		return m.tile * m.unit
	}
	return m.unit - m.width
}

func (m *maze) cellEnd(near point) end {
	c := m.nearest(near)
	return end{at: m.cells[c].at, cell: c, kind: Mark, room: m.corridor()}
}

func (m *maze) roomEnd() end {
	var centres []point
	for _, c := range m.room {
		centres = append(centres, m.cells[c].at)
	}
	b := boxOf(centres...)
	return end{at: b.middle(), cell: m.room[0], kind: Room, room: min(real(b.size()), imag(b.size())) + m.corridor()}
}

// cutGap opens the outer wall as near to a place as it can.
func (s *sheet) cutGap(m *maze, near point) end {
	best, least := beyond, math.Inf(1)
	for i, e := range m.edges {
		if c := m.behind(e); c != beyond && !e.open {
			if away := cmplx.Abs(midpoint(e.Line)-near) + s.Float64()*m.unit/4; away < least {
				best, least = i, away
			}
		}
	}
	if best == beyond {
		return m.cellEnd(near)
	}
	e := &m.edges[best]
	c := m.behind(*e)
	e.open = true
	gap := end{at: midpoint(e.Line), cell: c, kind: Gap, room: m.corridor()}
	gap.out = sketch.Unit(gap.at - m.cells[c].at)
	if m.tile > 0 {
		m.cells[c].use, gap.at = floor, m.cells[c].at
		for _, i := range m.cells[c].edges {
			m.edges[i].open = m.edges[i].open || m.isInner(m.edges[i])
		}
		return gap
	}
	switch {
	case s.has(paths):
	case s.effect("wide gap", 0.15):
		// The wall beside it goes too, which at a corner takes the corner off.
		for i, other := range m.edges {
			if at := midpoint(other.Line); i != best && m.behind(other) != beyond && cmplx.Abs(at-gap.at) < 1.05*m.unit {
				if next := m.behind(other); next == c || slices.ContainsFunc(m.cells[c].edges, func(k int) bool { return m.edges[k].open && m.edges[k].across(c) == next }) {
					m.edges[i].open, gap.at, gap.out = true, (gap.at+at)/2, sketch.Unit(gap.out+sketch.Unit(at-m.cells[next].at)*0.99)
					break
				}
			}
		}
	case s.has(capped) && !s.drill || s.effect(capped, 0.06+m.width/5):
		s.cap(m, gap, e.Line[0])
	case s.effect(porch, 0.09):
		depth := times(gap.out, m.unit*s.scale(0.3, 4))
		for _, post := range [2]point{e.Line[0], e.Line[len(e.Line)-1]} {
			line := []point{post, post + depth + times(post-gap.at, pick(s.dice, 0, 0, 0.5))}
			s.show(stroke(m.width, squareTip, line...), s.ink)
			m.blocked = append(m.blocked, stroke(max(m.width, s.pixels(minLabelWall)), squareTip, line...)...)
			m.body = slices.Concat(m.body, polygon(gap.at, post, line[1], gap.at+depth), stroke(max(m.width, s.pixels(minLabelWall)), squareTip, line...))
		}
		// Whatever lies between two walls is inside, or a corridor that joins two lobes would be left out too.
		gap.at += depth
	}
	return gap
}

// cap shuts a gap with a loop, or with a line much thinner than the walls.
func (s *sheet) cap(m *maze, gap end, post point) {
	post -= gap.at
	width, bulge := min(m.width, m.unit/4)*s.between(0.4, 1), s.between(0, 1.2)
	if m.width > s.pixels(3) && s.chance(0.5) {
		width, bulge = s.pixels(s.between(0.5, 1)), -0.95
	}
	turn := math.Copysign(math.Pi, sketch.Dot(post*1i, gap.out))
	line := shape{sketch.Arc(gap.at, cmplx.Abs(post), cmplx.Phase(post), cmplx.Phase(post)+turn)}.moved(func(p point) point {
		rise := sketch.Dot(p-gap.at, gap.out)
		return p + times(gap.out, bulge*rise+m.width/2) + times(p-gap.at, max(bulge, 0)*rise/m.unit)
	})[0]
	s.show(stroke(width, roundTip, line...), s.ink)
	if bulge > 0 && s.chance(0.2) {
		s.show(disc(midpoint(line), m.unit/3), s.ink)
	}
}

// behind returns the cell to which a gap in an edge would lead, or beyond if the edge cannot be one.
func (m *maze) behind(e edge) int {
	c := e.Cells[0]
	if m.use(c) == absent {
		c = e.Cells[1]
	}
	if m.use(e.across(c)) != absent || m.use(c) >= hole {
		return beyond
	}
	if m.use(c) == solid {
		inward := 3*m.cells[c].at - 2*midpoint(e.Line)
		if !slices.ContainsFunc(m.cells[c].edges, func(i int) bool {
			next := m.edges[i].across(c)
			return m.use(next) == floor && cmplx.Abs(m.cells[next].at-inward) < m.tile*m.unit/2
		}) {
			return beyond
		}
	}
	return c
}

// note records a place for the network to learn.
func (s *sheet) note(m *maze, e end, role Role, cued bool) {
	s.spots = append(s.spots, Spot{At: e.at, Kind: e.kind, Role: role, Cued: cued, Pitch: m.unit})
}
