package imgmaze

import (
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Lengths here are in corridor widths.
const (
	// Floor counts as corridor from narrowest to widest across.
	narrowest, widest = 0.4, 2.5
	// speckSpan is the size up to which a loose piece is a speck or a letter, and not a wall.
	speckSpan = 1.2
	// ornamentSpan is the size up to which a loose piece much thicker than the walls is an arrow or a dot.
	ornamentSpan = 4.0
	// penGap is how far short of the next wall a stroke may stop.
	penGap = 0.35
	// thickOrnament is how many times thicker than the walls an ornament is.
	thickOrnament = 1.7
	// minFacing of a main piece's edge faces a corridor: half does of an outer wall, and little of a table's edge.
	minFacing = 0.25
	// mainShare of the largest piece's frontage on corridors makes a piece one of the main ones.
	mainShare = 0.1
)

// wallPieces is a reading's dark matter, in connected pieces, sorted by what they have to do with the maze.
type wallPieces struct {
	gauge
	*raster.Components
	floor, corridors *raster.Mask
	// edge is the length of each piece's edge, and frontage how much of that faces a corridor.
	edge, frontage []int
	// ornaments are arrows, dots and frames. main pieces are the large ones that give the maze its shape.
	ornament, foreign, main []bool
}

// sortWalls returns nil where no wall faces a corridor.
func sortWalls(floor *raster.Mask, g gauge) *wallPieces {
	walls := floor.Clone().Invert()
	w := &wallPieces{gauge: g, Components: walls.Components(raster.Corners), floor: floor}
	if len(w.Parts) == 0 {
		return nil
	}
	radius := int(max(g.wall*thickOrnament, min(g.boldWall*1.1, 0.4*g.corridor))/2) + 1
	thick, within := w.Overlaps(walls.Opened(radius)), floor.Bounds().Inset(1)
	w.ornament, w.foreign = make([]bool, len(w.Parts)), make([]bool, len(w.Parts))
	for i, piece := range w.Parts {
		compact, solid := 4*piece.Area > piece.Bounds.Dx()*piece.Bounds.Dy(), 3*thick[i] > 2*piece.Area
		w.ornament[i] = 4*thick[i] > piece.Area && (compact || 3*thick[i] < 2*piece.Area) && piece.Span() < g.widths(ornamentSpan)
		// Clip art and table edges are solid as well, but may be of any size.
		w.foreign[i] = solid && (compact || !piece.Bounds.In(within))
	}
	long := w.Select(func(i int) bool { return !w.ornament[i] && w.Parts[i].Span() >= g.widths(speckSpan) })
	w.corridors = long.Closed(g.widths(widest / 2)).And(floor.Opened(int(g.corridor * narrowest / 2)))
	w.frontage = w.Overlaps(w.corridors.Grown(1).And(long))
	if slices.Max(w.frontage) == 0 {
		return nil
	}
	w.edge = w.Overlaps(walls.Edge())
	w.chooseMain()
	return w
}

// chooseMain takes the cluster of large pieces that has the most frontage. That leaves out captions, tables and second mazes.
func (w *wallPieces) chooseMain() {
	most := slices.Max(w.frontage)
	// What comes in from the picture's edge is a finger or a table, unless the maze is cut off by the edge too.
	within := w.floor.Bounds().Inset(1)
	cutOff := !w.Parts[slices.Index(w.frontage, most)].Bounds.In(within)
	isLarge := func(i int) bool {
		size, facing := share(w.frontage[i], most), share(w.frontage[i], w.edge[i])
		switch {
		case size > 0.5:
			return size == 1 || facing >= minFacing
		case w.foreign[i] || facing < minFacing:
			return false
		case size >= mainShare:
			return true
		}
		span := float64(w.Parts[i].Span()) / w.corridor
		return (span >= ornamentSpan && facing >= 1.5*minFacing || span >= widest && facing >= 2*minFacing) && (w.Parts[i].Bounds.In(within) || cutOff)
	}
	large := w.Select(isLarge)
	clusters := large.Grown(w.widths(widest / 2)).Components(raster.Corners)
	sizes := clusters.Overlaps(large.And(w.corridors.Grown(1)))
	largest := slices.Index(sizes, slices.Max(sizes))
	w.main = make([]bool, len(w.Parts))
	for i, n := range w.Overlaps(clusters.Select(func(i int) bool { return i == largest })) {
		w.main[i] = n > 0 && isLarge(i)
	}
}

// withoutMinors returns the same pieces with only the large ones as main, or nil if there are no others.
func (w *wallPieces) withoutMinors() *wallPieces {
	plain, most := *w, slices.Max(w.frontage)
	plain.main = make([]bool, len(w.main))
	for i, frontage := range w.frontage {
		plain.main[i] = w.main[i] && share(frontage, most) >= mainShare
	}
	if slices.Equal(plain.main, w.main) {
		return nil
	}
	return &plain
}

// withoutFrame returns the same pieces less a main one that surrounds the greater part of them, or nil if none does.
func (w *wallPieces) withoutFrame() *wallPieces {
	frame, total, framed := -1, 0, 0
	area := func(i int) int { return w.Parts[i].Bounds.Dx() * w.Parts[i].Bounds.Dy() }
	for i := range w.Parts {
		if w.main[i] && (frame < 0 || area(i) > area(frame)) {
			frame = i
		}
	}
	for i, piece := range w.Parts {
		if w.main[i] {
			if total += w.frontage[i]; i != frame && piece.Bounds.In(w.Parts[frame].Bounds) {
				framed += w.frontage[i]
			}
		}
	}
	if 2*framed <= total {
		return nil
	}
	inner := *w
	inner.frontage, inner.ornament = slices.Clone(w.frontage), slices.Clone(w.ornament)
	inner.frontage[frame], inner.ornament[frame] = 0, true
	inner.chooseMain()
	return &inner
}
