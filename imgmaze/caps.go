package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Lengths here are in pitches: a corridor and a wall.
const (
	// bodyRadius is that of a brush that fits anywhere in the maze's silhouette but a cap or a corner.
	bodyRadius = 2.0
	// minJut is how far a cap stands out from the rest.
	minJut = 0.3
	// minNook is the radius of the hollow beside a cap.
	minNook = 0.12
)

// maxNooks is the most hollows in a smooth outline: two beside each of two caps, and one to spare.
const maxNooks = 5

// findCaps finds the openings that a small drawn loop has shut. A cap juts out of the maze's silhouette
// as a corner does, but has a hollow beside it. A ragged outline has such places all round.
func (p *plan) findCaps() {
	pitch, floor := p.corridor+p.wall, p.rooms.Select(func(i int) bool { return i == p.main })
	frame := p.box.Inset(-1)
	shape := traceOutline(p.bare.Clone().Invert().Or(floor), 1+int(p.corridor*penGap)).Window(frame)
	body := shape.Opened(whole(bodyRadius * pitch))
	nooks := shape.Closed(whole(bodyRadius * pitch)).AndNot(shape).Opened(whole(minNook * pitch))
	p.ragged = len(nooks.Components(raster.Corners).Parts) > maxNooks

	juts := shape.AndNot(body.Grown(whole(minJut * pitch))).Components(raster.Corners)
	floor, walls := floor.Window(frame), p.bare.Window(frame).Invert()
	for i, beside := range juts.Overlaps(nooks.Grown(whole(minJut*pitch) + 1)) {
		if beside == 0 {
			continue
		}
		places := slices.Collect(juts.Points(i))
		places = slices.DeleteFunc(places, func(cell image.Point) bool { return !floor.Has(cell) })
		if len(places) > 0 {
			p.caps = append(p.caps, door{widestOf(places, walls, p.widths(1)).at.Add(frame.Min), p.corridor})
		}
	}
}
