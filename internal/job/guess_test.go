package job

import (
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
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
		unclear := &imgmaze.UnclearError{Doubt: imgmaze.DoubtEnds, Try: imgmaze.Suggestion{Start: &maze.Start, End: &maze.End}}
		r := s.Failure(Name{Input: "a.png"}, m.withGuess(t.Context(), s, Found{Err: unclear}))
		if strings.Contains(r.Try, AnyPoint) != blocked || strings.Contains(r.Error, "a guess") == blocked {
			t.Errorf("with the way blocked %v: %s; try %s", blocked, r.Error, r.Try)
		}
	}
}

func TestEndsAreAskedForOnlyWhereTheyCanHelp(t *testing.T) {
	for doubt, want := range map[imgmaze.Doubt]bool{imgmaze.DoubtEnds: true, imgmaze.DoubtOutside: true, imgmaze.DoubtWalls: false, imgmaze.DoubtBridges: false} {
		if r := new(Settings).Failure(Name{Input: "a.png"}, &imgmaze.UnclearError{Doubt: doubt}); (r.Try != "") != want {
			t.Errorf("for a doubt of %s, try %q", doubt, r.Try)
		}
	}
}

func TestACommandForOneMazeSparesItsPagesPicture(t *testing.T) {
	for given, want := range map[Flag]string{
		{"color", "red"}:                  " --output a.p3.maze2.solved.png ",
		{"output", "out/a.p3.solved.jpg"}: " --output " + filepath.Join("out", "a.p3.maze2.solved.jpg "),
		{"output", "-"}:                   " --output - ",
		{"answer", "steps"}:               " --page 3 --start ",
	} {
		var s Settings
		s.Repeat(given.Name, given.Value)
		r := s.Failure(Name{Input: "a.tif", Page: 3, Number: 2}, &imgmaze.UnclearError{Doubt: imgmaze.DoubtEnds})
		if !strings.Contains(r.Try, want) || strings.Count(r.Try, "--output") > 1 {
			t.Errorf("with %v, try %s", given, r.Try)
		}
	}
}
