package imgmaze

import (
	"image"
	"iter"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// compass holds the steps to a cell's neighbours: the four sides, then the corners.
var compass = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func cellAt(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

func distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// whole rounds a length to cells.
func whole(length float64) int { return int(math.Round(length)) }

// along returns the cell that lies a given length from p at an angle.
func along(p image.Point, angle, length float64) image.Point {
	sin, cos := math.Sincos(angle)
	return p.Add(image.Pt(whole(cos*length), whole(sin*length)))
}

// cells yields every cell of r.
func cells(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// scatter yields n cells spread evenly over r, in no rhythm that a maze could share.
func scatter(r image.Rectangle, n int) iter.Seq[image.Point] {
	const plastic = 1.324717957244746 // in two dimensions, what the golden ratio is in one
	return func(yield func(image.Point) bool) {
		for i := 1; i <= n && !r.Empty(); i++ {
			x, y := fraction(float64(i)/plastic), fraction(float64(i)/(plastic*plastic))
			if !yield(r.Min.Add(image.Pt(int(x*float64(r.Dx())), int(y*float64(r.Dy()))))) {
				return
			}
		}
	}
}

// asGrid returns the same bits as a grid: the two types share one layout.
func asGrid(floor *raster.Mask) *solve.Grid { return (*solve.Grid)(floor) }

// share returns part/total, or 0 of nothing.
func share(part, total int) float64 { return float64(part) / float64(max(total, 1)) }
