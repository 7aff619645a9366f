package walls

import (
	"math"
	"sync"

	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// raiseFromMaps sets the barrier to what the network alone says.
func (w *Walls) raiseFromMaps() {
	wall, inside := w.Fine[network.Wall], w.Fine[network.Inside]
	for i := range w.Barrier.Pix {
		w.Barrier.Pix[i] = Impassable
	}
	fill := func(places *raster.Mask, table *barrierTable) {
		places.Keep(w.Shown)
		for y := range places.Height {
			for from, to := range places.Runs(y) {
				for i := y*wall.Stride + from; i < y*wall.Stride+to; i++ {
					w.Barrier.Pix[i] = min(table[wall.Pix[i]][inside.Pix[i]], w.Barrier.Pix[i])
				}
			}
		}
	}
	edge, deep := barrierTables()
	fill(w.Region.Grown(1), edge)
	fill(w.Region.Shrunk(fringe), deep)
}

// A barrierTable gives the barrier for each level of wall and of inside.
type barrierTable [256][256]uint8

// newBarrierTable works from the chance of floor, which is that of inside less that of wall. So no crack opens along the outer wall,
// where the one gives way to the other. Deep in the maze, that the place is inside is taken as known.
func newBarrierTable(deep bool) *barrierTable {
	var chances [256]float64
	for level := range chances {
		chances[level] = network.Chance(uint8(level))
	}
	table := new(barrierTable)
	for wall := range table {
		for level, inside := range chances {
			known := 1.0
			if deep {
				inside = max(inside, 0.5)
				known = inside
			}
			table[wall][level] = Impassable
			if floor := inside - chances[wall]; floor > 0 {
				table[wall][level] = network.Level(float32(math.Log((known - floor) / floor)))
			}
		}
	}
	return table
}

var barrierTables = sync.OnceValues(func() (edge, deep *barrierTable) { return newBarrierTable(false), newBarrierTable(true) })
