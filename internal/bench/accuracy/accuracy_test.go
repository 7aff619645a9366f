package main

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

func TestVariantsKeepTheTruth(t *testing.T) {
	m, err := generate.New(t.Context(), generate.Options{Width: 5, Height: 3, Corridor: 20, Wall: 5})
	if err != nil {
		t.Fatal(err)
	}
	worn, out := t.TempDir(), t.TempDir()
	if err := writeCase(filepath.Join(worn, "maze"), wear.Apply(m, wear.Drawn, 1)); err != nil {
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
		for _, end := range []image.Point{truth.Start, truth.End} {
			if r, g, b, _ := s.picture.At(end.X, end.Y).RGBA(); max(r, g, b)-min(r, g, b) < 0x2000 {
				t.Errorf("%s: no marker at %v", v.name, end)
			}
		}
	}
}

func TestMissingFolder(t *testing.T) {
	if writeVariants(t.TempDir(), []string{filepath.Join(t.TempDir(), "missing")}) == nil {
		t.Error("no error")
	}
}
