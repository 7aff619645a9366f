package solve

import (
	"image"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestPlainBFSMatchesTheReference(t *testing.T) {
	// Sizes around the edges of tiles, strips and blocks.
	sizes := rapid.SampledFrom([]int{1, 2, 7, 8, 9, 23, 55, 56, 57, 63, 64, 65, 128, 131})
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			m := drawMaze(t, sizes.Draw(t, "width"), sizes.Draw(t, "height"))
			check(t, m, Options{}, mustSearch(t, m, Options{}))
		}
	})
}

func TestTheNearestOfManyGoalsIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t, 131, 70)
		m.Goals = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(0, 130).Draw(t, "x"), rapid.IntRange(0, 69).Draw(t, "y"))
		}), 2, 40).Draw(t, "goals")
		check(t, m, Options{}, mustSearch(t, m, Options{}))
	})
}

// The waves may run through each other by any amount in their last round.
func TestWavesMeetOnAShortestRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := labyrinth(101, rapid.Float64Range(0, 0.5).Draw(t, "loops"), rapid.Uint64().Draw(t, "seed"))
		room := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(2*rapid.IntRange(0, 49).Draw(t, "x")+1, 2*rapid.IntRange(0, 49).Draw(t, "y")+1)
		})
		for range 5 {
			m.Start, m.Goals[0] = room.Draw(t, "start"), room.Draw(t, "goal")
			got, want := mustSearch(t, m, Options{}), mustSearch(t, m, Options{Algorithm: Dijkstra})
			checkPath(t, m, Options{}, got)
			if got.Path.Steps() != want.Path.Steps() {
				t.Fatalf("%d steps, want %d", got.Path.Steps(), want.Path.Steps())
			}
		}
	})
}

func TestTwoCoresGiveTheSameResultAsOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	parted := field(1500, 0.1)
	for x := range 1500 {
		parted.Grid.Set(x, 900, false)
	}
	for name, m := range map[string]Maze{
		"perfect": labyrinth(1201, 0, 1), "looped": labyrinth(1001, 0.1, 2), "spiral": spiral(801), "noise": field(1200, 0.3), "parted": parted,
	} {
		runtime.GOMAXPROCS(1)
		want := mustSearch(t, m, Options{})
		if slow := mustSearch(t, m, Options{Algorithm: Dijkstra}); slow.Path.Steps() != want.Path.Steps() || !reflect.DeepEqual(slow.Reached, want.Reached) {
			t.Errorf("%s: %d steps, want %d, and the same cells reached", name, want.Path.Steps(), slow.Path.Steps())
		}
		runtime.GOMAXPROCS(2)
		for range 3 {
			if !reflect.DeepEqual(mustSearch(t, m, Options{}), want) {
				t.Errorf("%s: the result changed", name)
			}
		}
	}
}

func TestOpenRoomIsCrossedWithFewTurns(t *testing.T) {
	for algorithm := range Backtrack + 1 {
		if corners := mustSearch(t, field(300, 0), Options{Algorithm: algorithm}).Path.Corners(); len(corners) > 5 {
			t.Errorf("%v turns at %v", algorithm, corners)
		}
	}
}

func TestFillingDeadEndsKeepsTheShortestRoute(t *testing.T) {
	filled := 0
	rapid.Check(t, func(t *rapid.T) {
		// Each cell of a small random plan becomes a block of its own width and height.
		sides := rapid.SliceOfN(rapid.IntRange(1, 19), 2, 9)
		widths, heights := sides.Draw(t, "widths"), sides.Draw(t, "heights")
		columns, rows := stretch(widths), stretch(heights)
		plan := rapid.SliceOfN(rapid.IntRange(0, 2), 81, 81).Draw(t, "plan")
		g := NewGrid(len(columns), len(rows))
		for y, row := range rows {
			for x, column := range columns {
				g.Set(x, y, plan[9*row+column] < 2)
			}
		}
		point := func(name string) image.Point {
			return image.Pt(rapid.IntRange(0, g.Width-1).Draw(t, name), rapid.IntRange(0, g.Height-1).Draw(t, name))
		}
		m := Maze{Grid: g, Start: point("start"), Goals: []image.Point{point("goal")}}
		if p := g.floorPlan(); p != nil && g.Open(m.Start.X, m.Start.Y) {
			if p.fillDeadEnds(m.Start, m.Goals[0]); !slices.Equal(p.grid().Bits, g.Bits) {
				filled++
			}
		}
		got, err := Search(t.Context(), m, Options{})
		if err != nil {
			t.Fatal(err)
		}
		check(t, m, Options{}, got)
	})
	if filled == 0 {
		t.Fatal("no grid had a dead end to fill")
	}
}

func TestAWidePerfectMazeIsFollowedByAShortestRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const size = 11
		small := labyrinth(size, 0, rapid.Uint64().Draw(t, "seed")).Grid
		sides := rapid.SliceOfN(rapid.IntRange(minBlock, 12), size, size)
		columns, rows := stretch(sides.Draw(t, "widths")), stretch(sides.Draw(t, "heights"))
		g := NewGrid(len(columns), len(rows))
		var open []image.Point
		for y, row := range rows {
			for x, column := range columns {
				if small.Open(column, row) {
					g.Set(x, y, true)
					open = append(open, image.Pt(x, y))
				}
			}
		}
		m := Maze{Grid: g, Start: rapid.SampledFrom(open).Draw(t, "start"), Goals: []image.Point{rapid.SampledFrom(open).Draw(t, "goal")}}
		got := mustSearch(t, m, Options{})
		check(t, m, Options{}, got)
		if got.Visited != len(got.Path) {
			t.Fatalf("visited %d cells for a path of %d", got.Visited, len(got.Path))
		}
	})
}

// stretch lists each block's number as many times as its side.
func stretch(sides []int) (blocks []int) {
	for block, side := range sides {
		blocks = append(blocks, slices.Repeat([]int{block}, side)...)
	}
	return blocks
}
