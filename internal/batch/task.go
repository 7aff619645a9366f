package batch

import (
	"context"
	"io"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/job"
)

// task is one page, and what is to be made of it.
type task struct {
	opts     *Options
	settings job.Settings
	name     job.Name
	page     job.Page
	outputs  []output
	explain  string
	written  []string
	outcome  Outcome
}

func (t *task) do(ctx context.Context) Outcome {
	t.name, t.written = t.page.Name, []string{}
	if err := job.Guard(func() error { return t.solve(ctx) }); err != nil {
		t.outcome.Result, t.outcome.Solution = t.settings.Failure(t.name, err), nil
	}
	t.outcome.Outputs = t.written
	return t.outcome
}

// write makes one output, and notes that it did.
func (t *task) write(path string, fill func(io.Writer) error) error {
	err := t.opts.Files.Write(path, fill)
	if err == nil {
		t.written = append(t.written, path)
	}
	return err
}

// solve drops each stage's data as soon as the next has what it needs, which a giant maze depends on.
func (t *task) solve(ctx context.Context) error {
	pixels := t.page.Pixels()
	stage := func(stage string) { t.opts.Stage(t.name, pixels, stage) }

	stage("decoding")
	maze, err := t.page.Load(ctx)
	t.page = job.Page{} // it holds the file's bytes
	if err != nil {
		return err
	}
	stage("reading the walls")
	if t.explain != "" {
		explain := func(w io.Writer) error { return maze.Explain(ctx, codec.WithTitle(w, explanationTitle), &t.settings) }
		if err := t.write(t.explain, explain); err != nil {
			return err
		}
	}
	picture := maze.Picture
	reading, err := maze.Read(ctx, &t.settings)
	if err != nil {
		if t.opts.Thumbnails && picture != nil {
			t.outcome.Thumbnail, _ = job.Thumbnail(ctx, picture) // the first error is the one to report
		}
		return err
	}
	stage("searching")
	solution, err := reading.Search(ctx)
	if err != nil {
		return err
	}
	stage("drawing")
	for _, o := range t.outputs {
		if err := t.write(o.path, func(w io.Writer) error { return solution.Write(ctx, w, o.format) }); err != nil {
			return err
		}
	}
	t.outcome.Result = solution.Result
	if t.outcome.Format != "" {
		t.outcome.Solution = solution
	}
	if t.opts.Thumbnails {
		if t.outcome.Thumbnail, err = solution.Thumbnail(ctx); err != nil {
			return err
		}
	}
	if t.opts.Routes {
		t.outcome.Route, err = solution.Route(ctx)
	}
	return err
}
