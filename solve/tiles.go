package solve

import (
	"cmp"
	"image"
	"math"
	"math/bits"
)

// tile is the state of 8×8 cells in one search, with cell (x, y) at bit 8y+x of each word.
//
//	free  mark
//	 1     0    open, and not reached yet
//	 1     1    on the front: reached, but not spread from
//	 0     -    a wall, or behind the front, where mark is bit 1 of the cell's distance
//
// One bit of the distance is enough to find the way back, because the distances of two neighbours differ
// by exactly 1: the nearer and the farther neighbours of a cell differ by 2.
type tile struct{ free, mark uint64 }

func (t tile) front() uint64     { return t.free & t.mark }
func (t tile) unreached() uint64 { return t.free &^ t.mark }

// The cells along a tile's sides.
const (
	leftSide   = 0x0101010101010101
	rightSide  = leftSide << 7
	topSide    = 0xff
	bottomSide = topSide << 56
	rim        = leftSide | rightSide | topSide | bottomSide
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

// reachedOf returns those of some open cells that the search has reached.
func (t *tiling) reachedOf(p patch) uint64 { return p.cells &^ t.at(p.tile).unreached() }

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
		for y := range height {
			words[y] = t.grid.Bits[word+y*t.grid.Stride]
		}
		transpose(&words)
		for x, cells := range &words {
			tiles[x].free = cells
			b.open += bits.OnesCount64(cells)
		}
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
				words[x] = tiles[x].unreached()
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
		one, other := cmp.Or(a.blocks[index], b.blocks[index]), cmp.Or(b.blocks[index], a.blocks[index])
		if one == nil {
			continue
		}
		count += one.open
		for i, t := range &one.tiles {
			count -= bits.OnesCount64(t.unreached() & other.tiles[i].unreached())
		}
	}
	return count
}

// transpose swaps byte i of word j with byte j of word i. That turns eight rows into eight tiles, and back.
func transpose(w *[8]uint64) {
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	swap := func(i, j, shift int, mask uint64) {
		differ := (w[i]>>shift ^ w[j]) & mask
		w[i] ^= differ << shift
		w[j] ^= differ
	}
	for i := range 4 {
		swap(i, i+4, 32, halves)
	}
	for i := range 4 {
		swap(i+i&2, i+i&2+2, 16, quarters)
	}
	for i := range 4 {
		swap(2*i, 2*i+1, 8, eighths)
	}
}
