package codec

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/mazesolve/mazesolve/internal/parallel"
)

// pipeline calls produce for 0 to count-1 in turn on another goroutine, and consume for each result on this one.
// At most ahead results, which must be 2 or more, exist at a time.
func pipeline(ctx context.Context, count, ahead int, produce func(int) ([]byte, error), consume func([]byte) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	batches := make(chan []byte, ahead-2) // each side holds one more
	wait := parallel.Go(func() {
		defer close(batches)
		for n := 0; n < count && ctx.Err() == nil; n++ {
			batch, err := produce(n)
			if err != nil {
				stop(err)
				return
			}
			batches <- batch
		}
	})
	defer func() {
		stop(nil)
		for range batches { //nolint:revive // waits for the producer, whose buffers the caller will reuse
		}
		wait()
	}()
	for batch := range batches {
		if err := consume(batch); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

// inStrips calls encode for strips 0 to count-1 on all cores, and emit for each result in order, one at a time.
// No core waits for its turn: it leaves its result for whichever finishes the strip that is due.
func inStrips[T any](ctx context.Context, count int, encode func(int) (T, error), emit func(int, T) error) error {
	var (
		mu      sync.Mutex
		done    = map[int]T{}
		due     int
		failure error
		failed  atomic.Bool
	)
	parallel.For(count, func(n int) {
		if failed.Load() || ctx.Err() != nil {
			return
		}
		result, err := encode(n)
		mu.Lock()
		defer mu.Unlock()
		done[n], failure = result, cmp.Or(failure, err)
		for result, ok := done[due]; ok && failure == nil; result, ok = done[due] {
			failure = emit(due, result)
			delete(done, due)
			due++
		}
		failed.Store(failure != nil)
	})
	return cmp.Or(failure, ctx.Err())
}
