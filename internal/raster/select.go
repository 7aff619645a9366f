package raster

import (
	"bytes"
	"image"
	"image/color"
	"slices"
)

// Select returns the pixels of img whose colour keep accepts.
// For a Packed picture, keep is asked once for each palette entry and the rows are translated a byte at a time.
func Select(img image.Image, keep func(color.NRGBA) bool) *Mask {
	size := img.Bounds().Size()
	m := NewMask(size.X, size.Y)
	if packed, ok := img.(*Packed); ok {
		selectPacked(m, packed, keep)
		return m.trim()
	}
	scanner := NewScanner(img)
	Strips(size.X, size.Y, func(top, bottom int) {
		pixels := make([]uint8, 4*size.X)
		last, kept := color.NRGBA{}, keep(color.NRGBA{})
		for y := top; y < bottom; y++ {
			scanner.Scan(0, y, pixels)
			row := m.Row(y)
			for x := range size.X {
				p := pixels[4*x:][:4]
				if c := (color.NRGBA{p[0], p[1], p[2], p[3]}); c != last {
					last, kept = c, keep(c)
				}
				if kept {
					row[x>>6] |= 1 << (x & 63)
				}
			}
		}
	})
	return m
}

func selectPacked(m *Mask, p *Packed, keep func(color.NRGBA) bool) {
	var kept [256]bool
	for i, c := range p.Palette {
		kept[i] = keep(color.NRGBAModel.Convert(c).(color.NRGBA))
	}
	perByte := 8 / p.Depth
	var bitsOf [256]uint8
	for b := range bitsOf {
		for i := range perByte {
			if kept[uint8(b)<<(i*p.Depth)>>(8-p.Depth)] {
				bitsOf[b] |= 1 << i
			}
		}
	}
	Strips(p.Width/4, p.Height, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			row, words := p.Row(y), m.Row(y)
			if y > top && bytes.Equal(row, p.Row(y-1)) {
				copy(words, m.Row(y-1))
				continue
			}
			for i := range words {
				var word uint64
				for _, b := range slices.Backward(row[i*8*p.Depth : min((i+1)*8*p.Depth, len(row))]) {
					word = word<<(perByte&63) | uint64(bitsOf[b])
				}
				words[i] = word
			}
		}
	})
}
