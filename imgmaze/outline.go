package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Lengths here are in corridor widths.
const (
	// ballRadius is that of the ball that is rolled round the maze to trace its outline. It cannot enter an opening.
	ballRadius = 2.0
	// Floor counts as corridor from narrowest to widest across.
	narrowest, widest = 0.4, 2.5
	// speckSpan is the size up to which a loose piece is a speck or a letter, and not a wall.
	speckSpan = 1.2
	// ornamentSpan is the size up to which a loose piece much thicker than the walls is an arrow or a dot.
	ornamentSpan = 4.0
	// penGap is how far short of the next wall a stroke may stop.
	penGap = 0.35
	// mainShare of the largest piece's frontage on corridors makes a piece one of the main ones.
	mainShare = 0.1
)

// wallPieces is a reading's dark matter, in connected pieces, sorted by what they have to do with the maze.
type wallPieces struct {
	gauge
	*raster.Components
	floor, corridors *raster.Mask
	// frontage is how much of each piece faces a corridor.
	frontage []int
	// loose pieces are specks and ornaments, and main pieces are the large ones that give the maze its shape.
	loose, main []bool
}

// sortWalls returns nil where no wall faces a corridor.
func sortWalls(floor *raster.Mask, g gauge) *wallPieces {
	walls := floor.Clone().Invert()
	w := &wallPieces{gauge: g, Components: walls.Components(raster.Corners), floor: floor}
	if len(w.Parts) == 0 {
		return nil
	}
	thick := w.Overlaps(walls.Shrunk(whole(g.wall) + 1))
	w.loose = make([]bool, len(w.Parts))
	for i, piece := range w.Parts {
		w.loose[i] = piece.Span() < g.widths(speckSpan) || thick[i] > 0 && piece.Span() < g.widths(ornamentSpan) && 4*piece.Area > piece.Bounds.Dx()*piece.Bounds.Dy()
	}
	long := w.Select(func(i int) bool { return !w.loose[i] })
	w.corridors = long.Closed(g.widths(widest / 2)).And(floor.Opened(int(g.corridor * narrowest / 2)))
	w.frontage = w.Overlaps(w.corridors.Grown(1).And(long))
	if slices.Max(w.frontage) == 0 {
		return nil
	}
	w.chooseMain()
	return w
}

// chooseMain takes the cluster of large pieces that has the most frontage. That leaves out captions, tables and second mazes.
func (w *wallPieces) chooseMain() {
	least := max(int(mainShare*float64(slices.Max(w.frontage))), 1)
	large := w.Select(func(i int) bool { return w.frontage[i] >= least })
	clusters := large.Grown(w.widths(widest / 2)).Components(raster.Corners)
	sizes := clusters.Overlaps(large.And(w.corridors.Grown(1)))
	largest := slices.Index(sizes, slices.Max(sizes))
	w.main = make([]bool, len(w.Parts))
	for i, n := range w.Overlaps(clusters.Select(func(i int) bool { return i == largest })) {
		w.main[i] = n > 0 && w.frontage[i] >= least
	}
}

// withoutFrame returns the same pieces less the main one that surrounds the others, or nil if none does.
func (w *wallPieces) withoutFrame() *wallPieces {
	frame, rest := -1, 0
	var bounds image.Rectangle
	for i, piece := range w.Parts {
		if w.main[i] {
			bounds, rest = bounds.Union(piece.Bounds), rest+w.frontage[i]
		}
	}
	for i, piece := range w.Parts {
		if w.main[i] && piece.Bounds == bounds {
			frame = i
		}
	}
	if frame < 0 || 2*w.frontage[frame] > rest {
		return nil
	}
	inner := *w
	inner.frontage, inner.loose = slices.Clone(w.frontage), slices.Clone(w.loose)
	inner.frontage[frame], inner.loose[frame] = 0, true
	inner.chooseMain()
	return &inner
}

// plan traces the outline and finds its openings.
func (w *wallPieces) plan() *plan {
	walls := w.Select(func(i int) bool { return w.main[i] })
	inside := traceOutline(walls, w.widths(ballRadius))

	// Smaller pieces of outer wall run beside the outline, and are long or all but touch a main piece.
	beside := w.Overlaps(inside.Grown(w.widths(speckSpan) + whole(w.wall)))
	touching, within := w.Overlaps(walls.Grown(w.widths(penGap)+1)), w.Overlaps(inside)
	belongs := func(i int) bool {
		piece := w.Parts[i]
		if w.loose[i] {
			return false
		}
		return w.main[i] || 2*within[i] > piece.Area ||
			5*beside[i] >= 4*piece.Area && (touching[i] > 0 || piece.Span() >= w.widths(ornamentSpan))
	}
	if walls = w.Select(belongs); walls.Overlap(inside) < walls.Count() {
		inside = traceOutline(walls, w.widths(ballRadius))
	}
	p := &plan{gauge: w.gauge, floor: w.floor, bare: walls.Invert(), inside: inside, box: inside.Extent()}
	p.findDoors()
	return p
}

// traceOutline returns all that a ball, rolling in from beyond the picture, cannot touch.
func traceOutline(walls *raster.Mask, radius int) *raster.Mask {
	frame := walls.Extent().Inset(-radius - 1)
	centres := walls.Window(frame).Grown(radius).Invert().Components(raster.Sides)
	swept := centres.Select(func(i int) bool { return i == 0 }).Grown(radius)
	return swept.Invert().Window(walls.Bounds().Sub(frame.Min))
}
