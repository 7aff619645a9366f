package wear

import (
	"image"
	"image/color"
	"math"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A tone is a colour whose levels run from 0 to 255 but may stray past either.
type tone struct{ r, g, b float64 }

func toneOf(c color.NRGBA) tone { return tone{float64(c.R), float64(c.G), float64(c.B)} }

func toneAt(pix []uint8) tone { return tone{float64(pix[0]), float64(pix[1]), float64(pix[2])} }

func (t tone) times(k float64) tone { return tone{t.r * k, t.g * k, t.b * k} }

func (t tone) towards(u tone, share float64) tone {
	return tone{t.r + (u.r-t.r)*share, t.g + (u.g-t.g)*share, t.b + (u.b-t.b)*share}
}

// shade replaces every pixel of an opaque picture, in reading order.
func shade(picture *image.RGBA, f func(p sketch.Point, t tone) tone) {
	level := func(v float64) uint8 { return uint8(min(max(int(v+0.5), 0), 255)) }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			pix := picture.Pix[y*picture.Stride+4*x:][:3]
			t := f(sketch.Middle(image.Pt(x, y)), toneAt(pix))
			pix[0], pix[1], pix[2] = level(t.r), level(t.g), level(t.b)
		}
	}
}

// ease rises smoothly from 0 at x = 0 to 1 at x = 1, and is level beyond.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

// ripple is a cheap stand-in for the cosine.
func ripple(angle float64) float64 {
	turns := angle / (2 * math.Pi)
	return 2*ease(math.Abs(2*(turns-math.Floor(turns))-1)) - 1
}

// light lights a photo as a room does.
func light(s *sheet, picture *image.RGBA) {
	size := float64(max(picture.Rect.Dx(), picture.Rect.Dy()))
	// falloff is 0 at the spot and 1 at a distance of reach or more.
	falloff := func(p, spot sketch.Point, reach float64) float64 {
		return ease(math.Sqrt(sketch.Dot(p-spot, p-spot)) / reach)
	}
	// Ink is never quite black in a photo, nor paper white.
	black, white := s.between(8, 35), tone{1, 1, 1}.times(s.between(0.8, 0.98))
	if s.effect("colour cast", 0.5) {
		white = pick(s.dice, tone{1, 0.9, 0.72}, tone{1, 0.88, 0.86}, tone{0.82, 0.88, 1}, tone{0.92, 1, 0.86}).times(white.r)
	}
	lamp, dimming := s.within(picture.Rect), 0.1
	if s.effect("uneven light", 0.6) {
		dimming = s.between(0.3, 0.6)
		if s.has(dullMarkers, tinyMarkers) {
			dimming = 0.3
		}
	}
	shade(picture, func(p sketch.Point, t tone) tone {
		lit := func(level, gain float64) float64 { return gain * (black + level*(1-black/255)) }
		return tone{lit(t.r, white.r), lit(t.g, white.g), lit(t.b, white.b)}.times(1 - dimming*falloff(p, lamp, size))
	})

	// The shadow, of a phone or an arm, is a broad band with one end in the picture.
	if !s.has(dullMarkers, tinyMarkers) && s.effect("shadow", 0.35) {
		from, along := s.within(picture.Rect.Inset(int(size/6))), s.direction()
		half, soft, depth := size*s.between(0.1, 0.4), max(s.pitch/2, size*s.between(0.01, 0.08)), s.between(0.25, 0.65-dimming/2)
		shade(picture, func(p sketch.Point, t tone) tone {
			inside := ease(sketch.Dot(p-from, along)/soft) * ease((half-math.Abs(sketch.Dot(p-from, along*1i)))/soft)
			return t.times(1 - depth*inside)
		})
	}
	if !s.has(faintWalls, dullMarkers, tinyMarkers) && s.effect("glare", 0.25) {
		spot, reach, strength := s.within(picture.Rect.Inset(int(size/5))), size*s.between(0.12, 0.3), s.between(0.35, 0.6)
		shade(picture, func(p sketch.Point, t tone) tone {
			return t.towards(tone{270, 270, 270}, strength*(1-falloff(p, spot, reach)))
		})
	}
	if !s.has(faintWalls) && s.effect("moire", 0.12) {
		focus, spacing, depth := s.within(picture.Rect)+sketch.Scale(s.direction(), size), s.between(4, 14), s.between(0.04, 0.1)
		shade(picture, func(p sketch.Point, t tone) tone {
			// The fringes curve, and each colour has its own, as in a photo of a screen.
			angle := math.Pi * sketch.Dot(p-focus, p-focus) / (size * spacing)
			return tone{t.r * (1 + depth*ripple(angle)), t.g * (1 + depth*ripple(angle+0.7)), t.b * (1 + depth*ripple(angle+1.4))}
		})
	}
}

// degrade adds the faults of a lens and a sensor.
func degrade(s *sheet, picture *image.RGBA) image.Image {
	if !s.onPaper() {
		return picture
	}
	if s.scene == Scan && s.effect("dust", 0.3) {
		for range 30 + s.IntN(100) {
			sketch.Line(s.between(1, max(1.5, s.corridor/8)), s.within(picture.Rect)).Print(picture, faded(s.ink, s.between(0.3, 0.9)))
		}
	}
	if s.wall >= 2 && !s.has(faintWalls, tinyMarkers) && s.effect("blur", 0.5) {
		// An opaque picture has the same bytes whether or not it is premultiplied.
		picture.Pix = imaging.Blur(picture, min(s.wall/2, s.corridor/12)*s.between(0.6, 1)).Pix
	}
	spread := 1.5
	if s.effect("noise", 0.5) {
		spread = s.between(3, 9)
		if s.has(faintWalls, darkFloor) || s.wall < 2 {
			spread = 3
		}
	}
	shade(picture, func(_ sketch.Point, t tone) tone {
		// A sensor's noise is mostly in brightness.
		grain, hue := spread*s.NormFloat64(), spread*(s.Float64()-0.5)
		return tone{t.r + grain + hue, t.g + grain, t.b + grain - hue}
	})
	return picture
}
