package batch

import (
	"slices"

	"github.com/mazesolve/mazesolve/internal/job"
)

// frontMatter holds back a file's first pages until one has a maze. Only then is a page without one empty, and no failure.
type frontMatter struct {
	held    []*page
	hasMaze bool
}

// pass takes the next page, and returns those whose outcomes are now settled.
func (f *frontMatter) pass(p *page) []*page {
	f.held = append(f.held, p)
	f.hasMaze = f.hasMaze || slices.ContainsFunc(p.outcomes, func(o Outcome) bool { return o.Status != job.Failed || o.Doubtful })
	if !f.hasMaze && !p.last {
		return nil
	}
	settled := f.held
	for _, p := range settled {
		if o := &p.outcomes[0]; p.mazeless && f.hasMaze {
			o.Result = job.Result{Input: o.Input, Page: o.Page, Status: job.Empty, Outputs: o.Outputs}
		}
	}
	f.held, f.hasMaze = nil, f.hasMaze && !p.last
	return settled
}
