package solve

import (
	"image"
	"math"
	"math/bits"
)

// tile is the state of 8×8 cells in one search, with cell (x, y) at bit 8y+x of each word.
//
//	free  mark
//	 1     0    open, and not reached yet
//	 1     1    on the front: to be spread from in the next stride
//	 0     -    a wall, or behind the front, where mark is bit 1 of the cell's distance
//
// One bit of the distance is enough to find the way back, because the distances of two neighbours differ
// by exactly 1: the nearer and the farther neighbours of a cell differ by 2.
type tile struct{ free, mark uint64 }

func (t tile) front() uint64 { return t.free & t.mark }

// The cells along a tile's sides.
const (
	leftSide   = 0x0101010101010101
	rightSide  = leftSide << 7
	topSide    = 0xff
	bottomSide = topSide << 56
	rim        = leftSide | rightSide | topSide | bottomSide
	corners    = (leftSide | rightSide) & (topSide | bottomSide)
	chequers   = 0xaa55aa55aa55aa55 // the cells whose x+y is even
)

const (
	// stripTiles is the width of a strip: one word of a Grid's row.
	stripTiles = 8
	// blockTiles is how many tiles are copied from the grid at a time: 64×64 cells.
	blockTiles = 64
	// largestBatch is the most blocks that are allocated at a time: a quarter of a megabyte.
	largestBatch = 256
)

// block is eight rows of tiles from a strip.
type block struct {
	tiles [blockTiles]tile
	open  int // how many of its cells are open
	_     int // keeps each tile within a cache line
}

// tiling is a grid in tiles, numbered row by row down one upright strip after another. A block is made
// only when the search comes to it, so time and memory go by the area searched and not by the grid's.
type tiling struct {
	grid   *Grid
	blocks []*block
	batch  []block // the latest allocation, as far as it is in use
	// rows is a strip's height in tiles. The last row is wall, and parts the strip from the next.
	rows int
	// even is the cells of any tile that are an even distance from the origin: its colour on a chessboard.
	even uint64
}

func newTiling(g *Grid) tiling {
	rows := (g.Height+7)/8 + 1
	tiles := (g.Width + 63) / 64 * rows * stripTiles
	return tiling{grid: g, blocks: make([]*block, (tiles+blockTiles-1)/blockTiles), rows: rows}
}

// patch is some of the cells of one tile.
type patch struct {
	cells uint64
	tile  int
}

// patchAt returns the patch that is one cell of the grid.
func (t *tiling) patchAt(p image.Point) patch {
	return patch{1 << (p.Y&7<<3 | p.X&7), (p.X>>6*t.rows+p.Y>>3)*stripTiles + p.X>>3&7}
}

// first returns the first cell of a patch.
func (t *tiling) first(p patch) image.Point {
	bit, row := bits.TrailingZeros64(p.cells), p.tile/stripTiles
	return image.Pt(row/t.rows*64+p.tile%stripTiles*8+bit%8, row%t.rows*8+bit/8)
}

// at returns a tile by its number. Until its block is made, all its cells count as unreached.
func (t *tiling) at(number int) tile {
	if b := t.blocks[uint(number)/blockTiles]; b != nil {
		return b.tiles[uint(number)%blockTiles]
	}
	return tile{free: math.MaxUint64}
}

// unreached returns the open cells of a tile that are farther than the front's even cells.
func (t *tiling) unreached(of tile) uint64 { return of.free &^ (of.mark & t.even) }

// reachedOf returns those of some open cells that the search has reached.
func (t *tiling) reachedOf(p patch) uint64 { return p.cells &^ t.unreached(t.at(p.tile)) }

// eachRow calls visit for each row of tiles in a block, with the place in Grid.Bits of the first of the
// words that the row covers, and the number of those words.
func (t *tiling) eachRow(index int, visit func(tiles *[stripTiles]tile, word, height int)) {
	g := t.grid
	firstRow := index * blockTiles / stripTiles
	strip, y := firstRow/t.rows, firstRow%t.rows*8
	for tiles := t.blocks[index].tiles[:]; len(tiles) > 0 && strip*64 < g.Width; tiles = tiles[stripTiles:] {
		visit((*[stripTiles]tile)(tiles), y*g.Stride+strip, min(g.Height-y, 8))
		if y += 8; y == t.rows*8 {
			strip, y = strip+1, 0
		}
	}
}

// load makes a block from the grid.
func (t *tiling) load(index int) *block {
	if len(t.batch) == cap(t.batch) {
		t.batch = make([]block, 0, min(2*cap(t.batch)+1, largestBatch))
	}
	t.batch = t.batch[:len(t.batch)+1]
	b := &t.batch[len(t.batch)-1]
	t.blocks[index] = b
	b.open = 0 // a new page that is read before it is written faults twice
	t.eachRow(index, func(tiles *[stripTiles]tile, word, height int) {
		var words [8]uint64
		rows, stride, open := t.grid.Bits, t.grid.Stride, 0
		for y := range height {
			words[y] = rows[word+y*stride]
		}
		transpose(&words)
		for x, cells := range &words {
			tiles[x].free = cells
			open += bits.OnesCount64(cells)
		}
		b.open += open
	})
	return b
}

// reached returns the cells that the search has reached.
func (t *tiling) reached() *Grid {
	g := t.grid
	reached := &Grid{Bits: make([]uint64, g.Stride*g.Height), Stride: g.Stride, Width: g.Width, Height: g.Height}
	for index, b := range t.blocks {
		if b == nil {
			continue
		}
		t.eachRow(index, func(tiles *[stripTiles]tile, word, height int) {
			var words [8]uint64
			for x := range words {
				words[x] = t.unreached(tiles[x])
			}
			transpose(&words)
			for y := range height {
				reached.Bits[word+y*g.Stride] = g.Bits[word+y*g.Stride] &^ words[y]
			}
		})
	}
	return reached
}

// countReached returns how many cells either of two searches of one grid has reached.
func countReached(a, b *tiling) int {
	count := 0
	for index := range a.blocks {
		// Where only one search has the block, it stands for both.
		one, other := a, b
		if a.blocks[index] == nil {
			one = b
		} else if b.blocks[index] == nil {
			other = a
		}
		if one.blocks[index] == nil {
			continue
		}
		count += one.blocks[index].open
		others := &other.blocks[index].tiles
		for i, t := range &one.blocks[index].tiles {
			count -= bits.OnesCount64(one.unreached(t) & other.unreached(others[i]))
		}
	}
	return count
}

// transpose swaps byte i of word j with byte j of word i. That turns eight rows into eight tiles, and back.
func transpose(w *[8]uint64) {
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	swap := func(a, b uint64, shift int, mask uint64) (_, _ uint64) {
		differ := (a>>shift ^ b) & mask
		return a ^ differ<<shift, b ^ differ
	}
	a, e := swap(w[0], w[4], 32, halves)
	b, f := swap(w[1], w[5], 32, halves)
	c, g := swap(w[2], w[6], 32, halves)
	d, h := swap(w[3], w[7], 32, halves)
	a, c = swap(a, c, 16, quarters)
	b, d = swap(b, d, 16, quarters)
	e, g = swap(e, g, 16, quarters)
	f, h = swap(f, h, 16, quarters)
	w[0], w[1] = swap(a, b, 8, eighths)
	w[2], w[3] = swap(c, d, 8, eighths)
	w[4], w[5] = swap(e, f, 8, eighths)
	w[6], w[7] = swap(g, h, 8, eighths)
}
