package solve

import (
	"context"
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

// state is a cell and the breaks spent on the way to it.
type state struct {
	at     image.Point
	breaks int
}

// reference returns the shortest length to every state, by relaxing moves until nothing improves.
func reference(m Maze, opts Options) map[state]float64 {
	open := func(p image.Point) bool { return m.Grid.Open(p.X, p.Y) }
	lengths := map[state]float64{}
	var pending []state
	reach := func(s state, length float64) {
		if old, seen := lengths[s]; s.breaks <= opts.BreakWalls && (!seen || length < old-tolerance) {
			lengths[s] = length
			pending = append(pending, s)
		}
	}
	if open(m.Start) {
		reach(state{m.Start, 0}, 0)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		from := pending[0]
		for _, step := range directions {
			to := from.at.Add(step)
			switch {
			case !to.In(m.Grid.Bounds()):
			case step.X != 0 && step.Y != 0:
				if opts.Diagonal && open(to) && open(image.Pt(to.X, from.at.Y)) && open(image.Pt(from.at.X, to.Y)) {
					reach(state{to, from.breaks}, lengths[from]+math.Sqrt2)
				}
			case open(to):
				reach(state{to, from.breaks}, lengths[from]+1)
			case m.Crossing == nil:
				reach(state{to, from.breaks + 1}, lengths[from]+1)
			default:
				if t := m.Crossing(from.at, step); t > 0 {
					reach(state{from.at.Add(step.Mul(t + 1)), from.breaks + 1}, lengths[from]+float64(t+1))
				}
			}
		}
	}
	return lengths
}

const tolerance = 1e-7

// check holds a search to the reference.
func check(t rapid.TB, m Maze, opts Options, got *Result) {
	t.Helper()
	lengths := reference(m, opts)
	want, wantBreaks := math.Inf(1), 0
	for breaks := range opts.BreakWalls + 1 {
		for _, goal := range m.Goals {
			if length, ok := lengths[state{goal, breaks}]; ok && m.Grid.Open(goal.X, goal.Y) && length < want-tolerance {
				want, wantBreaks = length, breaks
			}
		}
	}
	nearest := map[image.Point]float64{}
	for s, length := range lengths {
		if old, ok := nearest[s.at]; !ok || length < old {
			nearest[s.at] = length
		}
	}
	checkVisits(t, opts, got, nearest)
	if math.IsInf(want, 1) {
		if len(got.Path) > 0 {
			t.Fatalf("found %v where there is no route", got.Path)
		}
		for y := range m.Grid.Height {
			for x := range m.Grid.Width {
				if _, ok := nearest[image.Pt(x, y)]; got.Reached.Open(x, y) != (ok && m.Grid.Open(x, y)) {
					t.Fatalf("Reached is wrong at %d,%d", x, y)
				}
			}
		}
		return
	}
	checkPath(t, m, opts, got)
	if opts.Algorithm.Shortest() && (math.Abs(got.Path.Length()-want) > tolerance || len(got.Broken) != wantBreaks) {
		t.Fatalf("length %v with %d breaks, want %v with %d", got.Path.Length(), len(got.Broken), want, wantBreaks)
	}
}

func checkVisits(t rapid.TB, opts Options, got *Result, nearest map[image.Point]float64) {
	t.Helper()
	// The plain BFS also searches from the goal, where it may visit cells that the start cannot reach.
	if len(got.Path) > 0 && got.Visited > len(nearest) || len(got.Path) == 0 && got.Visited < len(nearest) {
		t.Fatalf("visited %d of %d reachable cells", got.Visited, len(nearest))
	}
	if opts.Record && len(got.Visits) != got.Visited {
		t.Fatalf("recorded %d of %d visits", len(got.Visits), got.Visited)
	}
	exact := opts.Algorithm != DFS && opts.Algorithm != Backtrack
	for _, v := range got.Visits {
		want, ok := nearest[image.Pt(int(v.X), int(v.Y))]
		if !ok || exact && math.Abs(float64(v.Distance)-want) > 1e-3 {
			t.Fatalf("visit %v, want distance %v", v, want)
		}
	}
}

// checkPath checks that the path joins the ends by allowed moves.
func checkPath(t rapid.TB, m Maze, opts Options, got *Result) {
	t.Helper()
	path := got.Path
	if len(path) == 0 || path[0] != m.Start || !slices.Contains(m.Goals, path[len(path)-1]) || got.Reached != nil {
		t.Fatalf("path %v does not join the ends", path)
	}
	walls := 0
	for i, to := range path[1:] {
		from := path[i]
		switch direction := slices.Index(directions[:], to.Sub(from)); {
		case direction < 0 || !to.In(m.Grid.Bounds()):
			t.Fatalf("jump from %v to %v", from, to)
		case direction >= 4 && (!opts.Diagonal || !m.Grid.Open(from.X, to.Y) || !m.Grid.Open(to.X, from.Y)):
			t.Fatalf("corner cut from %v to %v", from, to)
		case !m.Grid.Open(to.X, to.Y):
			walls++
		}
	}
	for _, broken := range got.Broken {
		walls -= len(broken)
	}
	if walls != 0 || len(got.Broken) > opts.BreakWalls {
		t.Fatalf("breaks %v do not account for the walls on %v", got.Broken, path)
	}
}

// straightAcross lets a break cross up to three wall cells.
func straightAcross(g *Grid) func(from, step image.Point) int {
	return func(from, step image.Point) int {
		for thickness := 1; thickness <= 3; thickness++ {
			if p := from.Add(step.Mul(thickness + 1)); g.Open(p.X, p.Y) {
				return thickness
			}
		}
		return 0
	}
}

// drawMaze draws a random maze. Its ends are spread evenly, and are seldom walls.
func drawMaze(t *rapid.T, width, height int) Maze {
	seed := rapid.Uint64().Draw(t, "seed")
	random := rand.New(rand.NewPCG(seed, 1))
	g := noise(width, height, []float64{0, 0.1, 0.25, 0.33, 0.38, 0.45, 0.7}[random.IntN(7)], seed)
	ends := make([]image.Point, 1+[]int{1, 1, 1, 1, 1, 2, 5, 0}[random.IntN(8)])
	for i := range ends {
		ends[i] = image.Pt(random.IntN(width), random.IntN(height))
		if random.IntN(10) > 0 {
			g.Set(ends[i].X, ends[i].Y, true)
		}
	}
	return Maze{Grid: g, Start: ends[0], Goals: ends[1:]}
}

func drawOptions(t *rapid.T, m *Maze, algorithm Algorithm) Options {
	if rapid.Bool().Draw(t, "crossing") {
		m.Crossing = straightAcross(m.Grid)
	}
	return Options{
		Algorithm:  algorithm,
		Diagonal:   rapid.Bool().Draw(t, "diagonal"),
		BreakWalls: rapid.IntRange(0, 10).Draw(t, "breaks"),
		Record:     rapid.Bool().Draw(t, "record"),
	}
}

func mustSearch(t rapid.TB, m Maze, opts Options) *Result {
	t.Helper()
	result, err := Search(context.Background(), m, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEverySearchMatchesTheReference(t *testing.T) {
	for algorithm := range Backtrack + 1 {
		t.Run(algorithm.String(), rapid.MakeCheck(func(t *rapid.T) {
			for range 5 {
				m := drawMaze(t, rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"))
				opts := drawOptions(t, &m, algorithm)
				check(t, m, opts, mustSearch(t, m, opts))
			}
		}))
	}
}

// Only blocks of several cells leave lines that are no lanes.
func TestCrossingsOfWideCorridorsMatchTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 2))
		blocks := func() (of []int) {
			for block := range 5 {
				of = append(of, slices.Repeat([]int{block}, 1+random.IntN(6))...)
			}
			return of
		}
		columns, rows, plan := blocks(), blocks(), noise(5, 5, 0.45, random.Uint64())
		m := drawMaze(t, len(columns), len(rows))
		for y, row := range rows {
			for x, column := range columns {
				m.Grid.Set(x, y, plan.Open(column, row))
			}
		}
		// A few places may be the only ones where a wall gives way.
		across, sparse := straightAcross(m.Grid), 1+random.IntN(3)*random.IntN(9)
		m.Crossing = func(from, step image.Point) int { return across(from, step) * oneIf((7*from.X+3*from.Y)%sparse == 0) }
		opts := Options{Algorithm: []Algorithm{BFS, Dijkstra}[random.IntN(2)], BreakWalls: 1 + random.IntN(3)}
		check(t, m, opts, mustSearch(t, m, opts))
	})
}

func TestGuidedCrossingsMatchThePlainSearch(t *testing.T) {
	m := widen(labyrinth(61, 0, 1), 10)
	m.Crossing = straightAcross(m.Grid)
	for _, k := range []int{2, 8, MaxBreakWalls} {
		got, want := mustSearch(t, m, Options{BreakWalls: k}), mustSearch(t, m, Options{BreakWalls: k, Record: true})
		checkPath(t, m, Options{BreakWalls: k}, got)
		if got.Visited > m.Grid.countOpen()/4 {
			t.Errorf("K=%d: it stopped at %d of %d cells", k, got.Visited, m.Grid.countOpen())
		}
		if got.Algorithm != AStar || want.Algorithm != BFS || len(got.Path) != len(want.Path) || len(got.Broken) != len(want.Broken) {
			t.Errorf("K=%d: %v has %d cells and %d breaks, and %v has %d and %d",
				k, got.Algorithm, len(got.Path), len(got.Broken), want.Algorithm, len(want.Path), len(want.Broken))
		}
	}
}

// Routes longer than waypointGap are put together from legs.
func TestLongRoutesMatchTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const width = 3 * waypointGap
		m := drawMaze(t, width, 4)
		m.Grid = noise(width, 4, 0.15, rapid.Uint64().Draw(t, "walls"))
		opts := drawOptions(t, &m, rapid.SampledFrom([]Algorithm{BFS, Dijkstra, AStar}).Draw(t, "algorithm"))
		check(t, m, opts, mustSearch(t, m, opts))
	})
}
