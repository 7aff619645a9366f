package imgmaze_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

func TestStrokesShutAndOpenTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		img   image.Image
		brush int
	}{"drawing": {sketch(20, marked("G", "R")), 44}, "photo": {wear.Printout(1, 8, 30).Picture, 70}} {
		m, route := mustSolve(t, c.img, imgmaze.Options{})
		start, goal, middle := m.Pixel(m.Start), m.Pixel(m.Goals[0]), route[len(route)/2]
		with := func(strokes ...imgmaze.Stroke) int {
			_, route, _ := solved(t, c.img, imgmaze.Options{Start: imgmaze.At(start.X, start.Y), End: imgmaze.At(goal.X, goal.Y), Strokes: strokes})
			return len(route)
		}
		wall := imgmaze.Stroke{Points: []image.Point{middle}, Width: c.brush, Wall: true}
		straight := imgmaze.Stroke{Points: []image.Point{start, goal}, Width: 8}
		if shut := with(wall); shut > 0 {
			t.Errorf("%s: a route of %d steps past a painted wall", name, shut)
		}
		if cut := with(wall, straight); cut == 0 || cut > len(route) {
			t.Errorf("%s: %d steps where the walls were rubbed out, and %d before", name, cut, len(route))
		}
		if again := with(); again != len(route) {
			t.Errorf("%s: %d steps without strokes, want %d", name, again, len(route))
		}
	}
}

func TestABoxChoosesWhatIsRead(t *testing.T) {
	left, right := wear.Printout(1, 10, 24).Picture, wear.Printout(2, 7, 24).Picture
	box := right.Bounds().Add(image.Pt(left.Bounds().Dx(), 0))
	page := imaging.Paste(imaging.Paste(imaging.New(box.Max.X, max(box.Max.Y, left.Bounds().Dy()), color.White), left, image.Point{}), right, box.Min)
	picture := imgmaze.New(page)
	for _, box := range []image.Rectangle{box, left.Bounds()} {
		all, err := picture.ReadAll(t.Context(), imgmaze.Options{Box: box})
		if err != nil || len(all) != 1 || all[0].Err != nil || !all[0].Bounds.In(box.Inset(-2)) {
			t.Errorf("in %v: %+v, %v", box, all, err)
		}
	}
}

func TestDoubtfulShowsWhatIsHidden(t *testing.T) {
	photo := imaging.AdjustBrightness(wear.Printout(1, 12, 24).Picture, -15)
	glare := image.Rect(-30, -30, 30, 30).Add(photo.Rect.Max.Div(2))
	doubts := func(img image.Image) int {
		mask, err := imgmaze.New(img).Doubtful(t.Context(), imgmaze.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return len(slices.DeleteFunc(imaging.Crop(mask, glare).Pix, func(v uint8) bool { return v == 0 }))
	}
	if plain, hidden := doubts(photo), doubts(imaging.Paste(photo, imaging.New(glare.Dx(), glare.Dy(), color.White), glare.Min)); hidden <= plain {
		t.Errorf("%d in doubt under glare, and %d without", hidden, plain)
	}
}
