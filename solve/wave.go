package solve

import (
	"context"
	"image"
	"slices"
)

// wave is a breadth-first search from one cell, which moves its front a tile at a time.
//
// Whether a tile's front goes on, or spills into the next tile, is as good as random. So the loops here do
// not branch on it: they always write an entry, and add 0 or 1 to the count.
type wave struct {
	tiling
	// log holds the fronts of this round, one after another. Front i is log[starts[i]:starts[i+1]], and the
	// last of them, at distance depth, has not been spread from. The slice is longer than it is filled.
	log    []patch
	starts []int
	depth  int

	rims, spills []patch // scratch space for one step
	// sideways holds what to add to a tile's number for the tile to its left and right, by column in the strip.
	sideways [stripTiles]struct{ left, right int }

	_ [64]byte // two waves run on two cores, and must not share a cache line
}

// newWave starts a wave from an open cell. With no origin it is a wave that has ended.
func newWave(g *Grid, origins ...image.Point) *wave {
	w := &wave{tiling: newTiling(g), starts: []int{0, 0}}
	for column := range w.sideways {
		w.sideways[column].left, w.sideways[column].right = -1, 1
	}
	nextStrip := (w.rows-1)*stripTiles + 1
	w.sideways[0].left, w.sideways[stripTiles-1].right = -nextStrip, nextStrip
	for _, origin := range origins {
		w.log = append(w.log, w.patchAt(origin))
	}
	w.starts[1] = w.enter(w.log, w.log)
	return w
}

// layer returns the i-th front of this round.
func (w *wave) layer(i int) []patch { return w.log[w.starts[i]:w.starts[i+1]] }

func (w *wave) layers() int { return len(w.starts) - 1 }

func (w *wave) front() []patch { return w.layer(w.layers() - 1) }

// distance returns the distance from the origin of the i-th front of this round.
func (w *wave) distance(i int) int { return w.depth - (w.layers() - 1 - i) }

// advance runs a round: it takes whole steps until it has handled budget tiles or has nowhere to go.
func (w *wave) advance(budget int) {
	from, to := 0, copy(w.log, w.front())
	w.starts = append(w.starts[:0], from, to)
	for from < to && from < budget {
		width := to - from
		if room := 4*width + 1; len(w.spills) < room {
			w.rims, w.spills = make([]patch, 2*width), make([]patch, 2*room)
		}
		if room := to + 5*width + 1; len(w.log) < room {
			w.log = slices.Grow(w.log[:to], 2*max(room, budget)-to)
			w.log = w.log[:cap(w.log)]
		}
		kept := spread(w.blocks, w.log[from:to], w.log[to:], unmarking(w.depth))
		spills := w.spill(touching(w.log[from:to], w.rims), w.spills)
		from, to = to, to+kept+w.enter(w.spills[:spills], w.log[to+kept:])
		w.starts = append(w.starts, to)
		w.depth++
	}
	for i := from; i < to; i++ {
		w.log[i].cells = w.at(w.log[i].tile).front()
	}
}

// spread moves the front one step within each of its tiles, and fills in the cells that it moved from.
// It lists the tiles in which the front goes on, and returns the list's length.
func spread(blocks []*block, front, kept []patch, unmark uint64) (n int) {
	for i := range front {
		p := &front[i]
		kept[n].tile = p.tile
		t := &blocks[uint(p.tile)/blockTiles].tiles[uint(p.tile)%blockTiles]
		cells := t.front()
		p.cells = cells
		t.free ^= cells
		ahead := (cells&^rightSide<<1 | cells>>1&^rightSide | cells<<8 | cells>>8) & t.free
		t.mark = t.mark ^ cells&unmark | ahead
		n += oneIf(ahead != 0)
	}
	return n
}

// touching copies to rims the patches that touch a side of their tile.
func touching(front, rims []patch) []patch {
	n := 0
	for _, p := range front {
		rims[n] = p
		n += oneIf(p.cells&rim != 0)
	}
	return rims[:n]
}

// spill lists the cells of neighbouring tiles that are one step from the rims, and returns the list's length.
func (w *wave) spill(rims, spills []patch) (n int) {
	for _, p := range rims {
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
	return n
}

// enter adds the free cells among the spills to the front. It lists the tiles that had no front before,
// and returns the list's length.
func (w *wave) enter(spills, entered []patch) (n int) {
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
	}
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
