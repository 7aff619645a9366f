package wear

import (
	"math"
	"math/cmplx"
	"slices"
	"strings"
)

// prose returns up to n words such as a puzzle sheet has.
func (d *dice) prose(n int) string {
	vocabulary := strings.Fields(`Maze Puzzle Labyrinth Help the bee find her way home through Can you get to Name: Date: ________
		No. 27 Level 3 Score 1480 Time 00:42 easy hard kids fun www.example.com © 2019 page 64 printable activity New Reset Solve Print`)
	chosen := make([]string, 1+d.IntN(n))
	for i := range chosen {
		chosen[i] = pick(d, vocabulary...)
		if d.chance(0.4) {
			// With few words to learn from, the network takes any new one for Start or Exit.
			letters := make([]byte, 2+d.IntN(7))
			for j := range letters {
				letters[j] = pick(d, []byte("aabcdeeefghiiklmnoopqrsstuvwyz")...)
			}
			chosen[i] = string(letters)
		}
	}
	return d.cased(strings.Join(chosen, " "))
}

// litter adds what may lie on a maze without being part of it.
func (s *sheet) litter(m *maze) {
	b := m.bounds()
	if !s.has(faintWalls) && s.fault("watermark", 0.13) {
		mark, turn := s.kit.text(s.dice, s.prose(2), b.span()*s.scale(0.03, 0.2)), cmplx.Rect(1, pick(s.dice, 0, s.between(-0.8, 0)))
		colour, opacity := pick(s.dice, grey(128), grey(160), grey(255), s.anyTone()), s.between(0.15, 0.55)
		for range 1 + s.IntN(4) {
			at := s.within(b)
			s.coat(mark.moved(func(p point) point { return at + p*turn }), flat(colour), opacity)
		}
	}
	if b.span() > 8 && s.fault("sticker", 0.03) {
		// What it hides cannot be known, and the network should say so.
		at, radius := s.within(b.grown(-3)), s.between(1, 2.2)
		s.fill(pick(s.dice, disc(at, radius), polygon(boxAround(at, complex(3*radius, radius)).corners()...)), unlike(s.anyTone, 40, s.paper))
		s.clipArt(boxAround(at, complex(radius, radius)))
	}
	var hollow []point
	for _, c := range m.cells {
		if c.use == hole {
			hollow = append(hollow, c.at)
		}
	}
	if len(hollow) > 3 && !s.has("filled holes") && s.chance(0.7) {
		h := boxOf(hollow...)
		s.clipArt(boxAround(h.middle(), times(1+1i, min(real(h.size()), imag(h.size()))+m.corridor()/2)))
	}
}

// attempt draws someone's way through the maze, or part of it: in pencil, in crayon or by a program.
func (s *sheet) attempt(m *maze) {
	to := m.ends[1].cell
	if s.chance(0.4) {
		to = m.nearest(s.within(m.bounds()))
	}
	line, _ := m.route(m.ends[0].cell, to)
	if len(line) < 3 {
		return
	}
	colour, width, opacity := s.standout(), m.corridor()*s.scale(0.1, 0.9), pick(s.dice, 1, s.between(0.5, 1))
	if !s.onPaper() && m.square && s.effect("filled route", 0.45) {
		s.coat(stroke(m.corridor(), squareTip, line...), pick(s.dice, flat(colour), s.gradient(colour, s.standout())), 1)
		return
	}
	if s.chance(0.65) {
		line = shape{divided(line, m.unit*pick(s.dice, 0.25, 1))}.moved(s.sway(m.unit*s.scale(0.3, 1.5), m.corridor()*s.between(0.1, 0.35)))[0]
		width = min(width, m.corridor()*s.scale(0.1, 0.5))
		if m.width+m.tile > s.pixels(1.5) && !s.has(faintWalls) && s.chance(0.4) {
			colour, width, opacity = grey(110), s.pixels(s.between(0.6, 1.4)), s.between(0.5, 0.9)
		}
	}
	s.coat(stroke(width, roundTip, line...), flat(colour), opacity)
}

// decorate adds what a publisher puts round a maze of about n cells. Each thing goes outside all that came before.
func (s *sheet) decorate(m *maze, n int) {
	often := map[Scene]float64{Drawn: 0.05, Decorated: 1, Scan: 0.6, Photo: 0.4}[s.scene]
	// unit is the height of a title.
	unit := max(s.content.span()/20, 0.4)
	if s.effect("second maze", 0.12*often) {
		apart := s.between(1.35, 4)
		second := s.addMaze(n, pick(s.dice, s.content.at(1, 0)+complex(apart, 0), s.content.at(0, 1)+complex(0, apart)), 1)
		s.markEnds(second, second.ends)
	} else if s.effect("answer inset", 0.06*often) {
		inset := s.addMaze(n, s.content.at(s.between(0, 0.7), 1)+complex(0, unit), s.between(0.2, 0.35))
		s.attempt(inset)
		s.markEnds(inset, inset.ends)
	}
	if s.has("shaped") && s.effect("art in a notch", 0.45) {
		s.fillNotches(m)
	}
	if s.effect("corner marks", 0.15*often) {
		colour, radius, style, kind := pick(s.dice, s.ink, s.standout()), s.scale(0.15, 1.2), s.Uint64(), pick(s.dice, dot, symbol)
		for _, corner := range m.bounds().grown(radius*s.between(0.6, 1) + pick(s.dice, 0, s.between(0, 1.2))).corners() {
			s.drawSymbol(newDice(style), kind, corner, radius, colour)
		}
	}
	if !s.onPaper() && s.effect("axes", 0.06) {
		s.axes(unit)
	} else if s.effect("frame", 0.2*often) {
		s.frame()
	}
	body := s.content
	lineOf := func(text string, height, x float64, above bool) {
		letters := s.kit.text(s.dice, text, height)
		fit := min(1, 1.2*real(body.size())/letters.bounds().span())
		at := complex(real(body.at(x, 0)), imag(s.content.max)+height*s.between(0.9, 2))
		if above {
			at = complex(real(at), imag(s.content.min)-height*s.between(0.9, 2))
		}
		colour := pick(s.dice, s.ink, s.ink, s.standout())
		if s.chance(0.15) {
			s.show(polygon(boxAround(at, complex(real(body.size()), 1.7*height)).corners()...), colour)
			colour = s.paper
		}
		s.show(letters.moved(func(p point) point { return at + times(p, fit) }), colour)
	}
	for _, above := range [...]bool{true, true, false, false} {
		if s.effect("text", 0.4*often) {
			lineOf(s.prose(7), unit*s.scale(0.35, 1.8), pick(s.dice, 0.5, 0.5, s.between(0.3, 0.7)), above)
		}
	}
	if s.effect("buttons", 0.15*often) {
		s.buttons(unit)
	}
	for range 3 {
		if s.effect("stray art", 0.2*often) {
			side := unit * s.scale(1.5, 6)
			ring := body.grown(side/2 + s.between(0.3, 2))
			s.clipArt(boxAround(pick(s.dice, ring.at(s.Float64(), pick(s.dice, 0.0, 1)), ring.at(pick(s.dice, 0.0, 1), s.Float64())), complex(side, side)))
		}
	}
	if s.scene == Decorated && s.effect("window", 0.12) {
		s.window(unit)
	} else if s.effect("frame", 0.12*often) {
		s.frame()
	}
}

// fillNotches draws the largest art that fits in each corner of a maze's bounds.
func (s *sheet) fillNotches(m *maze) {
	b, room := m.bounds(), s.between(0.6, 1.2)
	for _, corner := range b.corners() {
		inward := complex(math.Copysign(1, real(b.middle()-corner)), math.Copysign(1, imag(b.middle()-corner)))
		for side := b.span() / 2; side > 1.5; side *= 0.85 {
			notch := boxOf(corner-inward, corner+times(inward, side-1))
			if !slices.ContainsFunc(m.cells, func(c cell) bool { return c.use == floor && notch.grown(room).overlaps(boxOf(c.at)) }) {
				if s.chance(0.7) {
					s.clipArt(notch)
				}
				break
			}
		}
	}
}

func (s *sheet) frame() {
	width := pick(s.dice, s.pixels(s.between(0.7, 3)), s.scale(0.1, 1.5))
	// A frame one corridor away could not be told from the outer wall, which would teach the network to leave long corridors out.
	s.show(outline(width, s.content.grown(width/2+pick(s.dice, s.between(0.15, 0.5), s.between(1.3, 2), s.between(1.5, 3.5))).corners()), pick(s.dice, s.ink, s.ink, s.anyTone()))
}

// buttons draws a row of a program's buttons, or a legend.
func (s *sheet) buttons(unit float64) {
	at := s.content.at(s.between(0, 0.4), 1) + complex(0, unit*s.between(1, 2.5))
	if s.chance(0.4) {
		at = s.content.at(s.between(0, 0.4), 0) - complex(0, unit*s.between(1, 2.5))
	}
	legend, round := s.chance(0.5), s.chance(0.4)
	for i := range 2 + s.IntN(2) {
		label := s.kit.text(s.dice, pick(s.dice, s.prose(1), words[i%2][0]), unit/2)
		width, colour := real(label.bounds().size()), s.vivid()
		switch {
		case !legend:
			s.show(polygon(boxAround(at+complex(width/2, 0), complex(width+unit/2, unit*1.2)).corners()...), colour)
			s.show(label.shifted(at+complex(width/2, 0)), grey(255))
		case round:
			s.show(disc(at, unit/3), colour)
			width = 0
		default:
			s.show(polygon(boxAround(at-complex(unit/2, 0), times(1+1i, unit*0.6)).corners()...), colour)
			s.show(label.shifted(at+complex(width/2, 0)), s.ink)
			width += unit
		}
		at += complex(width+unit, 0)
	}
}

// prepare lays the paper, and what is printed on it before the maze.
func (s *sheet) prepare(paper box) {
	all := polygon(paper.corners()...)
	lay := func(area shape, p paint, opacity float64) {
		s.under = append(s.under, layer{shape: area, paint: p, opacity: opacity})
	}
	lay(all, flat(s.paper), 1)
	switch {
	case !s.onPaper() && len(s.mazes) > 0 && s.paper.mean() < 150 && !s.has(tubes, paths, string(word), string(arrow)) && s.effect("white page", 0.6):
		lay(all, flat(grey(255)), 1)
		for _, m := range s.mazes {
			lay(m.body, flat(s.paper), 1)
		}
	case s.scene == Photo && s.has(built, oneMaterial) && !s.has(string(word)) && s.effect("board", 0.6):
		table := pick(s.dice, s.anyTone(), grey(s.between(20, 230)))
		lay(all, s.texture(table, table.times(s.between(0.5, 1)), s.scale(2, 40)), 1)
		for _, m := range s.mazes {
			lay(m.body.shifted(s.jitter(0.3)), flat(grey(0)), s.between(0.1, 0.5))
			lay(m.body, flat(s.paper), 1)
		}
	case s.scene == Drawn:
	case s.scene != Photo && len(s.mazes) > 0 && !s.has(tubes) && s.effect("illustrated", 0.2):
		// The maze is part of a picture, whose lines run right up to its outer wall.
		m := s.mazes[0]
		for b, n := m.bounds(), 1+s.IntN(5); n > 0; n-- {
			at := pick(s.dice, b.at(s.Float64(), pick(s.dice, 0.0, 1)), b.at(pick(s.dice, 0.0, 1), s.Float64()))
			s.under = append(s.under, s.art(s.dice, boxAround(at, times(1+1i, b.span()*s.scale(0.2, 0.9))))...)
		}
		for _, m := range s.mazes {
			lay(m.body, flat(s.paper), 1)
			for _, e := range m.allEnds() {
				lay(disc(e.at+times(e.out, m.unit/2), m.unit*s.between(0.6, 1.5)), flat(s.paper), 1)
			}
		}
	case s.scene == Decorated && len(s.mazes) > 0 && !s.has(tubes) && s.effect("coloured surround", 0.2):
		a := s.anyTone()
		lay(all, pick(s.dice, flat(a), s.gradient(a, s.anyTone()), s.texture(a, a.towards(s.anyTone(), 0.4), s.scale(3, 40))), 1)
		margin := pick(s.dice, 0, s.between(0.1, 0.4), s.between(1.5, 2.5))
		for _, m := range s.mazes {
			lay(m.body, flat(s.paper), 1)
			lay(m.lines(2*margin+m.width+s.pixels(0.1), squareTip, m.isOuter), flat(s.paper), 1)
		}
	case s.scene == Decorated && !s.has(faintWalls) && s.effect("scenery", 0.1):
		for range 2 + s.IntN(8) {
			radius, tint := s.content.span()*s.scale(0.05, 0.6), s.shadeOf(s.paper, s.between(0.2, 0.55))
			hill := shape{divided(regular(s.within(s.content.grown(2)), complex(radius, 0), circleSides), radius/4)}.moved(s.sway(radius, radius/3))
			lay(hill, pick(s.dice, flat(tint), s.texture(tint, s.shadeOf(tint, 0.25), s.scale(2, 20))), 1)
		}
	case !s.has(faintWalls) && s.fault("patterned ground", 0.12):
		lay(all, s.texture(s.shadeOf(s.paper, 0.1), s.shadeOf(s.paper, s.between(0.1, 0.4)), s.scale(2, 70)), 1)
	case s.onPaper() && len(s.mazes) > 0 && !s.has(faintWalls, palerWalls, oneMaterial) && s.fault("show-through", 0.12):
		m, shift := s.mazes[0], s.jitter(3)
		back := m.lines(m.width+s.pixels(s.between(1, 3)), roundTip, s.wallsOf(m))
		lay(back.moved(func(p point) point { return 2*s.content.middle() + shift - p }), flat(s.ink), s.between(0.03, 0.12))
	case s.onPaper() && !s.has(faintWalls, "hairlines") && s.fault("ruled paper", 0.25):
		var rules shape
		spacing, width, squared := max(s.scale(0.25, 1.6), s.pixels(4)), s.pixels(s.between(0.4, 1.1)), s.chance(0.6)
		for at := 0.0; at < paper.span(); at += spacing {
			rules = append(rules, stroke(width, flatTip, paper.min+complex(0, at), paper.at(1, 0)+complex(0, at))...)
			if squared {
				rules = append(rules, stroke(width, flatTip, paper.min+complex(at, 0), paper.at(0, 1)+complex(at, 0))...)
			}
		}
		lay(rules, flat(hsv(s.between(170, 250), s.between(0, 0.7), 0.65)), s.between(0.2, 0.55))
	}
}

// scatterCoins strews things to collect. Each looks just like an end, and only their number and colour tell otherwise.
func (s *sheet) scatterCoins(m *maze) {
	gold := hsv(s.between(32, 55), s.between(0.7, 1), s.between(0.85, 1))
	colour, radius, style := pick(s.dice, s.ink, s.standout(), gold, gold), m.corridor()*s.between(0.17, 0.35), s.Uint64()
	kind, count := pick(s.dice, dot, dot, dot, symbol, picture), 4+len(m.cells)/(20+s.IntN(60))
	if colour == gold && kind != picture {
		count = pick(s.dice, count, 1+s.IntN(4), 1+s.IntN(4))
	}
	for range count {
		coin := m.cellEnd(s.within(m.bounds()))
		if s.note(m, coin, Neither, true); kind == picture {
			s.clipArt(boxAround(coin.at, times(1+1i, m.corridor()*0.85)))
		} else {
			s.drawSymbol(newDice(style), kind, coin.at, radius, colour)
		}
	}
}
