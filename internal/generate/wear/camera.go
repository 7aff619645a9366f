package wear

import (
	"image"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A camera maps the flat sheet to the picture: it bends the page, turns it, and tilts it away.
type camera struct {
	// paper is the sheet's bounds, and frame the picture's.
	paper box
	frame image.Rectangle
	// middle and radius are those of the sheet's content. The bending is in units of that radius.
	middle        point
	radius, pitch float64
	// The page rises by bulge in an arch whose crest is at spine.
	bulge, spine float64
	turn, tilt   point
	// squash shortens the sheet along the tilt, by this share.
	squash float64
	// shift brings the frame's corner to the origin.
	shift point
}

const onTable = "on a table"

func newCamera(s *sheet) *camera {
	c := &camera{middle: s.content.middle(), radius: s.content.span() / 2, pitch: s.pitch, turn: 1}
	switch {
	case s.scene == Scan && s.effect("skew", 0.8):
		c.turn = cmplx.Rect(1, s.either(0.004, 0.05))
	case s.scene == Photo:
		c.turn = cmplx.Rect(1, s.either(0, 0.06))
		if s.effect("rotation", 0.3) {
			c.turn = cmplx.Rect(1, s.either(0.1, 0.8))
		}
		if s.effect("perspective", 0.6) {
			c.tilt = times(s.direction(), s.between(0.03, 0.22))
			if s.effect("oblique", 0.25) {
				c.tilt, c.squash = times(c.tilt, 1.35), s.between(0.1, 0.4)
			}
		}
	}
	if s.onPaper() && s.effect("page curve", 0.25) {
		c.bulge, c.spine = s.either(0.03, 0.08), s.between(-0.6, 0.6)
	}

	view := s.content.grown(c.radius * s.scale(0.02, 0.4))
	if s.has(noMargin) {
		view = s.content.grown(s.pixels(pick(s.dice, 0, 0, s.between(0, 4))))
		if s.effect("cropped", 0.25) {
			view = s.cropped(view)
		}
	} else if s.has(noOuterWall) {
		m := s.mazes[0]
		if view = m.bounds(); !s.has("obstacles") {
			view = view.grown(-m.tile)
		}
	}
	c.paper = view.grown(c.radius * 0.8) // past the corners of the picture
	if s.scene == Photo && s.effect(onTable, 0.45) {
		c.paper, view = view, view.grown(c.radius*s.between(0, 0.4))
	}
	rim := shape{divided(append(view.corners(), view.min), view.span()/8)}.moved(c.project).bounds()
	c.frame, c.shift = image.Rectangle{Max: sketch.Pixel(rim.size() + 0.5 + 0.5i)}, rim.min
	return c
}

// cropped takes the outer wall off some sides of a view, but none that has a gap.
func (s *sheet) cropped(view box) box {
	m := s.mazes[0]
	inner := m.bounds().grown(-m.width/2 - m.tile)
	cuts := func(out point) bool {
		return s.chance(0.5) && !slices.ContainsFunc(m.allEnds(), func(e end) bool { return sketch.Dot(e.out, out) > 0.5 })
	}
	if cuts(1) {
		view.max = complex(real(inner.max), imag(view.max))
	}
	if cuts(1i) {
		view.max = complex(real(view.max), imag(inner.max))
	}
	if cuts(-1) {
		view.min = complex(real(inner.min), imag(view.min))
	}
	return view
}

// project takes a point from the sheet to the picture.
func (c *camera) project(p point) point {
	p = times(p-c.middle, 1/c.radius)
	p = (p + complex(0, c.bulge/(1+2*(real(p)-c.spine)*(real(p)-c.spine)))) * c.turn
	if c.squash > 0 {
		away := sketch.Unit(c.tilt)
		p -= times(away, c.squash*sketch.Dot(p, away))
	}
	// The floor keeps far corners of the paper from passing behind the lens.
	return times(p, c.radius*c.pitch/max(1+sketch.Dot(p, c.tilt), 0.3)) - c.shift
}

// zoom is how many pixels a unit covers at a place on the sheet.
func (c *camera) zoom(p point) float64 {
	at := c.project(p)
	across, down := 10*cmplx.Abs(c.project(p+0.1)-at), 10*cmplx.Abs(c.project(p+0.1i)-at)
	// Where a view is oblique, it is the narrower corridors that must be legible.
	return (3*min(across, down) + max(across, down)) / 4
}

// shoot returns a part of the picture, under perfect light.
func (c *camera) shoot(s *sheet, view image.Rectangle) *film {
	f := newFilm(c, view, s.paper)
	if s.has(onTable) {
		wood := pick(s.dice, hsv(s.between(15, 40), s.between(0.3, 0.8), s.between(0.2, 0.8)), s.anyTone(), grey(s.between(10, 200)))
		grain := s.texture(wood, wood.times(s.between(0.55, 0.95)), s.scale(2, 40))
		f.shade(func(p point, _ tone) tone { return grain(p) })
		for range s.IntN(6) {
			at := s.within(c.paper.grown(c.radius / 2))
			f.lay(layer{shape: stroke(c.radius*s.scale(0.02, 0.4), tip(s.IntN(3)), at, at+times(s.direction(), c.radius*s.scale(0.1, 2))), paint: flat(s.anyTone()), opacity: 1})
		}
		for range min(s.IntN(5), len(s.kit.Art)) {
			f.lay(layer{art: pick(s.dice, s.kit.Art...), box: boxAround(s.within(c.paper.grown(c.radius/2)), times(1+1i, c.radius*s.scale(0.5, 2.5)))})
		}
		if s.effect("tray", 0.25) {
			f.lay(layer{shape: outline(c.radius*s.between(0.05, 0.25), c.paper.corners()), paint: flat(s.anyTone()), opacity: 1})
		}
		if s.effect("fingers", 0.25) {
			s.hold(c.radius)
		}
	}
	s.prepare(c.paper)
	for _, l := range append(s.under, s.layers...) {
		f.lay(l)
	}
	return f
}

// hold draws fingers that reach over the edge of the paper, but not as far as anything printed.
func (s *sheet) hold(radius float64) {
	skin, width := hsv(s.between(12, 28), s.between(0.3, 0.6), s.between(0.5, 0.9)), radius/7
	at := s.content.at(0, s.between(0.25, 0.65)) - complex(0.6*width, 0)
	for finger := range 1 + s.IntN(3) {
		nail := at + times(-0.2+1.05i, width*float64(finger))
		line := []point{nail, nail + times(-1+0.3i, 0.7*radius)}
		s.coat(stroke(1.1*width, roundTip, line...), flat(grey(25)), 0.4)
		s.fill(stroke(width, roundTip, line...), skin)
	}
}
