package wear

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"

	"github.com/disintegration/imaging"
)

// finish adds the faults of a lens, a sensor and a file. It also returns the file, if the picture was compressed.
func (s *sheet) finish(f *film) (image.Image, []byte) {
	delicate := s.has(faintWalls, "hairlines", palerWalls, "dotted")
	if s.scene == Photo {
		if s.light(f); s.fault("false colour", 0.3) {
			s.tint(f)
		}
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
	case s.pitch > 7 && !s.pinpoints && s.fault("low resolution", 0.3):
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
	case s.scene == Photo && !delicate && s.pitch > 12 && s.fault("shaken", 0.2):
		picture = s.shake(picture)
	}
	if s.effect("sharpened", map[bool]float64{true: 0.2, false: 0.04}[s.onPaper()]) {
		picture = imaging.Sharpen(picture, s.between(0.6, 2))
	}
	if s.scene == Photo && s.effect("processed", 0.45) {
		picture = s.expose(picture, delicate || s.has(oneMaterial, "glare"))
	}
	if s.scene == Photo && shrink < 2 && s.fault("fringes", 0.12) {
		fringe(picture, s.chance(0.5))
	}
	// What only colour or a shade shows would be lost.
	plain := s.paper.mean() > s.ink.mean()+140 && !delicate && !s.has(string(dot), string(tile), string(symbol), "two inks", "uneven ink", "graded walls", "shaded cells", "tinted floor", "attempt")
	bold := len(s.mazes) > 0 && s.mazes[0].width+s.mazes[0].tile > s.pixels(1.5*shrink) && !s.has(hollowWalls, tubes, "textured walls")
	if s.scene == Scan && plain && bold && s.effect("thresholded", 0.6) {
		s.threshold(picture)
	}
	var result image.Image = picture
	var file []byte
	if !s.pinpoints && s.effect("JPEG", map[Scene]float64{Drawn: 0.25, Decorated: 0.4, Scan: 0.4, Photo: 0.55}[s.scene]) {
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

// tint adds the blotches of false colour that a cheap sensor gives.
func (s *sheet) tint(f *film) {
	red, blue, k, depth := s.jitter(1000), s.jitter(1000), 1/s.scale(3, 90), s.between(0.08, 0.3)
	f.shade(func(p point, t tone) tone {
		return tone{t.r * (1 + depth*(cloud(times(p, k)+red)-0.5)), t.g, t.b * (1 + depth*(cloud(times(p, k)+blue)-0.5))}
	})
}

// expose applies a camera's own processing, which comes after the blur of its lens. Too much light eats into the walls.
func (s *sheet) expose(picture *image.NRGBA, delicate bool) *image.NRGBA {
	gain, gamma := 1.0, s.scale(0.7, 1.45)
	switch {
	case !delicate && s.effect("overexposed", 0.3):
		gain = s.between(1.1, 1.6)
	case !s.has("torchlight") && s.effect("underexposed", 0.2):
		gain = s.between(0.35, 0.7)
	}
	var levels [256]uint8
	for i := range levels {
		levels[i] = uint8(255 * min(gain*math.Pow(float64(i)/255, gamma), 1))
	}
	return imaging.AdjustFunc(picture, func(c color.NRGBA) color.NRGBA { return color.NRGBA{levels[c.R], levels[c.G], levels[c.B], c.A} })
}

// shake smears a picture a few pixels along one line.
func (s *sheet) shake(picture *image.NRGBA) *image.NRGBA {
	var kernel [25]float64
	along := times(s.direction(), s.between(0.25, 0.6))
	for step := -4.0; step <= 4; step++ {
		kernel[12+5*int(math.Round(step*imag(along)))+int(math.Round(step*real(along)))]++
	}
	return imaging.Convolve5x5(picture, kernel, &imaging.ConvolveOptions{Normalize: true})
}

// fringe moves the red and the blue a pixel apart, as a cheap lens does.
func fringe(picture *image.NRGBA, across bool) {
	step := picture.Stride
	if across {
		step = 4
	}
	for i, last := 0, len(picture.Pix)-4; i+step <= last; i += 4 {
		picture.Pix[i], picture.Pix[last-i+2] = picture.Pix[i+step], picture.Pix[last-i-step+2]
	}
}

// threshold leaves only black and white, with ragged edges and specks, as a fax or someone's own program does.
func (s *sheet) threshold(picture *image.NRGBA) {
	level, grain := s.paper.towards(s.ink, s.between(0.25, 0.5)).mean(), s.between(0, 0.5)*(s.paper.mean()-s.ink.mean())
	for i := 0; i < len(picture.Pix); i += 4 {
		pix, ink := picture.Pix[i:i+3], uint8(0)
		if (float64(pix[0])+float64(pix[1])+float64(pix[2]))/3+grain*(s.Float64()-0.5) > level {
			ink = 255
		}
		pix[0], pix[1], pix[2] = ink, ink, ink
	}
}
