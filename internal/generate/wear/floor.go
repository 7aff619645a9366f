package wear

// shadeOf returns a tone that is near t, by a share of the contrast between the floor and the walls.
func (s *sheet) shadeOf(t tone, share float64) tone {
	other := s.anyTone()
	return t.towards(other, min(1, share*s.paper.apart(s.ink)/max(t.apart(other), 1)))
}

func (s *sheet) drawFloor(m *maze) {
	switch {
	case m.square && !s.has("shaped", faintWalls) && m.width+m.tile > s.pixels(1.2) && s.fault("pictures on the floor", 0.12):
		s.underlay(m)
	case s.fault("textured floor", 0.12):
		s.coat(m.body, s.texture(s.paper, s.shadeOf(s.paper, s.between(0.15, 0.45)), s.scale(1.5, 2*s.pitch+2)), 1)
	case s.fault("tinted floor", 0.1):
		s.coat(m.body, s.gradient(s.shadeOf(s.paper, s.between(0, 0.4)), s.shadeOf(s.paper, s.between(0, 0.5))), 1)
	case s.fault("shaded cells", 0.08):
		// As a search is shown, or a chessboard.
		reached, _ := m.flood(m.ends[0].cell, func(e edge) bool { return e.open })
		order := make([]int, len(m.cells))
		for i, c := range reached {
			order[c] = i * 5 / len(reached)
		}
		tint, chequered, motley := s.shadeOf(s.paper, s.between(0.15, 0.6)), s.chance(0.3), s.chance(0.4)
		for band := 1; band < 5; band++ {
			s.fill(m.area(func(c int) bool {
				return m.use(c) == floor && (chequered && c%2 == 0 && band == 1 || !chequered && order[c] == band)
			}), s.paper.towards(tint, s.between(0.3, 1)))
			if motley {
				tint = s.shadeOf(s.paper, s.between(0.3, 0.8))
			}
		}
	}
	if m.tile == 0 && m.width > s.pixels(1.3) && !s.has(faintWalls, paths) && s.effect("grid lines", 0.07) {
		s.coat(m.lines(min(m.width*s.between(0.15, 0.45), s.pixels(1.3)), flatTip, func(e edge) bool { return m.isInner(e) || m.isOuter(e) }), flat(s.shadeOf(s.ink, 0.3)), s.between(0.15, 0.75))
	}
}

// underlay shows pictures dimly through the floor: a large one, or small ones as on wallpaper.
func (s *sheet) underlay(m *maze) {
	b := m.bounds()
	if side := max(s.scale(1.5, 5), b.span()/7); s.chance(0.5) {
		motif := s.Uint64()
		for y := imag(b.min) + side/2; y < imag(b.max)-side/2; y += 1.2 * side {
			for x := real(b.min) + side*s.between(0.5, 1); x < real(b.max)-side/2; x += 1.2 * side {
				s.layers = append(s.layers, s.art(newDice(motif), boxAround(complex(x, y), complex(side, side)))...)
			}
		}
	} else {
		s.layers = append(s.layers, s.art(s.dice, boxAround(b.middle(), times(1+1i, min(real(b.size()), imag(b.size())))))...)
	}
	s.coat(polygon(b.corners()...), flat(s.paper), 1-s.between(0.2, 0.5)*s.paper.apart(s.ink)/255)
}
