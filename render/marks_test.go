package render_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// isMarker reports whether a pixel of a generated maze has a strong colour.
func isMarker(c color.RGBA) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 100 }

func lightness(c color.Color) float64 {
	converted, _ := colorful.MakeColor(c)
	l, _, _ := converted.Lab()
	return l
}

func TestOwnMarkersAreLeftToShow(t *testing.T) {
	for _, noRoute := range []bool{false, true} {
		p := newPuzzle(t, generate.Options{Width: 5, NoRoute: noRoute}, solve.Options{Record: true})
		for _, opts := range []render.Options{{}, {Show: render.Visited}, {Show: render.Distance}} {
			stroke, drawn := p.figure(t, opts).Stroke(), p.draw(t, opts)
			if len(stroke.Marks) != 0 {
				t.Errorf("%+v: %d marks over green and red markers", opts, len(stroke.Marks))
			}
			for _, pixel := range changed(p.picture, drawn, 0) {
				if isMarker(colourAt(p.picture, pixel)) && colourAt(drawn, pixel) != stroke.Colours[0] {
					t.Fatalf("%+v: the marker is tinted at %v", opts, pixel)
				}
			}
		}
	}
	blue := color.RGBA{0, 90, 255, 255}
	alike := newPuzzle(t, generate.Options{Width: 5, StartColour: blue, EndColour: blue}, solve.Options{})
	if got := len(alike.figure(t, render.Options{}).Stroke().Marks); got != 2 {
		t.Errorf("%d marks for two blue markers", got)
	}
}

func TestMarksAreWholeAndClearOfWords(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 30, Wall: 3, Ends: generate.Openings}, solve.Options{})
	for _, end := range []image.Point{p.maze.Start, p.maze.Goals[0]} {
		p = p.wordAt(image.Rect(-9, -5, 10, 5).Add(end))
	}
	marks, drawn := p.figure(t, render.Options{}).Stroke().Marks, p.draw(t, render.Options{})
	if len(marks) != 2 {
		t.Fatalf("the marks are %v", marks)
	}
	for _, mark := range marks {
		solid := mark.Bounds
		if mark.Round {
			solid = solid.Inset(solid.Dx() / 5)
		}
		for pixel := range raster.Pixels(solid) {
			if lightness(colourAt(p.picture, pixel)) < 0.9 || colourAt(drawn, pixel) != mark.Colour {
				t.Fatalf("%v hides something or is chipped at %v", mark, pixel)
			}
		}
	}
}

func TestHeatMapLeavesWallsAndMarksClear(t *testing.T) {
	navy, pale := color.RGBA{0x12, 0x18, 0x2b, 0xff}, color.RGBA{0x9f, 0xb4, 0xd8, 0xff}
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 12, Wall: 3, Ends: generate.Openings}, solve.Options{Record: true})
	for _, colours := range []color.Palette{{navy, color.White}, {pale, navy}} {
		p = p.inColours(colours)
		opts := render.Options{Show: render.Distance}
		layers, err := p.figure(t, opts).Layers(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range p.result.Visits {
			if gap := lightness(layers.Tint.At(int(v.X), int(v.Y))) - lightness(colours[0]); gap*gap < 0.2*0.2 {
				t.Fatalf("on %v the heat at %v is as light as the walls", colours, v)
			}
		}
		if gap := lightness(layers.Strokes[0].Marks[0].Colour) - lightness(colours[1]); gap*gap < 0.25*0.25 {
			t.Errorf("on %v the end is as light as the floor", colours)
		}
	}
}

// wordAt returns the puzzle with the strokes of a word, which the reader saw through, in a box.
func (p puzzle) wordAt(box image.Rectangle) puzzle {
	p = p.inFullColour()
	for x := box.Min.X; x < box.Max.X; x += 3 {
		draw.Draw(p.picture.(draw.Image), image.Rect(x, box.Min.Y, x+1, box.Max.Y), image.Black, image.Point{}, draw.Src)
	}
	return p
}

func TestAMarkWithNoRouteIsClearOfWords(t *testing.T) {
	p := newPuzzle(t, generate.Options{Width: 6, Corridor: 30, Wall: 3, Ends: generate.Openings, NoRoute: true}, solve.Options{})
	word := image.Rect(-9, -14, 10, 1).Add(p.maze.Goals[0])
	if mark := p.wordAt(word).figure(t, render.Options{}).Stroke().Marks[0]; mark.Bounds.Overlaps(word) {
		t.Errorf("the end's mark %v hides the word at %v", mark.Bounds, word)
	}
}

func TestNoCornerSticksOutOfAMark(t *testing.T) {
	for seed := range uint64(4) {
		p := newPuzzle(t, generate.Options{Width: 4, Corridor: 30, Wall: 3, Ends: generate.Openings, Seed: seed}, solve.Options{})
		for height := 2; height < 30; height += 4 {
			stroke := p.wordAt(image.Rect(-9, -height, 10, 1).Add(p.maze.Goals[0])).figure(t, render.Options{}).Stroke()
			last := stroke.Points[len(stroke.Points)-2:]
			if stub := last[0].Distance(last[1]); stub < float64(stroke.Marks[0].Bounds.Dx())*0.7 {
				t.Errorf("seed %d, a word of %d pixels: the line turns %v pixels from the middle of %v", seed, height, stub, stroke.Marks[0].Bounds)
			}
		}
	}
}
