package solve_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazesolve/mazesolve/solve"
)

// floorWhere returns a grid that is open where a function of a cell's middle says so.
func floorWhere(width, height int, open func(x, y float64) bool) *solve.Grid {
	grid := solve.NewGrid(width, height)
	for y := range height {
		for x := range width {
			grid.Set(x, y, open(float64(x)+0.5, float64(y)+0.5))
		}
	}
	return grid
}

// thinWalled returns a plan's grid with its even rows and columns wall cells thick, and its odd ones corridor cells.
func thinWalled(plan []string, corridor, wall int) *solve.Grid {
	index := func(v float64) int { return int(v)/(corridor+wall)*2 + min(int(v)%(corridor+wall)/wall, 1) }
	size := func(n int) int { return n/2*(corridor+wall) + wall }
	return floorWhere(size(len(plan[0])), size(len(plan)), func(x, y float64) bool { return plan[index(y)][index(x)] != '#' })
}

func centreLine(t *testing.T, grid *solve.Grid, start, goal image.Point, opts solve.Options) (solve.Line, solve.Path) {
	t.Helper()
	result, err := solve.Search(t.Context(), solve.Maze{Grid: grid, Start: start, Goals: []image.Point{goal}}, opts)
	if err != nil {
		t.Fatal(err)
	}
	line, err := grid.CentreLine(t.Context(), result.Path)
	if err != nil {
		t.Fatal(err)
	}
	return line, result.Path
}

var forkedPlan = []string{
	"#########",
	"#     # #",
	"### # # #",
	"#   #   #",
	"# ##### #",
	"#   #   #",
	"#########",
}

func TestCentreLineIsSquareAndInTheMiddleWhateverTheSearch(t *testing.T) {
	for _, size := range [][2]int{{3, 1}, {9, 1}, {14, 2}, {8, 8}, {5, 20}, {70, 3}} {
		corridor, wall := size[0], size[1]
		middle := func(column, row int) solve.Point {
			at := func(i int) float64 { return float64(i*(corridor+wall)+wall) + float64(corridor)/2 }
			return solve.Point{X: at(column), Y: at(row)}
		}
		want := []solve.Point{middle(0, 0), middle(2, 0), middle(2, 1), middle(3, 1), middle(3, 2), middle(2, 2)}
		for _, opts := range []solve.Options{{}, {Algorithm: solve.DFS}, {Algorithm: solve.AStar}, {Diagonal: true}} {
			line, _ := centreLine(t, thinWalled(forkedPlan, corridor, wall), want[0].Cell(), want[5].Cell(), opts)
			// In a corridor of even width, an end is half a cell off the middle.
			stub := 1 - corridor%2
			if got := line.Points[1+stub : len(line.Points)-1-stub]; !slices.Equal(got, want[1:5]) || line.Corridor != float64(corridor) {
				t.Errorf("corridor %d, wall %d, %+v: got %v, want corners %v", corridor, wall, opts, line, want[1:5])
			}
		}
	}
}

func TestCentreLineIsThePathInNarrowCorridors(t *testing.T) {
	line, path := centreLine(t, thinWalled(forkedPlan, 1, 1), image.Pt(1, 1), image.Pt(5, 5), solve.Options{})
	if !slices.Equal(line.Points, path.Line().Points) || line.Corridor != 1 {
		t.Errorf("got %v for the path %v", line, path)
	}
}

// along calls do at close steps along a line, except near its ends.
func along(line solve.Line, do func(solve.Point)) {
	first, last := line.Points[0], line.Points[len(line.Points)-1]
	for i, to := range line.Points[1:] {
		for share := 0.0; share < 1; share += 1 / max(line.Points[i].Distance(to), 10) {
			if p := line.Points[i].Towards(to, share); min(p.Distance(first), p.Distance(last)) > 2*line.Corridor {
				do(p)
			}
		}
	}
}

func TestCentreLineFollowsARing(t *testing.T) {
	const radius, corridor = 100, 20
	centre := solve.Point{X: 120, Y: 120}
	ring := floorWhere(240, 240, func(x, y float64) bool {
		return math.Abs(centre.Distance(solve.Point{X: x, Y: y})-radius) < corridor/2
	})
	line, _ := centreLine(t, ring, image.Pt(20, 120), image.Pt(219, 110), solve.Options{})
	if math.Abs(line.Corridor-corridor) > 1.5 {
		t.Errorf("the corridor is %.1f wide, want %d", line.Corridor, corridor)
	}
	along(line, func(p solve.Point) {
		if off := math.Abs(centre.Distance(p) - radius); off > 1 {
			t.Fatalf("%v is %.1f from the middle of the ring", p, off)
		}
	})
}

func TestCentreLineIsCalmBetweenRaggedWallsAndPastJunctions(t *testing.T) {
	const corridor = 30
	random := rand.New(rand.NewPCG(1, 2))
	sin, cos := math.Sincos(0.2)
	turn := func(x, y float64) (along, across float64) { return x*cos + y*sin, y*cos - x*sin - 60 }
	grid := floorWhere(700, 300, func(x, y float64) bool {
		along, across := turn(x, y)
		branch := math.Mod(along, 160) < corridor && across > 0 && across < 70
		return branch || math.Abs(across) < corridor/2+2*random.Float64()-1
	})
	// The start is in a side branch, out of sight of the end.
	line, _ := centreLine(t, grid, image.Pt(153, 124), image.Pt(680, 199), solve.Options{})
	along(line, func(p solve.Point) {
		if _, across := turn(p.X, p.Y); math.Abs(across) > 1.5 {
			t.Fatalf("%v is %.1f from the middle", p, across)
		}
	})
}

func TestCentreLineFollowsACorridorThatIsSlightlyTurned(t *testing.T) {
	middle := func(x float64) float64 { return 30 + x/50 }
	grid := floorWhere(500, 150, func(x, y float64) bool { return math.Abs(y-middle(x)) < 15 || x < 30 && y > 30 })
	line, _ := centreLine(t, grid, image.Pt(15, 140), image.Pt(490, 39), solve.Options{})
	along(line, func(p solve.Point) {
		if p.X > 60 && math.Abs(p.Y-middle(p.X)) > 1.5 {
			t.Fatalf("%v is off the middle", p)
		}
	})
}

func TestCentreLineCrossesAnEmptyRoomDirectly(t *testing.T) {
	room := floorWhere(90, 60, func(_, _ float64) bool { return true })
	if line, _ := centreLine(t, room, image.Pt(5, 5), image.Pt(80, 50), solve.Options{}); len(line.Points) != 2 {
		t.Errorf("got %v", line.Points)
	}
}

// firstWallOn walks from cell to cell by steps across and down, as near to the straight line as they can keep.
func firstWallOn(grid *solve.Grid, at, to image.Point) (image.Point, bool) {
	way := to.Sub(at)
	across, down := max(way.X, -way.X), max(way.Y, -way.Y)
	for x, y := 0, 0; at != to && grid.Open(at.X, at.Y); {
		if (2*x+1)*down < (2*y+1)*across {
			at.X, x = at.X+way.X/across, x+1
		} else {
			at.Y, y = at.Y+way.Y/down, y+1
		}
	}
	return at, !grid.Open(at.X, at.Y)
}

func TestCentreLineJoinsTheEndsAndMeetsNoWall(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		width, height := 2+random.IntN(150), 2+random.IntN(100)
		grid := floorWhere(width, height, func(_, _ float64) bool { return true })
		// Strokes of every slope and length, down to specks.
		for range random.IntN(width*height/40 + 1) {
			x, y := random.Float64()*float64(width), random.Float64()*float64(height)
			sin, cos := math.Sincos(float64(random.IntN(4<<(seed%3))) * math.Pi / float64(int(2)<<(seed%3)))
			for step := range 1 + random.IntN(1+int(seed%40)) {
				if cell := image.Pt(int(x+cos*float64(step)), int(y+sin*float64(step))); cell.In(grid.Bounds()) {
					grid.Set(cell.X, cell.Y, false)
				}
			}
		}
		start, goal := image.Pt(random.IntN(width), random.IntN(height)), image.Pt(random.IntN(width), random.IntN(height))
		line, path := centreLine(t, grid, start, goal, [...]solve.Options{{}, {}, {}, {Algorithm: solve.DFS}, {Diagonal: true}}[seed%5])
		if len(path) == 0 {
			continue
		}
		if line.Points[0] != solve.Middle(start) || line.Points[len(line.Points)-1] != solve.Middle(goal) {
			t.Fatalf("seed %d: %v does not run from %v to %v", seed, line.Points, start, goal)
		}
		for i, to := range line.Points[1:] {
			if wall, met := firstWallOn(grid, line.Points[i].Cell(), to.Cell()); met {
				t.Fatalf("seed %d: the line from %v to %v meets the wall at %v", seed, line.Points[i], to, wall)
			}
		}
	}
}

func TestCentreLineStopsWhenCancelled(t *testing.T) {
	grid := thinWalled(forkedPlan, 9, 1)
	_, path := centreLine(t, grid, image.Pt(5, 5), image.Pt(25, 25), solve.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := grid.CentreLine(ctx, path); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCentreLineKeepsClearOfTipsThatLeaveAStraightWay(t *testing.T) {
	const corridor, wall, short = 20, 2, 3
	grid := thinWalled([]string{
		"###################################",
		"#                     #           #",
		"################### # # ######### #",
		"################### #   ######### #",
		"################################# #",
		"#                                 #",
		"# #################################",
		"#                                 #",
		"################################# #",
		"#                                 #",
		"# #################################",
		"#                                 #",
		"###################################",
	}, corridor, wall)
	// One wall rises to the line that another hangs to, and both stop short of it.
	tips := []image.Point{{220, 24 + short}, {242, 22 - short}}
	for y := 22 - short; y < 24+short; y++ {
		for x := range wall {
			grid.Set(tips[0].X+x, y, true)
			grid.Set(tips[1].X+x, y, true)
		}
	}
	line, _ := centreLine(t, grid, image.Pt(12, 12), image.Pt(360, 122), solve.Options{})
	along(line, func(p solve.Point) {
		for _, tip := range tips {
			if p.Distance(solve.Middle(tip)) < corridor/4 {
				t.Fatalf("%v grazes the tip at %v", line.Points, tip)
			}
		}
	})
}
