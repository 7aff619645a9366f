package solve

import (
	"image"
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
)

// tiling is a grid in tiles. They are stored in upright strips, so that cells near each other share a page
// of memory, and filled only when a search comes near, so that it pays for no page that it does not reach.
type tiling struct {
	grid  *Grid
	tiles []tile
	// loaded holds, for each block, one more than the number of its open cells, or 0 until it is filled.
	loaded []uint16
	// rows is a strip's height in tiles. The last row is wall, and parts the strip from the next.
	rows int
}

func newTiling(g *Grid) tiling {
	rows := (g.Height+7)/8 + 1
	blocks := ((g.Width+63)/64*rows*stripTiles + blockTiles - 1) / blockTiles
	return tiling{grid: g, tiles: make([]tile, blocks*blockTiles), loaded: make([]uint16, blocks), rows: rows}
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

// reachedOf returns those of some open cells that the search has reached.
func (t *tiling) reachedOf(p patch) uint64 {
	if t.loaded[p.tile/blockTiles] == 0 {
		return 0
	}
	return p.cells &^ t.tiles[p.tile].unreached()
}

// eachRow calls visit for each row of tiles in a block, with the place in Grid.Bits of the first of the
// words that the row covers, and the number of those words.
func (t *tiling) eachRow(block int, visit func(tiles *[stripTiles]tile, word, height int)) {
	g := t.grid
	first := block * blockTiles / stripTiles
	strip, y := first/t.rows, first%t.rows*8
	for row := first; row < first+blockTiles/stripTiles && strip*64 < g.Width; row++ {
		visit((*[stripTiles]tile)(t.tiles[row*stripTiles:]), y*g.Stride+strip, min(g.Height-y, 8))
		if y += 8; y == t.rows*8 {
			strip, y = strip+1, 0
		}
	}
}

// load fills a block from the grid.
func (t *tiling) load(block int) {
	open := 0
	t.eachRow(block, func(tiles *[stripTiles]tile, word, height int) {
		var words [8]uint64
		for y := range height {
			words[y] = t.grid.Bits[word+y*t.grid.Stride]
		}
		transpose(&words)
		for x, cells := range &words {
			tiles[x].free = cells
			open += bits.OnesCount64(cells)
		}
	})
	t.loaded[block] = uint16(open + 1)
}

// reached returns the cells that the search has reached.
func (t *tiling) reached() *Grid {
	g := t.grid
	reached := &Grid{Bits: make([]uint64, g.Stride*g.Height), Stride: g.Stride, Width: g.Width, Height: g.Height}
	for block, loaded := range t.loaded {
		if loaded == 0 {
			continue
		}
		t.eachRow(block, func(tiles *[stripTiles]tile, word, height int) {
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
	for block := range a.loaded {
		one, other := a, b
		if one.loaded[block] == 0 {
			one = b
		}
		if other.loaded[block] == 0 {
			other = a
		}
		if one.loaded[block] == 0 {
			continue
		}
		count += int(one.loaded[block]) - 1
		others := other.tiles[block*blockTiles:][:blockTiles]
		for i, t := range one.tiles[block*blockTiles:][:blockTiles] {
			count -= bits.OnesCount64(t.unreached() & others[i].unreached())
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
