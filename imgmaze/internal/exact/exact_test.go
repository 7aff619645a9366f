package exact

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/generate"
)

func TestOnlyWhatIsWhollyExplainedIsTaken(t *testing.T) {
	const pitch, corner = 22, 20
	maze, err := generate.New(t.Context(), generate.Options{Width: 8, Corridor: 20, Wall: 2, Ends: generate.Openings, WallColour: color.Black})
	if err != nil {
		t.Fatal(err)
	}
	cell := image.Rect(2, 2, pitch, pitch).Add(image.Pt(corner+3*pitch, corner+3*pitch))
	green := color.NRGBA{0, 200, 0, 255}
	for name, c := range map[string]struct {
		area  image.Rectangle
		ink   color.Color
		plain bool
	}{
		"nothing":              {image.Rectangle{}, green, true},
		"a marker":             {cell.Inset(5), green, true},
		"a marker on a wall":   {cell.Inset(5).Sub(image.Pt(10, 10)), green, false},
		"a black symbol":       {cell.Inset(5), color.Black, false},
		"a grey wall":          {image.Rect(cell.Min.X, cell.Min.Y+9, cell.Max.X, cell.Min.Y+11), color.Gray{128}, false},
		"a coloured wall":      {image.Rect(cell.Min.X, cell.Min.Y+9, cell.Max.X, cell.Min.Y+11), green, false},
		"a title":              {image.Rect(30, 4, 90, 10), color.Black, false},
		"a gutter down it all": {image.Rect(cell.Min.X, 0, cell.Max.X, 300), color.White, false},
	} {
		img := imaging.Clone(maze.Picture())
		draw.Draw(img, c.area, image.NewUniform(c.ink), image.Point{}, draw.Src)
		if m := Read(picture.New(img), func(_, _ picture.RGB) bool { return true }); (m != nil) != c.plain {
			t.Errorf("with %s: plain is %v", name, m != nil)
		}
	}
}

func TestFloorOfTwoWidthsIsNotPlain(t *testing.T) {
	maze, err := generate.New(t.Context(), generate.Options{Width: 8, Corridor: 24, Wall: 16, Ends: generate.Openings, WallColour: color.Black})
	if err != nil {
		t.Fatal(err)
	}
	// Hollowing the walls out leaves the corridors as outlined tubes.
	img := imaging.Clone(maze.Picture())
	for p := range picture.New(img).Where(func(c picture.RGB) bool { return c == picture.RGB{} }).Shrunk(2).Points() {
		img.Set(p.X, p.Y, color.White)
	}
	if _, _, whole := gauge(picture.New(img).Where(func(c picture.RGB) bool { return c == picture.White }), img.Rect); whole {
		t.Error("the floor was taken for whole cells")
	}
}

func TestDashedWallsAreNotPlain(t *testing.T) {
	for seed := range uint64(20) {
		maze, err := generate.New(t.Context(), generate.Options{Width: 6 + int(seed)/2, Corridor: 28, Wall: 2, Ends: generate.Openings, WallColour: color.Black, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		img := imaging.Clone(maze.Picture())
		walls := picture.New(img).Where(func(c picture.RGB) bool { return c == picture.RGB{} })
		inner := walls.Extent().Inset(2)
		for p := range walls.Points() {
			if off := p.Sub(inner.Min); p.In(inner) && (off.X%10 < 4 || off.Y%10 < 4) {
				img.Set(p.X, p.Y, color.White)
			}
		}
		if Read(picture.New(img), func(_, _ picture.RGB) bool { return true }) != nil {
			t.Errorf("seed %d was read as drawn", seed)
		}
	}
}
