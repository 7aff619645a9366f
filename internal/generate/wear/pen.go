package wear

import (
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A pen draws one wall.
type pen func(width float64, e edge) shape

func (s *sheet) newPen(m *maze, t tip) pen {
	solid := m.width > s.pixels(2.5) && !s.has(hollowWalls, oneMaterial)
	switch {
	case solid && s.has(byHand) && s.effect("scribbled", 0.35):
		return s.scribbler()
	case s.has(byHand):
		return s.handPen(m)
	case m.width < 0.22*m.unit && m.width > s.pixels(0.55) && s.pitch > 11 && !s.has(faintWalls, oneMaterial) && s.effect("dashed", 0.14):
		return s.dashPen(m, t)
	case solid && m.width < 0.45*m.unit && s.effect("shaggy", 0.09):
		return s.shaggyPen(t)
	case solid && m.width < 0.3*m.unit && s.effect("planks", 0.07):
		// They meet at a joint.
		joint := s.between(0.02, 0.09)
		return func(width float64, e edge) shape {
			line, last := slices.Clone(e.Line), len(e.Line)-1
			line[0], line[last] = sketch.Between(line[0], line[1], joint), sketch.Between(line[last], line[last-1], joint)
			return stroke(width, flatTip, line...)
		}
	}
	return func(width float64, e edge) shape { return stroke(width, t, e.Line...) }
}

func (s *sheet) handPen(m *maze) pen {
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
}

// scribbler fills a thick wall in with strokes of a fine pen.
func (s *sheet) scribbler() pen {
	strokes, fineness := 3+s.IntN(4), s.between(0.15, 0.4)
	return func(width float64, e edge) (all shape) {
		for range strokes {
			from, to, last := s.jitter(0.6*width), s.jitter(0.6*width), len(e.Line)-1
			line := slices.Clone(e.Line)
			for i := range line {
				line[i] += sketch.Between(from, to, float64(i)/float64(last))
			}
			all = append(all, stroke(max(width*fineness, s.pixels(0.8)), squareTip, line...)...)
		}
		return all
	}
}

// dashPen draws dashes or dots, which need not fit a wall's length.
func (s *sheet) dashPen(m *maze, t tip) pen {
	period, share, solidFrame := m.unit*s.scale(0.14, 0.55), s.between(0.25, 0.7), s.chance(0.4)
	dotted := s.effect("dotted", 0.4)
	if dotted {
		period = min(max(m.width*s.between(1.5, 4), s.pixels(2.2)), 0.36*m.unit)
	}
	return func(width float64, e edge) (dashes shape) {
		if solidFrame && m.isOuter(e) {
			return stroke(width, t, e.Line...)
		}
		// A wall is walked in steps that are much shorter than a dash.
		line, gone, from := divided(e.Line, period/8), 0.0, 0
		for i := 1; i < len(line); i++ {
			before := gone
			gone += cmplx.Abs(line[i] - line[i-1])
			switch {
			case dotted && before == 0:
				dashes = append(dashes, polygon(regular(line[i-1], times(1+1i, width/2), 4+4*int(width*s.pitch/3))...)...)
			case !dotted && before < share*period && (gone >= share*period || i == len(line)-1):
				dashes = append(dashes, stroke(width, flatTip, line[from], line[i])...)
			}
			if gone >= period {
				gone, from = 0, i
			}
		}
		return dashes
	}
}

// shaggyPen draws a hedge, a row of stones or a stroke of chalk.
func (s *sheet) shaggyPen(t tip) pen {
	core, lumps := s.between(0, 0.8), s.between(0.25, 0.55)
	return func(width float64, e edge) shape {
		all := stroke(width*core, t, e.Line...)
		for _, p := range divided(e.Line, width*lumps*1.3) {
			all = append(all, polygon(regular(p+s.jitter(width*(0.7-lumps)), times(s.direction(), width*lumps*s.between(0.8, 1.3)), 6)...)...)
		}
		return all
	}
}
