package solve

import (
	"bytes"
	"image"
	"math/bits"
	"slices"
	"sort"
)

// minBlock is the least mean side of a grid's blocks at which filling its dead ends costs less than searching them.
const minBlock = 4

// A floorPlan is a maze drawn with wide, straight corridors, which repeats each row and column many times over.
// The lines at which it changes cut it into blocks that are all open or all wall.
type floorPlan struct {
	tops, lefts []int
	// open is 1 for each open block, row by row. A border of wall spares the checks for the edge.
	open   []uint8
	stride int
}

// floorPlan returns nil if g is not made of large blocks.
func (g *Grid) floorPlan() *floorPlan {
	tops, lefts := g.blockEdges()
	if tops == nil {
		return nil
	}
	p := &floorPlan{tops: tops, lefts: lefts, stride: len(lefts) + 1}
	p.open = make([]uint8, p.stride*(len(tops)+1))
	for row, y := range tops[:len(tops)-1] {
		words, blocks := g.Row(y), p.open[(row+1)*p.stride+1:]
		for column, x := range lefts[:len(lefts)-1] {
			blocks[column] = uint8(words[x>>6] >> (x & 63) & 1)
		}
	}
	return p
}

func (p *floorPlan) blockOf(cell image.Point) int {
	return sort.SearchInts(p.tops, cell.Y+1)*p.stride + sort.SearchInts(p.lefts, cell.X+1)
}

// exits returns how many open neighbours a block has and, if it has one, the step to it.
func exits(open []uint8, block, stride int) (count, step int) {
	up, left, right, down := int(open[block-stride]), int(open[block-1]), int(open[block+1]), int(open[block+stride])
	return up + left + right + down, stride*(down-up) + right - left
}

// fillDeadEnds shuts the blocks that hold neither end and have one open neighbour, as they are on no shortest route.
func (p *floorPlan) fillDeadEnds(start, goal image.Point) {
	open, first, last := p.open, p.blockOf(start), p.blockOf(goal)
	for block := range open {
		for open[block] == 1 && block != first && block != last {
			count, step := exits(open, block, p.stride)
			if count > 1 {
				break
			}
			open[block], block = 0, block+step
		}
	}
}

// follow returns a shortest path if the blocks lead from start to goal without a fork, and otherwise nil.
// Nothing is gained by moving early, so the path enters each block at its nearest cell.
func (p *floorPlan) follow(start, goal image.Point) Path {
	open, steps := slices.Clone(p.open), 0
	stops := append(make([]image.Point, 0, bytes.Count(open, []byte{1})+2), start)
	stopAt := func(cell image.Point) {
		steps += span(stops[len(stops)-1], cell)
		stops = append(stops, cell)
	}
	at := start
	for block, last := p.blockOf(start), p.blockOf(goal); block != last; {
		count, step := exits(open, block, p.stride)
		if count != 1 {
			return nil
		}
		open[block], block = 0, block+step
		row, column := block/p.stride, block%p.stride
		at = image.Pt(min(max(at.X, p.lefts[column-1]), p.lefts[column]-1), min(max(at.Y, p.tops[row-1]), p.tops[row]-1))
		stopAt(at)
	}
	stopAt(image.Pt(goal.X, at.Y))
	stopAt(goal)
	path := make(Path, 0, steps+1)
	for _, stop := range stops {
		path = path.lineTo(stop)
	}
	return path
}

// grid returns the cells of the open blocks.
func (p *floorPlan) grid() *Grid {
	tops, lefts := p.tops, p.lefts
	g := NewGrid(lefts[len(lefts)-1], tops[len(tops)-1])
	for row, top := range tops[:len(tops)-1] {
		words := g.Row(top)
		for column, left := range lefts[:len(lefts)-1] {
			for x, right := left, lefts[column+1]; x < right && p.open[(row+1)*p.stride+column+1] == 1; x = x&^63 + 64 {
				words[x>>6] |= ^uint64(0) >> max(64-(right-x), 0) << (x & 63)
			}
		}
		for y := top + 1; y < tops[row+1]; y++ {
			copy(g.Row(y), words)
		}
	}
	return g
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
