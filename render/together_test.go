package render_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// The left maze is read at a pixel a cell and solved. The right one is read at two, and has no route.
func TestTogetherDrawsWhatEachFigureWouldAlone(t *testing.T) {
	picture := imaging.New(80, 20, color.White)
	for _, opts := range []render.Options{{}, {Style: render.Fill, Scale: 2}, {Show: render.Distance}} {
		var figures []*render.Figure
		for i, floor := range []image.Rectangle{image.Rect(2, 6, 38, 14), image.Rect(22, 3, 38, 7)} {
			m := solve.Maze{Grid: solve.NewGrid(80/(i+1), 20/(i+1)), Start: floor.Min.Add(image.Pt(2, 2)), Goals: []image.Point{floor.Max.Sub(image.Pt(2, 2))}}
			for n := range floor.Dx() * floor.Dy() {
				x := floor.Min.X + n%floor.Dx()
				m.Grid.Set(x, floor.Min.Y+n/floor.Dx(), i == 0 || x != 30)
			}
			result, err := solve.Search(t.Context(), m, solve.Options{Record: true})
			if err != nil {
				t.Fatal(err)
			}
			figure, err := render.New(t.Context(), picture, m, result, opts)
			if err != nil {
				t.Fatal(err)
			}
			figures = append(figures, figure)
		}
		var images [3]image.Image
		for i, f := range append(figures, render.Together(figures[0], figures[1])) {
			var err error
			if images[i], err = f.Image(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		size := images[2].Bounds().Size()
		for n := range size.X * size.Y {
			if x, y := n%size.X, n/size.X; images[2].At(x, y) != images[2*x/size.X].At(x, y) {
				t.Fatalf("%+v: %d,%d differs", opts, x, y)
			}
		}
	}
}
