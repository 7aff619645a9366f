package corridor

import (
	"image"
	"math/bits"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// blocks is a floor cut into rectangles that are each all open or all wall. The outermost are wall.
type blocks struct {
	floor *raster.Mask
	// columns and rows hold where each begins, and where the last ends.
	columns, rows []int
}

// planOfBlocks reads a text, or a drawing whose walls are all upright and on whole pixels. It returns nil for any other.
func planOfBlocks(floor *raster.Mask, text bool, openings []image.Point) *plan {
	b := blocksOf(floor)
	side := 1
	if !text {
		if p := b.planOfWalledCells(); p != nil {
			return p
		}
		side = divisor(b.rows, divisor(b.columns, 0))
	}
	if side == 0 {
		return &plan{floor: floor} // there is no floor
	}
	tiles := blocks{floor, evenly(b.columns, side), evenly(b.rows, side)}
	if p := tiles.planOfWalledCells(); p != nil {
		return p
	}
	if !text && !tiles.areCorridors() {
		return nil
	}
	p := tiles.plan(image.Pt(1, 1), 1)
	p.exits = p.spotsNear(openings...)
	return p
}

func blocksOf(floor *raster.Mask) blocks {
	b, edges := blocks{floor: floor}, make([]uint64, floor.Stride+1)
	blank := make([]uint64, floor.Stride)
	for y, above := 0, blank; y <= floor.Height; y++ {
		row := blank
		if y < floor.Height {
			row = floor.Row(y)
		}
		if !slices.Equal(row, above) {
			b.rows = append(b.rows, y)
			var carry uint64
			for i, word := range row {
				edges[i], carry = edges[i]|(word^(word<<1|carry)), word>>63
			}
			edges[len(row)] |= carry
		}
		above = row
	}
	for i, word := range edges {
		for ; word != 0; word &= word - 1 {
			b.columns = append(b.columns, 64*i+bits.TrailingZeros64(word))
		}
	}
	return b
}

// divisor returns the greatest that a number has in common with the gaps between some cuts.
func divisor(cuts []int, common int) int {
	for _, cut := range cuts {
		for gap := cut - cuts[0]; gap != 0; {
			common, gap = gap, common%gap
		}
	}
	return common
}

func evenly(cuts []int, step int) (even []int) {
	for i := 0; len(cuts) > 0 && cuts[0]+i <= cuts[len(cuts)-1]; i += step {
		even = append(even, cuts[0]+i)
	}
	return even
}

// bounds holds the blocks that may be open, which are counted from 1.
func (b blocks) bounds() image.Rectangle {
	return image.Rect(1, 1, max(len(b.columns), 1), max(len(b.rows), 1))
}

func (b blocks) middle(block image.Point) image.Point {
	return image.Pt((b.columns[block.X-1]+b.columns[block.X])/2, (b.rows[block.Y-1]+b.rows[block.Y])/2)
}

func (b blocks) open(block image.Point) bool {
	return block.In(b.bounds()) && b.floor.Has(b.middle(block))
}

// openAround counts the open blocks beside one.
func (b blocks) openAround(block image.Point) (count int) {
	for _, step := range sideSteps {
		if b.open(block.Add(step)) {
			count++
		}
	}
	return count
}

// areCorridors reports whether the blocks are cells, and not the pixels of something wider.
func (b blocks) areCorridors() bool {
	// Corridors of two tiles would have a square of four at half of them.
	const mostInSquares = 0.25
	open, squares := 0, 0
	for block := range raster.Pixels(b.bounds()) {
		if !b.open(block) {
			continue
		}
		if open++; b.open(block.Add(image.Pt(1, 0))) && b.open(block.Add(image.Pt(0, 1))) && b.open(block.Add(image.Pt(1, 1))) {
			squares++
		}
	}
	return float64(squares) < mostInSquares*float64(open)
}

// planOfWalledCells reads blocks that are by turns cells and the walls or doorways between them, or returns nil.
func (b blocks) planOfWalledCells() *plan {
	// An opening adds a row or column before the first cell.
	for _, first := range [...]image.Point{{1, 1}, {1, 2}, {2, 1}, {2, 2}} {
		if first.In(b.bounds()) && isEven(b.columns, first.X) && isEven(b.rows, first.Y) && b.hasWalledCells(first) {
			return b.plan(first, 2)
		}
	}
	return nil
}

// isEven reports whether every other band, from a first, is about as wide, and not far narrower than the walls between.
func isEven(cuts []int, first int) bool {
	// Rounding a scaled drawing varies its cells by up to one part in unevenness. A wall of over thickest cells is a margin.
	const unevenness, thickest = 4, 3
	width := cuts[first] - cuts[first-1]
	for i := first; i < len(cuts); i++ {
		if band := cuts[i] - cuts[i-1]; (i-first)%2 == 0 && unevenness*max(band-width, width-band) > width || band > thickest*width {
			return false
		}
	}
	return true
}

func (b blocks) hasWalledCells(first image.Point) bool {
	inner := b.bounds().Inset(1)
	for block := range raster.Pixels(b.bounds()) {
		if !b.open(block) {
			continue
		}
		switch across := image.Pt((block.X-first.X)&1, (block.Y-first.Y)&1); across {
		case image.Point{}:
			if !b.middle(block).In(b.floor.Bounds().Inset(1)) { // it has no room for a wall
				return false
			}
		case image.Pt(1, 1): // a post is left out only where no wall touches it
			if b.openAround(block) < len(sideSteps) {
				return false
			}
		default:
			if before, after := b.open(block.Sub(across)), b.open(block.Add(across)); !before && !after || before != after && block.In(inner) {
				return false
			}
		}
	}
	return true
}

// plan takes every block, or with a stride of 2 every other, for a cell.
func (b blocks) plan(first image.Point, stride int) *plan {
	p, size := &plan{floor: b.floor}, b.bounds().Max.Sub(first).Add(image.Pt(stride-1, stride-1)).Div(stride)
	spots := slices.Repeat([]int32{none}, size.X*size.Y)
	spotAt := func(square image.Point) int32 { return spots[square.Y*size.X+square.X] }
	var rooms []image.Point
	for square := range raster.Pixels(image.Rectangle{Max: size}) {
		block := first.Add(square.Mul(stride))
		if !b.open(block) {
			continue
		}
		spot, posts := p.add(b.middle(block)), 0
		spots[square.Y*size.X+square.X], p.squares = spot, append(p.squares, square)
		for _, step := range sideSteps {
			switch door, beyond := b.open(block.Add(step)), b.open(block.Add(step.Mul(stride))); {
			case door && beyond && step.X+step.Y < 0:
				p.ways = append(p.ways, [2]int32{spotAt(square.Add(step)), spot})
			case door && !beyond:
				p.exits = append(p.exits, spot)
			}
			if stride == 1 || !b.open(block.Add(step).Add(image.Pt(-step.Y, step.X))) {
				posts++
			}
		}
		if posts == 0 {
			rooms = append(rooms, square)
		}
	}
	for _, middle := range rooms {
		for square := range raster.Pixels(raster.Around(middle, 1)) {
			p.together = append(p.together, [2]int32{spotAt(middle), spotAt(square)})
		}
	}
	return p
}
