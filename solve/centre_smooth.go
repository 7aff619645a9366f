package solve

import (
	"context"
	"image"
	"math"
	"slices"
)

// A band is a line of evenly spaced beads that is pushed off the walls and smoothed by turns. No change
// to it is made unless each bead stays in sight of the next, so it never passes a wall.
type band struct {
	grid  *Grid
	beads []Point
}

const (
	// beadsPerCorridor is enough beads to go round the tip of a wall.
	beadsPerCorridor = 4
	// sightReach, in corridors, is how far a bead looks for walls. Beyond it the floor is a room.
	sightReach = 1.3
)

// smoothLine returns a smooth line along the middle of the corridors that a square route takes.
func (g *Grid) smoothLine(ctx context.Context, corners []image.Point, roughCorridor int) (Line, error) {
	b, corridor := band{g, middles(corners)}, float64(roughCorridor)
	b.cutCorners(ctx)
	// The first turns have fewer beads, which is quicker and smooths over a longer way.
	for _, coarseness := range [...]float64{2, 1.5, 1, 1} {
		b.respace(max(coarseness*corridor/beadsPerCorridor, 1))
		targets, width, err := b.middleOfCorridors(ctx, sightReach*float64(roughCorridor)+1)
		if err != nil {
			return Line{}, err
		}
		corridor = min(max(width, corridor/2), float64(roughCorridor)*roomWidth)
		b.moveTo(smoothed(targets))
	}
	b.round()
	b.round()
	b.simplify(min(max(corridor*facetShare, finestFacet), coarsestFacet))
	b.keepCellsInSight()
	return Line{Points: b.beads, Corridor: corridor}, ctx.Err()
}

// mostCut bounds how many corners one short cut skips, which keeps the work in step with the route's length.
const mostCut = 32

// cutCorners drops the corners that a straight line can do without, so that a room is crossed directly.
func (b *band) cutCorners(ctx context.Context) {
	kept, skipped := b.beads[:1], 0
	for i := 1; i < len(b.beads)-1 && ctx.Err() == nil; i++ {
		if skipped++; skipped > mostCut || !b.grid.inSight(kept[len(kept)-1], b.beads[i+1]) {
			kept, skipped = append(kept, b.beads[i]), 0
		}
	}
	kept = append(kept, b.beads[len(b.beads)-1])
	b.beads = kept
}

// respace lays new beads along the band, about spacing apart, and keeps old ones where a wall needs them.
func (b *band) respace(spacing float64) {
	old, length := b.beads, 0.0
	for i := 1; i < len(old); i++ {
		length += old[i-1].Distance(old[i])
	}
	count := math.Ceil(length / spacing)
	spacing = length / count
	beads := append(make([]Point, 0, int(count)+len(old)/8+2), old[0])
	passed := 1 // the first old bead that lies past the last new one
	add := func(p Point, before int) {
		if passed < before && !b.grid.inSight(beads[len(beads)-1], p) {
			beads = append(beads, old[passed:before]...)
		}
		beads, passed = append(beads, p), before
	}
	ahead, left := spacing, int(count)-1
	for i := 1; i < len(old); i++ {
		length := old[i-1].Distance(old[i])
		for ; ahead < length && left > 0; ahead, left = ahead+spacing, left-1 {
			add(old[i-1].Towards(old[i], ahead/length), i)
		}
		ahead -= length
	}
	add(old[len(old)-1], len(old)-1)
	b.beads = beads
}

const (
	// widthWindow is how many beads to each side tell a corridor's width, which is further than a junction reaches.
	widthWindow = 2 * beadsPerCorridor
	// junctionWidth is how much wider than its corridor a place must be to count as a junction or a bend.
	junctionWidth = 1.08
)

// middleOfCorridors returns where the walls would have each bead be, and the usual width of the corridors.
//
// At a junction a bead is pushed only until it is half a corridor from the nearer wall. That leaves it
// in line, where the middle would draw it into the opening.
func (b *band) middleOfCorridors(ctx context.Context, reach float64) (targets []Point, corridor float64, err error) {
	type section struct {
		normal        Point
		behind, ahead float64
	}
	n := len(b.beads)
	sections, widths := make([]section, n), make([]float64, n)
	for i, p := range b.beads {
		if i%cornersPerCheck == 0 && ctx.Err() != nil {
			return nil, 0, ctx.Err()
		}
		from, to := b.beads[max(i-1, 0)], b.beads[min(i+1, n-1)]
		s := &sections[i]
		s.normal = Point{from.Y - to.Y, to.X - from.X}.times(1 / max(from.Distance(to), graze))
		s.behind, s.ahead = b.grid.roomBeside(p, s.normal, reach)
		widths[i] = s.behind + s.ahead
	}
	targets = slices.Clone(b.beads)
	for i, width := range withoutPeaks(widths) {
		s, want := sections[i], width/2
		push := (s.ahead - s.behind) / 2
		if widths[i] > junctionWidth*width {
			push = min(max(0, want-s.behind), s.ahead-want)
		}
		// The push fades out towards the ends, which stay where they are.
		targets[i] = targets[i].plus(s.normal.times(push * min(float64(min(i, n-1-i))/(beadsPerCorridor/2), 1)))
	}
	var samples []float64
	for i := 0; i < n; i += n/corridorSamples + 1 {
		samples = append(samples, widths[i])
	}
	slices.Sort(samples)
	return targets, samples[len(samples)/3], nil
}

// withoutPeaks returns the widths along a route without those of its junctions: the mean, over a
// window, of the least in a window.
func withoutPeaks(widths []float64) []float64 {
	window := func(values []float64, i int) []float64 {
		return values[max(i-widthWindow/2, 0):min(i+widthWindow/2+1, len(values))]
	}
	least, mean := make([]float64, len(widths)), make([]float64, len(widths))
	for i := range widths {
		least[i] = widths[i]
		for _, width := range window(widths, i) {
			if width < least[i] {
				least[i] = width
			}
		}
	}
	for i := range widths {
		near := window(least, i)
		for _, width := range near {
			mean[i] += width
		}
		mean[i] /= float64(len(near))
	}
	return mean
}

// smoothingPasses evens out whatever is shorter than about a corridor.
const smoothingPasses = 3

// smoothed blurs a line, and then gives back what the blur took from its bends, so that they do not tighten.
func smoothed(points []Point) []Point {
	blur := func(p []Point) {
		for range smoothingPasses {
			for i, before := 1, p[0]; i < len(p)-1; i++ {
				before, p[i] = p[i], p[i].Towards(before.Towards(p[i+1], 0.5), 0.5)
			}
		}
	}
	soft := slices.Clone(points)
	blur(soft)
	for i := range points {
		points[i] = points[i].minus(soft[i])
	}
	blur(points)
	for i := range points {
		soft[i] = soft[i].plus(points[i])
	}
	return soft
}

// moveTo moves each bead to its target, or part of the way, as far as the walls allow.
func (b *band) moveTo(targets []Point) {
	for i := 1; i < len(b.beads)-1; i++ {
		for _, share := range [...]float64{1, 0.5, 0.2} {
			if p := b.beads[i].Towards(targets[i], share); b.grid.inSight(b.beads[i-1], p) && b.grid.inSight(p, b.beads[i+1]) {
				b.beads[i] = p
				break
			}
		}
	}
}

// round cuts each corner in two, which when repeated makes a curve.
func (b *band) round() {
	old := b.beads
	b.beads = append(make([]Point, 0, 2*len(old)), old[0])
	for i := 1; i < len(old)-1; i++ {
		if from, to := old[i].Towards(old[i-1], 0.25), old[i].Towards(old[i+1], 0.25); b.grid.inSight(from, to) {
			b.beads = append(b.beads, from, to)
		} else {
			b.beads = append(b.beads, old[i])
		}
	}
	b.beads = append(b.beads, old[len(old)-1])
}

// A curve is drawn as straight pieces that stray from its tangent by facetShare of a corridor, within
// limits in cells. Their middles are then a quarter of that from the curve, which no eye sees.
const (
	facetShare                 = 0.025
	finestFacet, coarsestFacet = 0.25, 0.8
)

// simplify drops the beads that add nothing to the shape.
func (b *band) simplify(tolerance float64) {
	old := b.beads
	b.beads = old[:1:1]
	for from := 0; from < len(old)-1; {
		to, heading := from+1, old[from+1].minus(old[from])
		normal := Point{-heading.Y, heading.X}.times(1 / max(old[from].Distance(old[from+1]), graze))
		for to+1 < len(old) && math.Abs(old[to+1].minus(old[from]).dot(normal)) < tolerance {
			to++
		}
		for to > from+1 && !b.grid.inSight(old[from], old[to]) {
			to = (from + to + 1) / 2
		}
		b.beads, from = append(b.beads, old[to]), to
	}
}

// keepCellsInSight adds beads where the line is so near a wall that it would touch it once rounded to whole cells.
func (b *band) keepCellsInSight() {
	old := b.beads
	b.beads = old[:1:1]
	for i := 1; i < len(old); i++ {
		for from := old[i-1]; from != old[i]; b.beads = append(b.beads, from) {
			to := old[i]
			for from.Distance(to) > graze && !b.grid.inSight(Middle(from.Cell()), Middle(to.Cell())) {
				to = from.Towards(to, 0.5)
			}
			from = to
		}
	}
}
