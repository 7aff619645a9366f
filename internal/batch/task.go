package batch

import (
	"context"
	"errors"
	"image"
	"io"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/codec/pdf"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// page is what came of one.
type page struct {
	// outcomes has one for each maze, or one for the whole page.
	outcomes []Outcome
	// last is set for the last that is solved of a file.
	last bool
	// mazeless is set if no maze was found on it, and unread if it could not be decoded.
	mazeless, unread bool
	key              *pdf.KeyPage
	release          func() // gives back the pixels of the outcomes' Solutions
}

// task is one page, and what is to be made of it.
type task struct {
	opts     *Options
	settings job.Settings
	name     job.Name
	page     job.Page
	outputs  []output
	// input is set if the page is to be recorded or remembered, and recorded is the output whose record it has.
	input    *input
	recorded string
	explain  string
	key      string
	// printed is the format in which the solutions go to standard output, if they do.
	printed render.Format
	written []string
	done    *page
	// rest frees the task's job for the next. It may be called twice.
	rest func()
}

func (t *task) do(ctx context.Context) *page {
	t.name, t.written = t.page.Name, []string{}
	if err := job.Guard(func() error { return t.solve(ctx) }); err != nil {
		t.done.outcomes = []Outcome{{Result: t.settings.Failure(t.name, err)}}
	}
	for i := range t.done.outcomes {
		o := &t.done.outcomes[i]
		if o.Outputs = t.written; t.key != "" && o.Search != nil {
			o.Outputs = append(slices.Clip(o.Outputs), t.key)
		}
	}
	return t.done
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
	pixels, leaf := t.page.Pixels(), t.page.Leaf()
	stage := func(stage string) { t.opts.Stage(t.name, pixels, stage) }
	t.done.unread, t.done.key = true, leaf.Unread()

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
	mazes := maze.ReadAll(ctx, &t.settings)
	t.done.mazeless = !mazes[0].Name.Corrected && errors.Is(mazes[0].Err, imgmaze.ErrNoMaze)
	var corrections correction.List
	for _, found := range mazes {
		if t.opts.Remember && found.Err == nil { // flags that fail would only fail again
			corrections = append(corrections, maze.Remember(ctx, &t.settings, found))
		}
	}
	stage("searching")
	var solutions job.Solutions
	for _, found := range mazes {
		outcome, solution, err := t.answer(ctx, found)
		if err != nil {
			outcome = t.failure(ctx, found.Name, picture, err)
		} else {
			solutions = append(solutions, solution)
		}
		t.done.outcomes = append(t.done.outcomes, outcome)
	}
	stage("drawing")
	if t.key != "" {
		key, err := leaf.With(ctx, picture, solutions)
		if err != nil {
			return err
		}
		t.done.key, t.done.unread = key, key == nil
	}
	if err := t.draw(ctx, solutions); err != nil || solutions == nil {
		return err
	}
	return t.keep(corrections)
}

// keep writes what later runs go by.
func (t *task) keep(corrections correction.List) (err error) {
	// The record comes first. Ends that are only now remembered chose one maze of the page, and the next run must solve them all.
	if t.recorded != "" {
		err = writeRecord(t.opts.Files, t.input, t.recorded, t.done.outcomes)
	}
	if corrections != nil {
		if err := t.input.remember(t.opts.Files, corrections); err != nil {
			return err
		}
		t.written = append(t.written, t.input.path+correction.Suffix)
	}
	return err
}

// answer searches one maze of the page.
func (t *task) answer(ctx context.Context, found job.Found) (o Outcome, solution *job.Solution, err error) {
	if solution, err = found.Search(ctx); err != nil {
		return o, nil, err
	}
	o.Result, o.Format = solution.Result, t.printed
	if t.opts.Thumbnails {
		o.Thumbnail, err = solution.Thumbnail(ctx)
	}
	if t.opts.Routes && err == nil {
		o.Route, err = solution.Route(ctx)
	}
	return o, solution, err
}

func (t *task) failure(ctx context.Context, name job.Name, picture image.Image, err error) Outcome {
	o := Outcome{Result: t.settings.Failure(name, err)}
	if t.opts.Thumbnails && picture != nil {
		o.Thumbnail, _ = name.Thumbnail(ctx, picture) // the first error is the one to report
	}
	return o
}

// draw writes the page's outputs, if any maze on it was searched.
func (t *task) draw(ctx context.Context, solutions job.Solutions) error {
	if solutions == nil {
		return nil
	}
	for i, o := range t.outputs {
		fill := func(w io.Writer) error {
			if i == len(t.outputs)-1 {
				defer t.rest() // what is left is waiting for the disk, which would idle a core
			}
			return solutions.Write(ctx, w, o.format)
		}
		if err := t.write(o.path, fill); err != nil {
			return err
		}
	}
	if t.printed != "" {
		first := slices.IndexFunc(t.done.outcomes, func(o Outcome) bool { return o.Search != nil })
		t.done.outcomes[first].Solutions = solutions
	}
	return nil
}
