package imgmaze_test

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/solve"
)

var (
	green = color.NRGBA{0, 200, 0, 255}
	red   = color.NRGBA{230, 0, 0, 255}
	blue  = color.NRGBA{0, 0, 230, 255}
)

// sketch draws a plan with each character as a square of the given side: # is wall, G, R and B are markers, and the rest is floor.
func sketch(side int, plan string) *image.NRGBA {
	rows := strings.Fields(plan)
	img := image.NewNRGBA(image.Rect(0, 0, side*len(rows[0]), side*len(rows)))
	inks := map[rune]color.Color{'#': color.Black, '.': color.White, 'G': green, 'R': red, 'B': blue}
	for y, row := range rows {
		for x, character := range row {
			fill(img, image.Rect(x*side, y*side, (x+1)*side, (y+1)*side), inks[character])
		}
	}
	return img
}

func fill(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func mustGenerate(t testing.TB, o generate.Options) *generate.Maze {
	t.Helper()
	m, err := generate.New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// solved reads and searches a picture, and returns the route in pixels, which is empty if there is none.
func solved(t testing.TB, img image.Image, opts imgmaze.Options) (*imgmaze.Maze, []image.Point, error) {
	t.Helper()
	m, err := imgmaze.Read(t.Context(), img, opts)
	if err != nil {
		return nil, nil, err
	}
	result, err := solve.Search(t.Context(), m.Maze, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var route []image.Point
	for _, cell := range result.Path {
		route = append(route, m.Pixel(cell))
	}
	return m, route, nil
}

func mustSolve(t testing.TB, img image.Image, opts imgmaze.Options) (*imgmaze.Maze, []image.Point) {
	t.Helper()
	m, route, err := solved(t, img, opts)
	if err != nil {
		t.Fatal(err)
	}
	return m, route
}

// plainSteps is the obvious search, over the pixels within r that open accepts. It returns -1 for no route.
func plainSteps(r image.Rectangle, open func(image.Point) bool, from, to image.Point) int {
	steps := map[image.Point]int{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			return steps[to]
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			next := queue[0].Add(step)
			if _, seen := steps[next]; !seen && next.In(r) && open(next) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

func within(a, b image.Point, limit int) bool {
	d := a.Sub(b)
	return d.X*d.X+d.Y*d.Y <= limit*limit
}
