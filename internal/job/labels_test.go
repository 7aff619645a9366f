package job

import (
	"image"
	"image/color"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/raster"
)

func word(start bool, at image.Point, size int) codec.Label {
	return codec.Label{Start: start, Bounds: raster.Around(at, size)}
}

func TestWordsGiveEndsThatThePictureLacks(t *testing.T) {
	made, err := generate.New(t.Context(), generate.Options{Width: 6, StartColour: color.White, EndColour: color.White})
	if err != nil {
		t.Fatal(err)
	}
	m := &Maze{Picture: made.Picture(), reader: imgmaze.New(made.Picture())}
	if all := m.ReadAll(t.Context(), &Settings{}); all[0].Err == nil {
		t.Fatalf("without the words: %v", all)
	}
	m.labels = []codec.Label{word(true, made.End, 5), word(false, made.Start, 5)}
	all := m.ReadAll(t.Context(), &Settings{})
	if len(all) != 1 || all[0].Err != nil {
		t.Fatalf("with the words: %v", all)
	}
	if got := all[0].Reading.pixels; raster.Distance(got.Start, made.End) > 1 || got.StartSource != labelled {
		t.Errorf("the start is the %s at %v, want the word at %v", got.StartSource, got.Start, made.End)
	}
}

func TestWordsFarFromEveryMazeAreStraysUnlessTheyAreSmall(t *testing.T) {
	mazes := []imgmaze.Found{{Bounds: image.Rect(0, 0, 100, 100)}, {Bounds: image.Rect(120, 0, 220, 100)}}
	labels := []codec.Label{word(true, image.Pt(113, 0), 5), word(true, image.Pt(0, 300), 5), word(false, image.Pt(90, 300), 2)}
	words, strays := shareOut(labels, mazes)
	if !words[0][0].Empty() || words[1][0] != labels[0].Bounds || len(strays) != 1 || strays[0] != labels[1] {
		t.Errorf("got %v and strays %v", words, strays)
	}
}
