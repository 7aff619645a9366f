package wear

import "strconv"

// axes draws what a plotting library puts round a picture: a box, with ticks and numbers.
func (s *sheet) axes(unit float64) {
	b, line := s.content.grown(pick(s.dice, s.pixels(0.5), s.between(0.2, 0.6))), s.pixels(s.between(0.6, 1.5))
	s.show(outline(line, b.corners()), s.ink)
	ticks, step := 3+s.IntN(7), pick(s.dice, 1, 2, 5, 10, 50, 100)
	for i := range ticks {
		share, label := (float64(i)+0.1)/float64(ticks), s.kit.text(newDice(0), strconv.Itoa(i*step), unit/2)
		for _, tick := range [2][2]point{{b.at(share, 1), 1i}, {b.at(0, share), -1}} {
			s.show(stroke(line, flatTip, tick[0], tick[0]+times(tick[1], unit/4)), s.ink)
			s.show(label.shifted(tick[0]+times(tick[1], unit)), s.ink)
		}
	}
}

// window draws a program's title bar, and sometimes a panel beside the maze.
func (s *sheet) window(unit float64) {
	b := s.content.grown(pick(s.dice, 0, s.between(0, 2)))
	if s.chance(0.4) {
		panel := box{b.at(1, 0), b.max + complex(unit*s.between(3, 8), 0)}
		s.show(polygon(panel.corners()...), s.anyTone())
		colour := s.anyTone()
		for row := range 2 + s.IntN(6) {
			s.fill(s.kit.text(s.dice, s.prose(1), unit/2).shifted(panel.at(0.5, 0.1+float64(row)/9)), colour)
		}
		b = b.union(panel)
	}
	bar, colour := box{b.min - complex(0, 1.2*unit), b.at(1, 0)}, pick(s.dice, grey(235), grey(45), s.anyTone())
	s.show(polygon(bar.corners()...), colour)
	s.fill(s.kit.text(s.dice, s.prose(2), unit/2).shifted(bar.middle()), unlike(s.anyTone, 120, colour))
	if s.chance(0.5) {
		for i, hue := range [...]float64{3, 42, 128} {
			s.fill(disc(bar.at(0, 0.5)+complex(unit*(0.7+0.9*float64(i)), 0), unit/3.5), hsv(hue, 0.75, 0.95))
		}
	}
}

// annotate puts a pellet or a number in most cells, as games and teaching programs do.
func (s *sheet) annotate(m *maze) {
	colour, share := pick(s.dice, s.ink, s.standout(), s.ink.towards(s.paper, 0.5)), pick(s.dice, 1, s.between(0.4, 1))
	numbered, font, radius := s.chance(0.4), pick(s.dice, s.kit.Fonts...), m.corridor()*s.between(0.06, 0.2)
	var marks shape
	for i, c := range m.cells {
		switch {
		case c.use != floor || !s.chance(share):
		case numbered:
			marks = append(marks, lettering(font, strconv.Itoa(i*7%60), 2*radius).shifted(c.at)...)
		default:
			marks = append(marks, shape{regular(c.at, complex(radius, 0), 8)}...)
		}
	}
	s.fill(marks, colour)
}
