package wear

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// drawEnds marks the ends in one of the ways that puzzles do.
func (s *sheet) drawEnds() {
	o := s.maze.Options()
	s.truth.Start, s.truth.End, s.truth.Solvable = s.maze.Start, s.maze.End, !o.NoRoute
	s.truth.Corridor, s.truth.Radius = s.corridor, s.pitch
	if o.Ends == generate.Markers {
		s.drawMarkers()
		return
	}
	s.truth.Radius = 1.5 * s.pitch
	if o.Ends == generate.Centre {
		s.truth.Radius = 2.2 * s.pitch // anywhere in the room
	}
	// A gap in a zigzag outline is easily missed, so such puzzles usually point it out.
	pointedOut := 0.6
	if zigzag(o.Shape) {
		pointedOut = 0.85
	}
	switch {
	case o.Shape == generate.Triangular && o.Ends == generate.Centre:
		s.drawWords() // such a room hardly shows by itself
	case s.chance(pointedOut):
		pick(s.dice, s.drawArrows, s.drawArrows, s.drawArrows, s.drawArrows, s.drawWords, s.drawWords, s.drawCaps)()
	}
}

// markerColours picks the start's and the end's colour, and notes whether they say which is which.
func (s *sheet) markerColours() [2]color.NRGBA {
	s.truth.Marked, s.truth.Directed = true, true
	green, red, blue := rgb(pick[uint32](s.dice, 0x00c800, 0x22b14c, 0x2e9e44)), rgb(pick[uint32](s.dice, 0xff0000, 0xed1c24, 0xd8322c)), rgb(0x2050e8)
	switch {
	case s.has(colouredInk) || s.chance(0.55):
		return [2]color.NRGBA{green, red}
	case s.effect("red and blue", 0.5):
		return [2]color.NRGBA{red, blue}
	}
	s.truth.Directed = false
	if s.effect("two of one colour", 0.6) {
		return [2]color.NRGBA{red, red}
	}
	s.note("orange and violet")
	return [2]color.NRGBA{rgb(0xff8c00), rgb(0xa030d8)}
}

func (s *sheet) drawMarkers() {
	s.note("markers")
	colours, width := s.markerColours(), s.corridor*s.between(0.6, 0.85)
	if s.maze.Options().Shape == generate.Hexagonal {
		width *= 1.4 // as a hexagon is to a square
	}
	switch {
	case !s.has(darkFloor) && width >= 14 && s.effect(dullMarkers, 0.35):
		grey, keep := s.between(70, 150), s.between(0.4, 0.55)
		dull := func(level uint8) uint8 { return uint8(grey + keep*(float64(level)-grey)) }
		for i, c := range colours {
			colours[i] = color.NRGBA{dull(c.R), dull(c.G), dull(c.B), c.A}
		}
	case !s.has(darkFloor) && s.effect(tinyMarkers, 0.25):
		width = max(5, s.corridor/4)
		if s.onPaper() {
			width = max(width, 7)
		}
	case s.wall < s.pitch/4 && s.effect("markers over the walls", 0.15):
		width = s.corridor + s.wall
		if s.maze.Options().Shape == generate.Triangular {
			width *= 0.8 // the circle inside a triangle is smaller
		}
	}
	square := s.maze.Options().Shape == generate.Square && s.chance(0.4)
	for i, end := range []image.Point{s.maze.Start, s.maze.End} {
		at := sketch.Middle(end)
		if square {
			s.add(star(at, 2, width/math.Sqrt2, 1, math.Pi/4), colours[i])
		} else {
			s.add(sketch.Line(width, at), colours[i])
		}
	}
}

// A gate is an opening in the outer wall.
type gate struct {
	at, outward sketch.Point
	width       float64 // from post to post
}

// gates returns the start's opening and, unless the end is the centre room, the end's.
func (s *sheet) gates() []gate {
	var gates []gate
	for edge := range s.maze.Edges() {
		if edge.Outer && !edge.Wall {
			a, b := edge.Line[0], edge.Line[len(edge.Line)-1]
			gates = append(gates, gate{(a + b) / 2, sketch.Unit(b-a) * -1i, cmplx.Abs(b - a)})
		}
	}
	if len(gates) == 2 && cmplx.Abs(gates[1].at-sketch.Middle(s.maze.Start)) < s.pitch {
		gates[0], gates[1] = gates[1], gates[0]
	}
	return gates
}

// out returns the point that lies a distance outside the gate.
func (g gate) out(distance float64) sketch.Point { return g.at + sketch.Scale(g.outward, distance) }

// cover lets a route begin or finish anywhere up to a distance from an end.
func (s *sheet) cover(distance float64) { s.truth.Radius = max(s.truth.Radius, distance) }

func (s *sheet) drawArrows() {
	colours, gates := [2]color.NRGBA{s.ink, s.ink}, s.gates()
	if s.effect("coloured arrows", 0.5) {
		colours = s.markerColours()
	}
	length, width := max(22, s.pitch*s.between(1.2, 2)), max(12, s.corridor*s.between(0.6, 0.9))
	// near is how far outside the wall the arrow's nearer end lies.
	near, outlined := s.wall/2+s.corridor*s.between(0.3, 0.6), false
	switch {
	case s.effect("arrows in the openings", 0.3):
		near, width = -0.35*s.corridor, 0.55*s.corridor
	case s.truth.Marked && s.effect("arrows plug the openings", 0.25):
		near, width, outlined = -0.2*s.corridor, s.corridor, true
	default:
		s.note("arrows beside the openings")
	}
	s.cover(near + length)
	shaft := pick(s.dice, 0.2, 0.45)
	if outlined {
		shaft = 0.8
	}
	for i, g := range gates {
		tail, tip := g.out(near+length), g.out(near)
		if i == 1 {
			tail, tip = tip, tail
		}
		corners := arrow(tail, tip, width, shaft)
		s.add(sketch.Polygon(corners...), colours[i])
		if outlined {
			s.add(sketch.Line(max(1, s.pitch/20), append(corners, corners[0])...), s.ink)
		}
	}
	if len(gates) == 1 && s.truth.Marked {
		s.add(star(sketch.Middle(s.maze.End), 5, 0.7*s.pitch, 0.5, -math.Pi/2), colours[1])
	}
}

// arrow returns an arrow's corners. The shaft's width is a share of the head's.
func arrow(tail, tip sketch.Point, width, shaft float64) []sketch.Point {
	neck, head := sketch.Between(tail, tip, 0.55), sketch.Scale(sketch.Unit(tip-tail)*1i, width/2)
	side := sketch.Scale(head, shaft)
	return []sketch.Point{tail + side, neck + side, neck + head, tip, neck - head, neck - side, tail - side}
}

func (s *sheet) drawWords() {
	words, size, gates := pick(s.dice, [2]string{"Start", "Finish"}, [2]string{"START", "END"}, [2]string{"In", "Out"}), max(13, 0.6*s.pitch), s.gates()
	inside := s.corridor >= 22 && s.effect("words in the openings", 0.5)
	if s.noteIf(!inside, "words beside the openings"); inside {
		words, size = [2]string{"S", "E"}, 0.7*s.corridor
	}
	font := s.font()
	for i, g := range gates {
		word, at := text(font, words[i], size), g.at
		if !inside {
			half := sketch.Middle(word.Rect.Size()) / 2
			extent := math.Abs(real(g.outward))*real(half) + math.Abs(imag(g.outward))*imag(half)
			at = g.out(s.wall/2 + s.corridor/2 + extent)
			s.cover(cmplx.Abs(at-g.at) + s.corridor/2)
		}
		s.add(centred(word, at), s.ink)
	}
	if len(gates) == 1 {
		s.add(centred(text(font, words[1], min(size, 0.8*s.pitch)), sketch.Middle(s.maze.End)), s.ink)
	}
}

// drawCaps closes each opening with a small loop that bulges out of the maze.
func (s *sheet) drawCaps() {
	// Among the bulges of a zigzag outline, one more would not show.
	if zigzag(s.maze.Options().Shape) {
		s.drawArrows()
		return
	}
	s.note("capped openings")
	for _, g := range s.gates() {
		heading, side := cmplx.Phase(g.outward), sketch.Scale(g.outward*1i, g.width/2)
		loop := sketch.Arc(g.out(s.pitch/2), g.width/2, heading-math.Pi/2, heading+math.Pi/2)
		s.add(sketch.Line(s.wall, append(append([]sketch.Point{g.at - side}, loop...), g.at+side)...), s.ink)
		s.cover(s.pitch/2 + g.width/2)
	}
}
