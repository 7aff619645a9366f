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
	tried    uint8 // directions tried so far
	first    uint8 // the direction tried first
}

// depthFirst is DFS, which stops at its first route, and Backtrack, which goes on to every path that
// might be better. It returns the route, or nil if there is none.
func (b *board) depthFirst(ctx context.Context) (Path, error) {
	var (
		exhaustive = b.Algorithm == Backtrack
		limit      = backtrackMoves + backtrackMovesPerCell*int64(b.Grid.Width*b.Grid.Height)
		stack      []frame
		best       []frame
		shared     int     // how many frames the stack and best have in common
		distances  []int64 // of the latest visit to each cell
		bound      = frame{distance: math.MaxInt64}
	)
	if exhaustive {
		distances = make([]int64, len(b.credit))
	}
	// worthwhile refuses a move that does no better than the last visit to its cell, which rules out
	// the cells on the path, or that cannot lead to a better route than the best.
	worthwhile := func(f frame) bool {
		if f.credit <= b.credit[f.cell] && (!exhaustive || f.distance >= distances[f.cell]) {
			return false
		}
		if best == nil {
			return true
		}
		hope := f.distance + b.estimate(f.cell)
		return hope < bound.distance || hope == bound.distance && f.credit > bound.credit
	}
	next := frame{cell: b.origin().cell, credit: b.origin().credit}
	for moves := int64(1); ; moves++ {
		if moves%cancelInterval == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		b.visit(next.cell, next.credit, next.distance)
		if exhaustive {
			if moves > limit {
				return nil, fmt.Errorf("%w: backtracking gave up after %d moves; bfs finds a route as short", ErrTooMuchWork, limit)
			}
			distances[next.cell], next.first = next.distance, b.bearing(next.cell)
		}
		if !b.isGoal(next.cell) {
			stack = append(stack, next)
		} else if !exhaustive {
			return b.follow(append(stack, next)), nil
		} else {
			best = append(append(best[:shared], stack[shared:]...), next)
			bound, shared = next, len(stack)
		}
		for found := false; !found; {
			if len(stack) == 0 {
				return b.follow(best), nil
			}
			if next, found = b.advance(&stack[len(stack)-1], worthwhile); !found {
				stack = stack[:len(stack)-1]
				shared = min(shared, len(stack))
			}
		}
	}
}

// advance returns the next worthwhile move from a frame.
func (b *board) advance(from *frame, worthwhile func(frame) bool) (frame, bool) {
	for int(from.tried) < len(b.offsets) {
		m := b.move(from.cell, int(from.first+from.tried)&(len(b.offsets)-1), from.credit)
		from.tried++
		if next := (frame{distance: from.distance + m.length, cell: m.to, credit: m.credit}); m.credit > 0 && worthwhile(next) {
			return next, true
		}
	}
	return frame{}, false
}

// bearing is the direction that best leads towards the target. Trying it first finds a tight bound early.
func (b *board) bearing(cell int32) uint8 {
	p := b.point(cell)
	step := p
	step.X = sign(min(max(p.X, b.target.Min.X), b.target.Max.X-1) - p.X)
	step.Y = sign(min(max(p.Y, b.target.Min.Y), b.target.Max.Y-1) - p.Y)
	if !b.Diagonal && step.X != 0 {
		step.Y = 0
	}
	return uint8(max(slices.Index(directions[:], step), 0))
}

func (b *board) follow(frames []frame) Path {
	path := slices.Grow(Path(nil), len(frames))
	for _, f := range frames {
		path = path.lineTo(b.point(f.cell))
	}
	return path
}
