package correction

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/safefile"
)

const digest = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"

func load(picture string) (List, error) {
	return Load(safefile.Anywhere{}, picture, func() string { return digest })
}

// The file in testdata stands for those that users have, so it must never change.
func TestVersion1IsStillRead(t *testing.T) {
	want := List{
		{Place: Place{Page: 1, Size: [2]int{800, 600}}, Start: "40,35", End: "red", Open: "light", Threshold: new(uint8(0))},
		{Place: Place{Page: 2, Size: [2]int{800, 600}, Bounds: Rect{400, 0, 800, 600}}, Box: Rect{410, 20, 790, 580}, Strokes: []Stroke{
			{Wall: true, Width: 4, Points: [][2]int{{500, 100}, {540, 100}}},
			{Width: 9, Points: [][2]int{{600, 300}}},
		}},
	}
	got, err := load("testdata/version1.pdf")
	if err != nil || !got.Equal(want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	copied := filepath.Join(t.TempDir(), "a.pdf")
	if err := got.Save(&safefile.Writer{}, copied, digest); err != nil {
		t.Fatal(err)
	}
	if got, err := load(copied); err != nil || !got.Equal(want) {
		t.Errorf("it came back as %+v, %v", got, err)
	}
}

func TestABadFileNamesItsFault(t *testing.T) {
	with := func(mazes string) string {
		return `{"version": 1, "sha256": "` + digest + `", "mazes": [` + mazes + `]}`
	}
	picture := filepath.Join(t.TempDir(), "a.png")
	for _, c := range [][2]string{
		{"", "unexpected end"},
		{"{}", "missing"},
		{with("") + "x", "invalid character"},
		{`{"version": 2, "mazes": "otherwise"}`, "needs a newer mazesolve"},
		{`{"version": 1, "sha256": "00"}`, "the picture has changed"},
		{with(`{"strat": "1,1"}`), `unknown field "strat"`},
		{with(`{"threshold": 300}`), "threshold"},
		{with(`{"start": "1,1"}, {"end": "2,2"}`), `each need "bounds"`},
		{with(`{"box": [0, 0, 5, 5]}`), `need the picture's "size"`},
		{with(`{"size": [9, 9], "box": [5, 5, 1, 1]}`), "is empty"},
		{with(`{"size": [9, 9], "strokes": [{"points": [[1, 1]]}]}`), "0 pixels wide"},
		{with(`{"size": [9, 9], "strokes": [{"width": 1, "points": [[9, 1]]}]}`), "outside the picture"},
	} {
		if err := os.WriteFile(picture+Suffix, []byte(c[0]), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := load(picture); err == nil || !strings.Contains(err.Error(), c[1]) || !strings.Contains(err.Error(), picture+Suffix) {
			t.Errorf("%s gave %v, want %q", c[0], err, c[1])
		}
	}
}
