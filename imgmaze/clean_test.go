package imgmaze_test

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
)

// cleanOptions picks a maze such as a generator on the web might draw.
func cleanOptions(seed uint64, shape generate.Shape) generate.Options {
	random := rand.New(rand.NewPCG(seed, 7))
	widths := [][2]int{{10, 1}, {14, 2}, {12, 4}, {20, 2}, {9, 9}, {1, 1}, {3, 3}, {4, 1}}
	if shape != generate.Square {
		widths = widths[:4]
	}
	inks := [][2]color.Color{
		{color.Black, color.White}, {color.White, color.Black},
		{color.NRGBA{20, 40, 140, 255}, color.NRGBA{250, 240, 200, 255}}, {color.NRGBA{240, 220, 90, 255}, color.White},
	}
	width, ink := widths[random.IntN(len(widths))], inks[random.IntN(len(inks))]
	o := generate.Options{
		Shape: shape, Width: 9 + random.IntN(9), Corridor: width[0], Wall: width[1], WallColour: ink[0], FloorColour: ink[1],
		Margin: new([]int{0, 1, 25}[random.IntN(3)]), Ends: []generate.Ends{generate.Markers, generate.Openings, generate.Centre}[random.IntN(3)],
		Scatter: random.IntN(2) == 0, NoRoute: random.IntN(6) == 0, Seed: seed,
	}
	if o.Ends == generate.Centre && shape != generate.Square {
		o.NoRoute = false // a shut room may be an ornament, so it is not taken for a goal
	}
	if o.Ends != generate.Centre && random.IntN(2) == 0 {
		o.Loops = 0.3
	}
	return o
}

func expectEnds(t *testing.T, maze *generate.Maze, m *imgmaze.Maze) {
	t.Helper()
	start, goal, limit := m.Start, m.Goals[0], maze.Options().Corridor+maze.Options().Wall
	if maze.Options().Ends == generate.Openings && !within(start, maze.Start, limit) {
		start, goal = goal, start
	}
	if !within(start, maze.Start, limit) || !within(goal, maze.End, limit) {
		t.Fatalf("ends %v and %v, want %v and %v", m.Start, m.Goals[0], maze.Start, maze.End)
	}
}

func TestSquareMazesKeepTheirExactAnswer(t *testing.T) {
	for seed := range uint64(150) {
		o := cleanOptions(seed, generate.Square)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			maze := mustGenerate(t, o)
			img := maze.Picture()
			m, route := mustSolve(t, img, imgmaze.Options{})
			expectEnds(t, maze, m)
			wall := color.NRGBAModel.Convert(o.WallColour)
			open := func(p image.Point) bool { return color.NRGBAModel.Convert(img.At(p.X, p.Y)) != wall }
			if want := plainSteps(img.Bounds().Inset(*o.Margin), open, m.Start, m.Goals[0]); len(route)-1 != want {
				t.Fatalf("%+v: %d steps, want %d", o, len(route)-1, want)
			}
		})
	}
}

func TestMazesOfOtherShapes(t *testing.T) {
	for seed := range uint64(18) {
		o := cleanOptions(seed, generate.Shapes()[1+seed%3])
		t.Run(fmt.Sprint(o.Shape, seed), func(t *testing.T) {
			t.Parallel()
			maze := mustGenerate(t, o)
			m, route := mustSolve(t, maze.Picture(), imgmaze.Options{})
			expectEnds(t, maze, m)
			if (len(route) == 0) != o.NoRoute {
				t.Fatalf("a route of %d pixels, where NoRoute is %v", len(route), o.NoRoute)
			}
		})
	}
}
