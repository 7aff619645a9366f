package solve

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// Backtrack gives up after backtrackMoves, which take about a second, plus backtrackMovesPerCell for each
// cell of the grid, so that a maze with no choices to retry is never too large.
const (
	backtrackMoves        = 20_000_000
	backtrackMovesPerCell = 2
)

// frame is a cell on the path that a depth-first search is trying.
type frame struct {
	distance int64
	cell     int32
	credit   uint8
	closed   uint8 // a bit for each direction that has been tried or ruled out
}

// depthFirst is DFS, which stops at its first route, and Backtrack, which is exhaustive: it goes on to
// every path that might be better.
type depthFirst struct {
	*board
	exhaustive bool
	limit      int64   // on the moves, if exhaustive
	distances  []int64 // of the latest visit to each cell, if exhaustive
	stack      []frame
	best       []frame
	shared     int // how many frames the stack and best have in common
}

// dfs returns the first route that it finds, or nil if there is none.
func (b *board) dfs(ctx context.Context) (Path, error) {
	return (&depthFirst{board: b}).run(ctx)
}

// backtrack returns a shortest route, or nil if there is none. It gives up after limit moves.
func (b *board) backtrack(ctx context.Context, limit int64) (Path, error) {
	// With no route there is no length to prune by, and one visit to each cell shows as much.
	if path, err := b.dfs(ctx); path == nil {
		return nil, err
	}
	clear(b.credit)
	b.visits = b.visits[:0]
	return (&depthFirst{board: b, exhaustive: true, limit: limit, distances: make([]int64, len(b.credit))}).run(ctx)
}

func (s *depthFirst) run(ctx context.Context) (Path, error) {
	next, more := frame{cell: s.origin().cell, credit: s.origin().credit}, true
	for moves := int64(1); more; moves++ {
		if moves%cancelInterval == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		s.visit(next.cell, next.credit, next.distance)
		if s.exhaustive {
			if moves > s.limit {
				return nil, fmt.Errorf("%w: backtracking gave up after %d moves; bfs finds a route as short", ErrTooMuchWork, s.limit)
			}
			s.distances[next.cell] = next.distance
		}
		switch {
		case !s.isGoal(next.cell):
			s.stack = append(s.stack, next)
		case !s.exhaustive:
			return s.follow(append(s.stack, next)), nil
		default:
			s.best = append(append(s.best[:s.shared], s.stack[s.shared:]...), next)
			s.shared = len(s.stack)
		}
		next, more = s.advance()
	}
	return s.follow(s.best), nil
}

// advance backs up until it has a move worth making, and reports false if there is none left.
func (s *depthFirst) advance() (frame, bool) {
	for ; len(s.stack) > 0; s.stack = s.stack[:len(s.stack)-1] {
		s.shared = min(s.shared, len(s.stack))
		if next, ok := s.choose(&s.stack[len(s.stack)-1]); ok {
			return next, true
		}
	}
	return frame{}, false
}

// choose closes and returns a frame's next move. DFS takes the directions in order. Backtrack takes the
// most promising first, which soon gives it a tight bound.
func (s *depthFirst) choose(from *frame) (chosen frame, ok bool) {
	var chosenBit uint8
	least := int64(math.MaxInt64)
	for direction := range s.offsets {
		bit := uint8(1) << direction
		if from.closed&bit != 0 {
			continue
		}
		m := s.move(from.cell, direction, from.credit)
		next := frame{distance: from.distance + m.length, cell: m.to, credit: m.credit}
		hope, worthwhile := s.weigh(next)
		if !worthwhile {
			from.closed |= bit
		} else if hope < least {
			chosen, chosenBit, least = next, bit, hope
			if !s.exhaustive {
				break
			}
		}
	}
	from.closed |= chosenBit
	return chosen, chosenBit != 0
}

// weigh returns the least length of a route through a frame. A move is not worthwhile if it does no better
// than the last visit to its cell, which rules out the cells on the path, or cannot beat the best route.
func (s *depthFirst) weigh(f frame) (hope int64, worthwhile bool) {
	if !s.exhaustive {
		return 0, f.credit > s.credit[f.cell]
	}
	if f.credit == 0 || f.credit <= s.credit[f.cell] && f.distance >= s.distances[f.cell] {
		return 0, false
	}
	hope = f.distance + s.estimate(f.cell)
	if len(s.best) == 0 {
		return hope, true
	}
	bound := s.best[len(s.best)-1]
	return hope, hope < bound.distance || hope == bound.distance && f.credit > bound.credit
}

func (b *board) follow(frames []frame) Path {
	path := slices.Grow(Path(nil), len(frames))
	for _, f := range frames {
		path = path.lineTo(b.point(f.cell))
	}
	return path
}
