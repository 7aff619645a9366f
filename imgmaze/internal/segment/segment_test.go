package segment

import (
	"image"
	"image/draw"
	"math"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/network"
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

func TestAPocketByTheOuterWallIsInside(t *testing.T) {
	all, maze, pocket := image.Rect(0, 0, 160, 160), image.Rect(20, 20, 140, 140), image.Rect(60, 20, 90, 44)
	v := blankView(all)
	draw.Draw(v.Fine[network.Wall], maze, image.White, image.Point{}, draw.Src)
	draw.Draw(v.Fine[network.Wall], maze.Inset(2), image.Black, image.Point{}, draw.Src)
	draw.Draw(v.Fine[network.Inside], maze, image.White, image.Point{}, draw.Src)
	draw.Draw(v.Fine[network.Inside], pocket, image.Black, image.Point{}, draw.Src)
	if region := mazesIn(v)[0].Region; !region.Has(raster.Middle(pocket)) || region.Has(image.Pt(75, 10)) {
		t.Error("the region should be the maze with its pocket")
	}
}

func blankView(all image.Rectangle) *View {
	v := &View{Part: all, Shown: all}
	for i := range v.Fine {
		v.Fine[i] = image.NewGray(all)
	}
	for i := range v.Coarse {
		v.Coarse[i] = image.NewGray(all)
	}
	return v
}

func TestACorridorJoinsTwoLobes(t *testing.T) {
	regions := func(sides ...image.Rectangle) int {
		v := blankView(image.Rect(0, 0, 256, 96))
		for _, lobe := range []image.Rectangle{image.Rect(16, 16, 80, 80), image.Rect(176, 16, 240, 80)} {
			draw.Draw(v.Fine[network.Inside], lobe, image.White, image.Point{}, draw.Src)
		}
		for _, side := range sides {
			draw.Draw(v.Fine[network.Wall], side, image.White, image.Point{}, draw.Src)
		}
		return len(mazesIn(v))
	}
	upper, lower := image.Rect(80, 40, 176, 42), image.Rect(80, 56, 176, 58)
	if joined, ruled := regions(upper, lower), regions(upper); joined != 1 || ruled != 2 {
		t.Errorf("%d mazes with a corridor between them, and %d with a line", joined, ruled)
	}
}
