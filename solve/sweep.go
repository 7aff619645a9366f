package solve

import (
	"context"
	"slices"
)

// walker is a visit on the front of a sweep.
type walker struct{ cell, previous int32 }

// sweep is bestFirst for the contest problem: BFS with straight moves, where each wall cell is one break.
// It is several times as fast, as it needs no queue and hardly branches on the grid.
//
// The front is kept in order of credit, the richest first. So the first walker to reach a cell at some
// distance is the best one, and the first to reach a goal has broken the fewest walls.
func (b *board) sweep(ctx context.Context) ([]stop, error) {
	origin := b.origin()
	b.credit[origin.cell] = origin.credit
	stops := trail{origin}
	// front[c] holds the walkers with credit c.
	front, next := make([][]walker, origin.credit+1), make([][]walker, origin.credit+1)
	front[origin.credit] = []walker{{cell: origin.cell}}
	richest, poorest := origin.credit, origin.credit
	var arrivals []walker
	for distance, work := 0, 0; richest >= poorest; distance++ {
		if work >= cancelInterval {
			if work = 0; ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
		for credit := richest; credit >= poorest; credit-- {
			walkers := front[credit]
			for i, w := range walkers {
				if b.isGoal(w.cell) {
					return stops.route(stop{cell: w.cell, previous: w.previous, credit: credit}), nil
				}
				if distance%waypointGap == waypointGap-1 {
					walkers[i].previous = int32(len(stops))
					stops = append(stops, stop{cell: w.cell, previous: w.previous, credit: credit})
				}
			}
		}
		for credit := richest; credit >= poorest; credit-- {
			work += len(front[credit])
			arrivals = b.step(front[credit], credit, arrivals)
			next[credit], next[credit-1] = b.sortByToll(arrivals, next[credit], next[credit-1])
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

// step returns the moves of some walkers that bring a cell more credit than it has had. It reuses arrivals.
func (b *board) step(walkers []walker, credit uint8, arrivals []walker) []walker {
	arrivals = slices.Grow(arrivals[:0], 4*len(walkers))[:4*len(walkers)]
	terrain, stride, n := b.terrain, b.stride, 0
	credits := b.credit[:len(terrain)]
	for _, w := range walkers {
		try := func(to int32) {
			left, had := int(credit)-int(terrain[to]&^goalFlag), int(credits[to])
			gain := left - had
			credits[to] = uint8(had + gain&^(gain>>63)) // the greater; max would branch
			arrivals[n] = walker{to, w.previous}
			n += oneIf(gain > 0)
		}
		try(w.cell + 1)
		try(w.cell + stride)
		try(w.cell - 1)
		try(w.cell - stride)
	}
	return arrivals[:n]
}

// sortByToll appends the arrivals on open cells to one list and those on walls to another.
func (b *board) sortByToll(arrivals, open, walled []walker) (_, _ []walker) {
	i, j := len(open), len(walled)
	open = slices.Grow(open, len(arrivals))[:i+len(arrivals)]
	walled = slices.Grow(walled, len(arrivals))[:j+len(arrivals)]
	terrain := b.terrain
	for _, w := range arrivals {
		toll := int(terrain[w.cell] & wall)
		open[i], walled[j] = w, w
		i, j = i+1-toll, j+toll
	}
	return open[:i], walled[:j]
}
