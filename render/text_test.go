package render_test

import (
	"image"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

func searchText(t *testing.T, text string, search solve.Options) render.Text {
	t.Helper()
	maze, err := textmaze.Read(strings.NewReader(text), textmaze.Options{BreakWalls: &search.BreakWalls})
	if err != nil {
		t.Fatal(err)
	}
	return render.Text{Maze: maze.Maze, Layout: maze, Result: puzzle{maze: maze.Maze}.searched(t, search).result}
}

const (
	characterMaze = "#####\n#o..#\n###.#\n#*..#\n#####\n"
	drawnMaze     = "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n"
)

func TestWriteRoute(t *testing.T) {
	for _, c := range []struct {
		name, maze, want string
		search           solve.Options
	}{
		{name: "a maze with its own *", maze: characterMaze, want: "#####\n#o++#\n###+#\n#*++#\n#####\n"},
		{name: "digits", maze: "1 1 0\n0 1 0\n0 1 1\n", want: "S * 0\n0 * 0\n0 * E\n"},
		{name: "a drawing", maze: drawnMaze, want: "+--+--+\n|S*** |\n+--+* +\n|G*** |\n+--+--+\n"},
		{name: "a break", maze: "███\nS█E\n███\n", want: "███\nSXE\n███\n", search: solve.Options{BreakWalls: 1}},
		{name: "no route", maze: "###\nS#E\n###\n", want: "###\nS#E\n###\n"},
	} {
		text := searchText(t, c.maze, c.search)
		var plain, coloured strings.Builder
		if err := text.WriteRoute(&plain); err != nil || plain.String() != c.want {
			t.Errorf("%s: got %v\n%s", c.name, err, &plain)
		}
		text.Colour = true
		err := text.WriteRoute(&coloured)
		if stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured.String(), ""); err != nil || stripped != c.want || stripped == coloured.String() {
			t.Errorf("%s: in colour got %v %q", c.name, err, &coloured)
		}
	}
}

func TestPictureAsText(t *testing.T) {
	p := newPuzzle(t, onePixel(8), solve.Options{})
	text := p.encode(t, render.Options{}, render.TXT).String()
	if strings.Count(text, "\n") != 17 || strings.Count(text, "*") != len(p.result.Path)-2 || !strings.HasPrefix(text, "#S#") {
		t.Errorf("got\n%s", text)
	}
}

func TestWriteTrace(t *testing.T) {
	text := searchText(t, characterMaze, solve.Options{Record: true})
	var out strings.Builder
	if err := text.WriteTrace(t.Context(), &out, image.Point{}); err != nil {
		t.Fatal(err)
	}
	frames := strings.Split(out.String(), "\n\n")
	if len(frames) != 8 || frames[2] != "#####\n#o@@#\n###.#\n#*..#\n#####" || !strings.Contains(frames[7], "#*++#") {
		t.Errorf("got\n%s", &out)
	}
	synctest.Test(t, func(t *testing.T) {
		out.Reset()
		if err := text.WriteTrace(t.Context(), &out, image.Pt(4, 3)); err != nil {
			t.Fatal(err)
		}
		if redrawn := strings.Split(out.String(), "\x1b[2A"); len(redrawn) != 8 || redrawn[1] != "####\n#o@.\n" || redrawn[7] != frames[7] {
			t.Errorf("in a small terminal got %q", redrawn)
		}
	})
}

func TestWriteDistances(t *testing.T) {
	for _, c := range []struct {
		maze, want string
		diagonal   bool
	}{
		{maze: "S.#.\n#.##\n#.E#\n", want: "0 1 # .\n# 2 # #\n# 3 4 #\n"},
		{maze: "S.#\n.E#\n", want: "0.0 1.0 ###\n1.0 1.4 ###\n", diagonal: true},
		{maze: drawnMaze, want: "+---+---+\n| 0   1 |\n+---+   +\n| 3   2 |\n+---+---+\n"},
	} {
		var out strings.Builder
		search := solve.Options{Record: true, Diagonal: c.diagonal}
		text := searchText(t, c.maze, search)
		text.Maze.Goals = nil
		text.Result = puzzle{maze: text.Maze}.searched(t, search).result
		if err := text.WriteDistances(&out); err != nil || out.String() != c.want {
			t.Errorf("got %v\n%s", err, &out)
		}
	}
}
