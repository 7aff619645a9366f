package render

import (
	"cmp"
	"image/color"
	"slices"
)

// palette is a picture's palette as colours are added to it. The picture's own keep their indices.
type palette struct {
	colours color.Palette
	indices map[color.RGBA]uint8
	spare   []uint8 // indices that the picture has a colour for but does not use
}

// newPalette starts from a picture's colours. With used nil, all of them count as used.
func newPalette(colours color.Palette, used *[256]bool) *palette {
	p := &palette{colours: slices.Clone(colours), indices: make(map[color.RGBA]uint8, len(colours))}
	for i, c := range colours {
		if used == nil || used[i] {
			p.indices[premultiplied(c)] = uint8(i)
		} else {
			p.spare = append(p.spare, uint8(i))
		}
	}
	return p
}

// add returns the index of a colour, and fails if it is new and the palette already has limit colours.
func (p *palette) add(c color.RGBA, limit int) (uint8, bool) {
	index, ok := p.indices[c]
	switch {
	case ok:
		return index, true
	case len(p.spare) > 0:
		index, p.spare = p.spare[0], p.spare[1:]
		p.colours[index] = c
	case len(p.colours) < limit:
		index, p.colours = uint8(len(p.colours)), append(p.colours, c)
	default:
		return 0, false
	}
	p.indices[c] = index
	return index, true
}

// addWash adds every colour of a wash over every colour of the picture, and returns their indices by level and by the picture's index.
func (p *palette) addWash(w *wash) (washed [][256]uint8, ok bool) {
	if w == nil {
		return nil, true
	}
	washed = make([][256]uint8, len(w.colours))
	spare := slices.Clone(p.spare)
	for i, under := range slices.Clone(p.colours) {
		washed[0][i] = uint8(i)
		for level := 1; level < len(w.colours) && !slices.Contains(spare, uint8(i)); level++ {
			if washed[level][i], ok = p.add(over(w.colours[level], premultiplied(under)), 256); !ok {
				return nil, false
			}
		}
	}
	return washed, true
}

// A blend is a colour of ink over one of the palette.
type blend struct {
	colour color.RGBA // the result
	solid  bool
	runs   int
	index  uint8
}

// roughPixels is how many pixels of soft edge may take the nearest colour in place of their own.
// It lets the disc at the start share a small palette, where a whole soft line would not.
const roughPixels = 48

// addInk adds the colours that ink makes over the indices that under gives. It returns the index of each
// run, and the least depth from shallowest up that holds them.
func (p *palette) addInk(k *ink, shallowest int, under func(x, y int) uint8) (indices []uint8, depth int, ok bool) {
	blends, ofRun := p.blends(k, under)
	// Solid colours must have an entry, and of the others the most used come first.
	byNeed := slices.Clone(blends)
	slices.SortStableFunc(byNeed, func(a, b *blend) int { return cmp.Compare(b.need(), a.need()) })
	for depth = shallowest; depth <= 8; depth *= 2 {
		rough := 0
		for _, b := range byNeed {
			if b.index, ok = p.add(b.colour, 1<<depth); !ok {
				rough += b.need()
			}
		}
		if len(p.colours) > 1<<depth || rough > roughPixels {
			continue
		}
		for _, b := range blends {
			if _, exact := p.indices[b.colour]; !exact {
				b.index = uint8(p.colours.Index(b.colour))
			}
		}
		indices = make([]uint8, len(ofRun))
		for i, b := range ofRun {
			indices[i] = blends[b].index
		}
		return indices, depth, true
	}
	return nil, 0, false
}

// need is how many pixels would look rough without the blend. A solid colour counts as too many to bear.
func (b *blend) need() int {
	if b.solid {
		return b.runs + roughPixels
	}
	return b.runs
}

// blends returns the different colours that ink makes, and which of them each run has.
func (p *palette) blends(k *ink, under func(x, y int) uint8) (blends []*blend, ofRun []int32) {
	backdrop := make([]color.RGBA, len(p.colours))
	for i, c := range p.colours {
		backdrop[i] = premultiplied(c)
	}
	ofRun = make([]int32, 0, len(k.runs))
	known, last := map[color.RGBA]int32{}, int32(-1)
	for y := range len(k.starts) - 1 {
		for _, r := range k.row(y) {
			colour, solid := r.colour, r.colour.A == 255
			if !solid {
				colour = over(colour, backdrop[under(int(r.left), y)])
			}
			if last < 0 || blends[last].colour != colour {
				var ok bool
				if last, ok = known[colour]; !ok {
					last, known[colour] = int32(len(blends)), int32(len(blends))
					blends = append(blends, &blend{colour: colour})
				}
			}
			b := blends[last]
			b.runs, b.solid = b.runs+1, b.solid || solid
			ofRun = append(ofRun, last)
		}
	}
	return blends, ofRun
}
