package batch

import (
	"encoding/json"
	"os"
	"slices"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
)

// kept returns the earlier outcomes of a page whose outputs need not be made again, and otherwise nil.
func (t *task) kept() []Outcome {
	if t.explain != "" || t.opts.Remember || !upToDate(t.input.path, t.outputs) {
		return nil
	}
	corrections := t.input.onPage(t.page.Page)
	var h history
	if r := readRecord(t.recorded); r == nil {
		if len(corrections) > 0 && !upToDate(t.input.path+correction.Suffix, t.outputs) {
			return nil
		}
		h.Results = []job.Result{{Page: t.page.Page, Status: job.Kept}}
	} else if r.claimant().Content != t.input.digest() || json.Unmarshal(r.history, &h) != nil ||
		!h.Corrections.Equal(corrections) || slices.ContainsFunc(h.Results, t.wanting) {
		return nil
	}
	var outcomes []Outcome
	for _, result := range h.Results {
		result.Input, result.Kept, result.Outputs = t.input.path, true, paths(t.outputs)
		if result.Corrections != "" {
			result.Corrections = t.input.path + correction.Suffix
		}
		outcomes = append(outcomes, Outcome{Result: result})
	}
	return outcomes
}

// wanting reports whether an earlier result is a failure, or lacks figures that are now asked for.
func (t *task) wanting(r job.Result) bool {
	return r.Status != job.Solved && r.Status != job.NoRoute || r.Search == nil || r.Stats == nil && t.settings.WantsStats()
}

// upToDate reports whether there are outputs, and none is older than the input.
func upToDate(input string, outputs []output) bool {
	in, err := os.Stat(input)
	return err == nil && len(outputs) > 0 && !slices.ContainsFunc(outputs, func(o output) bool {
		out, err := os.Stat(o.path)
		return err != nil || out.ModTime().Before(in.ModTime())
	})
}
