package pdf

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/book"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

var red = color.RGBA{0xff, 0, 0, 0xff}

func keyOf(t *testing.T, page *KeyPage, l render.Layers, r codec.Resolution) image.Image {
	t.Helper()
	var key bytes.Buffer
	if err := page.Draw(t.Context(), l, r); err != nil {
		t.Fatal(err)
	}
	if err := WriteKey(t.Context(), &key, []*KeyPage{page}); err != nil {
		t.Fatal(err)
	}
	_, img, err := read(t.Context(), key.Bytes(), 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	return imaging.Resize(img, l.Size.X, l.Size.Y, imaging.Box)
}

func TestARouteLiesWhereItWasFoundOnTurnedAndCroppedPages(t *testing.T) {
	for _, entries := range []string{"", "/Rotate 90", "/Rotate 180/CropBox[20 10 120 140]", "/Rotate 270/CropBox[5 30 140 100]"} {
		for pages := 1; pages <= 2; pages++ { // the whole document, and a page copied from it
			// The page leaves a transform in force.
			data := build(entries, "2 0 0 2 0 0 cm 30 30 10 10 re f", "")
			if pages == 1 {
				data = build(entries, "2 0 0 2 0 0 cm 30 30 10 10 re f")
			}
			page, before, err := read(t.Context(), data, 0, 0)
			if err != nil {
				t.Fatal(err)
			}
			stroke := render.Stroke{Points: []solve.Point{{X: 10, Y: 20}, {X: 60, Y: 20}}, Width: 8, Colours: []color.RGBA{red}}
			after := keyOf(t, &KeyPage{Original: &Original{data, pages}}, render.Layers{Size: page.Size, Strokes: []render.Stroke{stroke}}, codec.Resolution{})
			for _, p := range []image.Point{{12, 20}, {58, 20}} {
				if got := color.RGBAModel.Convert(after.At(p.X, p.Y)); got != red {
					t.Errorf("%q: %v is %v", entries, p, got)
				}
			}
			if y := page.Size.Y / 2; darkRuns(after, y) != 1 || darkRuns(before, y) != 1 {
				t.Errorf("%q: the page's own square is gone", entries)
			}
		}
	}
}

func TestAPictureGetsAPageUnderItsTint(t *testing.T) {
	picture, tint := imaging.New(300, 200, color.White), imaging.New(300, 200, color.Transparent)
	picture = imaging.Paste(picture, imaging.New(50, 50, red), image.Point{})
	tint = imaging.Paste(tint, imaging.New(50, 50, color.NRGBA{B: 0xff, A: 0x80}), image.Pt(250, 150))
	got := keyOf(t, &KeyPage{}, render.Layers{Picture: picture, Tint: tint, Size: picture.Rect.Size()}, codec.Resolution{X: 100, Y: 100})
	for p, want := range map[image.Point]color.RGBA{{20, 20}: red, {150, 100}: {0xff, 0xff, 0xff, 0xff}, {280, 180}: {0x7f, 0x7f, 0xff, 0xff}} {
		if c := color.RGBAModel.Convert(got.At(p.X, p.Y)); c != want {
			t.Errorf("%v is %v, want %v", p, c, want)
		}
	}
}

func TestLabelsAreWordsThatStandAlone(t *testing.T) {
	maze, err := generate.New(t.Context(), generate.Options{Width: 5, Ends: generate.Openings})
	if err != nil {
		t.Fatal(err)
	}
	for entries, startIsLeft := range map[string]bool{"": true, "/Rotate 90": false} {
		data := book.PDF([]book.Page{{Text: "Start at START, restart, and finish", Mazes: []book.Puzzle{{Maze: maze}}, Entries: entries}})
		page, _, err := read(t.Context(), data, 0, 0)
		if l := page.Labels; err != nil || len(l) != 2 || l[0].Start == l[1].Start {
			t.Fatalf("%q: got %v, %v", entries, l, err)
		}
		for _, label := range page.Labels {
			if isLeft := label.Bounds.Max.X < page.Size.X/2; isLeft != (label.Start == startIsLeft) {
				t.Errorf("%q: %v on a page of %v", entries, label, page.Size)
			}
		}
	}
}

func TestACorruptDrawingIsNotTakenForABlankPage(t *testing.T) {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(lines(10, 2)))
	w.Close()
	sound, corrupt := packed.String(), packed.Bytes()
	corrupt[len(corrupt)/2] ^= 0xff
	data := build("", sound, string(corrupt))
	length := fmt.Appendf(nil, "<</Length %d", len(sound))
	data = bytes.ReplaceAll(data, length, append(length, "/Filter/FlateDecode"...))
	if _, img, err := read(t.Context(), data, 0, 0); err != nil || darkRuns(img, 100) != 10 {
		t.Errorf("the sound page: %v", err)
	}
	if _, _, err := read(t.Context(), data, 1, 0); !errors.Is(err, codec.ErrDamaged) {
		t.Errorf("the corrupt page: %v", err)
	}
}
