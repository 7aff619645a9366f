package batch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mazesolve/mazesolve/internal/job"
)

const maze = "#####\n#o.*#\n#####\n"

// newBatch returns a batch of small mazes, named 0, 1 and so on, that writes nothing.
func newBatch(t *testing.T, mazes, jobs int, stage func(name, stage string)) *Batch {
	t.Helper()
	dir := t.TempDir()
	var paths []string
	for i := range mazes {
		paths = append(paths, filepath.Join(dir, fmt.Sprint(i)))
		if err := os.WriteFile(paths[i], []byte(maze), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	b, err := New(paths, Options{Jobs: jobs, Stage: func(name job.Name, _ int64, s string) { stage(filepath.Base(name.Input), s) }})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func results(t *testing.T, b *Batch) (lines []string) {
	t.Helper()
	err := b.Run(context.Background(), func(o Outcome) error {
		lines = append(lines, filepath.Base(o.Input)+" "+string(o.Status))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestResultsKeepTheirOrderWhenALaterMazeFinishesFirst(t *testing.T) {
	lastDrawn := make(chan struct{})
	b := newBatch(t, 3, 2, func(name, stage string) {
		switch name + " " + stage {
		case "0 decoding":
			<-lastDrawn
		case "2 drawing":
			close(lastDrawn)
		}
	})
	if got, want := results(t, b), []string{"0 solved", "1 solved", "2 solved"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMazesPastTheBudgetRunOneAtATime(t *testing.T) {
	var (
		mu    sync.Mutex
		names []string
	)
	b := newBatch(t, 20, 8, func(name, _ string) {
		mu.Lock()
		defer mu.Unlock()
		names = append(names, name)
	})
	b.budget = int64(len(maze)) - 1
	results(t, b)
	if turns := slices.Compact(names); len(turns) != 20 || turns[19] != "19" {
		t.Errorf("the mazes' stages overlapped: %v", turns)
	}
}

func TestAPanicFailsOnlyItsOwnMaze(t *testing.T) {
	b := newBatch(t, 3, 2, func(name, _ string) {
		if name == "1" {
			panic("a bug")
		}
	})
	if got := strings.Join(results(t, b), ", "); got != "0 solved, 1 error, 2 solved" {
		t.Errorf("got %s", got)
	}
}
