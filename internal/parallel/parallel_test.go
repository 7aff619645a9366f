package parallel

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func TestForCallsEachOnce(t *testing.T) {
	for _, count := range []int{0, 1, 1000} {
		calls := make([]int, count)
		For(count, func(i int) { calls[i]++ })
		if !slices.Equal(calls, slices.Repeat([]int{1}, count)) {
			t.Errorf("the calls were %v", calls)
		}
	}
}

func TestAPanicOnAnyCoreReachesTheCallerOnceAllHaveEnded(t *testing.T) {
	const cores = 4
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	for faulty := range cores {
		var started sync.WaitGroup
		var ended atomic.Int32
		started.Add(cores)
		func() {
			defer func() {
				if cause := recover(); cause != "a bug" || ended.Load() != cores-1 {
					t.Errorf("recovered %v after %d calls had ended", cause, ended.Load())
				}
			}()
			For(cores, func(i int) {
				started.Done()
				started.Wait() // so each call has a goroutine to itself
				if i == faulty {
					panic("a bug")
				}
				ended.Add(1)
			})
		}()
	}
}
