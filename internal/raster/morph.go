package raster

import (
	"image"
	"math"
)

// Grown returns the set widened by radius pixels on every side.
// The brush is an octagon: nearly a disc, yet the sum of four lines, each of which costs only its logarithm.
func (m *Mask) Grown(radius int) *Mask {
	slant := int(float64(radius)*(1-math.Sqrt2/2) + 0.3)
	straight := radius - 2*slant
	grown, row := m.Clone(), make([]uint64, m.Stride)
	grown.smear(image.Pt(1, 0), straight, row)
	grown.smear(image.Pt(0, 1), straight, row)
	grown.smear(image.Pt(1, 1), slant, row)
	grown.smear(image.Pt(1, -1), slant, row)
	return grown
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

// Edge returns the pixels of the set that touch one outside it, at a side or a corner.
func (m *Mask) Edge() *Mask { return m.Clone().Invert().Grown(1).And(m) }

// smear spreads each pixel by reach steps, both ways, along a direction.
func (m *Mask) smear(direction image.Point, reach int, row []uint64) {
	for done := 0; done < reach; {
		// Steps no longer than what is covered already leave no holes, even beside an edge.
		steps := min(done+1, reach-done)
		m.orMoved(direction.Mul(steps), row)
		m.orMoved(direction.Mul(-steps), row)
		done += steps
	}
}

// orMoved adds to the set a moved copy of itself, going through the rows in the order that reads each before it changes.
func (m *Mask) orMoved(by image.Point, row []uint64) {
	y, step := 0, 1
	if by.Y > 0 {
		y, step = m.Height-1, -1
	}
	for ; uint(y-by.Y) < uint(m.Height); y += step {
		dst, src := m.Row(y), m.Row(y-by.Y)
		switch {
		case by.X == 0:
			for i, word := range src {
				dst[i] |= word
			}
			continue
		case by.Y == 0:
			src = row[:copy(row, src)]
		}
		orShifted(dst, src, -by.X)
	}
	m.trim()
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
