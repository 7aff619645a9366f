package solve

import (
	"context"
	"image"
	"slices"
)

// The two waves advance in rounds, and look for each other only in between. A round's budget is counted in
// tiles and not in time, so the result does not depend on how the cores keep pace.
const (
	// A round is an eighth of the work so far, which bounds how far the waves run on after they have met.
	roundShare = 8
	// The shortest round is just worth its overhead. The longest keeps a wave's log in the core's cache.
	shortestRound, longestRound = 16, 16 << 10
	// A round shorter than this is over before a second core would have woken.
	sharedRound = 8 << 10
)

// roundAfter is the budget of the round that follows some work.
func roundAfter(work int) int { return min(max(work/roundShare, shortestRound), longestRound) }

// searchOutwards is the plain BFS for several goals, or none: one wave from the start, until it passes a goal.
func searchOutwards(ctx context.Context, m Maze) (*Result, error) {
	w := newWave(m.Grid, m.Start)
	goals := map[int]uint64{} // by tile
	for _, goal := range m.Goals {
		p := w.patchAt(goal)
		goals[p.tile] |= p.cells
	}
	amongGoals := func(p patch) uint64 { return p.cells & goals[p.tile] }
	for work := 0; len(w.front()) > 0; work += roundAfter(work) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		w.advance(roundAfter(work))
		if !slices.ContainsFunc(w.log[:w.starts[len(w.starts)-1]], func(p patch) bool { return amongGoals(p) != 0 }) {
			continue
		}
		goal, distance := w.nearest(amongGoals)
		path := make(Path, distance+1)
		path[distance] = goal
		w.retrace(ctx, path, distance, -1, distance)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return &Result{Path: path, Visited: countReached(&w.tiling, &w.tiling)}, nil
	}
	return &Result{Visited: countReached(&w.tiling, &w.tiling), Reached: w.reached()}, nil
}

// searchOneGoal is the plain BFS for one goal. Where there is no route it searches the whole grid after all, to say what the start can reach.
func searchOneGoal(ctx context.Context, m Maze) (*Result, error) {
	if plan := m.Grid.floorPlan(); plan != nil {
		plan.fillDeadEnds(m.Start, m.Goals[0])
		if path := plan.follow(m.Start, m.Goals[0]); path != nil {
			return &Result{Path: path, Visited: len(path)}, nil
		}
		if result, err := searchBothWays(ctx, Maze{Grid: plan.grid(), Start: m.Start, Goals: m.Goals}); err != nil || len(result.Path) > 0 {
			return result, err
		}
	}
	return searchBothWays(ctx, m)
}

// searchBothWays sends a wave from each end, until they meet.
func searchBothWays(ctx context.Context, m Maze) (*Result, error) {
	forward, backward := newWave(m.Grid, m.Start), newWave(m.Grid, m.Goals[0])
	var cores pair
	defer cores.release()
	var budget int
	advanceForward, advanceBackward := func() { forward.advance(budget) }, func() { backward.advance(budget) }
	for work, met := 0, false; !met; work += budget {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(forward.front()) == 0 {
			return &Result{Visited: countReached(&forward.tiling, &backward.tiling), Reached: forward.reached()}, nil
		}
		budget = roundAfter(work)
		cores.run(budget >= sharedRound && len(backward.front()) > 0, advanceForward, advanceBackward)
		// The backward front cuts every route, unless it has already passed the start.
		met = backward.reachedOf(backward.patchAt(m.Start)) != 0 ||
			slices.ContainsFunc(backward.front(), func(p patch) bool { return forward.reachedOf(p) != 0 })
	}

	cell, fromStart, fromGoal := meeting(forward, backward)
	result := &Result{Path: make(Path, fromStart+fromGoal+1), Visited: countReached(&forward.tiling, &backward.tiling)}
	result.Path[fromStart] = cell
	cores.run(budget >= sharedRound,
		func() { forward.retrace(ctx, result.Path, fromStart, -1, fromStart) },
		func() { backward.retrace(ctx, result.Path, fromStart, +1, fromGoal) })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return result, nil
}

// meeting returns a cell on a shortest route, and its distance from each end. The waves must have met in
// their last round and not before, though they may have run through each other since.
func meeting(forward, backward *wave) (cell image.Point, fromStart, fromGoal int) {
	// Of all the cells that the forward wave has reached, the nearest to the goal is on a shortest route.
	cell, fromGoal = backward.nearest(forward.reachedOf)
	if fromGoal > backward.firstDepth() {
		return cell, forward.depth, fromGoal
	}
	// That cell may be older than the backward log. Then take the log's oldest cells, and ask the other way round.
	oldest := map[int]uint64{}
	for _, p := range backward.stride(0) {
		oldest[p.tile] = p.cells & backward.even
	}
	cell, fromStart = forward.nearest(func(p patch) uint64 { return p.cells & oldest[p.tile] })
	return cell, fromStart, fromGoal
}

// nearest returns the nearest cell in the log that a filter lets through, and its distance from the origin.
func (w *wave) nearest(filter func(patch) uint64) (cell image.Point, distance int) {
	for steps, colour := 0, w.even; ; steps, colour = steps+1, ^colour {
		for _, p := range w.stride(steps / 2) {
			if p.cells = filter(p) & colour; p.cells != 0 {
				return w.first(p), w.firstDepth() + steps
			}
		}
	}
}
