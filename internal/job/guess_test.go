package job

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
)

func TestOnlyEndsThatGiveARouteAreSuggested(t *testing.T) {
	for _, blocked := range []bool{false, true} {
		maze, err := generate.New(t.Context(), generate.Options{Width: 6, NoRoute: blocked, StartColour: color.White, EndColour: color.White})
		if err != nil {
			t.Fatal(err)
		}
		picture := image.NewRGBA(maze.Bounds())
		draw.Draw(picture, picture.Rect, maze.Picture(), image.Point{}, draw.Src)
		m, s := &Maze{Picture: picture, reader: imgmaze.New(picture)}, &Settings{}
		unclear := &imgmaze.UnclearError{Try: imgmaze.Suggestion{Start: &maze.Start, End: &maze.End}}
		r := s.Failure(Name{Input: "a.png"}, m.withGuess(t.Context(), s, Found{Err: unclear}))
		if strings.Contains(r.Try, AnyPoint) != blocked || strings.Contains(r.Error, "a guess") == blocked {
			t.Errorf("with the way blocked %v: %s; try %s", blocked, r.Error, r.Try)
		}
	}
}
