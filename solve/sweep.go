package solve

import (
	"context"
	"encoding/binary"
	"slices"
)

// walker is a visit on the front of a sweep: its cell in the low half, and its route's last stop in the high.
type walker int64

func (w walker) cell() int32     { return int32(w) }
func (w walker) previous() int32 { return int32(w >> 32) }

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
	richest, poorest, underfoot := origin.credit, origin.credit, b.terrain[origin.cell]
	var arrivals []walker
	for distance := 1; richest >= poorest; distance++ {
		noting := distance%waypointGap == 0
		if (noting || len(arrivals) > waypointGap) && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for credit := richest; credit >= poorest && (noting || underfoot&goalFlag != 0); credit-- {
			for i, w := range front[credit] {
				here := stop{cell: w.cell(), previous: w.previous(), credit: credit}
				if b.isGoal(here.cell) {
					return stops.route(here), nil
				}
				front[credit][i], stops = walker(len(stops))<<32|walker(here.cell), append(stops, here)
			}
		}
		for credit := richest; credit >= poorest; credit-- {
			room := 4 * len(front[credit])
			arrivals = step(b.credit, walker(b.stride), front[credit], credit, slices.Grow(arrivals[:0], room)[:room])
			underfoot |= sortByToll(b.terrain, arrivals, &next[credit], &next[credit-1])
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

// step fills arrivals with the moves of some walkers that pass a cell's bar, and raises those bars.
func step(bars []uint8, stride walker, walkers []walker, credit uint8, arrivals []walker) []walker {
	n := 0
	try := func(to walker) {
		bar := &bars[uint32(to)]
		arrivals[n] = to
		n += oneIf(credit > *bar)
		*bar = uint8(max(uint32(credit), uint32(*bar))) // at 8 bits, max would branch
	}
	for _, w := range walkers {
		try(w + 1)
		try(w + stride)
		try(w - 1)
		try(w - stride)
	}
	return arrivals[:n]
}

// sortByToll appends the arrivals on open cells to one list and those on walls to another. It returns the
// union of their terrain.
func sortByToll(terrain []uint8, arrivals []walker, toOpen, toWalled *[]walker) (underfoot uint8) {
	open := slices.Grow(*toOpen, len(arrivals))
	walled := slices.Grow(*toWalled, len(arrivals))
	i, j := len(open), len(walled)
	open, walled = open[:cap(open)], walled[:cap(walled)]
	for _, w := range arrivals {
		ground := terrain[uint32(w)]
		underfoot |= ground
		open[i], walled[j] = w, w
		i, j = i+int(^ground&wall), j+int(ground&wall)
	}
	*toOpen, *toWalled = open[:i], walled[:j]
	return underfoot
}
