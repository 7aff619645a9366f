package imgmaze_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// judge returns the scale at which a worn maze was read, and what is wrong with the line that would be drawn on it.
func judge(t *testing.T, c *wear.Case) (int, error) {
	m, err := imgmaze.Read(t.Context(), c.Picture, imgmaze.Options{})
	if err != nil {
		return 0, err
	}
	result, err := solve.Search(t.Context(), m.Maze, solve.Options{})
	if err != nil {
		return 0, err
	}
	figure, err := render.New(t.Context(), c.Picture, m.Maze, result, render.Options{})
	if err != nil {
		return 0, err
	}
	return m.Scale, c.Judge(figure.Route())
}

func TestPrintouts(t *testing.T) {
	for seed := range uint64(6) {
		c := wear.Printout(seed, 6+3*int(seed), 34-3*float64(seed))
		if _, err := judge(t, c); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

// Random scenes pile on more faults than real pictures have, and some defeat a person too. One may be declined through another processor's rounding.
func TestWornMazes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const scenes, leastRight, mostWrong = 24, 16, 2
	var right, wrong int
	for seed := range uint64(scenes) {
		switch scale, err := judge(t, wear.Random(seed)); {
		case err == nil:
			right++
		case scale > 0:
			wrong++
			t.Logf("seed %d: %v", seed, err)
		}
	}
	if right < leastRight || wrong > mostWrong {
		t.Errorf("%d right and %d wrong of %d", right, wrong, scenes)
	}
}

func TestALargePhotoIsReadSmallerAndAnsweredInPixels(t *testing.T) {
	c := wear.Printout(2, 12, 140)
	if scale, err := judge(t, c); err != nil || scale < 2 {
		t.Errorf("at scale %d: %v", scale, err)
	}
}

func TestWhatIsNoMazeIsRefused(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 300, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for name, img := range map[string]image.Image{
		"blank": imaging.New(200, 200, color.White), "noise": noise, "empty": image.NewGray(image.Rectangle{}),
		"row": imaging.New(100_000, 1, color.White), "column": imaging.New(1, 100_000, color.White),
	} {
		if _, _, err := solved(t, img, imgmaze.Options{}); !errors.Is(err, imgmaze.ErrNoMaze) {
			t.Errorf("%s: got %v, want ErrNoMaze", name, err)
		}
	}
	for seed := range uint64(10) {
		if _, _, err := solved(t, wear.Other(seed), imgmaze.Options{}); err == nil {
			t.Errorf("other picture %d was solved", seed)
		}
	}
	if _, route := mustSolve(t, imaging.New(50, 1, color.White), imgmaze.Options{Start: imgmaze.At(0, 0), End: imgmaze.At(49, 0)}); len(route) != 50 {
		t.Errorf("a blank strip with given ends has a route of %d pixels, want 50", len(route))
	}
}

// Whatever the picture and the options, Read gives an error or ends that lie on its grid.
func TestScribblesNeverBreakTheContract(t *testing.T) {
	inks := []color.Color{color.Black, color.White, color.Black, color.Gray{128}, color.Transparent, red, green, blue}
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 3))
		img := imaging.New(1+random.IntN(70), 1+random.IntN(70), inks[random.IntN(2)])
		point := func() image.Point { return image.Pt(random.IntN(img.Rect.Dx()), random.IntN(img.Rect.Dy())) }
		for range random.IntN(40) {
			size := image.Pt(1+random.IntN(3), 1+random.IntN(40))
			if random.IntN(2) == 0 {
				size.X, size.Y = size.Y, size.X
			}
			fill(img, image.Rectangle{Max: size}.Add(point()), inks[random.IntN(2+int(seed%7))])
		}
		if seed%3 == 0 {
			img = imaging.Blur(img, 0.7)
		}
		end := func() imgmaze.End {
			p := point()
			return []imgmaze.End{{}, imgmaze.At(p.X, p.Y), imgmaze.At(p.X, p.Y), imgmaze.Marker(red)}[random.IntN(4)]
		}
		opts := imgmaze.Options{Start: end(), End: end(), Floor: []color.Color{nil, nil, nil, color.Black, blue}[random.IntN(5)]}
		if random.IntN(5) == 0 {
			opts.Threshold = new(uint8(random.IntN(256)))
		}
		m, err := imgmaze.Read(t.Context(), img, opts)
		if err == nil && (!m.Grid.Open(m.Start.X, m.Start.Y) || !m.Grid.Open(m.Goals[0].X, m.Goals[0].Y)) {
			t.Fatalf("seed %d: an end is off the floor", seed)
		}
	}
}

func TestAPictureMayBeReadAgainAndAtOnce(t *testing.T) {
	c := wear.Printout(5, 10, 24)
	_, want := mustSolve(t, c.Picture, imgmaze.Options{})
	picture := imgmaze.New(c.Picture)
	grids := make([][]uint64, 3)
	var readers sync.WaitGroup
	for i := range grids {
		readers.Go(func() {
			m, err := picture.Read(t.Context(), imgmaze.Options{})
			if err != nil || m.Start != want[0] {
				t.Errorf("got %v, want a start at %v", err, want[0])
				return
			}
			grids[i] = slices.Clone(m.Grid.Bits)
			clear(m.Grid.Bits) // the grid is the caller's own
		})
	}
	readers.Wait()
	if !slices.Equal(grids[0], grids[1]) || !slices.Equal(grids[0], grids[2]) {
		t.Error("the grids differ")
	}
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := imgmaze.Read(ctx, wear.Printout(5, 10, 24).Picture, imgmaze.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestWallsWorksWhereReadFails(t *testing.T) {
	img := sketch(8, marked(".", "."))
	picture := imgmaze.New(img)
	if _, err := picture.Read(t.Context(), imgmaze.Options{}); err == nil {
		t.Fatal("a maze with no ends was read")
	}
	if walls, err := picture.Walls(t.Context(), imgmaze.Options{}); err != nil || !bytes.Equal(imaging.Clone(walls).Pix, img.Pix) {
		t.Errorf("the walls are not the picture's: %v", err)
	}
}

func TestViewsHideNoError(t *testing.T) {
	if _, err := imgmaze.New(imaging.New(50, 50, color.White)).Walls(t.Context(), imgmaze.Options{}); !errors.Is(err, imgmaze.ErrNoMaze) {
		t.Errorf("the walls of a blank picture: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	picture := imgmaze.New(sketch(8, marked("G", "R")))
	_, walls := picture.Walls(ctx, imgmaze.Options{})
	_, stages := picture.Explain(ctx, imgmaze.Options{})
	_, doubts := picture.Doubtful(ctx, imgmaze.Options{})
	for _, err := range []error{walls, stages, doubts} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	}
}

func TestExplainShowsTheRouteOnlyWhereThereIsOne(t *testing.T) {
	// routeIn counts the orange pixels of the last panel.
	routeIn := func(img image.Image) (n int) {
		stages, err := imgmaze.New(img).Explain(t.Context(), imgmaze.Options{})
		if err != nil {
			t.Fatal(err)
		}
		sheet := imaging.Clone(stages)
		for p := range raster.Pixels(image.Rectangle{sheet.Rect.Max.Div(2), sheet.Rect.Max}) {
			if sheet.NRGBAAt(p.X, p.Y) == (color.NRGBA{213, 94, 0, 255}) {
				n++
			}
		}
		return n
	}
	if plain, photo, none := routeIn(sketch(8, marked("G", "R"))), routeIn(wear.Printout(1, 8, 30).Picture), routeIn(sketch(8, marked(".", "."))); min(plain, photo) < 500 || none > 0 {
		t.Errorf("the route has %d pixels in a drawing, %d in a photo and %d with no ends", plain, photo, none)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, img := range map[string]image.Image{
		"one-pixel": mustGenerate(b, generate.Options{Width: 2000, Corridor: 1, Wall: 1, Ends: generate.Openings}).Picture(),
		"square":    mustGenerate(b, generate.Options{Width: 34, Corridor: 14, Wall: 2}).Picture(),
		"round":     mustGenerate(b, generate.Options{Shape: generate.Round, Width: 35}).Picture(),
		"photo":     wear.Printout(1, 30, 28).Picture,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := imgmaze.Read(b.Context(), img, imgmaze.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
