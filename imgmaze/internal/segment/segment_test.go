package segment

import (
	"image"
	"math"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
)

func TestAMazeIsFoundAtAnySize(t *testing.T) {
	for _, c := range []struct{ cells, pitch int }{{5, 120}, {14, 30}, {24, 5}} {
		maze, err := generate.New(t.Context(), generate.Options{Width: c.cells, Corridor: c.pitch * 4 / 5, Wall: c.pitch / 5, Margin: new(0)})
		if err != nil {
			t.Fatal(err)
		}
		want := maze.Bounds().Add(maze.Bounds().Max.Div(3))
		page := imaging.Paste(imaging.New(2*want.Dx(), 2*want.Dy(), image.White), maze.Picture(), want.Min)
		found, err := New(picture.New(page), page.Rect).Find(t.Context())
		if err != nil || len(found) != 1 {
			t.Fatalf("%+v: found %d mazes, and %v", c, len(found), err)
		}
		m := found[0]
		if got := m.Extent(); max(raster.Distance(got.Min, want.Min), raster.Distance(got.Max, want.Max)) > float64(c.pitch) {
			t.Errorf("%+v: the maze is at %v, want %v", c, got, want)
		}
		if pitch := m.Pitch / m.Zoom(); math.Abs(math.Log2(pitch/float64(c.pitch))) > 0.3 || m.Pitch < leastPitch/zoomSlack || m.Pitch > mostPitch*zoomSlack {
			t.Errorf("%+v: the pitch is %.1f pixels, shown at %.1f", c, pitch, m.Pitch)
		}
	}
}
