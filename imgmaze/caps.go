package imgmaze

import (
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Lengths here are in pitches: a corridor and a wall.
const (
	// bodyRadius is that of a brush that fits anywhere in the maze's silhouette but a cap or a corner.
	bodyRadius = 3.5
	// minJut is how far a cap stands out from the rest.
	minJut = 0.22
	// minNook is the radius of the hollow beside a cap.
	minNook = 0.12
)

// maxNooks is the most hollows in a smooth outline: two beside each of two caps, and one to spare.
const maxNooks = 5

// findCaps finds the openings that a small drawn loop has shut. A cap juts out of the maze's silhouette
// as a corner does, but has a hollow beside it. A ragged outline has such places all round.
func (p *plan) findCaps() {
	pitch, floor := p.corridor+p.wall, p.main.Clone()
	frame := p.box.Inset(-1)
	shape := traceOutline(p.bare.Clone().Invert().Or(floor), 1+int(p.corridor*penGap)).Window(frame)
	body := shape.Opened(whole(bodyRadius * pitch))
	if 5*body.Count() < 4*shape.Count() {
		// The maze is small, or a narrow shape.
		body = shape.Opened(whole(bodyRadius * pitch / 2))
	}
	nooks := shape.Closed(whole(bodyRadius * pitch)).AndNot(shape).Opened(whole(minNook * pitch))
	p.ragged = len(nooks.Components(raster.Corners).Parts) > maxNooks

	juts := shape.AndNot(body.Grown(whole(minJut * pitch))).Components(raster.Corners)
	floor, walls := floor.Window(frame), p.bare.Window(frame).Invert()
	for i, beside := range juts.Overlaps(nooks.Grown(whole(minJut*pitch) + 1)) {
		if tip := widestOf(slices.Collect(juts.Points(i)), body, whole(bodyRadius*pitch)); beside == 0 && !widens(shape, tip.at, pitch) {
			continue
		}
		// A cap is a loop round floor, and not a blot on the wall.
		var places []image.Point
		for cell := range cells(juts.Parts[i].Bounds.Inset(-whole(p.wall + minJut*pitch))) {
			if floor.Has(cell) && !body.Has(cell) {
				places = append(places, cell)
			}
		}
		if 8*len(places) > juts.Parts[i].Area {
			p.caps = append(p.caps, door{widestOf(places, walls, p.widths(1)).at.Add(frame.Min), p.corridor})
		}
	}
}

// widens reports whether more of a wide circle round a place than of a narrow one lies inside shape. At a corner it is never so.
func widens(shape *raster.Mask, place image.Point, pitch float64) bool {
	const steps, near, far, minGain = 72, 1.5, 6, 0.06
	gain := 0
	for i := range steps {
		angle := 2 * math.Pi * float64(i) / steps
		if shape.Has(along(place, angle, far*pitch)) {
			gain++
		}
		if shape.Has(along(place, angle, near*pitch)) {
			gain--
		}
	}
	return share(gain, steps) >= minGain
}

// usableCaps returns the caps that make up a pair of ends, where nothing plainer does.
func (s *scene) usableCaps() []door {
	if slices.ContainsFunc(s.markers, func(m *marker) bool { return s.holds(m.centre) && s.weigh(m) >= 2*minWeight }) {
		return nil
	}
	caps := slices.DeleteFunc(slices.Clone(s.caps), func(c door) bool {
		return len(s.doors) > 0 && distance(c.at, s.doors[0].at) < nearDoor*s.corridor
	})
	if len(s.doors) == 1 {
		if _, width := s.centreRoom(); width >= minRoom*s.corridor {
			return nil
		}
	}
	if !s.ragged && len(caps)+len(s.doors) <= 2 {
		return caps
	}
	// Among many bumps, a cap is known only by a marker beside it, like the one beside the open door.
	marked := func(d door) bool {
		return slices.ContainsFunc(s.markers, func(m *marker) bool {
			return !s.holds(m.centre) && m.prominence >= 2*minWeight && d.at.In(m.bounds.Inset(-s.widths(nearDoor)))
		})
	}
	if len(s.doors) == 0 || !marked(s.doors[0]) {
		return nil
	}
	return slices.DeleteFunc(caps, func(c door) bool { return !marked(c) })
}
