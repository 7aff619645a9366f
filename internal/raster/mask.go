// Package raster holds plain image operations that know nothing of mazes:
// packed pictures, one-bit masks, morphology and connected components.
package raster

import (
	"image"
	"iter"
	"math/bits"
	"slices"
)

// Mask is a set of pixels, at one bit a pixel. Pixel (x, y) is bit x%64 of Bits[y*Stride+x/64],
// and the bits past Width in a row's last word are always clear.
//
// Invert, And, Or and AndNot change their receiver and return it, so that calls can be chained.
type Mask struct {
	Bits          []uint64
	Stride        int
	Width, Height int
}

// NewMask returns an empty mask.
func NewMask(width, height int) *Mask {
	stride := (width + 63) / 64
	return &Mask{Bits: make([]uint64, stride*height), Stride: stride, Width: width, Height: height}
}

// Bounds is the rectangle that the mask covers.
func (m *Mask) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width, m.Height) }

// Row returns the mask's own words for row y.
func (m *Mask) Row(y int) []uint64 { return m.Bits[y*m.Stride : (y+1)*m.Stride] }

// Has reports whether p is in the set. No point outside the bounds is.
func (m *Mask) Has(p image.Point) bool {
	return uint(p.X) < uint(m.Width) && uint(p.Y) < uint(m.Height) && m.Bits[p.Y*m.Stride+p.X>>6]>>(p.X&63)&1 != 0
}

// Set adds p to the set or takes it out. A point outside the bounds is ignored.
func (m *Mask) Set(p image.Point, in bool) {
	if m.Has(p) != in && p.In(m.Bounds()) {
		m.Bits[p.Y*m.Stride+p.X>>6] ^= 1 << (p.X & 63)
	}
}

// Fill adds the pixels of r to the set or takes them out.
func (m *Mask) Fill(r image.Rectangle, in bool) {
	r = r.Intersect(m.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := m.Row(y)
		for i := r.Min.X >> 6; i<<6 < r.Max.X; i++ {
			if span := spanBits(i, r.Min.X, r.Max.X); in {
				row[i] |= span
			} else {
				row[i] &^= span
			}
		}
	}
}

// spanBits returns the bits of word i that hold the columns from x0 up to x1.
func spanBits(i, x0, x1 int) uint64 {
	return ^uint64(0) << max(x0-i<<6, 0) & (^uint64(0) >> max((i+1)<<6-x1, 0))
}

// Count returns how many pixels are in the set.
func (m *Mask) Count() (n int) {
	for _, word := range m.Bits {
		n += bits.OnesCount64(word)
	}
	return n
}

// CountIn returns how many pixels of r are in the set.
func (m *Mask) CountIn(r image.Rectangle) (n int) {
	r = r.Intersect(m.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		n += countSpan(m.Row(y), r.Min.X, r.Max.X)
	}
	return n
}

func countSpan(row []uint64, x0, x1 int) (n int) {
	for i := x0 >> 6; i<<6 < x1; i++ {
		n += bits.OnesCount64(row[i] & spanBits(i, x0, x1))
	}
	return n
}

// Clone returns a copy.
func (m *Mask) Clone() *Mask {
	clone := *m
	clone.Bits = slices.Clone(m.Bits)
	return &clone
}

// Invert swaps the pixels in the set with those out of it.
func (m *Mask) Invert() *Mask {
	for i := range m.Bits {
		m.Bits[i] = ^m.Bits[i]
	}
	return m.trim()
}

// trim clears the bits past Width.
func (m *Mask) trim() *Mask {
	last := spanBits(m.Stride-1, 0, m.Width)
	for y := 1; y <= m.Height && m.Stride > 0; y++ {
		m.Bits[y*m.Stride-1] &= last
	}
	return m
}

// And keeps only the pixels that are also in other, which has the same size.
func (m *Mask) And(other *Mask) *Mask {
	for i, word := range other.Bits {
		m.Bits[i] &= word
	}
	return m
}

// Or adds the pixels of other, which has the same size.
func (m *Mask) Or(other *Mask) *Mask {
	for i, word := range other.Bits {
		m.Bits[i] |= word
	}
	return m
}

// AndNot takes out the pixels of other, which has the same size.
func (m *Mask) AndNot(other *Mask) *Mask {
	for i, word := range other.Bits {
		m.Bits[i] &^= word
	}
	return m
}

// Window returns a copy of the part r of the mask, which may reach past its bounds.
func (m *Mask) Window(r image.Rectangle) *Mask {
	window := NewMask(r.Dx(), r.Dy())
	for y := max(r.Min.Y, 0); y < min(r.Max.Y, m.Height); y++ {
		orShifted(window.Row(y-r.Min.Y), m.Row(y), r.Min.X)
	}
	return window.trim()
}

// orShifted sets each bit x of dst for which bit x+offset of src is set.
func orShifted(dst, src []uint64, offset int) {
	words, shift := offset>>6, uint(offset&63)
	from, to := max(-words-1, 0), min(len(dst), len(src)-words)
	if from >= to {
		return
	}
	var low uint64
	if from+words >= 0 {
		low = src[from+words]
	}
	for i, high := range src[from+words+1 : to+words] {
		dst[from+i] |= low>>shift | high<<1<<(63-shift)
		low = high
	}
	if dst[to-1] |= low >> shift; to+words < len(src) {
		dst[to-1] |= src[to+words] << 1 << (63 - shift)
	}
}

// Runs yields, for each run of set pixels in row y, its first column and the one after its last.
func (m *Mask) Runs(y int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		var carry uint64
		start := -1
		for i, word := range m.Row(y) {
			for changes := word ^ (word<<1 | carry); changes != 0; changes &= changes - 1 {
				x := i<<6 + bits.TrailingZeros64(changes)
				if start < 0 {
					start = x
					continue
				}
				if !yield(start, x) {
					return
				}
				start = -1
			}
			carry = word >> 63
		}
		if start >= 0 {
			yield(start, m.Width)
		}
	}
}

// Points yields the pixels of the set, row by row.
func (m *Mask) Points() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range m.Height {
			for i, word := range m.Row(y) {
				for ; word != 0; word &= word - 1 {
					if !yield(image.Pt(i<<6+bits.TrailingZeros64(word), y)) {
						return
					}
				}
			}
		}
	}
}

// rowsInUse returns the first row that has a set pixel, and the one after the last.
func (m *Mask) rowsInUse() (top, bottom int) {
	empty := func(y int) bool { return !slices.ContainsFunc(m.Row(y), func(word uint64) bool { return word != 0 }) }
	for bottom = m.Height; top < bottom && empty(top); {
		top++
	}
	for top < bottom && empty(bottom-1) {
		bottom--
	}
	return top, bottom
}

// Extent returns the smallest rectangle that holds the whole set.
func (m *Mask) Extent() image.Rectangle {
	top, bottom := m.rowsInUse()
	var extent image.Rectangle
	columns := NewMask(m.Width, 1)
	// Stopping once both side columns are seen spares a large picture a whole pass.
	for y := top; y < bottom && (!columns.Has(image.Pt(0, 0)) || !columns.Has(image.Pt(m.Width-1, 0))); y++ {
		orShifted(columns.Bits, m.Row(y), 0)
	}
	for x0, x1 := range columns.Runs(0) {
		extent = extent.Union(image.Rect(x0, top, x1, bottom))
	}
	return extent
}

// Keep takes out every pixel that is not in r.
func (m *Mask) Keep(r image.Rectangle) {
	for _, side := range [...]image.Rectangle{
		image.Rect(0, 0, m.Width, r.Min.Y), image.Rect(0, r.Max.Y, m.Width, m.Height),
		image.Rect(0, r.Min.Y, r.Min.X, r.Max.Y), image.Rect(r.Max.X, r.Min.Y, m.Width, r.Max.Y),
	} {
		m.Fill(side, false)
	}
}
