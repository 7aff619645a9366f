package render_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"math/bits"
	"slices"
	"sync"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

func distanceToRoute(p image.Point, route []image.Point) float64 {
	nearest, at := math.Inf(1), solve.Middle(p)
	for i := 1; i < len(route); i++ {
		a, b := solve.Middle(route[i-1]), solve.Middle(route[i])
		share := ((at.X-a.X)*(b.X-a.X) + (at.Y-a.Y)*(b.Y-a.Y)) / math.Pow(a.Distance(b), 2)
		nearest = min(nearest, at.Distance(a.Towards(b, min(max(share, 0), 1))))
	}
	return nearest
}

func TestDefaultLineTouchesNoWallAndChangesNothingAwayFromIt(t *testing.T) {
	for _, shape := range generate.Shapes() {
		for seed, corridor := range []int{6, 9, 14, 25} {
			t.Run(fmt.Sprint(shape, corridor), func(t *testing.T) {
				p := newPuzzle(t, generate.Options{Shape: shape, Width: 9, Corridor: corridor, Wall: 2, Loops: 0.2, Freehand: seed == 3, Seed: uint64(seed)}, solve.Options{})
				before := p.inFullColour().picture
				route, drawn := p.figure(t, render.Options{}).Route(), p.draw(t, render.Options{})
				if route[0] != p.maze.Start || route[len(route)-1] != p.maze.Goals[0] {
					t.Errorf("the route runs from %v to %v", route[0], route[len(route)-1])
				}
				pixels := changed(before, drawn, 0)
				for _, pixel := range pixels {
					if !p.maze.Grid.Open(pixel.X, pixel.Y) {
						t.Fatalf("the wall at %v is painted", pixel)
					}
					if away := distanceToRoute(pixel, route); away > 0.3*float64(corridor)+2 {
						t.Fatalf("%v is painted, %.1f pixels from the route", pixel, away)
					}
				}
				for _, corner := range route {
					// A mark may sit a little along the line, where it fits.
					nearEnd := min(raster.Distance(corner, p.maze.Start), raster.Distance(corner, p.maze.Goals[0])) < float64(corridor)
					if !nearEnd && !slices.Contains(pixels, corner) {
						t.Fatalf("the route's corner at %v is not painted", corner)
					}
				}
				if len(changed(before, p.picture, 0)) > 0 {
					t.Error("the input was changed")
				}
			})
		}
	}
}

func TestOnePixelMazeGetsExactlyThePathAtTwoBits(t *testing.T) {
	p := newPuzzle(t, onePixel(37), solve.Options{})
	drawn, path := p.draw(t, render.Options{}), p.result.Path
	want := slices.SortedFunc(slices.Values(path), func(a, b image.Point) int { return (a.Y-b.Y)*1000 + a.X - b.X })
	if got := changed(p.picture, drawn, 0); !slices.Equal(got, want) {
		t.Errorf("%d pixels are painted for a path of %d", len(got), len(want))
	}
	if colourAt(drawn, path[0]) == colourAt(drawn, path[len(path)-1]) {
		t.Error("the ends look alike")
	}
	if packed, ok := drawn.(*raster.Packed); !ok || packed.Depth != 2 {
		t.Error("the output does not have two bits a pixel")
	}
}

// The paletted way is the fast one, and full colour is its plain twin.
func TestPalettedPictureMatchesFullColour(t *testing.T) {
	shapes := []generate.Options{onePixel(15), {Width: 7, Corridor: 11, Wall: 2}, {Width: 5, Corridor: 9, Wall: 1, NoRoute: true}}
	options := []render.Options{
		{}, {Scale: 3}, {Style: render.Exact}, {Style: render.Fill}, {Show: render.Visited}, {Width: 3},
		{Show: render.Distance, Style: render.Fill, Scale: 2}, {Colours: []color.Color{color.Black, color.White}},
	}
	for _, shape := range shapes {
		p := newPuzzle(t, shape, solve.Options{Record: true})
		for _, opts := range options {
			drawn := p.draw(t, opts)
			if _, ok := drawn.(*raster.Packed); !ok {
				t.Errorf("%+v: the output has no palette", opts)
			}
			// Only a few pixels on the edge of the start's disc, or the one at the end, may differ.
			ends := []image.Point{p.maze.Start.Mul(max(opts.Scale, 1)), p.maze.Goals[0]}
			for _, pixel := range changed(drawn, p.inFullColour().draw(t, opts), 0) {
				if solve.Middle(pixel).Distance(solve.Middle(ends[0])) > float64(shape.Corridor*max(opts.Scale, 1)) && pixel != ends[1] {
					t.Fatalf("corridor %d, %+v: %v differs", shape.Corridor, opts, pixel)
				}
			}
		}
	}
}

func TestFullPaletteIsReusedOrGivenUp(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 9, Wall: 2, Ends: generate.Openings}, solve.Options{})
	var greys color.Palette
	for v := range 256 {
		greys = append(greys, color.Gray{uint8(v)})
	}
	size := p.picture.Bounds().Size()
	grey := raster.NewPacked(size.X, size.Y, 8, greys)
	for i := range grey.Pix {
		if p.maze.Grid.Open(i%size.X, i/size.X) {
			grey.Pix[i] = 255
		}
	}
	p.picture = grey
	for _, wantPalette := range []bool{true, false} {
		drawn := p.draw(t, render.Options{})
		if _, paletted := drawn.(*raster.Packed); paletted != wantPalette || len(changed(drawn, p.inFullColour().draw(t, render.Options{}), 0)) > 0 {
			t.Errorf("paletted is %v, want %v, or the pixels differ", paletted, wantPalette)
		}
		for v := range 256 {
			grey.Pix[v] = uint8(v)
		}
	}
}

func TestLineStandsOutAndEndsDifferInLightness(t *testing.T) {
	red, navy := color.RGBA{0xd0, 0x10, 0x30, 0xff}, color.RGBA{0x10, 0x10, 0x40, 0xff}
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 12, Wall: 3, Ends: generate.Openings}, solve.Options{})
	for _, colours := range [][2]color.Color{{color.Black, color.White}, {red, color.White}, {color.White, navy}, {color.Black, red}, {color.RGBA{255, 215, 0, 255}, color.Black}} {
		s := p.inColours(colours[:]).figure(t, render.Options{}).Stroke()
		line, _ := colorful.MakeColor(s.Colours[0])
		for _, c := range colours {
			if other, _ := colorful.MakeColor(c); line.DistanceLab(other) < 0.4 {
				t.Errorf("on %v the line is %v", colours, s.Colours[0])
			}
		}
		levels := []float64{lightness(line), lightness(s.Marks[0].Colour), lightness(s.Marks[1].Colour)}
		if slices.Sort(levels); levels[1]-levels[0] < 0.12 || levels[2]-levels[1] < 0.12 {
			t.Errorf("on %v the line and ends have lightness %.2f", colours, levels)
		}
	}
}

func TestNoRouteShadesWhatTheStartReaches(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 8, Wall: 2, NoRoute: true, Ends: generate.Openings}, solve.Options{})
	figure, reached := p.figure(t, render.Options{}), 0
	for _, pixel := range changed(p.picture, p.draw(t, render.Options{}), 0) {
		if p.result.Reached.Open(pixel.X, pixel.Y) {
			reached++
		} else if !pixel.In(figure.Stroke().Marks[0].Bounds) {
			t.Fatalf("%v is shaded", pixel)
		}
	}
	all := 0
	for _, word := range p.result.Reached.Bits {
		all += bits.OnesCount64(word)
	}
	if reached != all || figure.Route() != nil {
		t.Errorf("%d of %d cells are shaded, and the route is %v", reached, all, figure.Route())
	}
}

func TestFillTintsWholeCorridorsOnTheRouteOnly(t *testing.T) {
	const corridor, wall = 10, 1
	p := newPuzzle(t, generate.Options{Width: 8, Corridor: corridor, Wall: wall, Seed: 3}, solve.Options{})
	room := func(pixel image.Point) image.Point { return pixel.Div(corridor + wall) }
	inRoom := func(pixel image.Point) bool {
		return pixel.X%(corridor+wall) >= wall && pixel.Y%(corridor+wall) >= wall
	}
	want, got := map[image.Point]int{}, map[image.Point]int{}
	for _, cell := range p.result.Path {
		if inRoom(cell) {
			want[room(cell)] = corridor * corridor
		}
	}
	for pixel := range raster.Pixels(p.picture.Bounds()) {
		if isMarker(colourAt(p.picture, pixel)) {
			want[room(pixel)]--
		}
	}
	for _, pixel := range changed(p.picture, p.draw(t, render.Options{Style: render.Fill}), 0) {
		if inRoom(pixel) {
			got[room(pixel)]++
		}
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("tinted pixels by room:\n got %v\nwant %v", got, want)
	}
}

func TestBreakIsMarkedAcrossItsCorridor(t *testing.T) {
	const corridor, wall = 12, 3
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: corridor, Wall: wall, NoRoute: true}, solve.Options{})
	p.maze.Crossing = func(from, step image.Point) int {
		if beyond := from.Add(step.Mul(wall + 1)); p.maze.Grid.Open(beyond.X, beyond.Y) {
			return wall
		}
		return 0
	}
	p = p.searched(t, solve.Options{BreakWalls: 1})
	mark, broken := p.figure(t, render.Options{}).Stroke().Marks[0], p.result.Broken[0][1]
	if got := colourAt(p.draw(t, render.Options{}), broken); got != mark.Colour || max(mark.Bounds.Dx(), mark.Bounds.Dy()) < corridor {
		t.Errorf("the break at %v is %v, under the mark %v", broken, got, mark)
	}
	if p.maze.Grid.Open(broken.X, broken.Y) {
		t.Error("the maze's own grid was opened")
	}
}

func TestGridOfLargerCells(t *testing.T) {
	p := newPuzzle(t, onePixel(10), solve.Options{})
	p.picture = image.NewGray(image.Rect(5, 7, 5+21*4-1, 7+21*4-3))
	route := p.figure(t, render.Options{}).Route()
	if want := p.maze.Start.Mul(4).Add(image.Pt(2, 2)); route[0] != want || route[len(route)-1].Y != 21*4-4 {
		t.Errorf("the route runs from %v to %v", route[0], route[len(route)-1])
	}
	if got := colourAt(p.draw(t, render.Options{}), route[2]); got.R == 0 {
		t.Errorf("the route's corner is %v", got)
	}
	_, err := render.New(t.Context(), image.NewGray(image.Rect(0, 0, 50, 90)), p.maze, p.result, render.Options{})
	if !errors.Is(err, render.ErrMismatch) {
		t.Errorf("got %v", err)
	}
}

func TestScaleCropAndPathOnly(t *testing.T) {
	p := newPuzzle(t, onePixel(10), solve.Options{})
	grid, offset := solve.NewGrid(100, 80), image.Pt(40, 30)
	for y := range 21 {
		for x := range 21 {
			grid.Set(x+offset.X, y+offset.Y, p.maze.Grid.Open(x, y))
		}
	}
	p.picture, p.maze = nil, solve.Maze{Grid: grid, Start: p.maze.Start.Add(offset), Goals: []image.Point{p.maze.Goals[0].Add(offset)}}
	p = p.searched(t, solve.Options{})
	if got := p.draw(t, render.Options{}).Bounds().Size(); got != image.Pt(1000, 800) {
		t.Errorf("a grid is drawn at %v", got)
	}
	drawn := p.draw(t, render.Options{Scale: 9, Crop: true, PathOnly: true})
	if got := drawn.Bounds().Size(); got != image.Pt(21*9, 23*9) {
		t.Errorf("cropped to %v", got)
	}
	cell := p.result.Path[5].Sub(offset).Add(image.Pt(0, 1)).Mul(9)
	if middle, corner := colourAt(drawn, cell.Add(image.Pt(4, 4))), colourAt(drawn, cell); middle.A != 255 || corner.A != 0 {
		t.Errorf("a cell on the route has %v in its middle and %v in its corner", middle, corner)
	}
}

func TestEveryOptionWritesEveryFormatOfOddMazes(t *testing.T) {
	one, strip := solve.NewGrid(1, 1), solve.NewGrid(70, 2)
	one.Set(0, 0, true)
	for x := range 70 {
		strip.Set(x, 0, true)
		strip.Set(x, 1, x != 30)
	}
	mazes := []solve.Maze{
		{Grid: one, Goals: []image.Point{{}}},
		{Grid: solve.NewGrid(3, 3), Goals: []image.Point{{2, 2}}},
		{Grid: strip, Start: image.Pt(0, 1), Goals: []image.Point{{69, 1}}},
		{Grid: strip},
	}
	options := []render.Options{{Scale: 1}, {Scale: 3, Crop: true, Style: render.Fill}, {Scale: 2, Width: 40, Show: render.Distance}, {Scale: 1, Style: render.Exact}}
	for i, maze := range mazes {
		for j, opts := range options {
			p := puzzle{maze: maze}.searched(t, solve.Options{Record: true, Diagonal: j%2 == 1})
			for _, p.picture = range []image.Image{nil, image.NewRGBA(maze.Grid.Bounds())} {
				figure := p.figure(t, opts)
				var all sync.WaitGroup
				for _, format := range allFormats {
					all.Go(func() {
						if err := figure.Encode(t.Context(), io.Discard, format); err != nil {
							t.Errorf("maze %d, %+v, %s: %v", i, opts, format, err)
						}
					})
				}
				all.Wait()
			}
		}
	}
}

func TestEncodeStopsWhenCancelled(t *testing.T) {
	figure := newPuzzle(t, onePixel(10), solve.Options{Record: true}).figure(t, render.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range allFormats {
		if err := figure.Encode(ctx, io.Discard, format); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}
