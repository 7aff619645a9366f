package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// garbageAllowance is how much garbage may gather between collections of a small heap. Go's own 4 MB
	// would have the collector run several times for one ordinary picture.
	garbageAllowance = 32 << 20
	// smallHeapPercent gives that allowance to an empty heap, since Go scales its 4 MB by the percentage.
	smallHeapPercent = 100 * garbageAllowance / (4 << 20)
	// largeHeapPercent keeps a giant maze's peak near what it needs. Pixels and grids hold no
	// pointers, so frequent collections cost little.
	largeHeapPercent = 10
)

// paceCollector makes the garbage collector lazy while the heap is small and strict once it is large,
// unless the user has set GOGC.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		setPace(smallHeapPercent)
	}
}

// setPace sets the percentage, and has it worked out again after the next collection.
func setPace(percent int) {
	debug.SetGCPercent(percent)
	// The sentinel is a pointer because the allocator batches tiny objects that have none.
	runtime.AddCleanup(new(*int), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		percent := int(100 * garbageAllowance / max(live[0].Value.Uint64(), 1))
		setPace(min(max(percent, largeHeapPercent), smallHeapPercent))
	}, struct{}{})
}
