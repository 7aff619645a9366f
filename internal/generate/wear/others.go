package wear

import (
	"math"
	"strings"

	"github.com/mazesolve/mazesolve/internal/generate"
)

// composeOther lays out something that is no maze, though it could be taken for one, about n units across.
func (s *sheet) composeOther(n int) {
	s.chooseInks()
	s.content = box{0, times(1+1i, float64(n))}
	pick(s.dice, s.page, s.page, s.table, s.table, s.code, s.code, s.circuit, s.circuit, s.collage, s.collage, s.pattern)(n)
}

// page is lines of text.
func (s *sheet) page(n int) {
	s.effect("page of text", 1)
	font, height := pick(s.dice, s.kit.Fonts...), max(s.between(0.4, 0.9), s.pixels(3))
	for y := 0.0; y < float64(n); y += height * s.between(1.7, 1.9) {
		var line string
		for float64(len(line))*height*0.7 < float64(n) {
			line += s.prose(1) + " "
		}
		s.fill(lettering(font, line, height).shifted(complex(float64(n)/2, y)), s.ink)
	}
}

// table is a sudoku, a word search or an empty grid.
func (s *sheet) table(n int) {
	s.effect("table", 1)
	n = min(n, 24)
	p := tiling(pick(s.dice, generate.Square, generate.Square, generate.Square, generate.Square, generate.Hexagonal), n, n, 1)
	s.content = p.bounds()
	width, share := s.scale(0.03, 0.14), pick(s.dice, 0, 0.35, 0.35, 1, 1)
	if share < 1 || s.chance(0.4) {
		s.fill(p.lines(width, squareTip, func(edge) bool { return true }), s.ink)
	}
	bold := float64(pick(s.dice, 3, n))
	s.fill(p.lines(2*width, squareTip, func(e edge) bool {
		at := midpoint(e.Line) + 0.01 + 0.01i
		return min(math.Mod(real(at), bold), math.Mod(imag(at), bold)) < 0.1
	}), s.ink)
	font, alphabet := pick(s.dice, s.kit.Fonts...), strings.Split(pick(s.dice, "123456789", "ABCDEFGHIJKLMNOPRSTUWY"), "")
	var signs shape
	for _, c := range p.cells {
		if s.chance(share) {
			signs = append(signs, lettering(font, pick(s.dice, alphabet...), 0.55).shifted(c.at)...)
		}
	}
	s.fill(signs, s.ink)
}

// code is a QR code or a chessboard.
func (s *sheet) code(n int) {
	side := 2*n + 1
	p := tiling(generate.Square, side, side, 0.5)
	chess := s.effect("chessboard", 0.3)
	s.effect("code", 1)
	s.fill(p.area(func(c int) bool {
		x, y := c%side, c/side
		if chess {
			return c%2 == 0
		}
		for _, eye := range [...][2]int{{3, 3}, {side - 4, 3}, {3, side - 4}} {
			if ring := max(x-eye[0], eye[0]-x, y-eye[1], eye[1]-y); ring <= 4 {
				return ring != 2 && ring != 4
			}
		}
		return s.chance(0.5)
	}), s.ink)
}

// circuit is bundles of tracks that end in pads.
func (s *sheet) circuit(n int) {
	s.effect("circuit", 1)
	var copper, holes shape
	width := s.between(0.1, 0.35)
	for range 2 + n*n/30 {
		line, heading := []point{s.within(s.content)}, pick(s.dice, 1, 1i, -1, -1i)
		across := heading * pick(s.dice, 0.7i, 0.5+0.7i)
		for range 2 + s.IntN(3) {
			line = append(line, line[len(line)-1]+times(heading, s.between(1, 5)))
			heading *= complex(math.Sqrt2/2, pick(s.dice, 1.0, -1)*math.Sqrt2/2)
		}
		for track := range 1 + s.IntN(5) {
			shift := times(across, float64(track))
			copper = append(copper, stroke(width, roundTip, line...).shifted(shift)...)
			for _, pad := range [2]point{line[0] + shift, line[len(line)-1] + shift} {
				copper, holes = append(copper, disc(pad, 0.33)...), append(holes, disc(pad, 0.12)...)
			}
		}
	}
	s.fill(copper, s.ink)
	s.fill(holes, s.paper)
}

// collage is clip art, frames and coloured dots.
func (s *sheet) collage(n int) {
	s.effect("collage", 1)
	area := s.content
	for range s.IntN(9) {
		b := boxAround(s.within(area), times(1+1i, float64(n)*s.scale(0.1, 0.9)))
		switch s.IntN(5) {
		case 0:
			s.fill(outline(s.scale(0.05, 0.5), b.corners()), s.ink)
		case 1:
			s.fill(disc(b.middle(), s.scale(0.2, 2)), s.vivid())
		default:
			s.clipArt(b)
		}
	}
}

func (s *sheet) pattern(int) {
	s.effect("pattern", 1)
	s.coat(polygon(s.content.corners()...), pick(s.dice, s.texture(s.paper, s.ink, s.scale(2, 40)), s.gradient(s.vivid(), s.vivid())), 1)
}
