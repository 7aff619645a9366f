package textmaze_test

import (
	"errors"
	"image"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// FuzzRead checks that any text gives a clean error, or a maze that can be searched and written back.
func FuzzRead(f *testing.F) {
	for _, c := range mazes {
		f.Add(c.text, c.opts.Open, rune(0), rune(0), uint8(0))
	}
	f.Add("aWb\n___", "_", 'a', 'b', uint8(1))
	f.Add("1 0\n1 1", "", rune(-1), rune(-18), uint8(2))
	f.Fuzz(func(t *testing.T, text, open string, start, end rune, breaks uint8) {
		opts := options{Open: open, Start: fuzzedEnd(start), End: fuzzedEnd(end)}
		if breaks%4 > 0 {
			opts.BreakWalls = new(int(breaks%4 - 1))
		}
		m, err := textmaze.Read(strings.NewReader(text), opts)
		if err != nil {
			syntax, ok := errors.AsType[*textmaze.SyntaxError](err)
			if ok && (syntax.Line < 1 || syntax.Column < 1) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("bad error %q", err)
			}
			return
		}
		path := route(t, m, solve.Options{})
		if m.Blocked != "" && len(path) > 0 || len(path) > 0 && path.Steps()%m.CellsPerStep() != 0 {
			t.Fatalf("route %v, though %q", path, m.Blocked)
		}
		lines := m.Lines()
		last := m.Locate(image.Pt(m.Grid.Width-1, m.Grid.Height-1))
		for _, line := range lines {
			if strings.ContainsFunc(line, unicode.IsControl) || last.X >= utf8.RuneCountInString(line) || last.Y >= len(lines) {
				t.Fatalf("bad line %q in a maze that reaches %v", line, last)
			}
		}
	})
}

// fuzzedEnd makes a marker of a positive number and a point of a negative one.
func fuzzedEnd(n rune) textmaze.End {
	if n < 0 {
		return at(int(^n%16), int(^n/16))
	}
	return marker(n)
}
