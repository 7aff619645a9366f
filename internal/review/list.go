package review

import (
	"cmp"
	"slices"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/shell"
)

// List is as much of a folder as has been solved.
type List struct {
	// Finished of the Inputs are in Rows.
	Finished int   `json:"finished"`
	Inputs   int   `json:"inputs"`
	Rows     []Row `json:"rows"`
}

// Row is one maze.
type Row struct {
	Input      string     `json:"input"`
	Page       int        `json:"page,omitempty"`
	Maze       int        `json:"maze,omitempty"`
	Name       string     `json:"name"`
	Status     job.Status `json:"status"`
	Error      string     `json:"error,omitempty"`
	Confidence float64    `json:"confidence"`
	Corrected  bool       `json:"corrected"`
}

func rowOf(r *job.Result) Row {
	row := Row{Input: r.Input, Page: r.Page, Maze: r.Maze, Name: shell.Printable(r.Name()), Status: r.Status, Error: r.Error, Corrected: r.Corrections != ""}
	if r.Confidence != nil {
		row.Confidence = *r.Confidence
	}
	return row
}

// List puts the failed and the declined first, then those with no route, and the least confident first among each.
func (f *Folder) List() List {
	f.mu.Lock()
	list := List{Finished: f.finished, Inputs: f.work.Inputs(), Rows: append([]Row{}, f.rows...)}
	f.mu.Unlock()
	urgency := []job.Status{job.Failed, job.NoRoute, job.Solved}
	slices.SortFunc(list.Rows, func(a, b Row) int {
		return cmp.Or(slices.Index(urgency, a.Status)-slices.Index(urgency, b.Status), cmp.Compare(a.Confidence, b.Confidence),
			cmp.Compare(a.Input, b.Input), a.Page-b.Page, a.Maze-b.Maze)
	})
	return list
}
