package imgmaze

import (
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// gauge holds a maze's own units of length. Every later rule is stated in them, never in pixels.
type gauge struct {
	corridor, wall float64
	// boldWall is a width that few walls exceed: that of the frame, where it is bolder than the rest.
	boldWall float64
}

// widths returns so many corridor widths, in cells.
func (g gauge) widths(n float64) int { return whole(n * g.corridor) }

// binsPerDoubling sets how finely widths are told apart.
const binsPerDoubling = 4

// measure finds the commonest widths of corridor and wall, at sample points within r that lie in region.
// A sample stands for an area. byLength weighs it for the length of corridor instead, so that a wide margin counts for little.
func measure(floor *raster.Mask, r image.Rectangle, region func(image.Point) bool, samples int) (byArea, byLength gauge) {
	var corridors, walls tally
	for p := range scatter(r, samples) {
		if !region(p) {
			continue
		}
		if width := widthAt(floor, p, min(r.Dx(), r.Dy(), max(r.Dx(), r.Dy())/2)); floor.Has(p) {
			corridors.add(width)
		} else {
			walls.add(width)
		}
	}
	wall := walls.commonest(0.75)
	bold := max(walls.lengthQuantile(0.93), wall)
	return gauge{corridors.commonest(0.5), wall, bold}, gauge{corridors.commonest(1.2), wall, bold}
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
type tally [32 * binsPerDoubling]struct{ count, sum float64 }

func (t *tally) add(width float64) {
	if width > 0 {
		bin := &t[1+whole(math.Log2(width)*binsPerDoubling)]
		bin.count, bin.sum = bin.count+1, bin.sum+width
	}
}

// commonest returns the histogram's peak, where a sample counts for less the wider it is, by the given power.
func (t *tally) commonest(power float64) float64 {
	best, commonest := 0.0, 1.0
	for i := 1; i < len(t)-1; i++ {
		if t[i].count == 0 {
			continue
		}
		width := t[i].sum / t[i].count
		if weight := (t[i-1].count + 2*t[i].count + t[i+1].count) / math.Pow(width, power); weight > best {
			best, commonest = weight, width
		}
	}
	return commonest
}

// lengthQuantile returns the width that the given share of the total length does not exceed.
func (t *tally) lengthQuantile(share float64) float64 {
	total, seen := 0.0, 0.0
	for _, bin := range t {
		total += bin.count * bin.count / max(bin.sum, 1)
	}
	for _, bin := range t {
		if seen += bin.count * bin.count / max(bin.sum, 1); bin.count > 0 && seen >= share*total {
			return bin.sum / bin.count
		}
	}
	return 0
}
