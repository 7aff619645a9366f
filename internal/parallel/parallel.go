// Package parallel spreads work over the cores. A panic in the work reaches the caller,
// where it can be recovered: on a goroutine of its own it would end the program.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls work for 0 to count-1, starting them in that order on all cores, this goroutine included.
// After a panic it starts no more, waits for the calls in hand, and panics with the same value.
func For(count int, work func(i int)) {
	var next atomic.Int64
	worker := func() {
		defer next.Store(int64(count))
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		defer Go(worker)()
	}
	worker()
}

// Go starts work on another goroutine. wait returns when it has ended, or panics if it did.
func Go(work func()) (wait func()) {
	once := sync.OnceFunc(work) // which repeats a panic to every caller
	go func() {
		defer func() { _ = recover() }()
		once()
	}()
	return once
}
