package solve

import (
	"image"
	"math/bits"
)

// Grid is a rectangle of cells, each open or wall, at one bit a cell.
//
// Cell (x, y) is bit x%64 of Bits[y*Stride+x/64], and is set when the cell is open.
// The bits past Width in a row's last word are always clear.
type Grid struct {
	Bits          []uint64
	Stride        int // words in a row
	Width, Height int
}

// NewGrid returns a grid that is all wall.
func NewGrid(width, height int) *Grid {
	stride := (width + 63) / 64
	return &Grid{Bits: make([]uint64, stride*height), Stride: stride, Width: width, Height: height}
}

// Bounds is the rectangle that the cells cover.
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.Width, g.Height) }

// Row returns the words of row y. They are the grid's own, not a copy.
func (g *Grid) Row(y int) []uint64 { return g.Bits[y*g.Stride : (y+1)*g.Stride] }

// Open reports whether a cell can be walked on. Everything outside the grid is wall.
func (g *Grid) Open(x, y int) bool {
	return uint(x) < uint(g.Width) && uint(y) < uint(g.Height) && g.Bits[y*g.Stride+x>>6]>>(x&63)&1 != 0
}

func (g *Grid) countOpen() int {
	count := 0
	for _, word := range g.Bits {
		count += bits.OnesCount64(word)
	}
	return count
}

// Set makes a cell, which must lie in the grid, open or wall.
func (g *Grid) Set(x, y int, open bool) {
	word, bit := &g.Bits[y*g.Stride+x>>6], uint64(1)<<(x&63)
	if open {
		*word |= bit
	} else {
		*word &^= bit
	}
}
