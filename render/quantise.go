package render

import (
	"image/color"
	"math"
	"slices"
)

// A bin gathers the colours that agree in their top six bits of red, green and blue.
type bin struct {
	colour color.RGBA // the first that was seen
	pixels int32
	index  uint8
}

func binOf(pixel []byte) int { return int(pixel[0]>>2)<<12 | int(pixel[1]>>2)<<6 | int(pixel[2]>>2) }

// quantise returns one palette, whose first colour is transparent, for pictures of opaque RGBA bytes, and each as indices into it.
func quantise(pictures [3][]byte) (colours color.Palette, indices [3][]uint8) {
	bins := make([]bin, 1<<18)
	var used []*bin
	for _, pix := range pictures {
		for ; len(pix) >= 4; pix = pix[4:] {
			b := &bins[binOf(pix)]
			if b.pixels++; b.pixels == 1 {
				b.colour, used = color.RGBA{pix[0], pix[1], pix[2], 255}, append(used, b)
			}
		}
	}
	slices.SortStableFunc(used, func(a, b *bin) int { return int(b.pixels - a.pixels) })
	// Colours are taken from the most common down, skipping any that is near one already taken. That
	// keeps the flat colours exact, and a small marker's too, which a choice by count alone would lose.
	var chosen []color.RGBA
	for least := 1; chosen == nil; least *= 2 {
		chosen = spreadColours(used, least)
	}
	colours = color.Palette{color.RGBA{}}
	for _, c := range chosen {
		colours = append(colours, c)
	}
	for _, b := range used {
		index, _ := nearest(chosen, b.colour)
		b.index = 1 + uint8(index)
	}
	for i, pix := range pictures {
		indices[i] = make([]uint8, len(pix)/4)
		for j := range indices[i] {
			indices[i][j] = bins[binOf(pix[4*j:])].index
		}
	}
	return colours, indices
}

// spreadColours picks the bins' colours that are a squared distance apart, or nil if a palette cannot hold them.
func spreadColours(bins []*bin, least int) (chosen []color.RGBA) {
	for _, b := range bins {
		if _, distance := nearest(chosen, b.colour); distance >= least {
			if len(chosen) == 255 {
				return nil
			}
			chosen = append(chosen, b.colour)
		}
	}
	return chosen
}

// nearest returns which of some colours is most like c, and its squared distance.
func nearest(colours []color.RGBA, c color.RGBA) (index, distance int) {
	distance = math.MaxInt
	for i, other := range colours {
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if d := r*r + g*g + b*b; d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}
