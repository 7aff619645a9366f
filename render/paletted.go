package render

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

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
	inked, depth, ok := p.addInk(l.ink, picture.Depth, func(x, y int) uint8 {
		at := v.source(x, y)
		index := picture.ColorIndexAt(at.X, at.Y)
		if l.wash != nil {
			return washed[l.wash.level(at.X/v.cell, at.Y/v.cell)][index]
		}
		return index
	})
	if !ok {
		return codec.Rows{}, false
	}

	unpack, scratch := raster.Deepener(picture.Depth, 8), sync.Pool{New: func() any { return new(make([]uint8, picture.Width)) }}
	fill := func(y int, dst []byte) {
		row := scratch.Get().(*[]uint8)
		defer scratch.Put(row)
		y = v.source(0, y).Y
		unpack(*row, picture.Row(y))
		if l.wash != nil {
			l.wash.recolour(*row, y, v.cell, washed)
		}
		pack(dst, (*row)[v.crop.Min.X:v.crop.Max.X], depth, v.zoom)
	}
	if l.untouched() {
		deepen := raster.Deepener(picture.Depth, depth)
		fill = func(y int, dst []byte) { deepen(dst, picture.Row(y)) }
	}
	size := v.size()
	repeats := func(y int) bool {
		here, above := v.source(0, y).Y, v.source(0, y-1).Y
		return (here == above || l.wash == nil && bytes.Equal(picture.Row(here), picture.Row(above))) && slices.Equal(l.ink.row(y), l.ink.row(y-1))
	}
	return codec.Rows{Width: size.X, Height: size.Y, Palette: p.colours, Depth: depth, Repeats: repeats, Fill: func(y int, dst []byte) {
		fill(y, dst)
		indices := inked[l.ink.starts[y]:]
		for i, r := range l.ink.row(y) {
			setIndices(dst, depth, int(r.left), int(r.right), indices[i])
		}
	}}, true
}

// recolour changes the indices in row y of a picture to those that they have under the wash.
func (w *wash) recolour(row []uint8, y, cell int, washed [][256]uint8) {
	if cell == 1 {
		for x, index := range row {
			row[x] = washed[w.level(x, y)][index]
		}
		return
	}
	for x, index := range row {
		row[x] = washed[w.level(x/cell, y/cell)][index]
	}
}

// pack writes a packed row that has each index zoom times.
func pack(dst, indices []uint8, depth, zoom int) {
	var pending uint64
	filled, n := 0, 0 // bits in pending, and bytes in dst
	for _, index := range indices {
		for range zoom {
			pending = pending<<(depth&63) | uint64(index)
			if filled += depth; filled == 64 {
				binary.BigEndian.PutUint64(dst[n:], pending)
				filled, n = 0, n+8
			}
		}
	}
	var last [8]byte
	binary.BigEndian.PutUint64(last[:], pending<<(64-filled))
	copy(dst[n:], last[:])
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
