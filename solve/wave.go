package solve

import (
	"context"
	"image"
	"slices"
)

// wave is a breadth-first search from one cell. It moves its front a tile at a time, in strides of two steps.
//
// Between strides the front is every cell at the even distance depth, and those of the next distance that
// lie across a tile's side from one of them. So each tile can take its next two steps alone.
//
// Whether a tile's front goes on, or spills into the next tile, is as good as random. So the loops here do
// not branch on it: they always write an entry, and add 0 or 1 to the count.
type wave struct {
	tiling
	depth int
	// log holds the cells that each stride of this round passed, and then the front's even cells. Entry i
	// is log[starts[i]:starts[i+1]]. The slice is longer than it is filled.
	log    []patch
	starts []int

	// Scratch space for one stride.
	gains         []uint64
	edges, spills []patch
	// sideways holds what to add to a tile's number for the tile to its left and right, by column in the strip.
	sideways [stripTiles]struct{ left, right int }

	_ [64]byte // two waves run on two cores, and must not share a cache line
}

// newWave starts a wave from an open cell.
func newWave(g *Grid, origin image.Point) *wave {
	w := &wave{tiling: newTiling(g), starts: []int{0, 0}}
	for column := range w.sideways {
		w.sideways[column].left, w.sideways[column].right = -1, 1
	}
	nextStrip := (w.rows-1)*stripTiles + 1
	w.sideways[0].left, w.sideways[stripTiles-1].right = -nextStrip, nextStrip
	w.even = chequers ^ -uint64((origin.X+origin.Y)&1)
	w.reserve(0, 1)
	first := []patch{w.patchAt(origin)}
	n := w.enter(first, w.log)
	w.starts[1] = n + w.enter(w.spill(first), w.log[n:])
	w.noteFront()
	return w
}

// stride returns the i-th entry of the log.
func (w *wave) stride(i int) []patch { return w.log[w.starts[i]:w.starts[i+1]] }

func (w *wave) front() []patch { return w.stride(len(w.starts) - 2) }

// firstDepth is the depth at which this round began.
func (w *wave) firstDepth() int { return w.depth - 2*(len(w.starts)-2) }

// advance runs a round: it takes whole strides until it has handled budget tiles or has nowhere to go.
func (w *wave) advance(budget int) {
	from, to := 0, copy(w.log, w.front())
	w.starts = append(w.starts[:0], from, to)
	for from < to && from < budget {
		w.reserve(to, to-from)
		spread(w.blocks, w.log[from:to], w.gains, ^w.even, unmarking(w.depth))
		kept, edges := sift(w.log[from:to], w.gains, w.even, w.log[to:], w.edges[:to-from])
		end := to + kept
		end += w.enter(w.spill(edges), w.log[end:])
		// An even cell that has come in at a corner touches a third tile.
		end += w.enter(w.spill(w.edges), w.log[end:])
		from, to = to, end
		w.starts = append(w.starts, to)
		w.depth += 2
	}
	w.noteFront()
}

// reserve makes room for a stride from a front of some width, which ends the log's first used entries.
func (w *wave) reserve(used, width int) {
	// A tile's front can spill into four tiles, and round their corners into four more.
	if room := used + 9*width + 1; len(w.log) < room {
		w.log = append(make([]patch, 0, 2*room), w.log[:used]...)[:2*room]
	}
	if len(w.gains) < width {
		w.gains, w.edges = make([]uint64, 2*width), make([]patch, 0, 2*width)
	}
}

// noteFront fills in the cells of the log's last entry.
func (w *wave) noteFront() {
	front := w.front()
	for i, p := range front {
		front[i].cells = w.at(p.tile).front() & w.even
	}
}

// spread takes two steps within each tile of the front. It fills in the cells that it passed, and puts in
// gains those that have yet to spill. The lists are left to sift, as one loop would run out of registers.
func spread(blocks []*block, front []patch, gains []uint64, odd, unmark uint64) {
	gains = gains[:len(front)]
	for i := range front {
		p := &front[i]
		t := &blocks[uint(p.tile)/blockTiles].tiles[uint(p.tile)%blockTiles]
		cells := t.front()
		// An odd cell that came from another tile need not spill back, but at a corner it touches a third.
		first := (beside(cells) | cells&corners) & odd & t.free
		cells |= first
		p.cells = cells
		free := t.free ^ cells
		gained := beside(cells)&free | first
		gains[i] = gained
		t.free, t.mark = free, (t.mark|gained)^cells&unmark
	}
}

// sift lists in kept the tiles where the front goes on, and in edges the gains that lie along a side.
//
//go:noinline // in its caller, it would run out of registers
func sift(front []patch, gains []uint64, even uint64, kept, edges []patch) (int, []patch) {
	gains = gains[:len(front)]
	k, e := 0, 0
	for i, gained := range gains {
		kept[k].tile = front[i].tile
		edges[e] = patch{gained, front[i].tile}
		k += oneIf(gained&even != 0)
		e += oneIf(gained&rim != 0)
	}
	return k, edges[:e]
}

// beside returns the cells of a tile that are one step from any of some cells.
func beside(cells uint64) uint64 {
	return cells&^rightSide<<1 | cells>>1&^rightSide | cells<<8 | cells>>8
}

// spill returns the cells of neighbouring tiles that are one step from some edges.
func (w *wave) spill(edges []patch) []patch {
	w.spills = slices.Grow(w.spills[:0], 4*len(edges))
	spills, n := w.spills[:4*len(edges)], 0
	for _, p := range edges {
		sideways := &w.sideways[p.tile&(stripTiles-1)]
		add := func(cells uint64, offset int) {
			spills[n] = patch{cells, p.tile + offset}
			n += oneIf(cells != 0)
		}
		add(p.cells<<56, -stripTiles)
		add(p.cells&leftSide<<7, sideways.left)
		add(p.cells>>7&leftSide, sideways.right)
		add(p.cells>>56, stripTiles)
	}
	return spills[:n]
}

// enter adds the free cells among the spills to the front. It lists the tiles that had no front before,
// and returns the list's length. It leaves in w.edges the even cells that came in at a corner.
func (w *wave) enter(spills, entered []patch) (n int) {
	edges, e := slices.Grow(w.edges[:0], len(spills))[:len(spills)], 0
	evenCorners := w.even & corners
	for _, p := range spills {
		index := uint(p.tile) / blockTiles
		if index >= uint(len(w.blocks)) {
			continue // off the grid
		}
		b := w.blocks[index]
		if b == nil {
			b = w.load(int(index))
		}
		t := &b.tiles[uint(p.tile)%blockTiles]
		fresh := p.cells & t.free
		entered[n].tile = p.tile
		n += oneIf(fresh != 0) & oneIf(t.front() == 0)
		t.mark |= fresh
		edges[e] = patch{fresh & evenCorners, p.tile}
		e += oneIf(fresh&evenCorners != 0)
	}
	w.edges = edges[:e]
	return n
}

// retrace walks from a cell that the wave has reached back to its origin, going straight on wherever it
// can. That cell is path[index], at the given distance, and the rest go in the path at steps of stride.
func (w *wave) retrace(ctx context.Context, path Path, index, stride, distance int) {
	at, heading := path[index], 0
	for distance--; distance >= 0; distance-- {
		if distance%cancelInterval == 0 && ctx.Err() != nil {
			return
		}
		for !w.passed(at.Add(directions[heading]), distance) {
			heading = (heading + 1) & 3
		}
		at, index = at.Add(directions[heading]), index+stride
		path[index] = at
	}
}

// passed reports whether a cell is behind the front, with the mark of a given distance.
func (w *wave) passed(cell image.Point, distance int) bool {
	if !w.grid.Open(cell.X, cell.Y) {
		return false
	}
	p := w.patchAt(cell)
	t := w.at(p.tile)
	return p.cells&^t.free&(t.mark^unmarking(distance)) != 0
}

// unmarking is all ones for the distances whose cells are left unmarked, and otherwise 0.
func unmarking(distance int) uint64 { return uint64(distance>>1&1) - 1 }

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
