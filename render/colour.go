package render

import (
	"image/color"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/colornames"
)

// ParseColour reads a CSS colour name, or three or six hex digits with or without a # before them.
func ParseColour(text string) (color.Color, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if c, ok := colornames.Map[name]; ok {
		return c, nil
	}
	c, err := colorful.Hex("#" + strings.TrimPrefix(name, "#"))
	if err != nil {
		return nil, badOptions("unknown colour %q: give a name such as crimson, or a hex value such as #0072b2", text)
	}
	return opaque(c), nil
}

// ParseColours reads one colour, or a gradient as colours with commas between them, for Options.Colours.
func ParseColours(text string) ([]color.Color, error) {
	var colours []color.Color
	for name := range strings.SplitSeq(text, ",") {
		c, err := ParseColour(name)
		if err != nil {
			return nil, err
		}
		colours = append(colours, c)
	}
	return colours, nil
}

func opaque(c colorful.Color) color.RGBA {
	r, g, b := c.Clamped().RGB255()
	return color.RGBA{r, g, b, 255}
}

// onPaper returns a colour as it looks over white.
func onPaper(c color.Color) colorful.Color {
	seen, _ := colorful.MakeColor(over(premultiplied(c), white))
	return seen
}

// premultiplied is color.RGBAModel without its allocation.
func premultiplied(c color.Color) color.RGBA {
	r, g, b, a := c.RGBA()
	return color.RGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
}

// faded returns c with its opacity multiplied by alpha/255.
func faded(c color.RGBA, alpha uint8) color.RGBA {
	scale := func(v uint8) uint8 { return uint8((uint32(v)*uint32(alpha) + 127) / 255) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), scale(c.A)}
}

// over lays one colour over another.
func over(top, under color.RGBA) color.RGBA {
	under = faded(under, 255-top.A)
	return color.RGBA{top.R + under.R, top.G + under.G, top.B + under.B, top.A + under.A}
}

// paintPixel lays a colour over one pixel of non-premultiplied RGBA bytes.
func paintPixel(pixel []byte, c color.RGBA) {
	pixel = pixel[:4]
	if c.A != 255 {
		c = over(c, faded(color.RGBA{pixel[0], pixel[1], pixel[2], 255}, pixel[3]))
	}
	if c.A != 255 {
		c = color.RGBA(color.NRGBAModel.Convert(c).(color.NRGBA))
	}
	pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, c.A
}

// ramp returns gradientShades colours that run evenly, to the eye, through the stops.
func ramp(stops []color.RGBA) []color.RGBA {
	if len(stops) == 1 {
		return stops
	}
	colours := make([]color.RGBA, gradientShades)
	for i := range colours {
		at := float64(i*(len(stops)-1)) / (gradientShades - 1)
		stop := min(int(at), len(stops)-2)
		colours[i] = opaque(onPaper(stops[stop]).BlendOkLab(onPaper(stops[stop+1]), at-float64(stop)))
	}
	return colours
}
