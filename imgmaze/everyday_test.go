package imgmaze_test

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
	pen "github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

func expectDoubt(t *testing.T, err error, want imgmaze.Doubt) {
	t.Helper()
	if unclear, ok := errors.AsType[*imgmaze.UnclearError](err); !ok || unclear.Doubt != want || unclear.Reason == "" {
		t.Errorf("got %v, want the doubt %q", err, want)
	}
}

func TestConfidence(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Width: 8}).Picture()
	if m, _ := mustSolve(t, maze, imgmaze.Options{}); m.Confidence != 1 {
		t.Errorf("a plain drawing has confidence %v", m.Confidence)
	}
	if m, _ := mustSolve(t, imaging.Blur(maze, 1), imgmaze.Options{}); m.Confidence < 0.8 || m.Confidence >= 1 {
		t.Errorf("a blurred one has confidence %v", m.Confidence)
	}
}

func TestARouteMustEnterTheMaze(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Width: 8, Ends: generate.Openings, Margin: new(40)})
	beside := imgmaze.Options{Start: imgmaze.At(maze.Start.X-10, 15), End: imgmaze.At(maze.Start.X+30, 15)}
	for _, img := range []image.Image{maze.Picture(), imaging.Blur(maze.Picture(), 1)} {
		_, _, err := solved(t, img, beside)
		expectDoubt(t, err, imgmaze.DoubtOutside)
	}
}

func TestWallsOfAnyInkAreWalls(t *testing.T) {
	for seed, ink := range []color.Color{color.Gray{170}, color.NRGBA{255, 210, 0, 255}, blue} {
		maze := mustGenerate(t, generate.Options{Width: 10, Corridor: 21, Wall: 3, Ends: generate.Openings, Seed: uint64(seed)})
		_, want := mustSolve(t, maze.Picture(), imgmaze.Options{})
		img, n := imaging.Clone(maze.Picture()), 0
		for edge := range maze.Edges() {
			if n++; edge.Wall && !edge.Outer && n%4 == 0 {
				fill(img, image.Rectangle{pen.Pixel(edge.Line[0]), pen.Pixel(edge.Line[1])}.Canon().Inset(-1).Union(raster.Around(pen.Pixel(edge.Line[0]), 1)).Union(raster.Around(pen.Pixel(edge.Line[1]), 1)), ink)
			}
		}
		if _, route := mustSolve(t, img, imgmaze.Options{}); len(route) < len(want)*95/100 {
			t.Errorf("%v: %d steps, want about %d", ink, len(route), len(want))
		}
	}
}

// redrawn returns a square maze with each side of a cell drawn by a function, which is given its pixels from one end to the other.
func redrawn(maze *generate.Maze, draw func(edge generate.Edge, pixels []image.Point) (inked []image.Point)) image.Image {
	img := imaging.New(maze.Picture().Bounds().Dx(), maze.Picture().Bounds().Dy(), color.White)
	for edge := range maze.Edges() {
		side := image.Rectangle{pen.Pixel(edge.Line[0]), pen.Pixel(edge.Line[1])}.Canon()
		side.Max = side.Max.Add(image.Pt(1, 1))
		for _, p := range draw(edge, slices.Collect(raster.Pixels(side))) {
			fill(img, image.Rect(0, 0, 2, 2).Add(p), color.Black)
		}
	}
	return img
}

func TestBrokenLinesAreWallsAndNarrowDoorwaysAreNot(t *testing.T) {
	for seed := range uint64(3) {
		maze := mustGenerate(t, generate.Options{Width: 8, Corridor: 32, Wall: 2, Ends: generate.Openings, Seed: seed})
		_, want := mustSolve(t, maze.Picture(), imgmaze.Options{})
		ends := imgmaze.Options{Start: imgmaze.At(maze.Start.X, maze.Start.Y), End: imgmaze.At(maze.End.X, maze.End.Y)}
		broken := func(dash, period int) image.Image {
			return redrawn(maze, func(edge generate.Edge, pixels []image.Point) (inked []image.Point) {
				for i, p := range pixels {
					if edge.Wall && i%period < dash {
						inked = append(inked, p)
					}
				}
				return inked
			})
		}
		narrow := redrawn(maze, func(edge generate.Edge, pixels []image.Point) []image.Point {
			switch n := len(pixels); {
			case edge.Wall:
				return pixels
			case !edge.Outer && (pixels[0].X+2*pixels[0].Y)%7 == 0:
				return slices.Concat(pixels[:n*28/100], pixels[n*72/100:])
			}
			return nil
		})
		for name, img := range map[string]image.Image{"dots": broken(1, 6), "dashes": broken(6, 10), "narrow doorways": narrow} {
			if _, route, err := solved(t, img, ends); len(route) < len(want)*90/100 || len(route) > len(want)*120/100 {
				t.Errorf("%s, seed %d: %d steps and %v, want about %d", name, seed, len(route), err, len(want))
			}
		}
	}
}

func TestPaleWallsMeetABoldFrame(t *testing.T) {
	for seed := range uint64(4) {
		maze := mustGenerate(t, generate.Options{Width: 7, Corridor: 35, Wall: 1, Ends: generate.Openings, WallColour: color.Gray{200}, Seed: seed})
		_, want := mustSolve(t, imaging.AdjustGamma(maze.Picture(), 0.1), imgmaze.Options{})
		img := imaging.Clone(maze.Picture())
		for edge := range maze.Edges() {
			if edge.Wall && edge.Outer {
				fill(img, raster.Around(pen.Pixel(edge.Line[0]), 2).Union(raster.Around(pen.Pixel(edge.Line[1]), 2)), color.Black)
			}
		}
		if _, route := mustSolve(t, img, imgmaze.Options{}); len(route) < len(want)*95/100 {
			t.Errorf("seed %d: %d steps, want about %d", seed, len(route), len(want))
		}
	}
}

func TestDitheredMarkersAreEnds(t *testing.T) {
	maze := mustGenerate(t, generate.Options{Width: 12, Corridor: 24, Wall: 3})
	img := image.NewPaletted(maze.Picture().Bounds(), color.Palette{color.Black, color.White})
	draw.FloydSteinberg.Draw(img, img.Rect, imaging.Grayscale(maze.Picture()), image.Point{})
	if m, _ := mustSolve(t, img, imgmaze.Options{}); !within(m.Start, maze.Start, 12) && !within(m.Start, maze.End, 12) {
		t.Errorf("the start is %v", m.Start)
	}
}

func TestADotThatNicksAWallIsNoDoorway(t *testing.T) {
	// The start is walled off from the end, and its dot lies over the wall between them.
	const plan = `
		#########
		#...#...#
		#.#.#.#.#
		#.#...#.#
		#.#######
		#...#...#
		###.#.#.#
		#...#.#.#
		#########`
	img := imaging.New(220, 220, color.White)
	for p := range raster.Pixels(image.Rect(0, 0, 9, 9)) {
		if sketch(1, plan).NRGBAAt(p.X, p.Y).R == 0 {
			corner := func(i int) int { return 30 + i/2*40 + i%2*3 }
			fill(img, image.Rect(corner(p.X), corner(p.Y), corner(p.X+1), corner(p.Y+1)), color.Black)
		}
	}
	pen.Line(24, 103+131i).Print(img, green)
	pen.Line(24, 171+171i).Print(img, red)
	if _, route, err := solved(t, img, imgmaze.Options{}); len(route) > 0 {
		t.Errorf("a route of %d steps, and %v", len(route), err)
	}
}

func TestInARoomNothingSolidIsClutter(t *testing.T) {
	room := imaging.New(300, 200, color.Black)
	fill(room, room.Rect.Inset(4), color.White)
	fill(room, image.Rect(100, 90, 110, 111), color.Black)     // a pillar
	fill(room, image.Rect(180, 60, 220, 141), color.Gray{205}) // unknown
	from, to := image.Pt(30, 100), image.Pt(270, 100)
	want := plainSteps(room.Rect, func(p image.Point) bool { return room.NRGBAAt(p.X, p.Y).R == 255 }, from, to)
	if _, route := mustSolve(t, room, imgmaze.Options{Start: imgmaze.At(from.X, from.Y), End: imgmaze.At(to.X, to.Y)}); len(route)-1 != want {
		t.Errorf("%d steps, want %d", len(route)-1, want)
	}
}

func TestAColourChoosesTheMarkerMostLikeIt(t *testing.T) {
	orange := color.NRGBA{255, 140, 0, 255}
	maze := mustGenerate(t, generate.Options{Width: 8, EndColour: orange})
	if m, _ := mustSolve(t, maze.Picture(), imgmaze.Options{Start: imgmaze.Marker(color.NRGBA{255, 165, 0, 255})}); !within(m.Start, maze.End, 2) {
		t.Errorf("the start is %v, want %v", m.Start, maze.End)
	}
	if _, _, err := solved(t, maze.Picture(), imgmaze.Options{End: imgmaze.Marker(color.NRGBA{0, 255, 255, 255})}); !errors.Is(err, imgmaze.ErrBadEnd) {
		t.Errorf("cyan gave %v", err)
	}
}

func TestReadAllGivesEveryMazeInReadingOrder(t *testing.T) {
	page := imaging.New(640, 740, color.White)
	var want []image.Point
	for i, corner := range []image.Point{{10, 20}, {330, 5}, {10, 320}, {330, 320}} {
		o := generate.Options{Width: 9, Ends: generate.Openings, Seed: uint64(i)}
		if i == 1 {
			o.Ends, o.StartColour, o.EndColour = generate.Markers, color.White, color.White
		}
		maze := mustGenerate(t, o)
		page, want = imaging.Paste(page, maze.Picture(), corner), append(want, maze.Start.Add(corner))
	}
	answer := mustGenerate(t, generate.Options{Width: 9, Corridor: 8, Wall: 2, Ends: generate.Openings})
	found, err := imgmaze.New(imaging.Paste(page, answer.Picture(), image.Pt(40, 630))).ReadAll(t.Context(), imgmaze.Options{})
	if err != nil || len(found) != len(want) {
		t.Fatalf("got %d mazes and %v", len(found), err)
	}
	expectDoubt(t, found[1].Err, imgmaze.DoubtEnds)
	for i, f := range found {
		if !want[i].In(f.Bounds.Inset(-4)) || i != 1 && (f.Err != nil || !within(f.Maze.Start, want[i], 28)) {
			t.Errorf("maze %d: %+v and %+v, want a start at %v", i+1, f, f.Maze, want[i])
		}
	}
}
