package imgmaze

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// inParallel returns what work makes of each input, running no more at once than there are cores.
func inParallel[In, Out any](inputs []In, work func(In) Out) []Out {
	outputs := make([]Out, len(inputs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, input := range inputs {
		group.Go(func() error {
			outputs[i] = work(input)
			return nil
		})
	}
	_ = group.Wait() // work cannot fail
	return outputs
}

// filter returns, in a slice of its own, the items that keep accepts.
func filter[Item any](items []Item, keep func(Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !keep(item) })
}
