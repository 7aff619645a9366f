package render

import (
	"image/color"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/solve"
)

// A wash colours whole cells, under the line.
type wash struct {
	// level gives a cell's index in colours. The first colour is transparent.
	level   func(x, y int) uint8
	colours []color.RGBA
}

const (
	// tintAlpha lets the picture show through a searched area.
	tintAlpha = 100
	// heatLevels is few enough to leave room in a palette for the line's soft edge over each.
	heatLevels = 48
)

// underWash returns the search as the options show it, or else what the start can reach if there is no route, or else nil.
func (f *Figure) underWash() *wash {
	switch reached := f.result.Reached; {
	case f.opts.Show != "":
		return f.searchWash(f.opts.Show)
	case reached != nil:
		return &wash{colours: []color.RGBA{{}, faded(f.scheme.start, tintAlpha)}, level: func(x, y int) uint8 {
			return uint8(reached.Bits[y*reached.Stride+x>>6] >> (x & 63) & 1)
		}}
	}
	return nil
}

func storedWash(levels []uint8, width int, colours []color.RGBA) *wash {
	return &wash{colours: append([]color.RGBA{{}}, colours...), level: func(x, y int) uint8 { return levels[y*width+x] }}
}

// searchWash colours the open cells that the search visited.
func (f *Figure) searchWash(show Show) *wash {
	colours := []color.RGBA{faded(color.RGBA{0x2b, 0x9f, 0xff, 0xff}, tintAlpha)}
	if show == Distance {
		colours = heatColours()
	}
	grid, perDistance := f.maze.Grid, float32(len(colours))/max(farthest(f.result.Visits), 1)
	levels := make([]uint8, grid.Width*grid.Height)
	for _, v := range f.result.Visits {
		if grid.Open(int(v.X), int(v.Y)) {
			levels[int(v.Y)*grid.Width+int(v.X)] = 1 + uint8(min(int(v.Distance*perDistance), len(colours)-1))
		}
	}
	return storedWash(levels, grid.Width, colours)
}

func farthest(visits []solve.Visit) (distance float32) {
	for _, v := range visits {
		distance = max(distance, v.Distance)
	}
	return distance
}

// heatColours run from pale yellow through green to blue, by equal steps of lightness and hue.
// They stop well short of black, so that walls and the line stay clear against the far end.
func heatColours() []color.RGBA {
	colours := make([]color.RGBA, heatLevels)
	for i := range colours {
		far := float64(i) / (heatLevels - 1)
		colours[i] = opaque(colorful.OkLch(0.95-0.31*far, 0.125, 100+165*far))
	}
	return colours
}
