package render

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// view relates the grid's cells, the picture's pixels and the output's pixels.
type view struct {
	cell int             // pixels of the picture along a cell
	crop image.Rectangle // the pixels of the picture that are shown
	zoom int             // pixels of the output along one of the picture
}

const (
	// A grid with no picture is enlarged to about pageSide pixels, which fills a slide, but a tiny
	// one no further than to largestCell pixels a cell.
	pageSide    = 1000
	largestCell = 40
	// cropMargin is the least share of the maze's longer side that is kept round it, which has to hold its outer wall.
	cropMargin = 0.03
)

func (f *Figure) chooseView(cell int) view {
	v := view{cell: cell, crop: image.Rectangle{Max: f.picture.Bounds().Size()}, zoom: max(f.opts.Scale, 1)}
	if f.opts.Crop {
		if open := (*raster.Mask)(f.floor).Extent(); !open.Empty() {
			margin := max(f.line.Corridor, cropMargin*float64(max(open.Dx(), open.Dy())))
			open = open.Inset(-int(margin))
			v.crop = v.crop.Intersect(image.Rectangle{open.Min.Mul(cell), open.Max.Mul(cell)})
		}
	}
	if f.plain && f.opts.Scale == 0 {
		v.zoom = min(max(pageSide/max(v.crop.Dx(), v.crop.Dy()), 1), largestCell)
	}
	return v
}

// size is the output's.
func (v view) size() image.Point { return v.crop.Size().Mul(v.zoom) }

// unit is how many pixels of the output a cell is wide.
func (v view) unit() int { return v.cell * v.zoom }

// origin is where the grid's top left corner lies in the output.
func (v view) origin() image.Point { return v.crop.Min.Mul(-v.zoom) }

// place returns where a point of the grid lies in the output.
func (v view) place(p solve.Point) solve.Point {
	unit, origin := float64(v.unit()), v.origin()
	return solve.Point{X: p.X*unit + float64(origin.X), Y: p.Y*unit + float64(origin.Y)}
}

// cover returns the pixels of the output that a rectangle of cells covers.
func (v view) cover(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{cells.Min.Mul(v.unit()), cells.Max.Mul(v.unit())}.Add(v.origin())
}

// source returns the pixel of the picture that a pixel of the output shows.
func (v view) source(x, y int) image.Point { return image.Pt(x/v.zoom, y/v.zoom).Add(v.crop.Min) }

// cellAt returns the cell that a pixel of the output shows.
func (v view) cellAt(p image.Point) image.Point { return v.source(p.X, p.Y).Div(v.cell) }
