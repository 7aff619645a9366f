package solve

import (
	"context"
	"errors"
	"image"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestInvalidSearchesAreRefused(t *testing.T) {
	good := field(10, 0)
	for name, c := range map[string]struct {
		m    Maze
		opts Options
	}{
		"no grid":         {Maze{}, Options{}},
		"empty grid":      {Maze{Grid: NewGrid(0, 3)}, Options{}},
		"too few bits":    {Maze{Grid: &Grid{Width: 70, Height: 2, Stride: 2, Bits: make([]uint64, 3)}}, Options{}},
		"too many cells":  {Maze{Grid: &Grid{Width: 1 << 20, Height: 1 << 20}}, Options{}},
		"start outside":   {Maze{Grid: good.Grid, Start: image.Pt(-1, 0)}, Options{}},
		"goal outside":    {Maze{Grid: good.Grid, Goals: []image.Point{{3, 3}, {0, 10}}}, Options{}},
		"negative breaks": {good, Options{BreakWalls: -1}},
		"too many breaks": {good, Options{BreakWalls: MaxBreakWalls + 1}},
		"algorithm":       {good, Options{Algorithm: Backtrack + 1}},
	} {
		if _, err := Search(t.Context(), c.m, c.opts); !errors.Is(err, ErrInvalid) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAlgorithmNames(t *testing.T) {
	for want := range Backtrack + 1 {
		if got, err := ParseAlgorithm(want.String()); got != want || err != nil {
			t.Errorf("%v came back as %v, %v", want, got, err)
		}
	}
	if _, err := ParseAlgorithm("greedy"); !errors.Is(err, ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

// fuse is a context that is cancelled once it has been asked a number of times.
type fuse struct {
	context.Context
	left atomic.Int64
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	m := spiral(601)
	options := []Options{{BreakWalls: 1}, {Record: true}}
	for algorithm := range Backtrack + 1 {
		options = append(options, Options{Algorithm: algorithm})
	}
	for _, opts := range options {
		ctx := &fuse{Context: t.Context()}
		ctx.left.Store(4)
		if result, err := Search(ctx, m, opts); result != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}

func TestBacktrackGivesUp(t *testing.T) {
	search := newBoard(field(300, 0.3), Options{Algorithm: Backtrack})
	if _, err := search.backtrack(t.Context(), 1000); !errors.Is(err, ErrTooMuchWork) {
		t.Errorf("got %v", err)
	}
}

func TestBadCrossingsAreNotTaken(t *testing.T) {
	g := NewGrid(4, 1)
	g.Set(0, 0, true)
	g.Set(3, 0, true)
	for _, thickness := range []int{-2, 0, 1, 3, 1 << 30} {
		m := Maze{Grid: g, Goals: []image.Point{{3, 0}}, Crossing: func(_, _ image.Point) int { return thickness }}
		if path := mustSearch(t, m, Options{BreakWalls: 5}).Path; len(path) > 0 {
			t.Errorf("thickness %d: got %v", thickness, path)
		}
	}
}

func TestMostBreaksAllowed(t *testing.T) {
	for walls, wantSteps := range map[int]int{MaxBreakWalls: 2 * MaxBreakWalls, MaxBreakWalls + 1: -1} {
		m := Maze{Grid: NewGrid(2*walls+1, 1), Goals: []image.Point{{2 * walls, 0}}}
		for i := range walls + 1 {
			m.Grid.Set(2*i, 0, true)
		}
		for algorithm := range Backtrack + 1 {
			if got := mustSearch(t, m, Options{Algorithm: algorithm, BreakWalls: MaxBreakWalls}).Path.Steps(); got != wantSteps {
				t.Errorf("%v through %d walls: %d steps, want %d", algorithm, walls, got, wantSteps)
			}
		}
	}
}

// This grid's cells are visited dozens of times each. All that is allocated, garbage included, must still
// come to less than half a byte for each cell and break.
func TestMemoryIsNotBreaksTimesGrid(t *testing.T) {
	const size = 500
	m := field(size, 0.4)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	result := mustSearch(t, m, Options{BreakWalls: MaxBreakWalls})
	runtime.ReadMemStats(&after)
	checkPath(t, m, Options{BreakWalls: MaxBreakWalls}, result)
	if perCell := (after.TotalAlloc - before.TotalAlloc) / (size * size); perCell > MaxBreakWalls/2 {
		t.Errorf("allocated %d bytes a cell", perCell)
	}
}
