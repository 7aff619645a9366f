package solve

import (
	"context"
	"math/bits"
	"slices"
)

// waypointGap is how many steps apart a search notes where its routes have been.
//
// A search that may break K walls can visit a cell K+1 times, so noting every visit would take K times
// the grid. Noting one in 128 takes less than the grid for every K allowed. The legs between the winning
// route's waypoints are then found again, by searches so short that they can note everything.
const waypointGap = 128

// stop is a cell on a route, with the credit that the route has there.
type stop struct {
	cell     int32
	previous int32  // the stop before it on the trail
	band     uint16 // the route's length in gaps, wrapped round
	credit   uint8
}

// trail holds the stops of all routes, as a tree with the start first.
type trail []stop

// route returns the stops that lead to last, and last itself.
func (t trail) route(last stop) []stop {
	stops := append(make([]stop, 0, waypointGap+2), last) // room for a leg
	for at := last.previous; at != 0; at = t[at].previous {
		stops = append(stops, t[at])
	}
	stops = append(stops, t[0])
	slices.Reverse(stops)
	return stops
}

// bestFirst is BFS, Dijkstra and A*. It visits cells in order of length (plus the estimate, if it is
// guided) and then of breaks, and visits a cell again only with more breaks in hand.
type bestFirst struct {
	*board
	guided bool
	gapLog int // the gap between stops on the trail is 1<<gapLog units; at 0, every visit is a stop
	queue  queue
	trail  trail
}

// waypoints returns stops along a shortest route, or nil if there is none.
func (b *board) waypoints(ctx context.Context) ([]stop, error) {
	if b.Algorithm == BFS && b.Crossing == nil && !b.Record {
		return b.sweep(ctx)
	}
	search := bestFirst{board: b, guided: b.Algorithm == AStar, gapLog: bits.Len64(uint64(b.unit*waypointGap - 1))}
	return search.run(ctx, b.origin())
}

func (s *bestFirst) run(ctx context.Context, origin stop) ([]stop, error) {
	s.trail = append(s.trail[:0], origin)
	s.queue.reset()
	s.enqueue(origin.cell, origin.credit, 0, 0)
	for work := 1; ; work++ {
		if work%cancelInterval == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.queue.weed(s.outdone)
		}
		// Among equals, the newest takes A* straight across a room, and the oldest keeps BFS in its usual order.
		next, ok := s.queue.pop(s.guided)
		if !ok {
			return nil, nil
		}
		if s.outdone(next) {
			continue
		}
		credit, distance := ^uint8(next.key), int64(next.key>>8)
		if s.guided {
			distance -= s.estimate(next.cell)
		}
		s.visit(next.cell, credit, distance)
		here := stop{next.cell, next.previous, uint16(distance >> s.gapLog), credit}
		if s.isGoal(here.cell) {
			return s.trail.route(here), nil
		}
		last := here.previous
		if s.gapLog == 0 || here.band != s.trail[last].band {
			last, s.trail = int32(len(s.trail)), append(s.trail, here)
		}
		for direction, offset := range s.offsets {
			if to := here.cell + offset; s.toll(to) >= credit || s.credit[to] >= credit {
				continue // most moves fail here, without the cost of a call
			}
			if m := s.move(here.cell, direction, credit); m.credit > s.credit[m.to] {
				s.enqueue(m.to, m.credit, distance+m.length, last)
			}
		}
	}
}

// outdone reports whether an entry's cell has been visited with as much in hand.
func (s *bestFirst) outdone(e entry) bool { return ^uint8(e.key) <= s.credit[e.cell] }

func (s *bestFirst) enqueue(cell int32, credit uint8, distance int64, previous int32) {
	if s.guided {
		distance += s.estimate(cell)
	}
	s.queue.push(entry{uint64(distance)<<8 | uint64(^credit), cell, previous})
}

// join returns the path through the waypoints of a shortest route. It uses up the board.
func (b *board) join(ctx context.Context, waypoints []stop) (Path, error) {
	clear(b.credit)
	b.unflagGoals(b.terrain)
	b.Record = false
	search := bestFirst{board: b, guided: true}
	path := append(make(Path, 0, len(waypoints)*waypointGap), b.Start)
	for i, to := range waypoints[1:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		b.terrain[to.cell] |= goalFlag
		b.target = cellBounds(b.point(to.cell))
		leg, err := search.run(ctx, stop{cell: waypoints[i].cell, credit: waypoints[i].credit - to.credit + 1})
		if err != nil {
			return nil, err
		}
		for _, s := range leg {
			path = path.lineTo(b.point(s.cell))
		}
		b.terrain[to.cell] &^= goalFlag
		b.credit[to.cell] = 0
		for _, s := range search.trail {
			b.credit[s.cell] = 0
		}
	}
	return path, nil
}
