//go:build unix

package main

import (
	"bytes"
	"context"
	"os"
	"testing"

	"github.com/mazesolve/mazesolve/internal/bench"
)

func TestFewestCells(t *testing.T) {
	rows := bytes.Fields([]byte("010 111 010"))
	for k, want := range []int{-1, -1, 5} {
		if got := fewestCells(rows, k); got != want {
			t.Errorf("%d breaks: got %d, want %d", k, got, want)
		}
	}
}

func TestMedian(t *testing.T) {
	if odd, even := median([]int64{9, 1, 2}), median([]int64{9, 1, 4, 2}); odd != 2 || even != 3 {
		t.Errorf("got %d and %d, want 2 and 3", odd, even)
	}
}

func TestJobGivesWorstStatus(t *testing.T) {
	got, err := job{{"sh", "-c", "exit 2"}, {"sh", "-c", "exit 0"}}.run()
	if err != nil || got.Status != 2 || got.Peak == 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestInputsAreTruecolourAndKept(t *testing.T) {
	s, made := suite{inputs: t.TempDir()}, 0
	from := s.generated("maze.png", func(ctx context.Context, path string) ([]bench.Label, error) {
		made++
		return truecolour(s.roomy(100))(ctx, path)
	})
	for range 2 {
		in, err := from(t.Context())
		if err != nil || made != 1 || len(in.labels) != 1 {
			t.Fatalf("made %d times: %+v, %v", made, in, err)
		}
		// The header holds the width, the height, 8 bits and colour type 2.
		if file, _ := os.ReadFile(in.path); !bytes.Contains(file, []byte("IHDR\x00\x00\x00\x64\x00\x00\x00\x64\x08\x02")) {
			t.Error("not a truecolour PNG of 100×100 pixels")
		}
	}
}
