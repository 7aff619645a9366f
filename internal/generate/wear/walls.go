package wear

import (
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// minLabelWall is the width in pixels below which a wall of the truth would let a diagonal step through.
const minLabelWall = 1.8

func (s *sheet) chooseWidth(m *maze) {
	switch {
	case m.tile > 0:
	case s.tame:
		m.width = 1.0 / 6
	case len(s.mazes) > 0:
		m.width = s.mazes[0].width
	case s.has(narrowRim):
		m.width = max(s.scale(0.05, 0.2), s.pixels(0.8)) // any thicker would close it
	case s.effect(paths, 0.1):
		m.width = s.between(0.25, 0.7)
	case s.effect("thick walls", 0.22):
		m.width = s.between(0.25, 0.45)
		if m.square {
			m.width = pick(s.dice, m.width, 0.5, 0.5, s.between(0.4, 0.72))
		}
	case !s.has(faintWalls) && s.effect("hairlines", 0.2):
		m.width = s.pixels(s.between(0.3, 1))
	default:
		m.width = max(s.scale(0.05, 0.26), s.pixels(0.8))
	}
	if s.has(paths) && m.width < 0.55 {
		s.effect(tubes, 0.6)
	}
	m.width = min(m.width, 0.72) * m.unit
	if m.width < 0.42*m.unit && m.width > s.pixels(3) && !s.has(paths) {
		s.effect(hollowWalls, 0.13)
	}
}

// hasThickWalls reports whether the first maze's walls are solid, and wide enough to pass for corridors.
func (s *sheet) hasThickWalls() bool {
	return len(s.mazes) > 0 && s.mazes[0].width+s.mazes[0].tile >= 0.27 && !s.has(tubes, hollowWalls)
}

// drawMaze draws the floor and the walls, and notes where they are.
func (s *sheet) drawMaze(m *maze) {
	m.body = append(m.body, m.area(func(c int) bool { return m.use(c) < hole })...)
	if !s.has(paths, noOuterWall, porch) && s.effect("thick surround", 0.1) {
		s.surround(m)
	} else {
		s.drawFloor(m)
	}
	switch {
	case m.tile > 0:
		s.drawTiles(m)
	case s.has(paths):
		s.drawPaths(m)
	default:
		s.drawLines(m)
	}
}

// surround thickens the outer wall outwards, leaving a passage at each gap.
func (s *sheet) surround(m *maze) {
	depth := m.unit * s.scale(0.3, 1.5)
	var band, passages shape
	for _, e := range m.edges {
		if m.isOuter(e) && !e.open && m.behind(e) != beyond || m.isOuter(e) && m.tile > 0 {
			band = append(band, stroke(2*depth, squareTip, e.Line...)...)
		}
	}
	for _, spot := range m.allEnds() {
		if spot.kind == Gap {
			passages = append(passages, stroke(m.corridor(), flatTip, m.cells[spot.cell].at, spot.at+times(spot.out, 1.6*depth+m.unit/2))...)
		}
	}
	s.show(band, s.ink)
	m.band, m.opened = band, slices.Concat(m.body, passages)
	s.fill(m.opened, s.paper)
	m.body = append(m.body, band...)
}

// shadeOf returns a tone that is near t, by a share of the contrast between the floor and the walls.
func (s *sheet) shadeOf(t tone, share float64) tone {
	other := s.anyTone()
	return t.towards(other, min(1, share*s.paper.apart(s.ink)/max(t.apart(other), 1)))
}

func (s *sheet) drawFloor(m *maze) {
	switch {
	case s.fault("textured floor", 0.08):
		s.coat(m.body, s.texture(s.paper, s.shadeOf(s.paper, s.between(0.15, 0.45)), s.scale(1.5, 2*s.pitch+2)), 1)
	case s.fault("tinted floor", 0.1):
		s.coat(m.body, s.gradient(s.shadeOf(s.paper, s.between(0, 0.4)), s.shadeOf(s.paper, s.between(0, 0.5))), 1)
	case s.fault("shaded cells", 0.05):
		// As a search is shown, or a chessboard.
		reached, _ := m.flood(m.ends[0].cell, func(e edge) bool { return e.open })
		order := make([]int, len(m.cells))
		for i, c := range reached {
			order[c] = i * 5 / len(reached)
		}
		tint, chequered := s.shadeOf(s.paper, s.between(0.15, 0.6)), s.chance(0.3)
		for band := 1; band < 5; band++ {
			s.fill(m.area(func(c int) bool {
				return m.use(c) == floor && (chequered && c%2 == 0 && band == 1 || !chequered && order[c] == band)
			}), s.paper.towards(tint, s.between(0.3, 1)))
		}
	}
	if m.tile == 0 && m.width > s.pixels(1.3) && !s.has(faintWalls, paths) && s.effect("grid lines", 0.07) {
		s.coat(m.lines(min(m.width*s.between(0.15, 0.45), s.pixels(1.3)), flatTip, func(e edge) bool { return m.isInner(e) || m.isOuter(e) }), flat(s.shadeOf(s.ink, 0.3)), s.between(0.15, 0.75))
	}
}

// lines returns the strokes along the edges that keep accepts.
func (p *plan) lines(width float64, t tip, keep func(edge) bool) (area shape) {
	for _, e := range p.edges {
		if keep(e) {
			area = append(area, stroke(width, t, e.Line...)...)
		}
	}
	return area
}

func (s *sheet) wallPaint() paint {
	switch {
	case s.fault("textured walls", 0.14):
		return s.texture(s.ink, pick(s.dice, s.shadeOf(s.ink, 0.4), s.ink.towards(s.paper, s.between(0.3, 0.7))), s.scale(1, s.pitch/2+1))
	case !s.hasThickWalls() && s.fault("graded walls", 0.08):
		return s.gradient(s.ink, unlike(s.anyTone, 110, s.paper))
	case s.onPaper() && s.fault("uneven ink", 0.35):
		origin, k, fade := s.jitter(1000), 1/s.scale(4, 50), s.between(0.3, 0.7)
		return func(p point) tone { return s.ink.towards(s.paper, fade*cloud(origin+times(p, k))) }
	}
	return flat(s.ink)
}

// raise draws the shadow and the sides of walls that stand on the floor, and returns their tops.
func (s *sheet) raise(m *maze, foot shape) shape {
	if m.width > 0.4*m.unit || s.has(hollowWalls) || m.width+m.tile < 0.07 || !s.effect(built, map[Scene]float64{Photo: 0.22, Decorated: 0.1}[s.scene]) {
		return foot
	}
	shadow := times(s.direction(), m.unit*s.between(0.05, 0.3))
	for step := 1.0; step <= 3; step++ {
		s.coat(foot.shifted(times(shadow, step/3)), flat(grey(0)), s.between(0.04, 0.16))
	}
	b := m.bounds()
	eye, height := s.within(b.grown(b.span()/3)), m.unit*s.between(0.05, 0.42)/b.span()
	side, top := s.ink.towards(pick(s.dice, grey(0), s.paper, s.anyTone()), s.between(0.2, 0.6)), foot
	for step := 1.0; step <= 3; step++ {
		s.fill(top, side)
		top = foot.moved(func(p point) point { return p + times(p-eye, height*step/3) })
		m.blocked = append(m.blocked, top...)
	}
	return top
}

func (s *sheet) drawLines(m *maze) {
	t := roundTip
	if m.square && s.effect("square corners", 0.8) {
		t = squareTip
	}
	frame := m.width
	if m.width < 0.3*m.unit && s.effect("bold frame", 0.2) {
		frame = min(max(m.width*s.between(1.5, 4), s.pixels(1.2)), 0.5*m.unit)
	}
	if s.effect(byHand, map[bool]float64{true: 0.35, false: 0.05}[s.onPaper()]) {
		m.bend(s.sway(s.scale(0.5, 3)*m.unit, s.between(0.03, 0.18)*m.unit))
	}
	pen := s.newPen(m, t)
	var inner, outer, odd shape
	oddShare := 0.0
	if !s.hasThickWalls() && s.effect("two inks", 0.12) {
		oddShare = s.between(0.08, 0.5)
	}
	for _, e := range m.edges {
		width := m.width
		if m.isOuter(e) {
			width = frame
			m.body = append(m.body, stroke(max(width, s.pixels(minLabelWall)), t, e.Line...)...)
		}
		if e.open || !m.isOuter(e) && !m.isInner(e) || m.isOuter(e) && s.has(noOuterWall) {
			continue
		}
		m.blocked = append(m.blocked, stroke(max(width, s.pixels(minLabelWall)), t, e.Line...)...)
		switch drawn := pen(width, e); {
		case m.isOuter(e):
			outer = append(outer, drawn...)
		case s.chance(oddShare):
			odd = append(odd, drawn...)
		default:
			inner = append(inner, drawn...)
		}
	}
	if m.width < 0.2*m.unit && s.pitch > 13 && !s.has("dashed") && s.effect("narrow doorways", 0.12) {
		inner = append(inner, s.narrowDoorways(m, t)...)
	}
	if len(odd) > 0 {
		s.fill(odd, pick(s.dice, unlike(s.vivid, 110, s.paper), s.ink.towards(s.paper, s.between(0.35, 0.75))))
	}
	if !s.has(faintWalls) && s.effect("paler inner walls", 0.13) {
		colour := s.ink.towards(s.paper, s.between(0.35, 0.88)*min(1, 0.75+m.width*s.pitch/2))
		if !s.hasThickWalls() && s.chance(0.3) {
			colour = unlike(s.anyTone, 90, s.paper)
		}
		s.fill(inner, colour)
		inner = nil
	}
	s.coat(s.raise(m, slices.Concat(inner, outer)), s.wallPaint(), 1)
	s.trim(m, t)
	if s.effect("filled holes", 0.3) {
		filled := m.area(func(c int) bool { return m.use(c) == hole })
		s.fill(filled, s.ink)
		m.body, m.blocked = append(m.body, filled...), append(m.blocked, filled...)
	}
}

// narrowDoorways returns stubs of wall that leave some doorways as little as a third of their width.
func (s *sheet) narrowDoorways(m *maze, t tip) (stubs shape) {
	share := s.scale(0.02, 0.2)
	for _, e := range m.edges {
		if a, b := e.Line[0], e.Line[len(e.Line)-1]; e.open && m.isInner(e) && s.chance(share) {
			shut := s.between(0.3, 0.66) * (1 - m.width/m.unit)
			first := shut * pick(s.dice, 0.5, s.between(0.05, 0.95))
			for _, line := range [][]point{{a, sketch.Between(a, b, first)}, {b, sketch.Between(b, a, shut-first)}} {
				stubs, m.blocked = append(stubs, stroke(m.width, t, line...)...), append(m.blocked, stroke(max(m.width, s.pixels(minLabelWall)), t, line...)...)
			}
		}
	}
	return stubs
}

// trim adds what lies on top of some walls: a hollow, or posts.
func (s *sheet) trim(m *maze, t tip) {
	isWall := func(e edge) bool { return !e.open && (m.isInner(e) || m.isOuter(e) && !s.has(noOuterWall)) }
	switch {
	case s.has(hollowWalls) && m.width > s.pixels(3):
		s.fill(m.lines(m.width-2*max(s.pixels(0.7), m.width*s.between(0.1, 0.28)), t, isWall), pick(s.dice, s.paper, s.anyTone()))
	case m.width < 0.2*m.unit && s.fault("posts", 0.05):
		var posts shape
		radius, everywhere := m.width/2+m.unit*s.between(0.03, 0.1), s.chance(0.5)
		for _, e := range m.edges {
			if isWall(e) || everywhere && m.isInner(e) {
				posts = append(posts, disc(e.Line[0], radius)...)
			}
		}
		s.fill(posts, pick(s.dice, s.ink, s.anyTone()))
		m.blocked = append(m.blocked, posts...)
	}
}

// newPen returns the way in which one wall is drawn.
func (s *sheet) newPen(m *maze, t tip) func(width float64, e edge) shape {
	switch {
	case s.has(byHand):
		slip, gaps := m.unit*s.between(0, 0.05), s.between(0, 0.15)
		return func(width float64, e edge) shape {
			line := slices.Clone(e.Line)
			line[0] += s.jitter(slip)
			if last := len(line) - 1; s.chance(gaps) {
				// The pen stops short of a corner, or runs past it.
				line[last] += times(sketch.Unit(line[last]-line[last-1]), min(s.either(0.05, 0.17)*m.unit, 0.15*m.unit))
			}
			return stroke(width*s.between(0.75, 1.2), roundTip, line...)
		}
	case m.width < 0.18*m.unit && m.width > s.pixels(0.7) && s.pitch > 11 && !s.has(faintWalls) && s.effect("dashed", 0.12):
		period, share, solidFrame := m.unit*s.scale(0.14, 0.5), s.between(0.25, 0.7), s.chance(0.5)
		return func(width float64, e edge) (dashes shape) {
			if solidFrame && m.isOuter(e) {
				return stroke(width, t, e.Line...)
			}
			line := divided(e.Line, period)
			for i, to := range line[1:] {
				dashes = append(dashes, stroke(width, flatTip, line[i], sketch.Between(line[i], to, share))...)
			}
			return dashes
		}
	}
	return func(width float64, e edge) shape { return stroke(width, t, e.Line...) }
}

func (s *sheet) drawTiles(m *maze) {
	isSolid := func(c int) bool { return m.use(c) == solid }
	if s.onPaper() && s.effect(byHand, 0.4) {
		m.bend(s.sway(s.scale(0.3, 1.5)*m.unit, s.between(0.02, 0.09)*m.unit))
	}
	m.blocked = m.area(isSolid)
	if !s.onPaper() && s.effect("sprites", 0.2) {
		s.drawSprites(m)
	} else {
		s.coat(s.raise(m, m.blocked), s.wallPaint(), 1)
	}
	line := min(s.between(0.02, 0.07)*m.unit, s.pixels(2))
	switch {
	case s.effect("grid lines", 0.45):
		colour := pick(s.dice, s.ink, s.paper, s.ink.towards(s.paper, s.between(0.2, 0.85)), s.ink.towards(s.paper, 0.7), grey(0), s.ink)
		s.fill(m.lines(line, flatTip, func(edge) bool { return true }), colour)
	case s.effect("edged tiles", 0.2):
		everyTile := s.chance(0.6)
		s.fill(m.lines(line, squareTip, func(e edge) bool {
			return isSolid(e.Cells[0]) != isSolid(e.Cells[1]) || everyTile && isSolid(e.Cells[0])
		}), s.anyTone())
	}
	if !s.has(noOuterWall) {
		isRim := func(e edge) bool { return m.isOuter(e) && !e.open && !isSolid(e.Cells[0]) }
		s.fill(m.lines(2*line, squareTip, isRim), s.ink)
		rim := m.lines(max(2*line, s.pixels(minLabelWall)), squareTip, isRim)
		m.blocked, m.body = append(m.blocked, rim...), append(m.body, rim...)
	}
}

// drawPaths draws the corridors rather than the walls: as roads on a ground, or as outlined tubes.
func (s *sheet) drawPaths(m *maze) {
	t := roundTip
	if m.square && s.chance(0.6) {
		t = squareTip
	}
	width, casing := m.unit-m.width, max(s.pixels(0.8), m.width*s.between(0.08, 0.25))
	outlined := s.has(tubes)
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
			if doors := slices.DeleteFunc(slices.Clone(m.cells[c].edges), func(i int) bool { return !m.edges[i].open }); winding && len(doors) == 2 && !m.isOuter(e) {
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
