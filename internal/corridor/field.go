package corridor

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A point is x+yi in pixels. The middle of the first pixel is 0.5+0.5i.
type point = sketch.Point

// field is a drawn floor, measured.
type field struct {
	floor *raster.Mask
	// Each end is one of the openings or one of the markers.
	openings, markers []image.Point
	// box holds the floor and a pixel of wall round it, and away each of its pixels' distance from a wall.
	box  image.Rectangle
	away []float32
	area float64
	// corridor and wall are their usual widths.
	corridor, wall float64
}

func newField(m Maze) *field {
	f := measured((*raster.Mask)(m.Grid))
	ends := append([]image.Point{m.Start}, m.Goals...)
	if cleared := f.withoutSpecks(ends); float64(cleared.Count()) != f.area {
		f = measured(cleared)
	}
	f.openings, f.markers = m.Openings, slices.DeleteFunc(ends, func(end image.Point) bool { return slices.Contains(m.Openings, end) })
	return f
}

// anyWithin reports whether one of some pixels is within reach of a point.
func anyWithin(pixels []image.Point, p point, reach float64) bool {
	return slices.ContainsFunc(pixels, func(pixel image.Point) bool { return cmplx.Abs(sketch.Middle(pixel)-p) < reach })
}

// withoutSpecks returns the floor without the islands of wall that are dust, or that markers leave at the ends.
func (f *field) withoutSpecks(ends []image.Point) *raster.Mask {
	// Dust covers less than a share of a lone post. A marker lies within a share of a corridor, which stops short of one.
	const dust, marker = 0.5, 0.55
	walls := f.floor.Clone().Invert().Components(raster.Sides)
	return walls.Select(func(i int) bool {
		part := walls.Parts[i]
		atEnd := anyWithin(ends, sketch.Middle(raster.Middle(part.Bounds)), marker*f.corridor)
		return part.Bounds.In(f.box.Inset(2)) && float64(part.Span()) < f.corridor && (atEnd || float64(part.Area) < dust*f.wall*f.wall)
	}).Or(f.floor)
}

func measured(floor *raster.Mask) *field {
	f := &field{floor: floor, box: floor.Extent().Inset(-1), area: float64(floor.Count())}
	width := f.box.Dx()
	f.away = make([]float32, width*f.box.Dy())
	// A chamfer transform, from the top left and then back.
	relax := func(i, way int) float32 {
		return min(min(f.away[i-way], f.away[i-way*width])+1, min(f.away[i-way*width-1], f.away[i-way*width+1])+math.Sqrt2)
	}
	for p := range floor.Points() {
		f.away[f.index(p)] = relax(f.index(p), 1)
	}
	for i, away := range slices.Backward(f.away) {
		if away > 0 {
			f.away[i] = min(away, relax(i, -1))
		}
	}
	// Half of a corridor is within a quarter of its width of a wall. Unlike a mean, that ignores a large room.
	const samples = 20_000
	var aways []float32
	for i := 0; i < len(f.away); i += len(f.away)/samples | 1 {
		if f.away[i] > 0 {
			aways = append(aways, f.away[i]-0.5)
		}
	}
	slices.Sort(aways)
	f.corridor = 1
	if len(aways) > 0 {
		f.corridor = 4 * float64(aways[len(aways)/2])
	}
	f.wall = f.gaugeWalls()
	return f
}

// gaugeWalls returns a length that is short among those of the walls in a row, since a row crosses most of them aslant.
func (f *field) gaugeWalls() float64 {
	var lengths []int
	for y := f.box.Min.Y + 1; y < f.box.Max.Y-1; y++ {
		last := none
		for from, to := range f.floor.Runs(y) {
			if last != none {
				lengths = append(lengths, from-last)
			}
			last = to
		}
	}
	if lengths == nil {
		return 1
	}
	slices.Sort(lengths)
	return float64(lengths[len(lengths)/3])
}

// pitch is about the distance from one corridor to the next.
func (f *field) pitch() float64 { return f.corridor + f.wall }

func (f *field) index(p image.Point) int { return (p.Y-f.box.Min.Y)*f.box.Dx() + p.X - f.box.Min.X }

// clearance is the distance from a point to the nearest wall.
func (f *field) clearance(p point) float64 {
	if pixel := sketch.Pixel(p); pixel.In(f.box) {
		return float64(f.away[f.index(pixel)])
	}
	return 0
}

func (f *field) open(p point) bool { return f.floor.Has(sketch.Pixel(p)) }

// footing returns the roomiest place near the centre of a cell whose sides are some distance away, as a marker may have
// left specks on the centre itself. It fails where the floor is too narrow for a cell, as it is outside the maze.
func (f *field) footing(centre point, distance float64) (best point, ok bool) {
	const aside, leastRoom = 0.25, 0.35 // of the distance
	if best = centre; f.clearance(centre) <= leastRoom*distance {
		for _, way := range [...]point{1, -1, 1i, -1i} {
			if other := centre + sketch.Scale(way, aside*distance); f.clearance(other) > f.clearance(best) {
				best = other
			}
		}
	}
	return best, f.clearance(best) > leastRoom*distance
}

// sight returns the share of a line that comes before its first wall: 1 if it meets none.
func (f *field) sight(from, to point) float64 {
	const leastStep = 0.25 // does not skip the corner of a hairline
	length := cmplx.Abs(to - from)
	for gone := 0.0; gone < length; {
		room := f.clearance(sketch.Between(from, to, gone/length))
		if room == 0 {
			return gone / length
		}
		gone += max(room/2-1, leastStep)
	}
	return 1
}
