package textmaze_test

import (
	"errors"
	"image"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

type options = textmaze.Options

var (
	at     = textmaze.At
	marker = textmaze.Marker
)

// mazes holds a text of each kind, and the moves that it takes.
var mazes = []struct {
	name, text string
	opts       options
	steps      int
}{
	{"o and *", "#####\n#o#*#\n#...#\n#####", options{}, 4},
	{"S and E", "S#E\n...", options{}, 4},
	{"s and e", "xxxxx\nxsxex\nx   x\nxxxxx", options{}, 4},
	{"e for walls", "aeb\n.e.\n...", options{Start: marker('a'), End: marker('b'), Open: "."}, 6},
	{"A and B", "#####\n#A#B#\n#   #\n#####", options{}, 4},
	{"nearest goal", "G...S.G", options{}, 2},
	{"one row", "o.*", options{}, 2},
	{"header", "2 3\no#*\n...", options{}, 4},
	{"header of width and height", "3 2\no#*\n...", options{}, 4},
	{"header of one number", "3\no#*\n.#.\n...", options{}, 6},
	{"header over spaces", "3 4\n S#\n  #E\n#", options{}, 5},
	{"ragged dots are walled", "o..\n.\n..*", options{}, 4},
	{"a short row is no short cut", "...o\n.#\n...*", options{}, 8},
	{"spaces trimmed from an exit", "#####\nS #\n#   #\n#####", options{}, 6},
	{"openings", "# ###\n#   #\n### #", options{}, 4},
	{"corners", "..#\n#..", options{}, 3},
	{"blocks", "█████\n█S█E█\n█░░░█\n█████", options{}, 4},
	{"box drawing", "┌─┬─┐\n│S│E│\n│   │\n└───┘", options{}, 4},
	{"stars for walls", "*****\n*S*E*\n*   *\n*****", options{}, 4},
	{"spaced out", "o # *\n. . .", options{}, 4},
	{"spaced out with spaces for floor", "# # # # #\n# S # E #\n#       #\n# # # # #", options{}, 4},
	{"characters in a table", "S,#,E\n.,.,.", options{}, 4},
	{"in a frame", "+---+\n|S#E|\n|...|\n+---+", options{}, 4},
	{"in a frame of underscores", "_____\n|SXE|\n|...|", options{Open: "."}, 4},
	{"own characters", "aWb\n___", options{Start: marker('a'), End: marker('b'), Open: "_"}, 4},
	{"B for walls", "SBE\n...", options{Open: "."}, 4},
	{"o for floor", "SXE\nooo", options{Open: "o"}, 4},
	{"a lone star for a wall", "S*E\n...", options{}, 4},
	{"a printed route", "S#E\n***", options{}, 4},
	{"given ends beat markers", "o#*\n...", options{Start: at(0, 1)}, 3},
	{"given end on a wall", "o#*\n...", options{End: at(1, 0)}, -1},

	{"digits", "101\n111\n001", options{}, 4},
	{"one digit", "0", options{}, 0},
	{"one digit with a header", "1 1\n0", options{}, 0},
	{"one digit with breaks", "1 1 1\n0", options{}, 0},
	{"a column", "1\n1\n1", options{}, 2},
	{"a column of two", "1\n1", options{}, 1},
	{"a first row like a header", "1 1\n0 1", options{}, 2},
	{"a first row of three", "1 1 1\n0 0 1", options{}, 3},
	{"a first row like ten", "10\n11", options{}, 2},
	{"breaks from the header", "2 3 1\n010\n110", options{}, 3},
	{"breaks overridden", "2 3 1\n010\n110", options{BreakWalls: new(0)}, -1},
	{"a header settles 0", "2 2\n0 1\n0 0", options{Start: at(0, 0), End: at(1, 1)}, 2},
	{"ends that differ", "1 1\n1 0", options{}, -1},
	{"both ends walls", "1 0\n0 1", options{Open: "1", Start: at(1, 0), End: at(1, 0)}, -1},
	{"tabs", "0\t1\n0\t0", options{}, 2},
	{"commas", "0, 1,\n0, 0,", options{}, 2},
	{"semicolons and quotes", "\"0\";\"1\"\n;\n\"0\";\"0\"", options{}, 2},
	{"digits for ends", "2 1 3\n0 0 0", options{Open: "0", Start: marker('2'), End: marker('3')}, 4},
	{"letters for ends", "S 1 E\n0 0 0", options{Open: "0"}, 4},
	{"walled, with gaps", "10111\n10001\n11101\n10001\n10111", options{}, 8},
	{"walled, with letters", "11111\n1s001\n11101\n1e001\n11111", options{}, 6},
	{"savetxt", "1.000e+00 0.000e+00\n1.000e+00 1.000e+00", options{}, 2},
	{"printed lists", "[1, 0]\n[1, 1]", options{}, 2},
	{"JSON", "[[1,0],[1,1]]", options{}, 2},
	{"JSON spread out", "{\n \"maze\": [\n  [\n   1,\n   0\n  ],\n  [\n   1,\n   1\n  ]\n ]\n}", options{}, 2},
	{"JSON characters", `[["S","#","E"],[" "," "," "]]`, options{}, 4},
	{"C", "int maze[2][2] = {\n  {1, 0}, // row 0\n  {1, 1},\n};", options{}, 2},
	{"NumPy", "[[1 0\n  0]\n [1 1\n  1]]", options{}, 3},
	{"NumPy floats", "array([[1., 0.],\n       [1., 1.]], dtype=float32)", options{}, 2},
	{"NumPy truths", "[[ True False]\n [ True  True]]", options{}, 2},

	{"drawing", "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+", options{}, 3},
	{"drawing with openings", "+  +--+\n|  |\n+  +  +\n|     |\n+--+--+", options{}, 3},
	{"drawing with markers in openings", "+S-+--+\n|  |  E\n+  +  +\n|     |\n+--+--+", options{}, 3},
	{"drawing that is closed", "+-+-+\n| | |\n+ + +\n|   |\n+-+-+", options{}, 2},
	{"drawing with given ends", "+-+-+\n| | |\n+ + +\n|   |\n+-+-+", options{Start: at(0, 0), End: at(1, 0)}, 3},
	{"drawing with a break", "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+", options{BreakWalls: new(3)}, 1},
	{"drawing with a header", "1 2\n+--+--+\n|S  E |\n+--+--+", options{}, 1},
	{"micromouse", "o---o---o\n| G | G |\no---o   o\n| S     |\no---o---o", options{}, 2},
	{"underscores", " _ _ _\n|_  | |\n|  _  |\n|_|_ _|", options{}, 4},
	{"underscores with openings", "   _ _\n| |   |\n|_ _| |\n|_ _ _", options{}, 6},
	{"underscores unbroken", "_______\n  |   |\n|___| |\n|____ |", options{}, 6},
	{"underscores with dots", "._._._.\n| | . |\n|_._| |\n|_._._|", options{}, 6},
	{"underscores in wide cells", " __ __ __\n|  |     |\n|__ __|  |\n|__ __ __|", options{}, 6},
	{"underscores in tall cells", " ___ ___\n|   |   |\n|   |___|\n|       |\n|___ ___|", options{}, 2},
	{"underscores with markers", " _ _ _\n|S|  E|\n|_ _|_|", options{}, 4},
	{"Moving AI", "type octile\nheight 2\nwidth 4\nmap\n.TW.\nSG..", options{Start: at(0, 0), End: at(3, 0)}, 5},
}

func TestFormats(t *testing.T) {
	for _, c := range mazes {
		t.Run(c.name, func(t *testing.T) {
			m := mustRead(t, c.text, c.opts)
			if got := m.Steps(route(t, m, solve.Options{})); got != c.steps {
				t.Errorf("%d steps, want %d", got, c.steps)
			}
		})
	}
}

func TestHowItWasSavedChangesNothing(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		}
	}
	for name, change := range map[string]func(string) string{
		"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
		"CR":              strings.NewReplacer("\n", "\r").Replace,
		"blank lines":     func(text string) string { return "\n \n" + strings.ReplaceAll(text, "\n", "\n\n") + "\n\n" },
		"trailing spaces": func(text string) string { return strings.ReplaceAll(text+"\n", "\n", "  \t\n") },
		"indented":        func(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") },
		"byte-order mark": func(text string) string { return "\ufeff" + text },
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"title":           func(text string) string { return "Maze 10, level 1\n================\n" + text },
		"fenced":          func(text string) string { return "```text\n" + text + "\n```" },
		"comment":         func(text string) string { return "# Übung: 迷路\n\n" + text },
	} {
		for _, c := range mazes {
			t.Run(name+"/"+c.name, func(t *testing.T) {
				want, got := mustRead(t, c.text, c.opts), mustRead(t, change(c.text), c.opts)
				if !reflect.DeepEqual(got.Grid, want.Grid) || got.Start != want.Start || !reflect.DeepEqual(got.Lines(), want.Lines()) {
					t.Errorf("read %q, want %q", got.Lines(), want.Lines())
				}
			})
		}
	}
}

func TestSyntaxErrorsSayWhere(t *testing.T) {
	for text, want := range map[string]string{
		"Title\n\n#o#\n█?*":            "line 4, column 2: unknown character '?'",
		"##?##\n#o.*#":                 "line 1, column 3: unknown character '?'",
		"#ab##\n#o.*#":                 "line 1, column 2: unknown character 'a'",
		"S.E\n.e.":                     "line 2, column 2: unknown character 'e'",
		"SoE\n.o.":                     "line 1, column 2: unknown character 'o'",
		"S # E\n     \n  #":            "line 2, column 1: this blank line may be a row of floor",
		" _ _\n|_|_|\n|_ ||":           "line 3, column 4: '|' does not belong here in a drawing",
		"o.*\n.\x1b.":                  `line 2, column 2: unknown character '\x1b'`,
		"o.*\n.\xe9.":                  "line 2, column 2: the text is not UTF-8",
		"1 1\n1 7":                     "line 2, column 3: unknown character '7'",
		"3 2\n00\n00":                  "line 1, column 1: the header says 3 rows, but there are 2",
		"2 2\n00\n000":                 "line 3, column 3: this row has 3 cells, but the header says 2",
		"2 3\no.*\n..":                 "line 3, column 3: this row has 2 cells, but the header says 3",
		"2 2 101\n00\n00":              "line 1, column 5: at most 100 walls can be broken, not 101",
		"111\n11":                      "line 2, column 3: this row has 2 cells, but the first row has 3",
		"NaN,0,1\n1,1,1":               `line 1, column 1: "NaN" is not a single digit or character`,
		"1,,1\n1,,1":                   "line 1, column 3: a cell is empty",
		"1 0 0\n1 01 1":                `line 2, column 3: "01" is not a single digit or character`,
		"[[1 1 ... 1]\n [1 1 ... 1]]":  `line 1, column 7: "..." stands for cells that NumPy left out`,
		"[[1 1]\n ...\n [1 1]]":        `line 2, column 2: "..." stands for cells that NumPy left out`,
		"[[1,1],[1,1]":                 "line 1, column 13: the array is not closed",
		"[[1,1],1]":                    "line 1, column 8: this cell is not in a row",
		"[[[1]]]":                      "line 1, column 3: the array has more than two dimensions",
		`{"maze":[[1]],"start":[0,0]}`: "line 1, column 22: there is more here than the grid",
		"+--+--+\n|S ?E |\n+--+--+":    "line 2, column 4: '?' does not belong here in a drawing",
		"type octile\nheight 2\nwidth 2\nmap\n..":   "line 2, column 1: the header says 2 rows, but there are 1",
		"type octile\nheight 1\nwidth 2\nmap\n.#":   "line 5, column 2: unknown character '#'",
		"type octile\nheight one\nwidth 2\nmap\n..": `line 2, column 1: expected "height" or "width" and a number`,
	} {
		_, err := textmaze.Read(strings.NewReader(text), options{})
		if _, ok := errors.AsType[*textmaze.SyntaxError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	for _, c := range []struct {
		text string
		opts options
		want error
	}{
		{"", options{}, textmaze.ErrNoMaze},
		{"Dear diary\nnothing today", options{}, textmaze.ErrNoMaze},
		{"\x89PNG\x00", options{}, textmaze.ErrNoMaze},
		{"[[],[]]", options{}, textmaze.ErrNoMaze},
		{"0 1\n0 0", options{Start: at(0, 0), End: at(1, 1)}, textmaze.ErrUnclearOpen},
		{"2 2\n01\n11", options{BreakWalls: new(1)}, textmaze.ErrUnclearOpen},
		{"S 1\n0 E", options{}, textmaze.ErrUnclearOpen},
		{"###\n#.#\n###", options{}, textmaze.ErrUnclearEnds},
		{"###\n#o#\n###", options{}, textmaze.ErrUnclearEnds},
		{"o..\n...", options{}, textmaze.ErrUnclearEnds},
		{"o.o\n.*.", options{}, textmaze.ErrUnclearEnds},
		{"type octile\nheight 1\nwidth 2\nmap\nSG", options{}, textmaze.ErrUnclearEnds},
		{"o.*", options{End: at(3, 0)}, textmaze.ErrBadEnd},
		{"o.*", options{End: marker('Z')}, textmaze.ErrBadEnd},
		{strings.Repeat("1\n", textmaze.MaxRows+1), options{}, textmaze.ErrTooLarge},
		{strings.Repeat("#", 10_000) + strings.Repeat("\n#", 10_000), options{}, textmaze.ErrTooLarge},
	} {
		if _, err := textmaze.Read(strings.NewReader(c.text), c.opts); !errors.Is(err, c.want) {
			t.Errorf("%.40q: got %v, want %v", c.text, err, c.want)
		}
	}
	if _, err := textmaze.Read(iotest.ErrReader(io.ErrClosedPipe), options{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed read gave %v", err)
	}
	if _, err := textmaze.Read(endless{}, options{}); !errors.Is(err, textmaze.ErrTooLarge) {
		t.Errorf("endless text gave %v", err)
	}
}

func TestALoneCharacterIsTakenForAnEnd(t *testing.T) {
	for text, want := range map[string]textmaze.SyntaxError{
		"@.#\n#.$":                  {Unknown: '@', Once: true, Start: '@', End: '$'},
		"S.#\n#.$":                  {Unknown: '$', Once: true, End: '$'},
		"1 0 2\n3 0 1":              {Unknown: '2', Once: true, Start: '2', End: '3'},
		"S?#\n#.E":                  {Unknown: '?', Once: true},
		"@~#\n#~$":                  {Unknown: '~'},
		"+--+--+\n|@   E|\n+--+--+": {Unknown: '@', Once: true},
	} {
		_, err := textmaze.Read(strings.NewReader(text), options{})
		got, ok := errors.AsType[*textmaze.SyntaxError](err)
		if !ok || got.Unknown != want.Unknown || got.Once != want.Once || got.Start != want.Start || got.End != want.End {
			t.Errorf("%q: got %#v, want %#v", text, err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("#", len(p))), nil }

func TestWhatTheMazeTells(t *testing.T) {
	m := mustRead(t, "2 2 3\n0,1\n0,0", options{})
	if m.Format != textmaze.Digits || m.OpenDigit != "0" || m.BreakWalls != 3 || m.StartSource != textmaze.Corner || m.Blocked != "" {
		t.Errorf("got %+v", m)
	}
	if !reflect.DeepEqual(m.Lines(), []string{"0 1", "0 0"}) || m.Locate(m.Goals[0]) != image.Pt(2, 1) {
		t.Errorf("got %q, with the goal at %v", m.Lines(), m.Locate(m.Goals[0]))
	}
	if m = mustRead(t, "10", options{}); m.Blocked != "the start holds 1 and the end 0, so one of them is a wall" || m.OpenDigit != "" {
		t.Errorf("got %+v", m)
	}
	m = mustRead(t, "o---o---o\n| S   G |\no---o---o", options{})
	if m.Position(m.Goals[0]) != image.Pt(1, 0) || m.Locate(m.Goals[0]) != image.Pt(6, 1) || m.Length(route(t, m, solve.Options{})) != 1 {
		t.Errorf("got %+v", m)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, row := range map[string]string{
		"digits": strings.Repeat("0100", 250), "commas": strings.Repeat("0,1,0,0,", 250),
		"characters": strings.Repeat(".#..", 250), "blocks": strings.Repeat(".█..", 250),
	} {
		text := strings.Repeat(row+"\n", 1000)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := textmaze.Read(strings.NewReader(text), options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
