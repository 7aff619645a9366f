// Package solve finds routes through a grid of open cells and walls. It knows nothing of pictures or files.
//
// [Search] is the one entry point. By default it runs a bit-parallel breadth-first search, on two cores
// if the grid is large. [Options] choose other searches, diagonal moves, wall breaking and a record of
// the visits. The same maze and options always give the same [Result].
//
// A search only reads its [Maze], so any number of searches may share one.
package solve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// MaxBreakWalls is the largest Options.BreakWalls.
const MaxBreakWalls = 100

// maxCells bounds a grid with its border, so that a cell's number fits 32 bits.
const maxCells = math.MaxInt32

var (
	// ErrInvalid is wrapped by the errors for a maze or options that cannot be searched.
	ErrInvalid = errors.New("invalid search")
	// ErrTooMuchWork is wrapped by the error with which Backtrack gives up.
	ErrTooMuchWork = errors.New("too much work")
)

// Options choose a search. The zero value finds a shortest route in four directions, as fast as possible.
type Options struct {
	Algorithm Algorithm
	// Diagonal allows diagonal moves of length √2, where the cell ahead and both cells beside the move
	// are open. BFS cannot weigh moves, so AStar runs in its place.
	Diagonal bool
	// BreakWalls is how many walls the route may break through, from 0 to MaxBreakWalls.
	// Of equally short routes, one with the fewest breaks is chosen. A Maze.Crossing makes moves of
	// many lengths, so AStar then runs in place of BFS, unless the visits are recorded.
	BreakWalls int
	// Record fills in Result.Visits. BFS then goes a cell at a time from the start alone, which is slower.
	Record bool
}

// Result is what a search found.
type Result struct {
	// Path is the route, including any wall cells that it breaks through. It is empty if there is none.
	Path Path
	// Broken holds the wall cells of each break, in order along the route.
	Broken []Path
	// Algorithm is the search that ran.
	Algorithm Algorithm
	// Visited is how many different cells the search visited.
	Visited int
	// Visits holds the first visit to each of them, in order, if Options.Record was set.
	Visits []Visit
	// Reached is nil if there is a route. Otherwise its open cells are those that the start can reach.
	Reached *Grid
}

// Visit is a search's arrival at a cell. It is small, as there may be one for every pixel of a picture.
type Visit struct {
	X, Y int32
	// Distance is the length of the way by which the search came, which is a shortest one unless the
	// search is DFS or Backtrack.
	Distance float32
}

// Search looks for a route from the maze's start to the nearest of its goals.
//
// No route is a Result with an empty Path, not an error. A start or goal on a wall has no route, even if
// walls may be broken. The error wraps ErrInvalid or ErrTooMuchWork, or is the context's.
func Search(ctx context.Context, m Maze, opts Options) (*Result, error) {
	if err := validate(m, opts); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if opts.Algorithm == BFS && (opts.Diagonal || opts.BreakWalls > 0 && m.Crossing != nil && !opts.Record) {
		opts.Algorithm = AStar
	}
	if !m.Grid.Open(m.Start.X, m.Start.Y) {
		return &Result{Algorithm: opts.Algorithm, Reached: NewGrid(m.Grid.Width, m.Grid.Height)}, nil
	}
	m.Goals = slices.DeleteFunc(slices.Clone(m.Goals), func(p image.Point) bool { return !m.Grid.Open(p.X, p.Y) })
	switch {
	case opts != Options{}:
		return searchCells(ctx, m, opts)
	case len(m.Goals) == 1:
		return searchOneGoal(ctx, m)
	default:
		return searchOutwards(ctx, m)
	}
}

func validate(m Maze, opts Options) error {
	g := m.Grid
	switch {
	case opts.Algorithm > Backtrack:
		return fmt.Errorf("%w: unknown %v", ErrInvalid, opts.Algorithm)
	case opts.BreakWalls < 0 || opts.BreakWalls > MaxBreakWalls:
		return fmt.Errorf("%w: the walls to break must be from 0 to %d, not %d", ErrInvalid, MaxBreakWalls, opts.BreakWalls)
	case g == nil || g.Width <= 0 || g.Height <= 0:
		return fmt.Errorf("%w: the grid is empty", ErrInvalid)
	case (float64(g.Width)+2)*(float64(g.Height)+2) > maxCells:
		return fmt.Errorf("%w: a grid of %d×%d is past the limit of %d cells", ErrInvalid, g.Width, g.Height, maxCells)
	case g.Stride < (g.Width+63)/64 || len(g.Bits)/g.Stride < g.Height:
		return fmt.Errorf("%w: the grid has too few bits for its size", ErrInvalid)
	}
	for _, ends := range [][]image.Point{{m.Start}, m.Goals} {
		if i := slices.IndexFunc(ends, func(p image.Point) bool { return !p.In(g.Bounds()) }); i >= 0 {
			return fmt.Errorf("%w: %d,%d is outside the %d×%d grid", ErrInvalid, ends[i].X, ends[i].Y, g.Width, g.Height)
		}
	}
	return nil
}
