package solve

import (
	"image"
	"math/bits"
	"slices"
	"sort"
)

// minBlock is the least mean side of a grid's blocks at which filling its dead ends costs less than searching them.
const minBlock = 4

// withoutDeadEnds returns g with the dead ends filled in that hold neither end, or nil if g is not made of large blocks.
//
// A maze drawn with wide, straight corridors repeats each row and column many times over. The lines at which
// it changes cut it into blocks that are all open or all wall. A block with one open neighbour is on no shortest route.
func (g *Grid) withoutDeadEnds(start, goal image.Point) *Grid {
	tops, lefts := g.blockEdges()
	if tops == nil {
		return nil
	}
	// A border of wall spares the checks for the edge.
	stride := len(lefts) + 1
	open := make([]uint8, stride*(len(tops)+1))
	for row, y := range tops[:len(tops)-1] {
		words, blocks := g.Row(y), open[(row+1)*stride+1:]
		for column, x := range lefts[:len(lefts)-1] {
			blocks[column] = uint8(words[x>>6] >> (x & 63) & 1)
		}
	}
	blockOf := func(p image.Point) int { return sort.SearchInts(tops, p.Y+1)*stride + sort.SearchInts(lefts, p.X+1) }
	first, last := blockOf(start), blockOf(goal)
	for block := range open {
		for open[block] == 1 && block != first && block != last && open[block-stride]+open[block-1]+open[block+1]+open[block+stride] <= 1 {
			// At most one of these terms is not 0, so the sum is the step to the only neighbour.
			step := stride*(int(open[block+stride])-int(open[block-stride])) + int(open[block+1]) - int(open[block-1])
			open[block], block = 0, block+step
		}
	}

	pruned := NewGrid(g.Width, g.Height)
	for row, top := range tops[:len(tops)-1] {
		words := pruned.Row(top)
		for column, left := range lefts[:len(lefts)-1] {
			for x, right := left, lefts[column+1]; x < right && open[(row+1)*stride+column+1] == 1; x = x&^63 + 64 {
				words[x>>6] |= ^uint64(0) >> max(64-(right-x), 0) << (x & 63)
			}
		}
		for y := top + 1; y < tops[row+1]; y++ {
			copy(pruned.Row(y), words)
		}
	}
	return pruned
}

// blockEdges returns the first row and column of each block, followed by the grid's height and width.
// It returns nil as soon as the blocks prove too small.
func (g *Grid) blockEdges() (tops, lefts []int) {
	// slack lets a few thin blocks come first.
	const slack = 16
	changes := make([]uint64, g.Stride)
	for y := range g.Height {
		if y > 0 && slices.Equal(g.Row(y), g.Row(y-1)) {
			continue
		}
		if tops = append(tops, y); len(tops) > y/minBlock+slack {
			return nil, nil
		}
		var carry uint64
		for i, word := range g.Row(y) {
			changes[i] |= word ^ (word<<1 | carry)
			carry = word >> 63
		}
	}
	changes[0] |= 1
	for i, word := range changes {
		for ; word != 0; word &= word - 1 {
			if x := i<<6 + bits.TrailingZeros64(word); x < g.Width {
				lefts = append(lefts, x)
			}
		}
	}
	if len(tops)*minBlock > g.Height || len(lefts)*minBlock > g.Width {
		return nil, nil
	}
	return append(tops, g.Height), append(lefts, g.Width)
}
