package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Packed is a paletted picture whose rows are laid out as PNG lays them out:
// Depth bits a pixel, the leftmost pixel in a byte's highest bits. Its top left corner is (0, 0).
type Packed struct {
	Pix           []byte
	Stride        int // bytes from one row to the next, which may be more than a row needs
	Depth         int // 1, 2, 4 or 8
	Width, Height int
	// Palette has an entry for every index in Pix. Some entries may be unused.
	Palette color.Palette
}

// NewPacked returns a picture filled with the palette's first colour.
func NewPacked(width, height, depth int, palette color.Palette) *Packed {
	stride := (width*depth + 7) / 8
	return &Packed{Pix: make([]byte, stride*height), Stride: stride, Depth: depth, Width: width, Height: height, Palette: palette}
}

// Row returns the bytes of row y. They are the picture's own, not a copy.
func (p *Packed) Row(y int) []byte { return p.Pix[y*p.Stride:][:(p.Width*p.Depth+7)/8] }

// ColorModel implements image.Image.
func (p *Packed) ColorModel() color.Model { return p.Palette }

// Bounds implements image.Image.
func (p *Packed) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// At implements image.Image.
func (p *Packed) At(x, y int) color.Color { return p.Palette[p.ColorIndexAt(x, y)] }

// ColorIndexAt implements image.PalettedImage.
func (p *Packed) ColorIndexAt(x, y int) uint8 {
	if uint(x) >= uint(p.Width) || uint(y) >= uint(p.Height) {
		return 0
	}
	bit := x * p.Depth
	return p.Pix[y*p.Stride+bit>>3] << (bit & 7) >> (8 - p.Depth)
}

// Deepener returns a function that copies a row of indices to a row of the same or a greater depth.
func Deepener(from, to int) func(dst, src []byte) {
	if from == to {
		return func(dst, src []byte) { copy(dst, src) }
	}
	// spread holds the bytes that each byte becomes, the first in its lowest bits. Each bit has its own place in them.
	spread, ratio := new([256]uint64), to/from
	for bit := range 8 {
		x := (7 - bit) / from
		place := uint64(1) << (x*to/8*8 + 8 - to - x*to%8 + bit%from)
		for b, lower := range spread[:1<<bit] {
			spread[1<<bit+b] = lower | place
		}
	}
	return func(dst, src []byte) {
		if ratio == 2 { // by far the most common, and worth four bytes at a time
			for ; len(src) >= 4 && len(dst) >= 8; src, dst = src[4:], dst[8:] {
				binary.LittleEndian.PutUint64(dst, spread[src[0]]|spread[src[1]]<<16|spread[src[2]]<<32|spread[src[3]]<<48)
			}
		}
		for ; len(dst) >= 8; src, dst = src[1:], dst[ratio:] {
			binary.LittleEndian.PutUint64(dst, spread[src[0]])
		}
		for i := range dst {
			dst[i] = uint8(spread[src[i/ratio]] >> (i % ratio * 8))
		}
	}
}
