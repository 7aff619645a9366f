package raster

// Swell grows the set into room as far as it can without changing its shape's topology:
// no two parts join, and no part meets itself again round an obstacle. Parts are joined across Sides.
// It returns m, which it changes.
func (m *Mask) Swell(room *Mask) *Mask {
	// Each sweep carries the growth any distance in its own direction, so a few leave only long winding cracks unfilled.
	const sweeps = 4
	empty := make([]uint64, m.Stride)
	row := func(y int) []uint64 {
		if y < 0 || y >= m.Height {
			return empty
		}
		return m.Row(y)
	}
	for sweep := range sweeps {
		for n := range m.Height {
			y := n
			if sweep%2 == 1 {
				y = m.Height - 1 - n
			}
			above, here, below := row(y-1), row(y), row(y+1)
			for i, free := range room.Row(y) {
				for grew := free&^here[i] != 0; grew; {
					before := here[i]
					// Neighbours in a row take turns, since two pixels that are each harmless may together close a gap.
					here[i] |= free & harmless(above, here, below, i) & 0x5555555555555555
					here[i] |= free & harmless(above, here, below, i) & 0xaaaaaaaaaaaaaaaa
					grew = here[i] != before
				}
			}
		}
	}
	return m
}

// harmless returns the pixels of word i whose neighbours in the set form exactly one arc: those whose Yokoi number is 1.
func harmless(above, here, below []uint64, i int) uint64 {
	nw, n, ne := neighbours(above, i)
	w, _, e := neighbours(here, i)
	sw, s, se := neighbours(below, i)
	a, b, c, d := e&^(ne&n), n&^(nw&w), w&^(sw&s), s&^(se&e)
	return (a ^ b ^ c ^ d) &^ (a&b | c&d)
}

// neighbours returns word i of a row between the same for the pixels to the left and to the right.
func neighbours(row []uint64, i int) (left, middle, right uint64) {
	left, middle, right = row[i]<<1, row[i], row[i]>>1
	if i > 0 {
		left |= row[i-1] >> 63
	}
	if i+1 < len(row) {
		right |= row[i+1] << 63
	}
	return left, middle, right
}
