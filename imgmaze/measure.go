package imgmaze

import (
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// gauge holds a maze's own units of length. Every later rule is stated in them, never in pixels.
type gauge struct{ corridor, wall float64 }

// widths returns so many corridor widths, in cells.
func (g gauge) widths(n float64) int { return whole(n * g.corridor) }

// binsPerDoubling sets how finely widths are told apart.
const binsPerDoubling = 4

// measure finds the commonest widths of corridor and wall at sample points within r that lie in region.
func measure(floor *raster.Mask, r image.Rectangle, region func(image.Point) bool, samples int) gauge {
	var corridors, walls tally
	for p := range scatter(r, samples) {
		if !region(p) {
			continue
		}
		if width := widthAt(floor, p, max(r.Dx(), r.Dy())/2); width == 0 {
			continue
		} else if floor.Has(p) {
			// Between area and length, so that neither one wide margin nor many pinholes outvote the corridors.
			corridors.add(width, 1/math.Sqrt(width))
		} else {
			walls.add(width, math.Pow(width, -0.75))
		}
	}
	return gauge{corridors.commonest(), walls.commonest()}
}

// widthAt returns the shortest of the four chords through p that stay on p's kind of cell,
// or 0 where none meets the other kind at both ends within limit.
func widthAt(floor *raster.Mask, p image.Point, limit int) float64 {
	kind, bounds, shortest := floor.Has(p), floor.Bounds(), float64(limit+1)
	for _, step := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		stride := distance(step, image.Point{})
		length := stride
		for _, way := range [...]image.Point{step, step.Mul(-1)} {
			q := p.Add(way)
			for ; length < shortest && q.In(bounds) && floor.Has(q) == kind; q = q.Add(way) {
				length += stride
			}
			if !q.In(bounds) {
				length = math.Inf(1)
			}
		}
		shortest = min(shortest, length)
	}
	if shortest > float64(limit) {
		return 0
	}
	return shortest
}

// tally is a histogram of widths on a logarithmic scale.
type tally [32 * binsPerDoubling]struct{ weight, sum float64 }

func (t *tally) add(width, weight float64) {
	bin := &t[1+whole(math.Log2(width)*binsPerDoubling)]
	bin.weight, bin.sum = bin.weight+weight, bin.sum+weight*width
}

func (t *tally) commonest() float64 {
	best, width := 0.0, 1.0
	for i := 1; i < len(t)-1; i++ {
		if weight := t[i-1].weight + 2*t[i].weight + t[i+1].weight; weight > best && t[i].weight > 0 {
			best, width = weight, t[i].sum/t[i].weight
		}
	}
	return width
}
