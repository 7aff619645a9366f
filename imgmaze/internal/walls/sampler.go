package walls

import (
	"image"
	"sort"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// A sampler holds the place under the middle of each column and row of a grid.
type sampler struct {
	columns, rows []int
	size          image.Point
}

func (w *Walls) sampler(g *Grid) sampler {
	s := sampler{size: g.Floor.Bounds().Max}
	for i := range max(s.size.X, s.size.Y) {
		place := w.Place(image.Pt(i*g.Scale+g.Scale/2, i*g.Scale+g.Scale/2))
		s.columns, s.rows = append(s.columns, place.X), append(s.rows, place.Y)
	}
	s.columns, s.rows = s.columns[:s.size.X], s.rows[:s.size.Y]
	return s
}

// cells returns those whose places lie in r.
func (s sampler) cells(r image.Rectangle) image.Rectangle {
	return image.Rect(sort.SearchInts(s.columns, r.Min.X), sort.SearchInts(s.rows, r.Min.Y), sort.SearchInts(s.columns, r.Max.X), sort.SearchInts(s.rows, r.Max.Y))
}

// mask returns the cells whose places are in a set.
func (s sampler) mask(places *raster.Mask) *raster.Mask {
	firstCell := make([]int, places.Width+1)
	for x := range firstCell {
		firstCell[x] = sort.SearchInts(s.columns, x)
	}
	cells := raster.NewMask(s.size.X, s.size.Y)
	for y, row := range s.rows {
		switch {
		case row < 0 || row >= places.Height:
		case y > 0 && row == s.rows[y-1]:
			copy(cells.Row(y), cells.Row(y-1))
		default:
			for from, to := range places.Runs(row) {
				cells.Fill(image.Rect(firstCell[from], y, firstCell[to], y+1), true)
			}
		}
	}
	return cells
}

// sealed returns a floor less each sampled place that a wall parts from the next. Where places are smaller than cells,
// a thin wall may lie between two samples, and would be lost.
func (s sampler) sealed(floor *raster.Mask) *raster.Mask {
	sealed := floor.Clone()
	for i, row := range s.rows {
		if row < 0 || row >= floor.Height {
			continue
		}
		next := min(s.rows[min(i+1, len(s.rows)-1)], floor.Height-1)
		for y := row + 1; y < next; y++ {
			for k, between := range floor.Row(y) {
				sealed.Row(row)[k] &^= floor.Row(next)[k] &^ between
			}
		}
		wall := 0
		for from, to := range floor.Runs(row) {
			if after := sort.SearchInts(s.columns, wall); after > 0 && after < len(s.columns) && s.columns[after] >= from {
				sealed.Set(image.Pt(s.columns[after-1], row), false)
			}
			wall = to
		}
	}
	return sealed
}
