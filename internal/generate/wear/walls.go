package wear

import (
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
	case s.has(oneMaterial):
		m.width = s.between(0.08, 0.26)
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
	if m.width < 0.42*m.unit && m.width > s.pixels(3) && !s.has(paths, oneMaterial) {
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
	if m.width > 0.4*m.unit || s.has(hollowWalls) || m.width+m.tile < 0.07 || !s.has(oneMaterial) && !s.effect(built, map[Scene]float64{Photo: 0.24, Decorated: 0.12}[s.scene]) {
		return foot
	}
	shadow := times(s.direction(), m.unit*s.between(0.05, 0.3))
	for step := 1.0; step <= 3; step++ {
		s.coat(foot.shifted(times(shadow, step/3)), flat(grey(0)), s.between(0.04, 0.16))
	}
	b := m.bounds()
	eye, height := s.within(b.grown(b.span()/3)), m.unit*s.between(0.05, 0.5)/b.span()
	side, top := s.ink.towards(pick(s.dice, grey(0), s.paper, s.anyTone()), s.between(0.2, 0.6)), foot
	if s.chance(0.2) {
		side = unlike(s.anyTone, 50, s.paper) // only the tops are painted
	}
	if s.has(oneMaterial) {
		// Only shade shows such walls: in the angle at their feet, and on their sides.
		side = s.paper.times(s.between(0.45, 0.8))
		s.halo(m, grey(0), s.between(0.05, 0.14))
	}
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
	frame, paler := m.width, !s.has(faintWalls, oneMaterial) && s.effect(palerWalls, 0.13)
	if m.width < 0.3*m.unit && (s.effect("bold frame", 0.15) || paler && s.effect("bold frame", 0.5)) {
		frame = min(max(m.width*s.between(1.5, 4), s.pixels(s.between(1.2, 4))), 0.5*m.unit)
	}
	if !s.has(oneMaterial) && s.effect(byHand, map[bool]float64{true: 0.35, false: 0.07}[s.onPaper()]) {
		m.bend(s.sway(s.scale(0.5, 3)*m.unit, s.between(0.03, 0.18)*m.unit))
	}
	if !s.onPaper() && m.width < 0.3*m.unit && !paler && s.effect("glow", 0.05) {
		s.halo(m, pick(s.dice, s.ink, s.ink, s.anyTone()), s.between(0.08, 0.25))
	}
	pen := s.newPen(m, t)
	var inner, outer, odd shape
	oddShare := 0.0
	if !s.hasThickWalls() && !s.has(oneMaterial) && s.effect("two inks", 0.12) {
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
	if paler {
		colour := s.ink.towards(s.paper, s.between(0.35, 0.88)*min(1, 0.8+m.width*s.pitch/2))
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

func (s *sheet) wallsOf(m *maze) func(edge) bool {
	return func(e edge) bool { return !e.open && (m.isInner(e) || m.isOuter(e) && !s.has(noOuterWall)) }
}

// halo tints the floor beside the walls, the more the nearer.
func (s *sheet) halo(m *maze, tint tone, opacity float64) {
	reach := m.unit * s.between(0.08, 0.2)
	for step := 1.0; step <= 2; step++ {
		s.coat(m.lines(m.width+reach*step, squareTip, s.wallsOf(m)), flat(tint), opacity)
	}
}

// trim adds what lies on top of some walls: a hollow, a highlight or posts.
func (s *sheet) trim(m *maze, t tip) {
	isWall := s.wallsOf(m)
	switch {
	case s.has(hollowWalls) && m.width > s.pixels(3):
		s.fill(m.lines(m.width-2*max(s.pixels(0.7), m.width*s.between(0.1, 0.28)), t, isWall), pick(s.dice, s.paper, s.anyTone()))
	case m.width > s.pixels(3) && !s.has("shaggy", "scribbled", "dashed", built, oneMaterial) && s.effect("bevelled", 0.08):
		s.coat(m.lines(m.width/3, t, isWall).shifted(s.jitter(m.width/3)), flat(grey(255)), s.between(0.2, 0.6))
	case m.width < 0.2*m.unit && s.fault("posts", 0.08):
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
