package solve

import (
	"context"
	"encoding/binary"
	"slices"
)

// walker is a visit on the front of a sweep: its cell in the low half, and its route's last stop in the high.
type walker int64

func (w walker) cell() int32 { return int32(w) }

func (w walker) stop(credit uint8) stop {
	return stop{cell: w.cell(), previous: int32(w >> 32), credit: credit}
}

// sweep is bestFirst for the contest problem: BFS with straight moves, where each wall cell is one break.
// It is several times as fast, as it needs no queue and hardly branches on the grid.
//
// The front is kept in order of credit, the richest first. So the first walker to reach a cell at some
// distance is the best one, and the first to reach a goal has broken the fewest walls.
func (b *board) sweep(ctx context.Context) ([]stop, error) {
	// While the sweep runs, b.credit holds the bar that a walker's credit must pass for it to step onto a
	// cell, toll included. Taking the terrain out again leaves 0 wherever the bar was never raised.
	copy(b.credit, b.terrain)
	b.unflagGoals(b.credit)
	defer b.unflagGoals(b.credit)
	defer xor(b.credit, b.terrain)

	origin := b.origin()
	b.credit[origin.cell] = origin.credit
	stops := trail{origin}
	// front[c] holds the walkers with credit c.
	front, next := make([][]walker, origin.credit+1), make([][]walker, origin.credit+1)
	front[origin.credit] = []walker{walker(origin.cell)}
	// No goal need be looked for until a route through open ground could have reached one.
	richest, poorest, soonest := origin.credit, origin.credit, int(b.estimate(origin.cell))
	for distance, width := 0, 0; richest >= poorest; distance++ {
		noting := (distance+1)%waypointGap == 0
		if (noting || width > waypointGap) && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		width = 0
		for credit := richest; credit >= poorest; credit-- {
			walkers := front[credit]
			if distance >= soonest {
				if i := slices.IndexFunc(walkers, func(w walker) bool { return b.isGoal(w.cell()) }); i >= 0 {
					return stops.route(walkers[i].stop(credit)), nil
				}
			}
			for i := 0; noting && i < len(walkers); i++ {
				walkers[i], stops = walker(len(stops))<<32|walker(walkers[i].cell()), append(stops, walkers[i].stop(credit))
			}
			width += len(walkers)
		}
		for credit := richest; credit >= poorest; credit-- {
			settled := len(next[credit])
			next[credit] = step(next[credit], front[credit], b.credit, walker(b.stride), uint32(credit))
			if credit > 1 { // with no break left, nobody has stepped on a wall
				next[credit], next[credit-1] = demote(b.terrain, next[credit], settled, next[credit-1])
			}
			front[credit] = front[credit][:0]
		}
		front, next = next, front
		poorest -= uint8(oneIf(len(front[poorest-1]) > 0))
		for richest >= poorest && len(front[richest]) == 0 {
			richest--
		}
		for poorest < richest && len(front[poorest]) == 0 {
			poorest++
		}
	}
	return nil, nil
}

// xor flips in dst the bits that are set in src. Both are whole words long.
func xor(dst, src []uint8) {
	for i := 0; i < len(dst); i += 8 {
		binary.LittleEndian.PutUint64(dst[i:], binary.LittleEndian.Uint64(dst[i:])^binary.LittleEndian.Uint64(src[i:]))
	}
}

// step appends to arrivals the moves of some walkers that pass a cell's bar, and raises those bars.
func step(arrivals, walkers []walker, bars []uint8, stride walker, credit uint32) []walker {
	n := len(arrivals)
	arrivals = slices.Grow(arrivals, 4*len(walkers))
	return arrivals[:n+stepInto(arrivals[n:cap(arrivals)], walkers, bars, stride, credit)]
}

// stepInto is step into room that is sure to be enough. It returns how many arrived.
//
//go:noinline // in its caller, it would run out of registers
func stepInto(arrivals, walkers []walker, bars []uint8, stride walker, credit uint32) (n int) {
	try := func(to walker) {
		bar := &bars[uint32(to)]
		gap := int(*bar) - int(credit)
		passes := gap >> 63 // all ones if it does, and otherwise 0
		arrivals[n] = to
		n -= passes
		*bar -= uint8(gap & passes)
	}
	for _, w := range walkers {
		try(w + 1)
		try(w + stride)
		try(w - 1)
		try(w - stride)
	}
	return n
}

// demote moves the walkers that stand on walls, from some index on, to the list of those with less credit.
func demote(terrain []uint8, walkers []walker, from int, poorer []walker) (_, _ []walker) {
	i, j := from, len(poorer)
	poorer = slices.Grow(poorer, len(walkers)-from)
	poorer = poorer[:cap(poorer)]
	for _, w := range walkers[from:] {
		toll := int(terrain[uint32(w)] & wall)
		walkers[i], poorer[j] = w, w
		i, j = i+1-toll, j+toll
	}
	return walkers[:i], poorer[:j]
}
