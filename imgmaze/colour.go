package imgmaze

import (
	"image/color"
	"math"
)

// rgb is a colour, or the difference of two, with channels from 0 to 255.
type rgb struct{ r, g, b float32 }

var white = rgb{255, 255, 255}

func rgbOf(c color.Color) rgb { return over(color.NRGBAModel.Convert(c).(color.NRGBA), white) }

// over lays a colour that may be transparent on a backdrop.
func over(c color.NRGBA, backdrop rgb) rgb {
	solid := rgb{float32(c.R), float32(c.G), float32(c.B)}
	if c.A == 255 {
		return solid
	}
	return backdrop.plus(solid.minus(backdrop).times(float32(c.A) / 255))
}

func (c rgb) plus(d rgb) rgb      { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }
func (c rgb) minus(d rgb) rgb     { return rgb{c.r - d.r, c.g - d.g, c.b - d.b} }
func (c rgb) times(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) dot(d rgb) float32   { return c.r*d.r + c.g*d.g + c.b*d.b }
func (c rgb) length() float32     { return float32(math.Sqrt(float64(c.dot(c)))) }
func (c rgb) luma() float32       { return c.dot(rgb{0.299, 0.587, 0.114}) }

// like returns the cosine of the angle between two differences: 1 where they point the same way.
func (c rgb) like(d rgb) float32 { return c.dot(d) / max(c.length()*d.length(), 1) }

// offBlend returns what is left of c once the nearest blend of a and b is taken from it.
func (c rgb) offBlend(a, b rgb) rgb {
	from, along := c.minus(a), b.minus(a)
	return from.minus(along.times(min(max(from.dot(along)/max(along.dot(along), 1), 0), 1)))
}

func shorter(a, b rgb) rgb {
	if b.dot(b) < a.dot(a) {
		return b
	}
	return a
}

// hue is a colour's everyday name.
type hue string

const (
	grey   hue = "grey"
	red    hue = "red"
	yellow hue = "yellow"
	green  hue = "green"
	blue   hue = "blue"
	purple hue = "purple"
)

// minChroma is the least spread between channels that has a hue.
const minChroma = 16

func (c rgb) hue() hue {
	if max(c.r, c.g, c.b)-min(c.r, c.g, c.b) < minChroma {
		return grey
	}
	switch degrees := math.Atan2(math.Sqrt(3)*float64(c.g-c.b), float64(2*c.r-c.g-c.b)) * 180 / math.Pi; {
	case degrees < -95 && degrees > -168:
		return blue
	case degrees <= -168:
		return green
	case degrees < -35:
		return purple
	case degrees < 22:
		return red
	case degrees < 68:
		return yellow
	}
	return green
}
