package decide

import (
	"container/heap"
	"context"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// safestRoute returns the floor that a route between two joined places needs, and the shortest route on it.
// A wall that was missed can only add a false short cut, so nothing that is at all suspect is opened without need.
func safestRoute(ctx context.Context, w *walls.Walls, from, to image.Point, level uint8) (floor *raster.Mask, route []image.Point, err error) {
	const (
		// doorway is how many pitches each way a thread through suspect places is widened.
		doorway = 0.2
		// Two routes that keep within alongside pitches of each other take the same corridors.
		alongside = 0.85
	)
	all, safe := w.Below(level), w.Below(walls.Clear)
	if parts := safe.Components(raster.Sides); parts.At(from) < 0 || parts.At(from) != parts.At(to) {
		safe.Or(leastSuspect(w.Barrier, from, to, level).Grown(w.Pitches(doorway)).And(all))
	}
	safeRoute, err := shortest(ctx, safe, from, to)
	if err != nil {
		return nil, nil, err
	}
	beside := func(route []image.Point) *raster.Mask {
		line := raster.NewMask(all.Width, all.Height)
		for _, place := range route {
			line.Set(place, true)
		}
		return line.Grown(w.Pitches(alongside))
	}
	// Unless that makes a short cut, all along the route that the network takes for floor is opened, so that it keeps its true length and its line runs true.
	roomy := beside(safeRoute).And(all).AndNot(raster.AtLeast(w.Fine[network.Wall], walls.Clear)).Or(safe)
	if route, err = shortest(ctx, roomy, from, to); err != nil {
		return nil, nil, err
	}
	if near := beside(route); !slices.ContainsFunc(safeRoute, func(p image.Point) bool { return !near.Has(p) }) {
		safe, safeRoute = roomy, route
	}
	// What is suspect but touches no wall cannot be one.
	obstacles := safe.Clone().Invert().Components(raster.Corners)
	walled := obstacles.Overlaps(w.Floor.Clone().Invert())
	return safe.Or(obstacles.Select(func(part int) bool { return walled[part] == 0 })), safeRoute, nil
}

func shortest(ctx context.Context, floor *raster.Mask, from, to image.Point) ([]image.Point, error) {
	found, err := solve.Search(ctx, solve.Maze{Grid: (*solve.Grid)(floor), Start: from, Goals: []image.Point{to}}, solve.Options{})
	if err != nil {
		return nil, err
	}
	return found.Path, nil
}

// leastSuspect returns the suspect places on the way that has the least of them, of the ways that pass no barrier above a level.
func leastSuspect(barrier *image.Gray, from, to image.Point, level uint8) *raster.Mask {
	// The cost rises so steeply that a long way under a pencil line is cheaper than one step through a faint wall.
	var costs [256]float32
	for b := walls.Clear + 1; b <= int(level); b++ {
		costs[b] = float32(math.Exp(2 * network.Value(uint8(b))))
	}
	steps := [...]int{1: -barrier.Stride, barrier.Stride, -1, 1}
	// came holds the step by which each place was reached, or 0.
	came := make([]uint8, len(barrier.Pix))
	first, goal := barrier.PixOffset(from.X, from.Y), barrier.PixOffset(to.X, to.Y)
	came[first] = 1
	var free []int
	for waiting := (&queue{{first, 0}}); came[goal] == 0 && waiting.Len() > 0; {
		nearest := heap.Pop(waiting).(arrival)
		for free = append(free, nearest.at); len(free) > 0; {
			at := free[len(free)-1]
			free = free[:len(free)-1]
			for step := 1; step < len(steps); step++ {
				next := at + steps[step]
				if came[next] != 0 || barrier.Pix[next] > level {
					continue
				}
				if came[next] = uint8(step); barrier.Pix[next] <= walls.Clear {
					free = append(free, next)
				} else {
					heap.Push(waiting, arrival{next, nearest.cost + costs[barrier.Pix[next]]})
				}
			}
		}
	}
	suspect := raster.NewMask(barrier.Rect.Dx(), barrier.Rect.Dy())
	for at := goal; came[at] != 0; at -= steps[came[at]] {
		if barrier.Pix[at] > walls.Clear {
			suspect.Set(image.Pt(at%barrier.Stride, at/barrier.Stride), true)
		}
		if at == first {
			break
		}
	}
	return suspect
}

type arrival struct {
	at   int
	cost float32
}

// A queue is a heap of arrivals, the cheapest first.
type queue []arrival

func (q *queue) Len() int           { return len(*q) }
func (q *queue) Less(i, j int) bool { return (*q)[i].cost < (*q)[j].cost }
func (q *queue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *queue) Push(a any)         { *q = append(*q, a.(arrival)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
