package raster

import (
	"runtime"

	"github.com/mazesolve/mazesolve/internal/parallel"
)

// minStrip is the fewest pixels that are worth waking another core for.
const minStrip = 1 << 18

// Strips divides the rows of a picture among the cores, and returns when work has run on every strip.
// A panic in work reaches the caller.
func Strips(width, height int, work func(top, bottom int)) {
	n := max(min(runtime.GOMAXPROCS(0), width*height/minStrip, height), 1)
	parallel.For(n, func(i int) { work(height*i/n, height*(i+1)/n) })
}
