package imgmaze

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// ballRadius is that of the ball that is rolled round the maze to trace its outline, in corridor widths. It cannot enter an opening.
const ballRadius = 2.0

// plan traces the outline and finds its openings.
func (w *wallPieces) plan() *plan {
	walls := w.Select(func(i int) bool { return w.main[i] })
	inside := traceOutline(walls, w.widths(ballRadius))

	nearWalls := walls.Grown(w.widths(penGap) + 1)
	touching, within := w.Overlaps(nearWalls), w.Overlaps(inside.Grown(w.widths(penGap)+whole(w.wall)))
	beside := w.Overlaps(inside.Grown(w.widths(speckSpan) + whole(w.boldWall)))
	belongs := func(i int) bool {
		piece := w.Parts[i]
		// A scrap of wall is a single stroke, where a letter doubles back or blurs into a blot.
		size, long := piece.Bounds.Size(), piece.Span() >= w.widths(speckSpan)
		stroke := float64(piece.Area) <= thickOrnament*w.wall*distance(size, image.Point{}) && 2*w.edge[i] <= 5*(size.X+size.Y)
		switch {
		case w.main[i] || w.ornament[i]:
			return w.main[i]
		case within[i] == piece.Area:
			return long || stroke && touching[i] > 0 && piece.Span() > whole(w.wall)
		case touching[i] == 0 || !long && !stroke:
			return false
		}
		// What sticks out is outer wall only if it all but meets the rest at both ends, or at one and runs beside it. An arrow points away.
		return w.contactSpan(i, nearWalls) >= w.corridor || long && beside[i] == piece.Area && share(w.frontage[i], w.edge[i]) >= 1.5*minFacing
	}
	if walls = w.Select(belongs); walls.Overlap(inside) < walls.Count() {
		inside = traceOutline(walls, w.widths(ballRadius))
	}
	p := &plan{gauge: w.gauge, floor: w.floor, bare: walls.Invert(), inside: inside, box: inside.Extent()}
	p.findDoors(w.corridors)
	return p
}

// contactSpan returns how far apart the cells of a piece that lie in zone are.
func (w *wallPieces) contactSpan(piece int, zone *raster.Mask) float64 {
	var contacts image.Rectangle
	for cell := range w.Points(piece) {
		if zone.Has(cell) {
			contacts = contacts.Union(cellAt(cell))
		}
	}
	return distance(contacts.Min, contacts.Max)
}

// traceOutline returns all that a ball, rolling in from beyond the picture, cannot touch.
func traceOutline(walls *raster.Mask, radius int) *raster.Mask {
	frame := walls.Extent().Inset(-radius - 1)
	centres := walls.Window(frame).Grown(radius).Invert().Components(raster.Sides)
	swept := centres.Select(func(i int) bool { return i == 0 }).Grown(radius)
	return swept.Invert().Window(walls.Bounds().Sub(frame.Min))
}
