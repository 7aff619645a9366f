package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/job"
)

// tally counts the outcomes of a run.
type tally struct {
	solved, noRoute, kept int
	failed                []string
	empty                 []emptyPages
}

// emptyPages are those of one file that have no maze.
type emptyPages struct {
	input string
	pages []string
}

func (e emptyPages) String() string {
	if len(e.pages) == 1 {
		return e.input + ", page " + e.pages[0]
	}
	return e.input + ", pages " + strings.Join(e.pages, ", ")
}

func (t *tally) add(o *batch.Outcome) {
	if o.Kept {
		t.kept++
	}
	switch o.Status {
	case job.Kept: // nothing more is known
	case job.Solved:
		t.solved++
	case job.NoRoute:
		t.noRoute++
	case job.Empty:
		if t.empty == nil || t.empty[len(t.empty)-1].input != o.Input {
			t.empty = append(t.empty, emptyPages{input: o.Input})
		}
		file := &t.empty[len(t.empty)-1]
		file.pages = append(file.pages, strconv.Itoa(o.Page))
	default:
		t.failed = append(t.failed, o.Name())
	}
}

func (t *tally) mazes() int { return t.solved + t.noRoute + len(t.failed) }

func (t *tally) status() int {
	switch {
	case len(t.failed) > 0:
		return exitError
	case t.noRoute > 0:
		return exitNoRoute
	default:
		return exitSolved
	}
}

func (t *tally) summary(skipped int) string {
	summary := fmt.Sprintf("%d solved, %d no route, %d failed", t.solved, t.noRoute, len(t.failed))
	empty := 0
	for _, file := range t.empty {
		empty += len(file.pages)
	}
	if empty > 0 {
		summary += ", " + job.Count(empty, "empty page")
	}
	if t.kept > 0 {
		summary += fmt.Sprintf(", %d kept from before", t.kept)
	}
	if skipped > 0 {
		summary += fmt.Sprintf(", %d skipped", skipped)
	}
	return summary
}
