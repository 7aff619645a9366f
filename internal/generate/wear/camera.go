package wear

import (
	"image"
	"image/draw"
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A camera maps the flat sheet to the picture and back: it bends the page, turns it, and tilts it away.
type camera struct {
	// paper is the sheet's bounds, and frame the picture's.
	paper, frame image.Rectangle
	// middle and radius are those of the sheet's content. The rest is in units of that radius.
	middle sketch.Point
	radius float64
	// The page rises by bulge in an arch whose crest is at spine.
	bulge, spine float64
	turn, tilt   sketch.Point
	// shift brings the frame's corner to the origin.
	shift sketch.Point
}

func newCamera(s *sheet) *camera {
	size := max(s.content.Dx(), s.content.Dy())
	c := &camera{middle: centre(s.content), radius: float64(size) / 2, turn: 1}
	switch {
	case s.scene == Scan && s.effect("skew", 0.8):
		c.turn = cmplx.Rect(1, s.either(0.004, 0.05))
	case s.scene == Photo:
		c.turn = cmplx.Rect(1, s.either(0, 0.06))
		if s.effect("rotation", 0.3) {
			c.turn = cmplx.Rect(1, s.either(0.1, 0.6))
		}
		if s.effect("perspective", 0.6) {
			c.tilt = sketch.Scale(s.direction(), s.between(0.05, 0.17))
		}
	}
	if s.onPaper() && s.effect("page curve", 0.25) {
		c.bulge, c.spine = s.either(0.03, 0.08), s.between(-0.6, 0.6)
	}

	view := s.content.Inset(-int(c.radius * s.between(0.02, 0.16)))
	c.paper = view
	if s.scene == Photo && s.effect(table, 0.45) {
		c.paper = view.Inset(-int(c.radius * 0.06))
		view = c.paper.Inset(-int(c.radius * s.between(0, 0.14)))
	} else if s.onPaper() {
		c.paper = view.Inset(-size / 3) // past the corners of the picture
	}
	var rim []sketch.Point
	for i, corner := range corners(view) {
		for t := 0.0; t < 1; t += 0.125 {
			rim = append(rim, c.project(sketch.Between(corner, corners(view)[(i+1)%4], t)))
		}
	}
	box := sketch.Box(0, rim...)
	c.frame, c.shift = box.Sub(box.Min), corners(box)[0]
	return c
}

func (c *camera) arch(x float64) sketch.Point {
	return complex(0, c.bulge/(1+2*(x-c.spine)*(x-c.spine)))
}

// project takes a point from the sheet to the picture.
func (c *camera) project(p sketch.Point) sketch.Point {
	p = sketch.Scale(p-c.middle, 1/c.radius)
	p = (p + c.arch(real(p))) * c.turn
	return c.middle + sketch.Scale(p, c.radius/(1+sketch.Dot(p, c.tilt))) - c.shift
}

// trace undoes project.
func (c *camera) trace(p sketch.Point) sketch.Point {
	p = sketch.Scale(p+c.shift-c.middle, 1/c.radius)
	p = sketch.Scale(p, 1/(1-sketch.Dot(p, c.tilt))) * cmplx.Conj(c.turn)
	return c.middle + sketch.Scale(p-c.arch(real(p)), c.radius)
}

func (c *camera) pixel(p image.Point) image.Point { return sketch.Pixel(c.project(sketch.Middle(p))) }

// zoom is the most by which the sheet is enlarged at p.
func (c *camera) zoom(p image.Point) float64 {
	at := sketch.Middle(p)
	return max(cmplx.Abs(c.project(at+1)-c.project(at)), cmplx.Abs(c.project(at+1i)-c.project(at)))
}

// shoot returns the picture under perfect light.
func (c *camera) shoot(s *sheet) *image.RGBA {
	page, picture := s.print(c.paper), image.NewRGBA(c.frame)
	draw.Draw(picture, c.frame, image.NewUniform(s.paper), image.Point{}, draw.Src)
	if s.has(table) {
		layTable(s.dice, picture)
	}
	shade(picture, func(p sketch.Point, behind tone) tone { return sample(page, c.trace(p), behind) })
	if s.has(table) && s.effect("fingers", 0.3) {
		c.hold(s, picture)
	}
	return picture
}

// sample interpolates between the four pixels round p. Those off the page count as what is behind it.
func sample(page *image.RGBA, p sketch.Point, behind tone) tone {
	p -= 0.5 + 0.5i
	corner := sketch.Pixel(p)
	at := func(dx, dy int) tone {
		if q := corner.Add(image.Pt(dx, dy)); q.In(page.Rect) {
			return toneAt(page.Pix[page.PixOffset(q.X, q.Y):])
		}
		return behind
	}
	fx, fy := real(p)-float64(corner.X), imag(p)-float64(corner.Y)
	return at(0, 0).towards(at(1, 0), fx).towards(at(0, 1).towards(at(1, 1), fx), fy)
}

// layTable fills the picture with grained wood or plain laminate, and leaves a few things lying on it.
func layTable(d *dice, picture *image.RGBA) {
	base := toneOf(rgb(pick[uint32](d, 0x8a5a33, 0xc49a62, 0x4a3020, 0x5a5d63, 0x1f2024, 0xb9b6ae, 0x35507a)))
	across, grain := sketch.Scale(d.direction(), d.between(0.1, 0.4)), d.between(0.02, 0.1)
	shade(picture, func(p sketch.Point, _ tone) tone {
		u := sketch.Dot(p, across) + 2*ripple(sketch.Dot(p, across*1i)/40)
		return base.times(1 + grain*(ripple(u)+ripple(0.37*u)))
	})
	size := float64(picture.Rect.Dx())
	for range d.IntN(4) {
		at, colour := d.within(picture.Rect), rgb(pick[uint32](d, 0x202020, 0x2848a8, 0xc03028, 0xe8c838, 0xe8e8e8))
		if d.chance(0.5) {
			sketch.Line(size/50, at, at+sketch.Scale(d.direction(), size/2)).Print(picture, colour)
		} else {
			sketch.Line(size/4, at).Print(picture, colour)
		}
	}
}

// hold draws fingers that reach over the edge of the paper, but not as far as anything printed.
func (c *camera) hold(s *sheet, picture *image.RGBA) {
	skin, width := rgb(pick[uint32](s.dice, 0xe0ac8c, 0xc68863, 0x8d5a3c)), c.radius/7
	at := complex(float64(s.content.Min.X)-0.6*width, imag(c.middle)+c.radius*s.between(-0.5, 0.3))
	for finger := range 1 + s.IntN(3) {
		tip := at + sketch.Scale(-0.2+1.05i, width*float64(finger))
		line := []sketch.Point{c.project(tip), c.project(tip + sketch.Scale(-1+0.3i, 0.7*c.radius))}
		sketch.Line(1.1*width, line...).Print(picture, faded(rgb(0x301810), 0.4))
		sketch.Line(width, line...).Print(picture, skin)
	}
}

// truth carries the flat sheet's truth into the picture.
func (c *camera) truth(s *sheet) Truth {
	flat, t := s.truth, s.truth
	t.Start, t.End = c.pixel(flat.Start), c.pixel(flat.End)
	t.Radius = math.Ceil(flat.Radius * max(c.zoom(flat.Start), c.zoom(flat.End)))
	t.Mask = image.NewGray(c.frame)
	for y := range c.frame.Dy() {
		for x := range c.frame.Dx() {
			p := sketch.Pixel(c.trace(sketch.Middle(image.Pt(x, y))))
			t.Mask.Pix[y*t.Mask.Stride+x] = flat.Mask.GrayAt(p.X, p.Y).Y
		}
	}
	return t
}
