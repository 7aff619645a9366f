package wear

import (
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A cue is what shows a person an end.
type cue string

const (
	bare    cue = "bare"
	dot     cue = "dots"
	tile    cue = "coloured tiles"
	symbol  cue = "symbols"
	letter  cue = "letters"
	word    cue = "words"
	arrow   cue = "arrows"
	picture cue = "clip art"
)

var cuesFor = map[SpotKind][]cue{
	Gap:  {bare, bare, bare, bare, bare, arrow, arrow, arrow, arrow, arrow, arrow, word, word, word, word, picture, picture, dot, dot, tile, symbol, letter},
	Mark: {dot, dot, dot, dot, tile, tile, tile, symbol, symbol, letter, letter, letter, word, picture, picture, picture},
	Room: {bare, bare, bare, dot, dot, symbol, word, word, letter, picture, picture, picture},
}

var (
	words = [2][]string{
		{"Start", "Start", "Start", "Start", "Start", "Start", "Start", "Start", "Enter", "Enter", "In", "Entrance"},
		{"Finish", "Finish", "Finish", "Finish", "End", "End", "End", "End", "Exit", "Exit", "Goal", "Out"},
	}
	letters = [2][]string{{"S", "S", "S", "S", "S", "A"}, {"E", "E", "E", "F", "G", "B"}}
)

// markEnds draws the cues of two ends, which are mostly of one kind and in one style. It reports whether they say which is the start.
func (s *sheet) markEnds(m *maze, pair [2]end) bool {
	colours := [2]tone{hsv(s.between(95, 150), s.between(0.6, 1), s.between(0.45, 1)), hsv(s.between(-15, 8), s.between(0.7, 1), s.between(0.65, 1))}
	green, red := colours[0], colours[1]
	byColour := colours[0].apart(s.paper) > 90 && colours[1].apart(s.paper) > 90 && min(colours[0].apart(s.ink), colours[1].apart(s.ink)) > 70 && s.chance(0.45)
	if !byColour {
		colours[0] = s.standout()
		colours[1] = pick(s.dice, colours[0], s.standout(), s.standout(), s.standout())
		if blue := hsv(s.between(205, 240), s.between(0.6, 1), s.between(0.5, 1)); s.chance(0.35) && min(blue.apart(s.paper), blue.apart(s.ink), red.apart(s.paper), red.apart(s.ink)) > 80 {
			colours = pick(s.dice, [2]tone{red, blue}, [2]tone{blue, red}, [2]tone{green, blue})
		}
	}
	if s.scene == Photo && !m.distracted && s.effect("dull marks", 0.3) {
		for i, c := range colours {
			colours[i] = c.towards(grey(c.mean()*s.between(0.5, 1.2)), s.between(0.2, 0.6))
		}
	}
	style, c := s.Uint64(), bare
	var roles [2]Role
	for i, e := range pair {
		if i == 0 || !slices.Contains(cuesFor[e.kind], c) || s.chance(0.15) {
			c = pick(s.dice, cuesFor[e.kind]...)
		}
		switch {
		case s.tame || s.unmarked && e.kind == Mark && !m.distracted:
			c = bare
		case m.distracted && e.kind == Mark && c != tile && c != letter:
			c = dot
		case c == bare && s.has(spareGap):
			c = arrow
		}
		s.effect(string(c), 1)
		byColour = byColour && (c == dot || c == tile)
		// Dice of the same seed make the same choices of style for both ends.
		twin := newDice(style)
		if c != dot && c != tile && twin.chance(0.55) {
			colours[i] = s.ink
		}
		if s.drawCue(twin, m, e, i, c, colours[i]) {
			roles[i] = Start + Role(i)
		}
		if e.kind != Mark {
			s.note(m, e, roles[i], c != bare)
		}
	}
	return byColour || roles != [2]Role{}
}

// drawCue reports whether the cue says which end it is: the first or the second.
func (s *sheet) drawCue(style *dice, m *maze, e end, which int, c cue, colour tone) bool {
	at, size := e.at, e.room
	// beside returns the middle of a box of some size that lies just outside the gap.
	beside := func(size point, apart float64) point {
		reach := (math.Abs(real(e.out))*real(size) + math.Abs(imag(e.out))*imag(size)) / 2
		return e.at + times(e.out, reach+(m.width+m.tile*m.unit)/2+apart*m.unit)
	}
	role := Neither
	switch c {
	case bare:
		return false
	case tile:
		side := min(size, 1.5*m.unit) * pick(style, 1, 1, style.between(0.5, 1), style.between(0.9, 1.3))
		area := polygon(boxAround(at, complex(side, side)).corners()...)
		if e.kind == Gap && style.chance(0.35) {
			area = stroke(max(m.width, side*style.between(0.12, 0.4)), flatTip, at-times(e.out, size/2)*1i, at+times(e.out, size/2)*1i)
		}
		if s.fill(area, colour); e.kind != Gap && style.chance(0.2) {
			text, height := pick(s.dice, letters[which]...), side*style.between(0.4, 0.7)
			if side > s.pixels(24) && style.chance(0.5) {
				text, height = style.cased(words[which][4]), side/5
			}
			s.fill(s.kit.text(style, text, height).shifted(at), unlike(func() tone { return grey(pick(s.dice, 0.0, 255)) }, 130, colour))
			role = Start + Role(which)
			s.noteSign(m, at, which, text, 0)
		}
	case dot, symbol:
		radius := max(min(size, 1.6*m.unit)*pick(style, style.between(0.25, 0.5), style.between(0.25, 0.7), style.scale(0.1, 0.4)), s.pixels(1.2))
		if c == symbol || colour == s.ink {
			radius = max(radius, size/5) // any smaller is a speck of dust
		} else if s.pinpoints {
			radius = s.pixels(style.between(0.6, 1))
		}
		if e.kind == Gap && style.chance(0.5) {
			at = beside(complex(2*radius, 2*radius), pick(style, style.between(-0.2, 0.7), style.between(-0.2, 2)))
		} else if s.chance(0.55) {
			at += times(pick(s.dice, 1, 1i, -1, -1i, s.direction()), min(size, m.unit)*s.between(0.1, 0.38))
		}
		s.drawSymbol(style, c, at, radius, colour)
	case arrow:
		heading := times(e.out, float64(2*which-1))
		length, labelled := m.unit*pick(style, style.scale(0.6, 2.8), style.scale(0.4, 5)), style.chance(0.25)
		if labelled && style.chance(0.4) {
			heading = -e.out // it only points the place out
		}
		at = beside(times(e.out, length), pick(style, style.between(-min(length/m.unit, 1.3)*0.8, 0), style.between(-0.2, 0.7)))
		if s.chance(0.14) {
			heading *= complex(1, s.either(0.2, 0.7))
		}
		drawn := style.arrow(at, sketch.Unit(heading), length, min(m.corridor(), 1.5*length))
		if style.chance(0.12) {
			for _, corners := range drawn {
				s.fill(outline(s.pixels(2), corners), s.ink)
			}
		}
		s.show(drawn, colour)
		s.noteSign(m, at, which, "", heading)
		if !labelled && style.chance(0.25) {
			side := m.unit * style.scale(1.5, 6)
			s.clipArt(boxAround(beside(complex(side, side), length/m.unit+0.5)+times(e.out*1i, s.between(-0.4, 0.4)*side), complex(side, side)))
		}
		if labelled {
			text := style.cased(pick(s.dice, words[which]...))
			label := s.kit.text(style, text, m.unit*style.between(0.5, 1.1))
			at = beside(label.bounds().size(), length/m.unit+0.4)
			s.show(label.shifted(at), colour)
			s.noteSign(m, at, which, text, 0)
		}
		return true
	case word, letter:
		text, height := pick(s.dice, letters[which]...), min(size, 2*m.unit)*style.between(0.55, 0.9)
		if c == word {
			text, height = style.cased(pick(s.dice, words[which]...)), max(m.unit*pick(style, style.scale(0.45, 1.3), style.scale(0.35, 2.6)), s.pixels(7))
		}
		label := s.kit.text(style, text, height)
		if e.kind != Gap {
			fit := min(1, size*style.between(0.85, 1.2)/label.bounds().span())
			label = label.moved(func(p point) point { return times(p, fit) })
		} else if c == word || style.chance(0.6) {
			if c == word && math.Abs(real(e.out)) > 0.7 && style.chance(0.25) {
				turn := pick(s.dice, -1i, -1i, 1i)
				label = label.moved(func(p point) point { return p * turn })
			}
			at = beside(label.bounds().size(), style.between(-0.1, 0.8)) + times(e.out*1i, s.between(-0.5, 0.5)*max(m.unit, label.bounds().span()*math.Abs(imag(e.out))*0.8))
		}
		if e.kind == Gap && style.chance(0.1) {
			s.show(polygon(label.bounds().grown(height/4).corners()...).shifted(at), colour)
			colour = s.paper
		} else if e.kind == Gap && c == word && style.chance(0.2) {
			side := m.unit * style.scale(1.5, 6)
			s.clipArt(boxAround(at+times(pick(s.dice, 1i, -1i)*complex(math.Abs(real(e.out)), 0)+complex(0, imag(e.out))+1e-9, side/2+height)+complex(real(e.out)*side/3, 0), complex(side, side)))
		}
		s.show(label.shifted(at), colour)
		role = Start + Role(which)
		s.noteSign(m, at, which, text, 0)
	case picture:
		side := size * style.between(0.7, 1.1)
		if e.kind == Gap {
			side = m.unit * style.scale(1, 8)
			at = beside(complex(side, side), style.between(-0.3, 0.9)) + times(e.out*1i, s.between(-0.35, 0.35)*side)
		}
		s.clipArt(boxAround(at, complex(side, side)))
	}
	if e.kind != Gap || c == dot || c == tile || c == symbol {
		s.note(m, end{at: at, kind: Mark}, role, true)
	}
	return role != Neither
}

// headings is how many ways of pointing are told apart.
const headings = 8

// noteSign records a word, or an arrow if there is a heading.
func (s *sheet) noteSign(m *maze, at point, which int, text string, heading point) {
	known := slices.Compact(slices.Concat(words[0], words[1], letters[0], letters[1]))
	sign := 1 + headings + 2*slices.IndexFunc(known, func(word string) bool { return strings.EqualFold(word, text) })
	if text == strings.ToUpper(text) {
		sign++
	}
	s.spots = append(s.spots, Spot{At: at, Kind: Sign, Role: Start + Role(which), Cued: true, Pitch: m.unit, Sign: sign, heading: heading})
}

func headingSign(heading point) int {
	return 1 + int(math.Round(cmplx.Phase(heading)/(2*math.Pi)*headings)+headings)%headings
}

func (s *sheet) drawSymbol(style *dice, c cue, at point, radius float64, colour tone) {
	line, round := max(radius*style.between(0.2, 0.4), s.pixels(0.8)), regular(at, complex(radius, 0), circleSides)
	if c == dot {
		s.show(disc(at, radius).moved(s.sway(radius, radius*pick(style, 0, 0, 0.25))), colour)
		if style.chance(0.2) {
			s.fill(outline(line*style.between(0.4, 1.2), round), s.ink)
		} else if s.scene != Drawn && style.chance(0.2) {
			// A marble, with its highlight.
			s.coat(disc(at+s.jitter(radius/2), radius*s.between(0.2, 0.5)), flat(grey(255)), s.between(0.4, 0.9))
		}
		return
	}
	arm := complex(radius, radius) * 0.75
	s.show(pick(s.dice,
		disc(at, radius), disc(at, radius), outline(line, round), star(at, 1.2*radius),
		append(outline(line/1.5, round), disc(at, radius/2)...),
		append(stroke(line, roundTip, at-arm, at+arm), stroke(line, roundTip, at-arm*1i, at+arm*1i)...),
		polygon(regular(at, times(pick(s.dice, 1, 1i, -1i), 1.1*radius), pick(s.dice, 3, 4))...),
	), colour)
}

// arrow returns an arrow with its middle at a place, to suit a corridor's width.
func (d *dice) arrow(at, heading point, length, corridor float64) shape {
	half := min(max(corridor*d.between(0.25, 0.75), length*0.14), length*0.55)
	head, shaft := min(half*d.between(1, 2.2), length*0.7), half*d.scale(0.15, 1.1)
	point0, neck, tail := complex(length/2, 0), complex(length/2-head, 0), complex(-length/2, 0)
	wings := [2]point{neck + complex(0, half), neck - complex(0, half)}
	var a shape
	switch d.IntN(7) {
	case 0: // a head alone
		a = polygon(point0, wings[0], wings[1]).shifted(complex((head-length)/2, 0))
	case 1, 2: // three strokes
		shaft = min(shaft, half/2.2)
		a = append(stroke(shaft, roundTip, wings[0], point0, wings[1]), stroke(shaft, roundTip, tail, point0)...)
	case 3: // an outline
		side := complex(0, half/2.2)
		a = outline(half/4, []point{point0, wings[0], neck + side, tail + side, tail - side, neck - side, wings[1]})
	default:
		a = append(polygon(point0, wings[0], wings[1]), stroke(shaft, flatTip, tail, (neck+point0)/2)...)
	}
	bow := pick(d, 0, 0, 0, d.either(0.2, 0.9))
	for i, corners := range a {
		a[i] = divided(append(corners, corners[0]), length/6)
	}
	return a.moved(func(p point) point { return at + (p+complex(0, bow*real(p)*real(p)/length))*heading })
}

func (d *dice) cased(text string) string {
	return pick(d, text, strings.ToUpper(text), strings.ToUpper(text), strings.ToLower(text))
}
