package picture

import (
	"image/color"
	"math"
)

// RGB is a colour, or the difference of two, with channels from 0 to 255.
type RGB struct{ R, G, B float32 }

// White is the lightest colour.
var White = RGB{255, 255, 255}

// RGBOf returns a colour as it looks on white.
func RGBOf(c color.Color) RGB { return Over(color.NRGBAModel.Convert(c).(color.NRGBA), White) }

// RGBAt returns the colour of the first pixel of an opaque row.
func RGBAt(pix []uint8) RGB { return RGB{float32(pix[0]), float32(pix[1]), float32(pix[2])} }

// Over lays a colour that may be transparent on a backdrop.
func Over(c color.NRGBA, backdrop RGB) RGB {
	solid := RGB{float32(c.R), float32(c.G), float32(c.B)}
	if c.A == 255 {
		return solid
	}
	return backdrop.Plus(solid.Minus(backdrop).Times(float32(c.A) / 255))
}

// Plus returns c + d.
func (c RGB) Plus(d RGB) RGB { return RGB{c.R + d.R, c.G + d.G, c.B + d.B} }

// Minus returns c - d.
func (c RGB) Minus(d RGB) RGB { return RGB{c.R - d.R, c.G - d.G, c.B - d.B} }

// Times returns c scaled by k.
func (c RGB) Times(k float32) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Dot is the dot product.
func (c RGB) Dot(d RGB) float32 { return c.R*d.R + c.G*d.G + c.B*d.B }

// Length is the size of a difference.
func (c RGB) Length() float32 { return float32(math.Sqrt(float64(c.Dot(c)))) }

// Luma is the brightness, from 0 to 255.
func (c RGB) Luma() float32 { return c.Dot(RGB{0.299, 0.587, 0.114}) }

// Chroma is what is left of a colour without its grey.
func (c RGB) Chroma() RGB {
	grey := (c.R + c.G + c.B) / 3
	return RGB{c.R - grey, c.G - grey, c.B - grey}
}

// OffBlend returns what is left of c once the nearest blend of a and b is taken from it.
func (c RGB) OffBlend(a, b RGB) RGB {
	from, along := c.Minus(a), b.Minus(a)
	return from.Minus(along.Times(min(max(from.Dot(along)/max(along.Dot(along), 1), 0), 1)))
}

// Hue is a colour's everyday name.
type Hue string

// The hues.
const (
	Grey   Hue = "grey"
	Black  Hue = "black"
	Red    Hue = "red"
	Orange Hue = "orange"
	Yellow Hue = "yellow"
	Green  Hue = "green"
	Cyan   Hue = "cyan"
	Blue   Hue = "blue"
	Purple Hue = "purple"
)

const (
	// leastChroma is above the colour noise of a phone photo, and below a dull crayon.
	leastChroma = 14
	blackBelow  = 90
)

// Hue names the colour.
func (c RGB) Hue() Hue {
	if c.Chroma().Length() < leastChroma {
		if c.Luma() < blackBelow {
			return Black
		}
		return Grey
	}
	degrees := c.angle()
	for _, band := range [...]struct {
		below float64
		hue   Hue
	}{{-165, Cyan}, {-95, Blue}, {-35, Purple}, {18, Red}, {45, Orange}, {68, Yellow}, {172, Green}} {
		if degrees < band.below {
			return band.hue
		}
	}
	return Cyan
}

// angle is the place on the colour wheel, in degrees from red towards green.
func (c RGB) angle() float64 {
	return math.Atan2(math.Sqrt(3)*float64(c.G-c.B), float64(2*c.R-c.G-c.B)) * 180 / math.Pi
}

// Resembles reports whether someone might call one colour by the other's name.
func (c RGB) Resembles(d RGB) bool {
	const nearHues = 25 // degrees
	if c.Hue() == d.Hue() {
		return true
	}
	return min(c.Chroma().Length(), d.Chroma().Length()) >= leastChroma && math.Abs(math.Remainder(c.angle()-d.angle(), 360)) < nearHues
}
