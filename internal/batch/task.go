package batch

import (
	"context"
	"io"

	"github.com/mazesolve/mazesolve/internal/job"
)

// task is one page, and what is to be made of it.
type task struct {
	opts     *Options
	settings job.Settings
	page     job.Page
	outputs  []output
	explain  string
	outcome  Outcome
}

func (t *task) do(ctx context.Context) Outcome {
	name, written := t.page.Name, []string{}
	write := func(path string, fill func(io.Writer) error) error {
		err := t.opts.Files.Write(path, fill)
		if err == nil {
			written = append(written, path)
		}
		return err
	}
	if err := job.Guard(func() error { return t.solve(ctx, write) }); err != nil {
		t.outcome.Result, t.outcome.Solution = t.settings.Failure(name, err), nil
	}
	t.outcome.Outputs = written
	return t.outcome
}

// solve drops each stage's data as soon as the next has what it needs, which a giant maze depends on.
func (t *task) solve(ctx context.Context, write func(string, func(io.Writer) error) error) error {
	name, pixels := t.page.Name, t.page.Pixels()
	stage := func(stage string) { t.opts.Stage(name, pixels, stage) }

	stage("decoding")
	maze, err := t.page.Load(ctx)
	t.page = job.Page{} // it holds the file's bytes
	if err != nil {
		return err
	}
	stage("reading the walls")
	if t.explain != "" {
		if err := write(t.explain, func(w io.Writer) error { return maze.Explain(ctx, w, &t.settings) }); err != nil {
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
		if err := write(o.path, func(w io.Writer) error { return solution.Write(ctx, w, o.format) }); err != nil {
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
