package render_test

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	_ "image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/tiff"
)

var allFormats = []render.Format{render.PNG, render.JPEG, render.BMP, render.TIFF, render.SVG, render.GIF, render.TXT}

func decode(t *testing.T, r io.Reader) image.Image {
	t.Helper()
	img, _, err := image.Decode(r)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestStillFormatsHoldTheFigure(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 5, Corridor: 30, Ends: generate.Openings}, solve.Options{})
	for _, p := range []puzzle{p, p.inFullColour(), p.asPhoto()} {
		for format, tolerance := range map[render.Format]int{render.PNG: 0, render.BMP: 0, render.TIFF: 0, render.JPEG: 30} {
			want := p.draw(t, render.Options{})
			if format == render.JPEG { // any encoder blurs the colours where two meet
				var file bytes.Buffer
				if err := jpeg.Encode(&file, want, &jpeg.Options{Quality: 90}); err != nil {
					t.Fatal(err)
				}
				want = decode(t, &file)
			}
			if wrong := changed(want, decode(t, p.encode(t, render.Options{}, format)), tolerance); len(wrong) > 0 {
				t.Errorf("%T as %s: %d pixels differ, from %v", p.picture, format, len(wrong), wrong[0])
			}
		}
	}
}

// The encoder is told which rows repeat, and Image fills every one.
func TestPNGRepeatsOnlyRowsThatAreTheSame(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 9, Ends: generate.Openings}, solve.Options{Record: true})
	for _, opts := range []render.Options{
		{}, {Scale: 3}, {Crop: true}, {PathOnly: true}, {Style: render.Fill}, {Style: render.Exact},
		{Show: render.Visited}, {Show: render.Distance, Scale: 2}, {Colours: []color.Color{color.Black, color.White}},
	} {
		if wrong := changed(p.draw(t, opts), decode(t, p.encode(t, opts, render.PNG)), 0); len(wrong) > 0 {
			t.Errorf("%+v: %d pixels differ, from %v", opts, len(wrong), wrong[0])
		}
	}
}

type svgElement struct {
	XMLName  xml.Name
	ID       string       `xml:"id,attr"`
	D        string       `xml:"d,attr"`
	Y        int          `xml:"y,attr"`
	Href     string       `xml:"href,attr"`
	Children []svgElement `xml:",any"`
}

func (e svgElement) find(id string) (found []svgElement) {
	if e.ID == id {
		return []svgElement{e}
	}
	for _, child := range e.Children {
		found = append(found, child.find(id)...)
	}
	return found
}

func TestSVGHasOneRoutePathOverPictureOrWalls(t *testing.T) {
	p := newPuzzle(t, onePixel(6), solve.Options{})
	parse := func() (root svgElement) {
		opts := render.Options{Scale: 10, Colours: []color.Color{color.Black, color.White}}
		if err := xml.NewDecoder(p.encode(t, opts, render.SVG)).Decode(&root); err != nil {
			t.Fatal(err)
		}
		route := root.find("route")
		if len(route) != 1 || !strings.HasPrefix(route[0].D, "M 15,5 ") || strings.Count(route[0].D, ",") != len(p.result.Path.Corners()) {
			t.Errorf("the route is %v", route)
		}
		return root
	}
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(parse().find("maze")[0].Href, "data:image/png;base64,"))
	if err != nil || len(changed(p.picture, decode(t, bytes.NewReader(data)), 0)) > 0 {
		t.Errorf("the embedded picture is not the input (%v)", err)
	}
	p.picture = nil
	if root := parse(); len(root.find("maze")) > 0 || !strings.HasPrefix(root.find("walls")[0].Children[0].D, "M0 0h1v1h-1zM2 0h11v1h-11z") {
		t.Errorf("the walls are %v", root.find("walls"))
	}
}

func TestSVGHoldsALargePictureInBands(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 4, Corridor: 400, Wall: 2, Ends: generate.Openings}, solve.Options{})
	noise := image.NewNRGBA(p.picture.Bounds())
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 0xff
	}
	p.picture = noise
	var root svgElement
	if err := xml.NewDecoder(p.encode(t, render.Options{}, render.SVG)).Decode(&root); err != nil {
		t.Fatal(err)
	}
	joined := image.NewNRGBA(noise.Rect)
	for _, band := range root.find("maze")[0].Children {
		data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(band.Href, "data:image/png;base64,"))
		if err != nil || len(band.Href) >= 10_000_000 {
			t.Fatalf("a band of %d bytes (%v)", len(band.Href), err)
		}
		draw.Draw(joined, joined.Rect.Add(image.Pt(0, band.Y)), decode(t, bytes.NewReader(data)), image.Point{}, draw.Src)
	}
	if !bytes.Equal(joined.Pix, noise.Pix) {
		t.Error("the bands do not make up the picture")
	}
}

func TestSVGHasAFaxsProportions(t *testing.T) {
	var opts render.Options
	opts.Resolution.X, opts.Resolution.Y = 200, 100
	got := newPuzzle(t, onePixel(6), solve.Options{}).encode(t, opts, render.SVG).String()
	if !strings.Contains(got, `width="13" height="26" viewBox="0 0 13 13" preserveAspectRatio="none">`) {
		t.Errorf("got %.200s", got)
	}
}

func TestGIFPlaysFromTheMazeToItsSolution(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 12, Corridor: 9, Wall: 2, Ends: generate.Openings}, solve.Options{Record: true})
	film, err := gif.DecodeAll(p.encode(t, render.Options{}, render.GIF))
	if err != nil {
		t.Fatal(err)
	}
	screen, stored, hundredths := image.NewRGBA(p.picture.Bounds()), 0, 0
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		hundredths += film.Delay[i]
		if i == 0 {
			if marked := len(changed(p.picture, screen, 0)); marked > 2*9*9 {
				t.Errorf("the first frame differs from the maze in %d pixels", marked)
			}
			continue
		}
		stored += len(frame.Pix) - bytes.Count(frame.Pix, []byte{0})
	}
	if len(film.Image) < 48 || hundredths < 300 || hundredths > 800 || stored > len(screen.Pix)/4 {
		t.Errorf("%d frames last %d hundredths of a second and store %d pixels", len(film.Image), hundredths, stored)
	}
	if wrong := changed(p.draw(t, render.Options{Show: render.Distance}), screen, 4); len(wrong) > 0 {
		t.Errorf("the last frame differs from the still in %d pixels", len(wrong))
	}
}

func TestAnimationsOfOneMazeKeepOnePace(t *testing.T) {
	shape := onePixel(20)
	shape.Loops = 1
	p := newPuzzle(t, shape, solve.Options{})
	var visits, hundredths, frames [2]int
	for i, algorithm := range []solve.Algorithm{solve.BFS, solve.AStar} {
		p = p.searched(t, solve.Options{Algorithm: algorithm, Record: true})
		film, err := gif.DecodeAll(p.encode(t, render.Options{Scale: 4}, render.GIF))
		if err != nil {
			t.Fatal(err)
		}
		for _, delay := range film.Delay {
			hundredths[i] += delay
		}
		var trace bytes.Buffer
		if err := (render.Text{Maze: p.maze, Result: p.result}).WriteTrace(t.Context(), &trace, image.Point{}); err != nil {
			t.Fatal(err)
		}
		visits[i], frames[i] = p.result.Visited, bytes.Count(trace.Bytes(), []byte("\n\n"))
	}
	// The whole floor takes two seconds.
	saved := 200 * (visits[0] - visits[1]) / (*raster.Mask)(p.maze.Grid).Count()
	if got := hundredths[0] - hundredths[1]; saved < 20 || got < saved-10 || got > saved+10 || frames[1] >= frames[0] {
		t.Errorf("searches of %v cells last %v hundredths of a second, and %v frames as text", visits, hundredths, frames)
	}
}

func TestGIFStaysSmall(t *testing.T) {
	for cells, side := range map[int]int{400: 801, 700: 701} {
		shape := onePixel(cells)
		shape.Loops = 0.3
		file := newPuzzle(t, shape, solve.Options{Record: true}).encode(t, render.Options{}, render.GIF)
		size := file.Len()
		if config, err := gif.DecodeConfig(file); err != nil || config.Width != side || size > 2_000_000 {
			t.Errorf("%d cells: %d bytes, %d pixels wide (%v)", cells, size, config.Width, err)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, bad := range []struct {
		opts   render.Options
		format render.Format
	}{
		{render.Options{Style: "dots"}, render.PNG},
		{render.Options{Show: "all"}, render.PNG},
		{render.Options{Scale: -1}, render.PNG},
		{render.Options{Width: 0.2}, render.PNG},
		{render.Options{Width: 3, Style: render.Fill}, render.PNG},
		{render.Options{Colours: []color.Color{nil}}, render.PNG},
		{render.Options{PathOnly: true}, render.JPEG},
		{render.Options{}, "webp"},
	} {
		if err := bad.opts.Check(bad.format); !errors.Is(err, render.ErrOptions) {
			t.Errorf("%+v: got %v", bad, err)
		}
	}
	p := newPuzzle(t, onePixel(50), solve.Options{})
	for _, opts := range []render.Options{{Show: render.Visited}, {Scale: render.MaxScale}} {
		if err := p.figure(t, opts).Encode(t.Context(), io.Discard, render.PNG); !errors.Is(err, render.ErrOptions) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}

func TestNamesOfFormatsAndColours(t *testing.T) {
	for name, want := range map[string]render.Format{"a.b/c.JPEG": render.JPEG, "x.tiff": render.TIFF, "x.svg": render.SVG, "png": "", "x.webp": ""} {
		if got, err := render.FormatOf(name); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	colours, err := render.ParseColours("Gold, #0072b2,07b")
	if err != nil || len(colours) != 3 || colours[0] != (color.RGBA{255, 215, 0, 255}) || colours[1] != (color.RGBA{0, 0x72, 0xb2, 255}) || colours[2] != (color.RGBA{0, 0x77, 0xbb, 255}) {
		t.Errorf("got %v, %v", colours, err)
	}
	for _, text := range []string{"", "reddish", "#12345", "red,", "#ggg"} {
		if _, err := render.ParseColours(text); !errors.Is(err, render.ErrOptions) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
