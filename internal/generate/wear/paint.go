package wear

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A tone is a colour whose levels run from 0 to 255 but may stray past either.
type tone struct{ r, g, b float64 }

func grey(level float64) tone { return tone{level, level, level} }

func hsv(hue, saturation, value float64) tone {
	c := colorful.Hsv(math.Mod(hue+360, 360), saturation, value)
	return tone{c.R, c.G, c.B}.times(255)
}

func (t tone) times(k float64) tone { return tone{t.r * k, t.g * k, t.b * k} }

func (t tone) towards(u tone, share float64) tone {
	return tone{t.r + (u.r-t.r)*share, t.g + (u.g-t.g)*share, t.b + (u.b-t.b)*share}
}

func (t tone) mean() float64 { return (t.r + t.g + t.b) / 3 }

// apart is the most by which a channel differs.
func (t tone) apart(u tone) float64 {
	return max(math.Abs(t.r-u.r), math.Abs(t.g-u.g), math.Abs(t.b-u.b))
}

func (d *dice) anyTone() tone { return hsv(d.between(0, 360), d.Float64(), d.between(0.1, 1)) }

func (d *dice) vivid() tone { return hsv(d.between(0, 360), d.between(0.6, 1), d.between(0.55, 1)) }

func (d *dice) pale() tone { return hsv(d.between(0, 360), d.scale(0.03, 0.5), d.between(0.8, 1)) }

func (d *dice) dark() tone { return hsv(d.between(0, 360), d.Float64(), d.scale(0.08, 0.55)) }

// unlike draws tones until one stands out against all the others, and lowers its sights as it goes.
func unlike(draw func() tone, by float64, others ...tone) tone {
	for ; ; by-- {
		t, nearest := draw(), math.Inf(1)
		for _, other := range others {
			nearest = min(nearest, t.apart(other))
		}
		if nearest >= by {
			return t
		}
	}
}

// A paint gives the tone of each place in the picture.
type paint func(p point) tone

func flat(t tone) paint { return func(point) tone { return t } }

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

// hash returns a level from 0 to 1 that looks random, for a square of the plane.
func hash(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)*0x297a2d39>>16) / (1 << 16)
}

// cloud is smooth noise from 0 to 1, with features about one unit wide.
func cloud(p point) float64 {
	c := sketch.Pixel(p)
	u, v := ease(real(p)-float64(c.X)), ease(imag(p)-float64(c.Y))
	return (hash(c.X, c.Y)*(1-u)+hash(c.X+1, c.Y)*u)*(1-v) + (hash(c.X, c.Y+1)*(1-u)+hash(c.X+1, c.Y+1)*u)*v
}

// sway returns a smooth random shift of the plane, with features of the given size.
func (d *dice) sway(size, reach float64) func(point) point {
	a, b, turn := d.jitter(1000), d.jitter(1000), times(d.direction(), 1/size)
	return func(p point) point {
		return p + times(complex(cloud(p*turn+a)-0.5, cloud(p*turn+b)-0.5), 2*reach)
	}
}

// texture mixes two tones in a random pattern whose features are about size pixels wide.
func (d *dice) texture(a, b tone, size float64) paint {
	origin, turn := d.jitter(1000), times(pick(d, 1, d.direction()), 1/size)
	pattern := pick(d,
		cloud,
		func(p point) float64 { return (cloud(p) + cloud(p*(2+2i))) / 2 },                        // grass, stone
		func(p point) float64 { return cloud(complex(real(p)/12, imag(p)*2)) },                   // wood, pencil shading
		func(p point) float64 { return ease((cloud(p/2) - 0.55) * 12) },                          // blots
		func(p point) float64 { return ease(ripple(real(p)*4)*2 + 0.5) },                         // stripes
		func(p point) float64 { return ease(ripple(real(p)*3) * ripple(imag(p)*3) * 20) },        // checks
		func(p point) float64 { return ease((ripple(real(p)*3) + ripple(imag(p)*3) - 1.3) * 5) }, // spots
		func(p point) float64 { // bricks
			row := math.Floor(imag(p))
			return ease((max(ripple(imag(p)*2*math.Pi), ripple((real(p)+row)*math.Pi)) - 0.8) * 6)
		},
	)
	return func(p point) tone { return a.towards(b, pattern(p*turn+origin)) }
}

// gradient passes slowly between two tones.
func (d *dice) gradient(a, b tone) paint {
	origin, k := d.jitter(1000), 1/d.scale(60, 400)
	return func(p point) tone { return a.towards(b, cloud(times(p, k)+origin)) }
}
