package imgmaze_test

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/solve"
)

// closed has places for two ends, 1 and 2, with a route of 20 cells between them.
const closed = `
	###########
	#1....#...#
	#.###.#.#.#
	#.#...#.#.#
	###.###.#.#
	#.......#2#
	#.###.###.#
	#...#...#.#
	###########`

func marked(first, second string) string {
	return strings.NewReplacer("1", first, "2", second).Replace(closed)
}

// gapped has two openings that are 8 cells apart round the outside, and 20 through the maze.
const gapped = `
	.............
	.#.###.#####.
	.#.#...#...#.
	.#.#.#####.#.
	.#.#.....#.#.
	.#.#####.#.#.
	.#.........#.
	.###.###.###.
	.#.....#...#.
	.###########.
	.............`

func TestColoursGiveTheDirection(t *testing.T) {
	upper, lower := image.Pt(1, 1), image.Pt(9, 5)
	for pair, start := range map[string]image.Point{"GR": upper, "RG": lower, "RB": upper, "BR": lower, "RR": upper, "BG": lower} {
		m, _ := mustSolve(t, sketch(1, marked(pair[:1], pair[1:])), imgmaze.Options{})
		if m.Start != start || m.StartSource != imgmaze.Marked {
			t.Errorf("%s: starts at %v (%s), want the marker at %v", pair, m.Start, m.StartSource, start)
		}
	}
}

func TestEitherEndMayBeGiven(t *testing.T) {
	markers, openings := sketch(1, marked("G", "R")), sketch(1, gapped)
	for name, c := range map[string]struct {
		img         image.Image
		opts        imgmaze.Options
		start, goal image.Point
	}{
		"start anywhere":      {markers, imgmaze.Options{Start: imgmaze.At(1, 7)}, image.Pt(1, 7), image.Pt(9, 5)},
		"end anywhere":        {markers, imgmaze.Options{End: imgmaze.At(1, 7)}, image.Pt(1, 1), image.Pt(1, 7)},
		"start on the goal":   {markers, imgmaze.Options{Start: imgmaze.At(9, 5)}, image.Pt(9, 5), image.Pt(1, 1)},
		"start by colour":     {markers, imgmaze.Options{Start: imgmaze.Marker(color.NRGBA{255, 0, 0, 255})}, image.Pt(9, 5), image.Pt(1, 1)},
		"start in an opening": {openings, imgmaze.Options{Start: imgmaze.At(6, 1)}, image.Pt(6, 1), image.Pt(2, 1)},
	} {
		if m, _ := mustSolve(t, c.img, c.opts); m.Start != c.start || m.Goals[0] != c.goal {
			t.Errorf("%s: ends %v and %v, want %v and %v", name, m.Start, m.Goals[0], c.start, c.goal)
		}
	}
}

func TestTheRouteKeepsInside(t *testing.T) {
	for _, side := range []int{1, 10} {
		outside := imgmaze.Options{Start: imgmaze.At(2*side, 0), End: imgmaze.At(6*side, 0)}
		for _, opts := range []imgmaze.Options{{}, outside} {
			_, route := mustSolve(t, sketch(side, gapped), opts)
			if !slices.ContainsFunc(route, func(p image.Point) bool { return p.Y >= 6*side }) {
				t.Errorf("side %d, %+v: the route goes round the outside", side, opts)
			}
		}
	}
}

func TestGivenPointsMoveOntoTheFloorOrAreRefused(t *testing.T) {
	img := imaging.Paste(imaging.New(300, 260, color.Black), sketch(20, marked(".", ".")), image.Pt(40, 40))
	goal := imgmaze.At(230, 150)
	if m, _ := mustSolve(t, img, imgmaze.Options{Start: imgmaze.At(90, 82), End: goal}); m.Start != image.Pt(90, 79) {
		t.Errorf("a point just in a wall moved to %v, want the corridor beside it", m.Start)
	}
	for want, start := range map[string]imgmaze.End{
		"outside the picture": imgmaze.At(300, 5), "deep in a wall": imgmaze.At(10, 10), "no blue marker": imgmaze.Marker(blue),
	} {
		if _, _, err := solved(t, img, imgmaze.Options{Start: start, End: goal}); !errors.Is(err, imgmaze.ErrBadEnd) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want ErrBadEnd saying %q", err, want)
		}
	}
}

func TestUnclearEndsAreListedWithASuggestionThatWorks(t *testing.T) {
	img := sketch(8, strings.Replace(gapped, ".###########.", ".###.#######.", 1))
	_, _, err := solved(t, img, imgmaze.Options{})
	unclear, ok := errors.AsType[*imgmaze.UnclearError](err)
	if !ok || len(unclear.Seen) != 3 {
		t.Fatalf("got %v, want three openings listed", err)
	}
	if _, route := mustSolve(t, img, unclear.Try.Apply(imgmaze.Options{})); len(route) == 0 {
		t.Error("the suggested ends have no route")
	}
}

func TestASideWithNoWallHasNoOpenings(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Width: 30, Corridor: 1, Wall: 1, Ends: generate.Openings, Scatter: false, Seed: 3})
	img := imaging.Crop(maze.Picture(), image.Rect(0, 0, 44, 61))
	fill(img, image.Rect(21, 60, 22, 61), color.White)
	if m, _ := mustSolve(t, img, imgmaze.Options{}); m.Start != maze.Start || m.Goals[0] != image.Pt(21, 60) {
		t.Errorf("ends %v and %v, want the gaps at the top and the bottom", m.Start, m.Goals[0])
	}
}

func TestADiagonalHairlineDoesNotLeak(t *testing.T) {
	img := imaging.New(60, 60, color.White)
	for i := range 60 {
		img.Set(i, i, color.Black)
	}
	if _, route := mustSolve(t, img, imgmaze.Options{Start: imgmaze.At(40, 5), End: imgmaze.At(5, 40)}); len(route) > 0 {
		t.Error("the route slips between the line's pixels")
	}
}

func TestAMarkerOverAWallIsNoTunnel(t *testing.T) {
	for seed := range uint64(12) {
		maze := mustGenerate(t, generate.Options{Width: 9, Corridor: 20, Wall: 2, Scatter: true, Seed: seed})
		img := imaging.Clone(maze.Picture())
		_, want := mustSolve(t, img, imgmaze.Options{})
		// The disc covers the middle of each wall round its cell, and reaches into the cells beyond.
		for y := -14; y <= 14; y++ {
			for x := -14; x <= 14; x++ {
				if p := maze.Start.Add(image.Pt(x, y)); within(p, maze.Start, 14) {
					img.Set(p.X, p.Y, green)
				}
			}
		}
		// So little of the walls shows that declining is fair.
		if _, route, err := solved(t, img, imgmaze.Options{}); err == nil && len(route) < len(want)-20 {
			t.Errorf("seed %d: %d steps, where the walls allow no fewer than %d", seed, len(route), len(want))
		}
	}
}

func TestTransparencyIsFloor(t *testing.T) {
	for _, wall := range []color.Color{color.Black, color.White} {
		maze := mustGenerate(t, generate.Options{Width: 8, Ends: generate.Openings, WallColour: wall, FloorColour: color.Transparent})
		m, _ := mustSolve(t, maze.Picture(), imgmaze.Options{})
		expectEnds(t, maze, m)
	}
}

func TestWhiteWallsOnTransparencyMayHaveLargeMarkers(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Width: 5, Corridor: 40, Wall: 2, WallColour: color.White, FloorColour: color.Transparent})
	m, _ := mustSolve(t, maze.Picture(), imgmaze.Options{})
	expectEnds(t, maze, m)
}

func TestFloorAndThresholdOverrideTheReading(t *testing.T) {
	img := sketch(10, marked(".", "."))
	fill(img, image.Rect(60, 10, 70, 20), color.Gray{150}) // a grey door, which is a short cut if it is floor
	ends := imgmaze.Options{Start: imgmaze.At(15, 15), End: imgmaze.At(95, 55)}
	steps := func(threshold uint8) int {
		opts := ends
		opts.Threshold = &threshold
		_, route := mustSolve(t, img, opts)
		return len(route)
	}
	if open, shut := steps(100), steps(200); open >= shut {
		t.Errorf("%d steps through the door and %d round it", open, shut)
	}
	if _, route := mustSolve(t, img, imgmaze.Options{Start: imgmaze.At(5, 5), End: imgmaze.At(25, 35), Floor: color.Black}); len(route) == 0 || img.NRGBAAt(route[len(route)/2].X, route[len(route)/2].Y).R != 0 {
		t.Error("with a black floor, the route does not keep to the black")
	}
	paths := mustGenerate(t, generate.Options{Width: 8, Corridor: 9, Wall: 9, Ends: generate.Openings, Margin: new(0), WallColour: red, FloorColour: blue})
	m, _ := mustSolve(t, paths.Picture(), imgmaze.Options{Floor: blue})
	expectEnds(t, paths, m)
}

func TestABreakCrossesOneWall(t *testing.T) {
	// The walls are 10 pixels thick, and the goal is walled in.
	img := sketch(10, strings.Replace(marked("G", "R"), "###.###.#.#", "###.###.###", 1))
	m, route := mustSolve(t, img, imgmaze.Options{})
	result, err := solve.Search(t.Context(), m.Maze, solve.Options{BreakWalls: 1})
	if err != nil || len(route) > 0 || len(result.Broken) != 1 || len(result.Broken[0]) != 10 {
		t.Fatalf("got %v and breaks %v, want one of 10 pixels", err, result.Broken)
	}
	if along, out := m.Crossing(image.Pt(19, 25), image.Pt(1, 0)), m.Crossing(image.Pt(15, 10), image.Pt(0, -1)); along != 0 || out != 0 {
		t.Errorf("can tunnel %d pixels along a wall and %d out of the maze", along, out)
	}
}

func TestPenGapsAreNoShortCuts(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Shape: generate.Round, Width: 13, Corridor: 24, Wall: 3, Seed: 4})
	img := imaging.Clone(maze.Picture())
	_, want := mustSolve(t, img, imgmaze.Options{})
	for edge := range maze.Edges() {
		if middle := edge.Line[len(edge.Line)/2]; edge.Wall && !edge.Outer && len(edge.Line) > 4 {
			fill(img, image.Rect(-2, -2, 3, 3).Add(image.Pt(int(real(middle)), int(imag(middle)))), color.White)
		}
	}
	if _, route := mustSolve(t, img, imgmaze.Options{}); len(route) < len(want)*9/10 {
		t.Errorf("%d steps, want about %d", len(route), len(want))
	}
}

func TestGivenEndsChooseAmongTheMazesOfAPage(t *testing.T) {
	large := mustGenerate(t, generate.Options{Width: 12, Ends: generate.Openings, Seed: 1})
	small := mustGenerate(t, generate.Options{Width: 8, Ends: generate.Openings, Seed: 2})
	corner := image.Pt(500, 40)
	page := imaging.Paste(imaging.Paste(imaging.New(820, 400, color.White), large.Picture(), image.Point{}), small.Picture(), corner)
	start, goal := small.Start.Add(corner), small.End.Add(corner)
	_, want := mustSolve(t, small.Picture(), imgmaze.Options{Start: imgmaze.At(small.Start.X, small.Start.Y), End: imgmaze.At(small.End.X, small.End.Y)})
	if _, route := mustSolve(t, page, imgmaze.Options{Start: imgmaze.At(start.X, start.Y), End: imgmaze.At(goal.X, goal.Y)}); len(route) != len(want) {
		t.Errorf("a route of %d pixels, want the smaller maze's own %d", len(route), len(want))
	}
}
