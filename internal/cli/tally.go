package cli

import (
	"fmt"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/job"
)

// tally counts the outcomes of a run.
type tally struct {
	solved, noRoute, kept int
	failed                []string
}

func (t *tally) add(o *batch.Outcome) {
	switch o.Status {
	case job.Kept:
		t.kept++
	case job.Solved:
		t.solved++
	case job.NoRoute:
		t.noRoute++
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
	if t.kept > 0 {
		summary += fmt.Sprintf(", %d kept from before", t.kept)
	}
	if skipped > 0 {
		summary += fmt.Sprintf(", %d skipped", skipped)
	}
	return summary
}
