package main

import (
	"errors"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

func TestVariantsKeepTheTruth(t *testing.T) {
	worn, out := t.TempDir(), t.TempDir()
	if err := writeCase(filepath.Join(worn, "maze"), wear.Printout(1, 5, 25)); err != nil {
		t.Fatal(err)
	}
	if err := writeVariants(out, []string{worn}); err != nil {
		t.Fatal(err)
	}
	for _, v := range variants() {
		s, err := readSpecimen(filepath.Join(out, v.name, filepath.Base(worn), "maze"))
		if err != nil {
			t.Fatal(err)
		}
		truth := wear.Truth{Mask: s.mask, Start: image.Pt(s.label.Start[0], s.label.Start[1]), End: image.Pt(s.label.End[0], s.label.End[1])}
		if steps := truth.Steps(); steps < s.label.Steps*9/10 || steps > s.label.Steps*12/10 {
			t.Errorf("%s: %d steps on the mask, %d in the label", v.name, steps, s.label.Steps)
		}
		if r, _, _, _ := s.picture.At(truth.Start.X, truth.Start.Y).RGBA(); r < 0x5000 {
			t.Errorf("%s: the start %v is on a wall", v.name, truth.Start)
		}
	}
}

func TestScoreCountsAndKeepsWhatIsSetAsideUnnamed(t *testing.T) {
	folder := t.TempDir()
	for name, repo := range map[string]string{"right": "a/a", "mislabelled": "a/a", "hidden": "a/c"} {
		c, stem := wear.Printout(1, 8, 25), filepath.Join(folder, name)
		c.Solvable = name == "right"
		if err := writeCase(stem, c); err != nil {
			t.Fatal(err)
		}
		label, err := bench.ReadLabel(stem + ".json")
		label.Source = []byte(`{"repo": "` + repo + `"}`)
		if err := errors.Join(err, label.Write(stem+".json")); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	if err := score(t.Context(), &out, []string{folder}, false); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{"wrong mislabelled.", "all 1 0 2", "development 1 0 1", "set aside 0 0 1", "kind: photo 1 0 1", "threshold: 0.0 1 0 2"} {
		if !strings.Contains(got, want) || strings.Contains(got, "hidden") {
			t.Errorf("want %q, and no hidden name, in %s", want, got)
		}
	}
}

func TestMissingFolder(t *testing.T) {
	if writeVariants(t.TempDir(), []string{filepath.Join(t.TempDir(), "missing")}) == nil {
		t.Error("no error")
	}
}
