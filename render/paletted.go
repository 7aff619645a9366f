package render

import (
	"encoding/binary"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// palettedRows composes the layers as indices into the picture's palette, with the colours that they add.
// It fails if those do not fit.
func (l layers) palettedRows(picture *raster.Packed) (codec.Rows, bool) {
	if rows, ok := l.indexRows(picture, newPalette(picture.Palette, nil)); ok || picture.Depth < 8 {
		return rows, ok
	}
	// Many programs write a full palette whatever they use of it.
	return l.indexRows(picture, newPalette(picture.Palette, usedIndices(picture)))
}

func usedIndices(picture *raster.Packed) *[256]bool {
	var used [256]bool
	for y := range picture.Height {
		for _, index := range picture.Row(y) {
			used[index] = true
		}
	}
	return &used
}

func (l layers) indexRows(picture *raster.Packed, p *palette) (codec.Rows, bool) {
	washed, ok := p.addWash(l.wash)
	if !ok {
		return codec.Rows{}, false
	}
	v := l.view
	// backdrop returns the index that a pixel of the picture has under the wash.
	backdrop := func(x, y int) uint8 {
		index := picture.ColorIndexAt(x, y)
		switch {
		case l.wash == nil:
			return index
		case v.cell > 1:
			x, y = x/v.cell, y/v.cell
		}
		return washed[l.wash.level(x, y)][index]
	}
	inked, depth, ok := p.addInk(l.ink, picture.Depth, func(x, y int) uint8 {
		at := v.source(x, y)
		return backdrop(at.X, at.Y)
	})
	if !ok {
		return codec.Rows{}, false
	}

	fill := func(y int, dst []byte) {
		clear(dst)
		y = v.source(0, y).Y
		// Equal pixels are written as one run, which pays where the picture is enlarged.
		for x, start, last := 0, 0, backdrop(v.crop.Min.X, y); x <= v.crop.Dx(); x++ {
			index := last + 1
			if x < v.crop.Dx() {
				index = backdrop(v.crop.Min.X+x, y)
			}
			if index != last {
				setIndices(dst, depth, start*v.zoom, x*v.zoom, last)
				start, last = x, index
			}
		}
	}
	if l.untouched() {
		deepen := deepener(picture.Depth, depth)
		fill = func(y int, dst []byte) { deepen(dst, picture.Row(y)) }
	}
	size := v.size()
	return codec.Rows{Width: size.X, Height: size.Y, Palette: p.colours, Depth: depth, Fill: func(y int, dst []byte) {
		fill(y, dst)
		indices := inked[l.ink.starts[y]:]
		for i, r := range l.ink.row(y) {
			setIndices(dst, depth, int(r.left), int(r.right), indices[i])
		}
	}}, true
}

// setIndices gives the pixels from left to right of a packed row one index.
func setIndices(row []byte, depth, left, right int, index uint8) {
	pattern := index * [...]uint8{1: 0xff, 2: 0x55, 4: 0x11, 8: 0x01}[depth]
	from, to := left*depth, right*depth-1
	mask := uint8(0xff) >> (from & 7)
	for i := from >> 3; i < to>>3; i++ {
		row[i], mask = row[i]&^mask|pattern&mask, 0xff
	}
	mask &= 0xff << (7 - to&7)
	row[to>>3] = row[to>>3]&^mask | pattern&mask
}

// deepener returns a function that copies a packed row to one with as many bits a pixel or more.
func deepener(from, to int) func(dst, src []byte) {
	if from == to {
		return func(dst, src []byte) { copy(dst, src) }
	}
	// spread holds the bytes that each byte becomes, the first in its lowest bits.
	spread, ratio := new([256]uint64), to/from
	for b := range spread {
		var wide [8]byte
		for x := range 8 / from {
			setIndices(wide[:], to, x, x+1, uint8(b)<<(x*from)>>(8-from))
		}
		spread[b] = binary.LittleEndian.Uint64(wide[:])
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
