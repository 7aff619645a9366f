package corridor

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

func graphOf(t *testing.T, m Maze) *Graph {
	t.Helper()
	g, err := New(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func statsOf(t *testing.T, m Maze) Stats { return graphOf(t, m).Stats() }

// counts leaves out what truthOf does.
func counts(s Stats) Stats {
	s.Difficulty, s.Moves = 0, ""
	return s
}

func made(t *testing.T, o generate.Options) *generate.Maze {
	t.Helper()
	m, err := generate.New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// drawn returns a generated maze's floor as a faultless reader would.
func drawn(m *generate.Maze) Maze {
	floor := raster.Select(m.Picture(), func(c color.NRGBA) bool { return max(c.R, c.G) > 0x8c })
	shut := image.NewRGBA(m.Bounds())
	for edge := range m.Edges() {
		if edge.Outer {
			sketch.Line(2, edge.Line...).Print(shut, color.White)
		}
	}
	parts := raster.Select(shut, func(c color.NRGBA) bool { return c.A < 0x80 }).Components(raster.Sides)
	floor.AndNot(parts.Select(func(part int) bool { return part == parts.At(image.Point{}) }))
	maze := Maze{Maze: solve.Maze{Grid: (*solve.Grid)(floor), Start: m.Start, Goals: []image.Point{m.End}}}
	if m.Options().Ends == generate.Openings {
		maze.Openings = []image.Point{m.Start, m.End}
	}
	return maze
}

func written(t *testing.T, text []byte) Maze {
	t.Helper()
	m, err := textmaze.Read(bytes.NewReader(text), textmaze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Maze{Maze: m.Maze, Text: true}
}

func TestEveryShapeHasTheGeneratorsFigures(t *testing.T) {
	seeds, _ := strconv.ParseUint(os.Getenv("STATS_SEEDS"), 10, 64)
	for seed := range max(seeds, 24) {
		o := seeded(t, seed).Options()
		o.NoRoute = seed%3 == 2
		m := made(t, o)
		if got, want := counts(statsOf(t, drawn(m))), truthOf(m); got != want {
			t.Errorf("seed %d, %s: got %+v, want %+v", seed, describe(m), got, want)
		}
	}
}

func TestACornerThatIsCutOffAtItsMarkerIsStillACell(t *testing.T) {
	for seed := range uint64(4) {
		m := made(t, generate.Options{Shape: generate.Triangular, Width: 9, Corridor: 24, Wall: 5, Seed: seed})
		maze := drawn(m)
		(*raster.Mask)(maze.Grid).Fill(image.Rectangle{Max: m.Start.Add(image.Pt(0, 3))}, false)
		if got, want := counts(statsOf(t, maze)), truthOf(m); got != want {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
}

func TestAnOpeningsCellIsJoinedThoughItsFloorIsCutToAThread(t *testing.T) {
	tried := 0
	for seed := range uint64(12) {
		m := made(t, generate.Options{Shape: generate.Round, Width: 14, Corridor: 24, Wall: 3, Ends: generate.Openings, Seed: seed})
		maze := drawn(m)
		whole, f := graphOf(t, maze), newField(maze)
		if len(whole.links.of(whole.start)) != 1 {
			continue // a thread shows only one way on
		}
		tried++
		// The thread keeps to the walls, clear of the marks.
		for at := range f.floor.Clone().Points() {
			if raster.Distance(at, whole.spots[whole.start]) < f.pitch()*0.9 && f.clearance(sketch.Middle(at)) > 3 {
				(*raster.Mask)(maze.Grid).Set(at, false)
			}
		}
		if got, want := counts(statsOf(t, maze)), truthOf(m); got != want {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if tried == 0 {
		t.Error("no maze starts in a passage")
	}
}

func TestAMarkerThatIsLeftAsWallDoesNotDivideARing(t *testing.T) {
	m := seeded(t, 2073)
	maze := drawn(m)
	want := len(newField(maze).fitRings())
	for _, end := range []image.Point{m.Start, m.End} {
		(*raster.Mask)(maze.Grid).Fill(raster.Around(end, m.Options().Corridor/2), false) // to the walls, so that it is no speck
	}
	if got := len(newField(maze).fitRings()); got != want || got == 0 {
		t.Errorf("got %d cells, want %d", got, want)
	}
}

func TestTouchingLoopsAreNoRoomAndAHairlineRimMayStray(t *testing.T) {
	for _, seed := range []uint64{567, 709} {
		if m := seeded(t, seed); counts(statsOf(t, drawn(m))) != truthOf(m) {
			t.Errorf("%s: got %+v, want %+v", describe(m), statsOf(t, drawn(m)), truthOf(m))
		}
	}
}

func TestFiguresDoNotDependOnTheDrawing(t *testing.T) {
	for _, shape := range generate.Shapes() {
		var first Stats
		for i, o := range []generate.Options{{Corridor: 16, Wall: 3}, {Corridor: 48, Wall: 2}, {Corridor: 20, Wall: 8}} {
			o.Shape, o.Width, o.Loops, o.Seed = shape, 10, 0.3, 5
			if got := statsOf(t, drawn(made(t, o))); i == 0 {
				first = got
			} else if got != first {
				t.Errorf("%s, %d+%d: got %+v, want %+v", shape, o.Corridor, o.Wall, got, first)
			}
		}
	}
}

func TestSquareCellsAreAlikeAsTextPixelsAndFreehand(t *testing.T) {
	for seed := range uint64(6) {
		o := generate.Options{Width: 9, Height: 7, Loops: 0.5, Seed: seed, Corridor: 1, Margin: new(3)}
		text, _ := made(t, o).Text()
		want := statsOf(t, written(t, text))
		if counts(want) != truthOf(made(t, o)) || want.Moves == "" {
			t.Errorf("seed %d as text: got %+v, want %+v", seed, want, truthOf(made(t, o)))
		}
		o.Corridor = 24
		for _, o.Freehand = range []bool{false, true} {
			if got := statsOf(t, drawn(made(t, o))); got != want {
				t.Errorf("seed %d, freehand %v: got %+v, want %+v", seed, o.Freehand, got, want)
			}
		}
	}
}

func TestACentreRoomIsOnePlace(t *testing.T) {
	for _, shape := range generate.Shapes() {
		if got := statsOf(t, drawn(made(t, generate.Options{Shape: shape, Width: 12, Ends: generate.Centre}))); !got.Unique || got.Loops != 0 {
			t.Errorf("%s: got %+v", shape, got)
		}
	}
}

func TestMiddleLinesCountAFloorOfNoTiling(t *testing.T) {
	for seed := range uint64(4) {
		m := made(t, generate.Options{Width: 10, Freehand: true, Seed: seed})
		maze := drawn(m)
		p := newField(maze).planOfSkeleton()
		got, want := graphOfPlan(p, maze).Stats(), truthOf(m)
		if want.Grid = [2]int{}; counts(got) != want {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
}

func TestRoutesLeaveOutALoopThatHangsByOneWay(t *testing.T) {
	// The floor that is marked o is on a route.
	text := strings.Join([]string{
		"############",
		"#Soooo.#...#",
		"#o###o##.#.#",
		"#ooooo.....#",
		"#####o######",
		"#..##ooooE.#",
		"############",
	}, "\n")
	g := graphOf(t, written(t, []byte(strings.ReplaceAll(text, "o", "."))))
	routes := g.Routes()
	for y, line := range strings.Split(text, "\n") {
		for x, c := range line {
			if routes.Open(x, y) != strings.ContainsRune("oSE", c) {
				t.Errorf("%d,%d is %c, and on a route: %v", x, y, c, routes.Open(x, y))
			}
		}
	}
	// The cheapest route chooses at the start, and between three ways at 5,3.
	want := Stats{Loops: 2, DeadEnds: 2, Junctions: 3, Unreachable: 0.0625, Difficulty: 2.6, Grid: [2]int{10, 5}, Moves: "RRRRDDDDRRRR"}
	if got := g.Stats(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNoFloorOrAStartInAWall(t *testing.T) {
	for _, text := range []bool{false, true} {
		m := Maze{Maze: solve.Maze{Grid: solve.NewGrid(5, 5), Goals: []image.Point{{3, 3}}}, Text: text}
		if got := statsOf(t, m); got != (Stats{}) {
			t.Errorf("with no floor: %+v", got)
		}
		if m.Grid.Set(3, 3, true); statsOf(t, m).Unreachable != 1 {
			t.Errorf("from a wall: %+v", statsOf(t, m))
		}
	}
}
