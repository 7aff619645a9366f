package wear

import (
	"math"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// light lights a photo as a room does.
func (s *sheet) light(f *film) {
	view := boxOf(sketch.Middle(f.view.Min), sketch.Middle(f.view.Max))
	size := view.span()
	// falloff is 0 at the spot and 1 at a distance of reach or more.
	falloff := func(p, spot point, reach float64) float64 { return ease(math.Sqrt(sketch.Dot(p-spot, p-spot)) / reach) }
	// Ink is never quite black in a photo, nor paper white.
	black, white := s.between(5, 60), grey(s.between(0.6, 1.08))
	if s.effect("colour cast", 0.6) {
		white = hsv(pick(s.dice, 35, 35, s.between(0, 360)), s.between(0.03, 0.3), white.r).times(1.0 / 255)
	}
	lamp, dimming := s.within(view), 0.1
	if s.effect("uneven light", 0.6) {
		dimming = s.between(0.25, 0.6)
	}
	if s.fault("torchlight", 0.1) {
		dimming = s.between(0.7, 0.92)
	}
	f.shade(func(p point, t tone) tone {
		lit := func(level, gain float64) float64 { return gain * (black + level*(1-black/255)) }
		return tone{lit(t.r, white.r), lit(t.g, white.g), lit(t.b, white.b)}.times(1 - dimming*falloff(p, lamp, size))
	})

	// The shadow, of a phone or an arm, is a broad band with one end in the picture.
	if s.fault("shadow", 0.3) {
		from, along := s.within(view.grown(-size/6)), s.direction()
		half, soft, depth := size*s.between(0.1, 0.4), size*s.scale(0.01, 0.15), s.between(0.15, 0.65-dimming/2)
		f.shade(func(p point, t tone) tone {
			return t.times(1 - depth*ease(sketch.Dot(p-from, along)/soft)*ease((half-math.Abs(sketch.Dot(p-from, along*1i)))/soft))
		})
	}
	if !s.has(faintWalls) && s.fault("glare", 0.22) {
		// The strongest wipes walls out, which teaches the network to be unsure there.
		spot, reach, strength := s.within(view.grown(-size/6)), size*s.between(0.1, 0.35), s.between(0.3, 1)
		f.shade(func(p point, t tone) tone { return t.towards(grey(270), strength*(1-falloff(p, spot, reach))) })
	}
	if s.fault("creases", 0.12) {
		creases := s.texture(grey(1), grey(s.between(0.7, 0.9)), s.scale(8, 60))
		f.shade(func(p point, t tone) tone { return t.times(creases(p).r) })
	}
	if !s.has(faintWalls) && s.fault("moire", 0.12) {
		focus, spacing, depth := s.within(view)+times(s.direction(), size), s.between(3, 14), s.between(0.03, 0.1)
		f.shade(func(p point, t tone) tone {
			// The fringes curve, and each colour has its own, as in a photo of a screen.
			angle := math.Pi * sketch.Dot(p-focus, p-focus) / (size * spacing)
			return tone{t.r * (1 + depth*ripple(angle)), t.g * (1 + depth*ripple(angle+0.7)), t.b * (1 + depth*ripple(angle+1.4))}
		})
	}
}
