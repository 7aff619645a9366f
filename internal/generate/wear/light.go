package wear

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"github.com/disintegration/imaging"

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

// finish adds the faults of a lens, a sensor and a file. It also returns the file, if the picture was compressed.
func (s *sheet) finish(f *film) (image.Image, []byte) {
	delicate := s.has(faintWalls, "hairlines", "paler inner walls")
	if s.scene == Photo {
		s.light(f)
	}
	if s.onPaper() {
		if s.fault("dust", 0.2) {
			for range s.IntN(60) {
				f.lay(layer{shape: disc(s.within(s.content), s.between(0.02, 0.07)), paint: flat(s.ink), opacity: s.between(0.3, 0.9)})
			}
		}
		spread := s.scale(1, 12*(1-s.mercy))
		if delicate || s.has("torchlight") {
			spread = min(spread, 4)
		}
		f.shade(func(_ point, t tone) tone {
			// A sensor's noise is mostly in brightness.
			bits := s.Uint64()
			grain, hue := spread*(float64(bits&0xff+bits>>8&0xff)/128-2), spread*(float64(bits>>16&0xff)/256-0.5)
			return tone{t.r + grain + hue, t.g + grain, t.b + grain - hue}
		})
	}
	picture := f.develop()
	// A small picture is enlarged before the network sees it, jagged edges, blocks and all.
	size, shrink := picture.Rect.Size(), 1.0
	switch {
	case s.pitch > 7 && s.fault("low resolution", 0.3):
		finest := 4.5
		if delicate || s.has(string(word), string(letter), "dashed", "grid lines") {
			finest = 8
		}
		shrink = max(1, min(s.scale(1.2, 4), s.pitch/finest))
		filter := imaging.Box
		if m := s.mazes; len(m) > 0 && (m[0].width+m[0].tile)*s.pitch > 1.5*shrink && s.chance(0.4) {
			filter = imaging.NearestNeighbor
		}
		picture = imaging.Resize(picture, max(int(float64(size.X)/shrink), 1), max(int(float64(size.Y)/shrink), 1), filter)
	case s.onPaper() && !delicate && s.fault("blur", 0.35):
		picture = imaging.Blur(picture, min(s.pitch/12, 2.5)*s.between(0.3, 1))
	case s.effect("sharpened", 0.06):
		picture = imaging.Sharpen(picture, 1)
	}
	var result image.Image = picture
	var file []byte
	if s.effect("JPEG", map[Scene]float64{Drawn: 0.25, Decorated: 0.4, Scan: 0.4, Photo: 0.55}[s.scene]) {
		quality := 65 + s.IntN(30)
		if !delicate && shrink < 2 && s.fault("low quality", 0.25) {
			quality = 25 + s.IntN(35)
		}
		result, file = compress(picture, quality)
	}
	if shrink > 1 {
		return imaging.Resize(result, size.X, size.Y, imaging.Linear), nil
	}
	return result, file
}

func compress(picture *image.NRGBA, quality int) (image.Image, []byte) {
	var file bytes.Buffer
	// An opaque picture has the same bytes whether or not it is premultiplied, and the encoder is quicker if it is.
	if err := jpeg.Encode(&file, (*image.RGBA)(picture), &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // only a side of 65536 pixels is refused
	}
	decoded, err := jpeg.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		panic(err)
	}
	return decoded, file.Bytes()
}
