package codec

import (
	"encoding/binary"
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
	if defined >= 1<<p.Depth {
		return
	}
	var seen [256]bool
	for y := range p.Height {
		for _, b := range p.Row(y) {
			seen[b] = true
		}
	}
	highest := uint8(0)
	for b, ok := range seen {
		for shift := 0; ok && shift < 8; shift += p.Depth {
			highest = max(highest, uint8(b<<shift)>>(8-p.Depth))
		}
	}
	if missing := int(highest) + 1 - defined; missing > 0 {
		p.Palette = slices.Concat(p.Palette, slices.Repeat(color.Palette{color.NRGBA{A: 0xff}}, missing))
	}
}

// clearPadding zeroes the bits after each row's last pixel, where a file can hold anything.
func clearPadding(p *raster.Packed) {
	if spare := -p.Width * p.Depth & 7; spare > 0 {
		for y := range p.Height {
			row := p.Row(y)
			row[len(row)-1] &= 0xff << spare
		}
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

// packIndices packs one index a byte into a row of the given depth. indices must fill the row's last byte.
func packIndices(row, indices []byte, depth int) {
	switch depth {
	case 1:
		for i := range row {
			row[i] = uint8(binary.LittleEndian.Uint64(indices[8*i:]) * 0x8040201008040201 >> 56)
		}
	case 2:
		for i := range row {
			row[i] = uint8(binary.LittleEndian.Uint32(indices[4*i:]) * 0x40100401 >> 24)
		}
	case 4:
		for i := range row {
			row[i] = indices[2*i]<<4 | indices[2*i+1]
		}
	default:
		copy(row, indices)
	}
}

// deepened returns a picture of p's size and a greater depth, with p's first rows in it.
func deepened(p *raster.Packed, depth, rows int) *raster.Packed {
	deeper := raster.NewPacked(p.Width, p.Height, depth, p.Palette)
	if rows > 0 {
		deepen := raster.Deepener(p.Depth, depth)
		for y := range rows {
			deepen(deeper.Row(y), p.Row(y))
		}
	}
	return deeper
}
