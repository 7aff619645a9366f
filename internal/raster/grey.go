package raster

import (
	"encoding/binary"
	"image"
	"slices"
)

// Histogram counts pixels by their level.
type Histogram [256]int

// Quantile returns the level at or below which the given share of the pixels lie.
func (h *Histogram) Quantile(share float64) int {
	total := 0
	for _, n := range h {
		total += n
	}
	seen := 0
	for level, n := range h {
		if seen += n; n > 0 && float64(seen) >= share*float64(total) {
			return level
		}
	}
	return 0
}

// Ramp is a soft threshold: it rises from 0 to 1 as x goes from low to high.
func Ramp[F float32 | float64](x, low, high F) F { return min(max((x-low)/(high-low), 0), 1) }

// AtLeast returns the pixels of g whose level is at least the one given.
func AtLeast(g *image.Gray, level uint8) *Mask {
	m := NewMask(g.Rect.Dx(), g.Rect.Dy())
	below := int(level) - 1
	for y := range m.Height {
		words := m.Row(y)
		for i := range words {
			var word uint64
			for _, v := range slices.Backward(g.Pix[y*g.Stride:][i<<6 : min((i+1)<<6, m.Width)]) {
				word = word<<1 | uint64(below-int(v))>>63
			}
			words[i] = word
		}
	}
	return m
}

// FillDark returns g with each dark feature narrower than 2*radius+1 filled with the level round it: a grey closing.
func FillDark(g *image.Gray, radius int) *image.Gray {
	// Each pass works down the columns, where whole rows combine at once; turning the picture serves the rows.
	g = brightest(transpose(brightest(g, radius, 0)), radius, 0)
	return brightest(transpose(brightest(g, radius, 255)), radius, 255)
}

// brightest gives each pixel the highest level within radius rows of it, or with flip 255 the lowest.
// By van Herk's method the cost does not depend on the radius: a window is the tail of one block and the head of the next.
func brightest(g *image.Gray, radius int, flip uint8) *image.Gray {
	height, block := g.Rect.Dy(), 2*radius+1
	out := image.NewGray(g.Rect)
	Strips(height, g.Rect.Dx(), func(left, right int) {
		running := make([]uint8, right-left)
		include := func(y int) {
			if y >= 0 && y < height {
				maxInto(running, greyRow(g, y)[left:right], flip, 0)
			}
		}
		for first := 0; first < height; first += block {
			clear(running)
			for y := first + block - 1; y >= first; y-- {
				if include(y - radius); y < height {
					copy(greyRow(out, y)[left:right], running)
				}
			}
			clear(running)
			for y := first; y < min(first+block, height); y++ {
				include(y + radius)
				maxInto(greyRow(out, y)[left:right], running, 0, flip)
			}
		}
	})
	return out
}

func greyRow(g *image.Gray, y int) []uint8 { return g.Pix[y*g.Stride:][:g.Rect.Dx()] }

func transpose(g *image.Gray) *image.Gray {
	const band = 16 // rows read together, so that each write fills part of a cache line
	width, height := g.Rect.Dx(), g.Rect.Dy()
	out := image.NewGray(image.Rect(0, 0, height, width))
	Strips(width, height, func(top, bottom int) {
		for y := top; y < bottom; y += band {
			for x := range width {
				column, from := out.Pix[x*height:][y:min(y+band, bottom)], y*g.Stride+x
				for i := range column {
					column[i] = g.Pix[from+i*g.Stride]
				}
			}
		}
	})
	return out
}

// maxInto sets each level of dst to max(dst, src^flipSrc)^flipDst, eight levels at a time.
func maxInto(dst, src []uint8, flipSrc, flipDst uint8) {
	const ones, high = 0x0101010101010101, 0x8080808080808080
	for ; len(dst) >= 8 && len(src) >= 8; dst, src = dst[8:], src[8:] {
		a, b := binary.LittleEndian.Uint64(dst), binary.LittleEndian.Uint64(src)^ones*uint64(flipSrc)
		atLeast := (a&^b | ^(a^b)&((a|high)-(b&^high))) & high
		keep := atLeast >> 7 * 255
		binary.LittleEndian.PutUint64(dst, (a&keep|b&^keep)^ones*uint64(flipDst))
	}
	for i := range dst {
		dst[i] = max(dst[i], src[i]^flipSrc) ^ flipDst
	}
}
