package render

import (
	"image/color"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// A wash colours whole cells, under the line. Each cell has a level, which is its index in colours.
type wash struct {
	colours []color.RGBA
	levels  []uint8 // row by row
	width   int
	cells   *solve.Grid // if not nil, it stands in for levels: 1 where it is open
}

// newWash returns a blank wash, with a transparent colour at level 0 before the given ones.
func newWash(grid *solve.Grid, colours []color.RGBA) *wash {
	return &wash{colours: append([]color.RGBA{{}}, colours...), levels: make([]uint8, grid.Width*grid.Height), width: grid.Width}
}

func (w *wash) level(x, y int) uint8 {
	if w.cells != nil {
		return uint8(w.cells.Bits[y*w.cells.Stride+x>>6] >> (x & 63) & 1)
	}
	return w.levels[y*w.width+x]
}

// spare takes the wash off some cells. Either may be nil.
func (w *wash) spare(cells *raster.Mask) {
	switch {
	case w == nil || cells == nil:
	case w.cells != nil:
		w.cells = (*solve.Grid)((*raster.Mask)(w.cells).Clone())
		for cell := range cells.Points() {
			w.cells.Set(cell.X, cell.Y, false)
		}
	default:
		for cell := range cells.Points() {
			w.levels[cell.Y*w.width+cell.X] = 0
		}
	}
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
	case f.opts.Show == Routes && f.solved() && f.opts.OnRoutes != nil:
		return &wash{colours: []color.RGBA{{}, faded(azure, tintAlpha)}, cells: f.opts.OnRoutes}
	case f.opts.Show != "" && f.opts.Show != Routes:
		return f.searchWash()
	case reached != nil:
		return &wash{colours: []color.RGBA{{}, faded(f.scheme.start, tintAlpha)}, cells: reached}
	}
	return nil
}

// searchWash colours the open cells that the search visited.
func (f *Figure) searchWash() *wash {
	colours := []color.RGBA{faded(azure, tintAlpha)}
	if f.opts.Show == Distance {
		colours = f.scheme.heat
	}
	grid, perDistance := f.maze.Grid, float32(len(colours))/max(farthest(f.result.Visits), 1)
	w := newWash(grid, colours)
	for _, v := range f.result.Visits {
		if grid.Open(int(v.X), int(v.Y)) {
			w.levels[int(v.Y)*grid.Width+int(v.X)] = 1 + uint8(min(int(v.Distance*perDistance), len(colours)-1))
		}
	}
	return w
}

func farthest(visits []solve.Visit) (distance float32) {
	for _, v := range visits {
		distance = max(distance, v.Distance)
	}
	return distance
}

// A heat is a map's colours at the start and at the farthest, in OkLCh. Between them lightness and hue change by equal steps.
type heat struct{ nearLightness, farLightness, chroma, nearHue, farHue float64 }

// Each stays well short of the walls' lightness, so that they and the line are clear everywhere.
var (
	lightHeat = heat{0.95, 0.64, 0.125, 100, 265} // pale yellow, green, blue
	darkHeat  = heat{0.52, 0.30, 0.10, 150, 315}  // green, blue, purple
)

func (h heat) colours() []color.RGBA {
	colours := make([]color.RGBA, heatLevels)
	for i := range colours {
		far := float64(i) / (heatLevels - 1)
		colours[i] = opaque(colorful.OkLch(h.nearLightness+far*(h.farLightness-h.nearLightness), h.chroma, h.nearHue+far*(h.farHue-h.nearHue)))
	}
	return colours
}
