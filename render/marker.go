package render

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// markers are the patches of colour by which the picture itself shows its ends. No tint covers them.
type markers struct {
	cells *raster.Mask // nil if there are none
	// at says whether the start and the end have one, and alike that the two cannot be told apart.
	at    [2]bool
	alike bool
}

const (
	// A marker shows beside the line if it reaches markerReach of a corridor from its middle.
	// A patch that reaches as far as widestMarker is a shadow or another floor.
	markerReach, widestMarker = 0.25, 3
	// markerContrast is how far apart, in CIELAB, two markers and the floor must be to be told apart.
	markerContrast = 0.35
)

func (f *Figure) findMarkers() (m markers) {
	if f.plain || !f.needsStencil() || f.opts.PathOnly || len(f.ends()) != len(m.at) {
		return m
	}
	ends := f.ends()
	for i, end := range ends {
		patch := f.markerAt(end)
		if m.at[i] = patch != nil; m.at[i] && m.cells == nil {
			m.cells = patch
		} else if m.at[i] {
			m.cells.Or(patch)
			m.alike = onPaper(f.colourAt(ends[0])).DistanceLab(onPaper(f.colourAt(end))) < markerContrast
		}
	}
	return m
}

// ends returns the start, and then the goal that was reached or else every goal.
func (f *Figure) ends() []image.Point {
	if f.solved() {
		return []image.Point{f.maze.Start, f.result.Path[len(f.result.Path)-1]}
	}
	return append([]image.Point{f.maze.Start}, f.maze.Goals...)
}

// markerAt returns the cells of the marker that an end lies in, or nil if there is none.
func (f *Figure) markerAt(end image.Point) *raster.Mask {
	corridor := f.corridorPixels() / float64(f.view.unit())
	for _, step := range sideSteps() {
		if onPaper(f.colourAt(end.Add(step.Mul(int(markerReach*corridor))))).DistanceLab(onPaper(f.ground.floor)) < markerContrast {
			return nil
		}
	}
	colour, patch := f.colourAt(end), raster.NewMask(f.floor.Width, f.floor.Height)
	belongs := func(cell image.Point) bool {
		seen := f.colourAt(cell)
		off := apart(seen, colour)
		// A reader may take a marker's rim for wall, so a wall counts if it is far more like the marker.
		return off < apart(seen, f.ground.floor) && (f.floor.Open(cell.X, cell.Y) || 2*off < apart(seen, f.ground.walls))
	}
	for edge := []image.Point{end}; len(edge) > 0; edge = edge[1:] {
		if raster.Distance(edge[0], end) > widestMarker*corridor {
			return nil
		}
		for _, step := range sideSteps() {
			if next := edge[0].Add(step); next.In(patch.Bounds()) && !patch.Has(next) && belongs(next) {
				patch.Set(next, true)
				edge = append(edge, next)
			}
		}
	}
	if !patch.Has(end) {
		return nil
	}
	return patch
}
