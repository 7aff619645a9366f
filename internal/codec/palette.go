package codec

import (
	"image"
	"image/color"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// packedOf returns a view of img whose palette has an entry for every index, which img's need not.
func packedOf(img *image.Paletted) *raster.Packed {
	packed := &raster.Packed{Pix: img.Pix, Stride: img.Stride, Depth: 8, Width: img.Rect.Dx(), Height: img.Rect.Dy(), Palette: img.Palette}
	completePalette(packed)
	return packed
}

// completePalette adds opaque black for indices that a faulty file uses and does not define, as browsers do.
func completePalette(p *raster.Packed) {
	defined := len(p.Palette)
	if defined >= 1<<p.Depth || p.Width == 0 {
		return
	}
	var seen [256]bool
	highest := uint8(0)
	for y := range p.Height {
		row := p.Row(y)
		for _, b := range row[:len(row)-1] {
			seen[b] = true
		}
		// The last byte may end in padding, which can hold anything.
		for x := (len(row) - 1) * 8 / p.Depth; x < p.Width; x++ {
			highest = max(highest, p.ColorIndexAt(x, y))
		}
	}
	for b, ok := range seen {
		for shift := 0; ok && shift < 8; shift += p.Depth {
			highest = max(highest, uint8(b<<shift)>>(8-p.Depth))
		}
	}
	if missing := int(highest) + 1 - defined; missing > 0 {
		p.Palette = slices.Concat(p.Palette, slices.Repeat(color.Palette{color.NRGBA{A: 0xff}}, missing))
	}
}

// greys returns the palette that a grey picture of a depth implies.
func greys(depth int) color.Palette {
	palette := make(color.Palette, 1<<depth)
	for i := range palette {
		palette[i] = color.Gray{Y: uint8(i * 0xff / (len(palette) - 1))}
	}
	return palette
}
