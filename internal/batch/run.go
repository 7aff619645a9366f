package batch

import (
	"context"
	"errors"
	"sync"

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
	// Thumbnail is a small PNG or JPEG, if Thumbnails was set and the maze could be decoded.
	Thumbnail []byte
	// Format is set if the page goes to standard output. Its first maze that was searched then has the Solutions.
	Format    render.Format
	Solutions job.Solutions
}

// run holds what one Batch.Run shares between its goroutines.
type run struct {
	*Batch
	// queue holds, in the order of the inputs, the channel on which each page will come.
	queue        chan chan *page
	jobs, pixels *semaphore.Weighted
}

// Run solves the inputs and passes their outcomes to emit, in order. It stops at emit's first error
// or when ctx ends, without waiting for the work in hand: close Files to remove what that was writing.
func (b *Batch) Run(ctx context.Context, emit func(Outcome) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := run{
		Batch:  b,
		queue:  make(chan chan *page, lead+b.opts.Jobs),
		jobs:   semaphore.NewWeighted(int64(b.opts.Jobs)),
		pixels: semaphore.NewWeighted(b.budget),
	}
	go r.dispatch(ctx)
	var front frontMatter
	finished := 0
	for {
		next := receive(ctx, r.queue)
		if next == nil {
			return ctx.Err()
		}
		done := receive(ctx, next)
		if err := ctx.Err(); err != nil {
			return err
		}
		if b.key != nil {
			b.key.add(done)
		}
		for _, p := range front.pass(done) {
			if p.last {
				finished++
			}
			for _, outcome := range p.outcomes {
				outcome.Finished = finished
				if err := emit(outcome); err != nil {
					return err
				}
			}
		}
		if done.release != nil {
			done.release()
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
func (r run) enqueue(ctx context.Context) chan<- *page {
	place := make(chan *page, 1)
	select {
	case r.queue <- place:
	case <-ctx.Done():
	}
	return place
}

// dispatch opens the inputs one by one, so that outputs are named in a stable order, and starts their pages.
func (r run) dispatch(ctx context.Context) {
	defer close(r.queue)
	for _, s := range r.inputs.sources {
		if ctx.Err() != nil {
			return
		}
		if err := job.Guard(func() error { return r.startFile(ctx, s) }); err != nil {
			r.enqueue(ctx) <- &page{outcomes: []Outcome{{Result: r.opts.Settings.Failure(job.Name{Input: s.path}, err)}}, last: true, unread: true}
		}
	}
}

func (r run) startFile(ctx context.Context, s source) error {
	file, in, err := r.open(ctx, s)
	if err != nil {
		return err
	}
	numbers := r.opts.Pages.of(file.Pages)
	if r.toStdout && len(numbers) > 1 {
		return errors.New("it has several pages, and -o - writes one: choose it with --page")
	}
	for i := 0; i < len(numbers) && ctx.Err() == nil; i++ {
		t := &task{opts: &r.opts, input: in, done: &page{last: i == len(numbers)-1}}
		t.page, err = file.Page(ctx, numbers[i])
		if err == nil {
			err = r.plan(t, r.opts.Settings.DefaultFormat(file.Head))
		}
		if err == nil && r.opts.SkipExisting && t.recorded != "" {
			t.done.outcomes = t.kept()
		}
		switch {
		case err != nil:
			t.done.outcomes = []Outcome{{Result: r.opts.Settings.Failure(t.page.Name, err)}}
			t.done.unread, t.done.key = true, t.page.Leaf().Unread()
			r.enqueue(ctx) <- t.done
		case t.done.outcomes != nil:
			r.enqueue(ctx) <- t.done
		default:
			r.start(ctx, t)
		}
	}
	return nil
}

// start waits for a free job and for room in the budget, and then works on a task in the background.
func (r run) start(ctx context.Context, t *task) {
	pixels := min(t.page.Pixels(), r.budget)
	place := r.enqueue(ctx)
	if r.jobs.Acquire(ctx, 1) != nil || r.pixels.Acquire(ctx, pixels) != nil {
		return
	}
	t.rest = sync.OnceFunc(func() { r.jobs.Release(1) })
	go func() {
		defer t.rest()
		done := t.do(ctx)
		if t.printed == "" {
			r.pixels.Release(pixels)
		} else {
			done.release = func() { r.pixels.Release(pixels) }
		}
		place <- done
	}()
}
