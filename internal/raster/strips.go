package raster

import (
	"runtime"
	"sync"
)

// minStrip is the fewest pixels that are worth waking another core for.
const minStrip = 1 << 18

// Strips divides the rows of a picture among the cores, and returns when work has run on every strip.
func Strips(width, height int, work func(top, bottom int)) {
	n := max(min(runtime.GOMAXPROCS(0), width*height/minStrip, height), 1)
	var others sync.WaitGroup
	for i := 1; i < n; i++ {
		others.Go(func() { work(height*i/n, height*(i+1)/n) })
	}
	work(0, height/n)
	others.Wait()
}
