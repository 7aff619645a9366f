package wear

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
	line := min(s.between(0.02, 0.1)*m.unit, s.pixels(2))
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

// stamp returns one shape, centred on 0, repeated on every solid tile.
func (m *maze) stamp(mark shape) (all shape) {
	for _, c := range m.cells {
		if c.use == solid {
			all = append(all, mark.shifted(c.at)...)
		}
	}
	return all
}

// drawSprites draws the solid tiles as a terminal does, with a character each, or as a game does, with a pattern on each.
func (s *sheet) drawSprites(m *maze) {
	side := m.tile * m.unit
	square := func(share float64) []point { return boxAround(0, times(1+1i, side*share)).corners() }
	glyph := s.kit.text(s.dice, pick(s.dice, "#", "#", "#", "X", "@", "*"), 1)
	fit := side * s.between(0.7, 0.95) / glyph.bounds().span()
	glyph = glyph.moved(func(p point) point { return times(p, fit) })
	if s.chance(0.35) {
		s.fill(m.stamp(pick(s.dice, glyph, glyph, polygon(square(s.between(0.7, 0.92))...), disc(0, side/2))), s.ink)
		return
	}
	s.coat(m.blocked, s.wallPaint(), 1)
	if len(s.kit.Art) > 0 && len(m.cells) < 2500 && s.effect("pictures for walls", 0.3) {
		art := pick(s.dice, s.kit.Art...)
		for _, c := range m.cells {
			if c.use == solid {
				s.layers = append(s.layers, layer{art: art, box: boxAround(c.at, complex(side, side))})
			}
		}
		s.coat(m.blocked, flat(s.ink), s.between(0.2, 0.6))
		return
	}
	corners := square(1)
	for range 1 + s.IntN(2) {
		mark := pick(s.dice, glyph, outline(side/10, square(s.between(0.5, 0.9))), stroke(side/4, flatTip, corners[:3]...), disc(s.jitter(side/5), side/4))
		s.fill(m.stamp(mark), s.ink.towards(pick(s.dice, grey(0), grey(255), s.anyTone()), s.between(0.2, 0.6)))
	}
}
