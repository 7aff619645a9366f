package render

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

var (
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
	slate = color.RGBA{0x1f, 0x29, 0x37, 0xff} // the walls of a grid that has no picture
	azure = color.RGBA{0x2b, 0x9f, 0xff, 0xff} // the tint of what is shown besides the route
)

// scheme is the colours of what is drawn.
type scheme struct {
	line             []color.RGBA // one colour, or the stops of a gradient
	start, end, gaps color.RGBA   // gaps are where walls are broken
	heat             []color.RGBA // from near to far, if distances are shown
}

// schemes are each in order of preference. Within a scheme, the line, start and end differ in lightness,
// so that they stay apart in grey print and to colour-blind readers.
func schemes() (onLight, onDark []scheme) {
	rgb := func(v uint32) color.RGBA { return color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xff} }
	onLight = []scheme{
		{line: []color.RGBA{rgb(0xd6163c)}, start: rgb(0x00bd9d), end: rgb(0x14329b), gaps: rgb(0xffb000)},
		{line: []color.RGBA{rgb(0x0b5cf0)}, start: rgb(0x00bd9d), end: rgb(0x7d0a28), gaps: rgb(0xffb000)},
	}
	onDark = []scheme{
		{line: []color.RGBA{rgb(0xffd60a)}, start: rgb(0x00b294), end: rgb(0x4563ff), gaps: rgb(0xff4fa3)},
		{line: []color.RGBA{rgb(0x4df0ff)}, start: rgb(0x35b335), end: rgb(0xe0245e), gaps: rgb(0xff8c00)},
	}
	return onLight, onDark
}

// A line stands out when it is this far from the floor and the walls, in CIELAB with lightness from 0 to 1.
const (
	lightnessFromFloor = 0.14
	distanceFromFloor  = 0.6
	distanceFromWalls  = 0.6
)

const (
	// darkFloor is the lightness below which a light line is tried first.
	darkFloor = 0.4
	// lightWalls is the lightness above which walls show better on a dark heat map.
	lightWalls = 0.5
	// markLightness is the difference in lightness at which a mark stands out on ground of a like hue.
	markLightness = 0.25
)

// chooseScheme returns the first scheme that stands out on the picture, or else the one that comes nearest.
func (f *Figure) chooseScheme() scheme {
	floor, walls := onPaper(f.ground.floor), onPaper(f.ground.walls)
	floorLightness, _, _ := floor.Lab()
	contrast := func(s scheme) float64 {
		line := onPaper(s.line[0])
		lightness, _, _ := line.Lab()
		return min(1, math.Abs(lightness-floorLightness)/lightnessFromFloor,
			line.DistanceLab(floor)/distanceFromFloor, line.DistanceLab(walls)/distanceFromWalls)
	}
	onLight, onDark := schemes()
	choices := slices.Concat(onLight, onDark)
	if floorLightness < darkFloor {
		choices = slices.Concat(onDark, onLight)
	}
	best := slices.MaxFunc(choices, func(a, b scheme) int { return cmp.Compare(contrast(a), contrast(b)) })
	if f.opts.Show == Distance { // the heat map hides the floor
		if wallLightness, _, _ := walls.Lab(); wallLightness > max(floorLightness, lightWalls) {
			best = onDark[0]
			best.heat = darkHeat.colours()
		} else {
			best = onLight[0]
			best.heat = lightHeat.colours()
		}
		best.start, best.end = against(best.start, best.heat[0]), against(best.end, best.heat[heatLevels-1])
	} else {
		best.start, best.end = against(best.start, f.ground.floor), against(best.end, f.ground.floor)
	}
	if len(f.opts.Colours) > 0 {
		best.line = nil
		for _, c := range f.opts.Colours {
			best.line = append(best.line, opaque(onPaper(c)))
		}
	}
	return best
}

// against returns a mark's colour, made lighter or darker if it would be lost on the ground under it.
func against(mark, under color.RGBA) color.RGBA {
	hue, chroma, lightness := onPaper(mark).Hcl()
	_, _, ground := onPaper(under).Hcl()
	if math.Abs(lightness-ground) >= markLightness || onPaper(mark).DistanceLab(onPaper(under)) >= distanceFromFloor {
		return mark
	}
	// It goes the way that has more room.
	return opaque(colorful.Hcl(hue, chroma, ground+math.Copysign(markLightness, 0.5-ground)))
}
