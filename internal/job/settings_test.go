package job

import (
	"image"
	"testing"
)

func TestParsePoint(t *testing.T) {
	for _, text := range []string{"3,4", " 3, 4", "row=4,col=3", "Col=3,Row=4"} {
		if p, ok := parsePoint(text); !ok || p != image.Pt(3, 4) {
			t.Errorf("%q gave %v, %v", text, p, ok)
		}
	}
	for _, text := range []string{"", "3", "3,4,5", "row=4,3", "3,col=4", "row=1,row=2", "3.5,4", "99999999999,0"} {
		if p, ok := parsePoint(text); ok {
			t.Errorf("%q was taken as %v", text, p)
		}
	}
}

func TestCommandReplacesOnlyWhatChanges(t *testing.T) {
	var s Settings
	for _, f := range []Flag{{"start", "red"}, {"diagonal", "true"}, {"open", "dark"}} {
		if err := s.Set(f.Name, f.Value); err != nil {
			t.Fatal(err)
		}
	}
	got := s.Command(Name{Input: "-a.pdf", Page: 2}, Flag{"start", "green"})
	if want := "mazesolve ./-a.pdf --diagonal --open dark --page 2 --start green"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// FuzzEnds holds that any end is either refused or tried on a maze, and never panics.
func FuzzEnds(f *testing.F) {
	for _, seed := range []string{"1,1", "row=0,col=9", "#0c0", "o", "-1,-1", "\xff"} {
		f.Add(seed)
	}
	maze := &Maze{text: []byte("#####\n#o.*#\n#####\n")}
	f.Fuzz(func(t *testing.T, end string) {
		if p, ok := parsePoint(end); ok {
			if again, _ := parsePoint(formatPoint(p)); again != p {
				t.Errorf("%v came back as %v", p, again)
			}
		}
		var s Settings
		if s.Set("start", end) != nil {
			return
		}
		if found := maze.ReadAll(t.Context(), &s)[0]; found.Err == nil {
			if _, err := found.Search(t.Context()); err != nil {
				t.Errorf("the end %q was accepted, but: %v", end, err)
			}
		}
	})
}
