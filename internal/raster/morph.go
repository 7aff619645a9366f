package raster

import (
	"image"
	"math"
	"slices"
	"sync"
)

// Grown returns the set widened by radius pixels on every side.
// The brush is an octagon: nearly a disc, yet the sum of four lines, each of which costs only its logarithm.
func (m *Mask) Grown(radius int) *Mask {
	slant := int(float64(radius)*(1-math.Sqrt2/2) + 0.3)
	straight := radius - 2*slant
	grown := NewMask(m.Width, m.Height)
	top, bottom := m.rowsInUse()
	if top == bottom {
		return grown
	}

	// With empty margins the rows form one long string of bits, which a plain loop can shift in any direction.
	stride, margin := m.Stride+radius/64+1, 2*radius+2
	size := (bottom - top + 2*margin) * stride
	scratch := scratchPool.Get().(*[]uint64)
	defer scratchPool.Put(scratch)
	*scratch = slices.Grow((*scratch)[:0], 2*size)[:2*size]
	clear(*scratch)
	from, to := (*scratch)[:size], (*scratch)[size:]
	for y := top; y < bottom; y++ {
		copy(from[(y-top+margin)*stride:], m.Row(y))
	}
	first, last := margin*stride, size-margin*stride
	for _, line := range [...]struct{ step, reach int }{{1, straight}, {64 * stride, straight}, {64*stride + 1, slant}, {64*stride - 1, slant}} {
		for done := 0; done < line.reach; {
			steps := min(2*done+1, line.reach-done)
			spill := steps*line.step/64 + 1
			first, last = max(first-spill, (margin-radius-1)*stride), min(last+spill, size-(margin-radius-1)*stride)
			spread(to, from, first, last, steps*line.step)
			from, to, done = to, from, done+steps
		}
	}
	for y := max(top-radius, 0); y < min(bottom+radius, m.Height); y++ {
		copy(grown.Row(y), from[(y-top+margin)*stride:])
	}
	return grown.trim()
}

var scratchPool = sync.Pool{New: func() any { return new([]uint64) }}

// spread sets dst[first:last] to src together with its copies moved by offset bits each way.
func spread(dst, src []uint64, first, last, offset int) {
	words, shift := offset>>6, uint(offset&63)
	dst = dst[first:last]
	here, before, after := src[first:][:len(dst)], src[first-words:][:len(dst)], src[first+words:][:len(dst)]
	if shift == 0 {
		for i := range dst {
			dst[i] = here[i] | before[i] | after[i]
		}
		return
	}
	earlier, later, back := src[first-words-1:][:len(dst)], src[first+words+1:][:len(dst)], (64-shift)&63
	for i := range dst {
		dst[i] = here[i] | before[i]<<shift | earlier[i]>>back | after[i]>>shift | later[i]<<back
	}
}

// Shrunk returns the set narrowed by radius pixels on every side, but not from the mask's own edges.
func (m *Mask) Shrunk(radius int) *Mask { return m.Clone().Invert().Grown(radius).Invert() }

// Opened returns the set without its parts that a brush of this radius does not fit into.
func (m *Mask) Opened(radius int) *Mask { return m.Shrunk(radius).Grown(radius) }

// Closed returns the set with the gaps filled that a brush of this radius does not fit into.
// The brush may reach past the mask's edges.
func (m *Mask) Closed(radius int) *Mask {
	margin := image.Pt(radius+1, radius+1)
	return m.Window(m.Bounds().Inset(-margin.X)).Grown(radius).Shrunk(radius).Window(m.Bounds().Add(margin))
}

// Clearance returns the distance from p to the nearest pixel of the set, and that pixel.
// It looks no farther than limit, and returns more than limit if there is none.
func (m *Mask) Clearance(p image.Point, limit int) (float64, image.Point) {
	best, nearest := limit*limit+1, p
	for dy := 0; dy*dy < best; dy++ {
		reach := int(math.Sqrt(float64(best - dy*dy)))
		for _, y := range [2]int{p.Y - dy, p.Y + dy} {
			if m.CountIn(image.Rect(p.X-reach, y, p.X+reach+1, y+1)) == 0 {
				continue
			}
			for dx := 0; dx*dx+dy*dy < best; dx++ {
				for _, q := range [2]image.Point{{p.X + dx, y}, {p.X - dx, y}} {
					if m.Has(q) {
						best, nearest = dx*dx+dy*dy, q
					}
				}
			}
		}
	}
	return math.Sqrt(float64(best)), nearest
}
