package batch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/semaphore"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

const (
	// pixelBudget is how many pixels may be in flight: four phone photos, at some 100 MB each.
	// A larger picture runs alone, and uses all the cores by itself.
	pixelBudget = 64 << 20
	// lead is how many results may wait for an earlier, slower one before work pauses.
	lead = 64
)

// Outcome is what came of one maze.
type Outcome struct {
	job.Result
	// Finished is how many inputs are done, counting this one if this is its last page.
	Finished int
	// Thumbnail is a small JPEG, if Thumbnails was set and the maze could be decoded.
	Thumbnail []byte
	// Solution is set if it is to go to standard output, in Format.
	Solution *job.Solution
	Format   render.Format

	release func() // gives back the pixels of Solution
}

// run holds what one Batch.Run shares between its goroutines.
type run struct {
	*Batch
	// queue holds, in the order of the inputs, the channel on which each outcome will come.
	queue        chan chan Outcome
	jobs, pixels *semaphore.Weighted
}

// Run solves the inputs and passes their outcomes to emit, in order. It stops at emit's first error
// or when ctx ends, without waiting for the work in hand: close Files to remove what that was writing.
func (b *Batch) Run(ctx context.Context, emit func(Outcome) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := run{
		Batch:  b,
		queue:  make(chan chan Outcome, lead+b.opts.Jobs),
		jobs:   semaphore.NewWeighted(int64(b.opts.Jobs)),
		pixels: semaphore.NewWeighted(b.budget),
	}
	go r.dispatch(ctx)
	for {
		next := receive(ctx, r.queue)
		if next == nil {
			return ctx.Err()
		}
		outcome := receive(ctx, next)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := emit(outcome); err != nil {
			return err
		}
		if outcome.release != nil {
			outcome.release()
		}
	}
}

// receive returns the next value, or the zero value once the channel is closed or ctx has ended.
func receive[T any](ctx context.Context, from <-chan T) (value T) {
	select {
	case value = <-from:
	case <-ctx.Done():
	}
	return value
}

// enqueue takes the next place in the order of results.
func (r run) enqueue(ctx context.Context) chan<- Outcome {
	place := make(chan Outcome, 1)
	select {
	case r.queue <- place:
	case <-ctx.Done():
	}
	return place
}

// dispatch opens the inputs one by one, so that outputs are named in a stable order, and starts their pages.
func (r run) dispatch(ctx context.Context) {
	defer close(r.queue)
	for i, s := range r.inputs.sources {
		if ctx.Err() != nil {
			return
		}
		if err := job.Guard(func() error { return r.startFile(ctx, s, i) }); err != nil {
			r.enqueue(ctx) <- Outcome{Result: r.opts.Settings.Failure(job.Name{Input: s.path}, err), Finished: i + 1}
		}
	}
}

func (r run) open(ctx context.Context, s source) (*job.File, error) {
	switch {
	case s.err != nil:
		return nil, s.err
	case s.path == Standard:
		return job.OpenStream(ctx, s.path, r.opts.Stdin, r.opts.MaxPixels)
	default:
		return job.OpenPath(ctx, s.path, r.opts.MaxPixels)
	}
}

func (r run) startFile(ctx context.Context, s source, index int) error {
	file, err := r.open(ctx, s)
	if err != nil {
		return err
	}
	first, last := 1, file.Pages
	if r.opts.Page > 0 {
		first, last = r.opts.Page, r.opts.Page
	}
	if r.toStdout && first != last {
		return errors.New("it has several pages, and -o - writes one: choose it with --page")
	}
	for number := first; number <= last && ctx.Err() == nil; number++ {
		t := &task{opts: &r.opts, outcome: Outcome{Finished: index}}
		if number == last {
			t.outcome.Finished++
		}
		t.page, err = file.Page(ctx, number)
		if err == nil {
			err = r.plan(t, s, r.opts.Settings.DefaultFormat(file.Head))
		}
		switch {
		case err != nil:
			t.outcome.Result = r.opts.Settings.Failure(t.page.Name, err)
			r.enqueue(ctx) <- t.outcome
		case r.opts.SkipExisting && t.explain == "" && upToDate(s.path, t.outputs):
			t.outcome.Result = job.Result{Input: s.path, Page: t.page.Page, Status: job.Kept, Outputs: paths(t.outputs)}
			r.enqueue(ctx) <- t.outcome
		default:
			r.start(ctx, t)
		}
	}
	return nil
}

// plan decides where a page's solution goes.
func (r run) plan(t *task, s source, format render.Format) (err error) {
	page := t.page.Page
	name := func(path string) string {
		if page > 0 && r.opts.Page == 0 && path != "" && err == nil {
			path, err = r.names.given(path, page)
		}
		return path // claimed by checkNames otherwise
	}
	for _, file := range r.files {
		t.outputs = append(t.outputs, output{path: name(file.path), format: file.format})
	}
	if t.explain = name(r.opts.Explain); err == nil && t.explain != r.opts.Explain {
		err = checkExplanation(t.explain)
	}
	if err != nil {
		return err
	}
	unnamed := len(r.opts.Outputs) == 0
	switch {
	case r.folder != "":
		if s.named {
			s.under = r.mirror.under(s.path)
		}
		t.outputs = append(t.outputs, output{path: r.names.derived(s, page, filepath.Join(r.folder, s.under), format), format: format})
	case r.toStdout, unnamed && format == render.TXT && r.opts.PrintText:
		t.outcome.Format = format
	case unnamed && format != render.TXT && !r.opts.NoDefault:
		t.outputs = append(t.outputs, output{path: r.names.derived(s, page, filepath.Dir(s.path), format), format: format})
	}
	t.settings = r.opts.Settings
	// A command to try names this page alone, so only its outputs' own names would put them in the same place.
	switch {
	case r.toStdout:
		t.settings.Repeat("output", Standard)
	case !unnamed:
		for _, o := range t.outputs {
			t.settings.Repeat("output", o.path)
		}
	}
	if t.outcome.Format != "" {
		return t.settings.Prepare(format)
	}
	return t.settings.Prepare(formats(t.outputs)...)
}

// upToDate reports whether there are outputs, and none is older than the input.
func upToDate(input string, outputs []output) bool {
	in, err := os.Stat(input)
	return err == nil && len(outputs) > 0 && !slices.ContainsFunc(outputs, func(o output) bool {
		out, err := os.Stat(o.path)
		return err != nil || out.ModTime().Before(in.ModTime())
	})
}

// start waits for a free job and for room in the budget, and then works on a task in the background.
func (r run) start(ctx context.Context, t *task) {
	pixels := min(t.page.Pixels(), r.budget)
	place := r.enqueue(ctx)
	if r.jobs.Acquire(ctx, 1) != nil || r.pixels.Acquire(ctx, pixels) != nil {
		return
	}
	go func() {
		defer r.jobs.Release(1)
		outcome := t.do(ctx)
		if outcome.Solution == nil {
			r.pixels.Release(pixels)
		} else {
			outcome.release = func() { r.pixels.Release(pixels) }
		}
		place <- outcome
	}()
}
