package segment

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// blend averages the log odds of another view into this one's. The network's slips differ from one size to the next, and its insights do not.
func (v *View) blend(other *View) {
	for i, g := range v.Fine {
		v.blendMap(g, other, other.Fine[i], 1)
	}
	for i, g := range v.Coarse {
		if i != network.Pitch {
			v.blendMap(g, other, other.Coarse[i], network.CoarseStep)
		}
	}
}

// A tap is a position between two values of a map: the first, and the share of the next in 256ths. It is negative off the map.
type tap struct{ at, share int }

// blendMap blends maps whose values are step places apart.
func (v *View) blendMap(g *image.Gray, other *View, from *image.Gray, step int) {
	taps := func(axis func(image.Point) int) []tap {
		pixelsPerPlace := func(f *View) float64 { return float64(axis(f.Part.Size())) / float64(axis(f.Shown.Size())) }
		all := make([]tap, axis(g.Rect.Max))
		for i := range all {
			pixel := ((float64(i)+0.5)*float64(step)-float64(axis(v.Shown.Min)))*pixelsPerPlace(v) + float64(axis(v.Part.Min))
			place := (pixel-float64(axis(other.Part.Min)))/pixelsPerPlace(other) + float64(axis(other.Shown.Min))
			at := int((place/float64(step) - 0.5) * 256)
			if all[i] = (tap{at >> 8, at & 0xff}); all[i].at >= axis(from.Rect.Max)-1 {
				all[i].at = -1
			}
		}
		return all
	}
	columns, rows := taps(func(p image.Point) int { return p.X }), taps(func(p image.Point) int { return p.Y })
	raster.Strips(len(columns), len(rows), func(top, bottom int) {
		for y := top; y < bottom; y++ {
			if rows[y].at < 0 {
				continue
			}
			above, below, down, out := from.Pix[rows[y].at*from.Stride:], from.Pix[(rows[y].at+1)*from.Stride:], rows[y].share, g.Pix[y*g.Stride:]
			for x, t := range columns {
				if t.at >= 0 {
					left, right := int(above[t.at])*(256-down)+int(below[t.at])*down, int(above[t.at+1])*(256-down)+int(below[t.at+1])*down
					out[x] = uint8((int(out[x]) + (left*(256-t.share)+right*t.share)>>16 + 1) / 2)
				}
			}
		}
	})
}
