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
	// minHollow is the depth of the hollow beside a cap.
	minHollow = 0.14
)

// maxHollows is the most hollows in a smooth outline: two beside each of two caps, and one to spare.
const maxHollows = 5

// findCaps finds the openings that a small drawn loop has shut. A cap juts out of the maze's silhouette
// as a corner does, but has a hollow beside it. A ragged outline has such places all round.
func (p *plan) findCaps() {
	pitch, frame := p.corridor+p.wall, p.box.Inset(-1)
	floor, walls := p.main.Window(frame), p.bare.Clone().Invert().Window(frame)
	shape := traceOutline(walls.Clone().Or(floor), 1+int(p.corridor*penGap))
	radius := whole(bodyRadius * pitch)
	body := shape.Opened(radius)
	if 5*body.Count() < 4*shape.Count() {
		// The maze is small, or a narrow shape.
		body = shape.Opened(radius / 2)
	}
	hollows := shape.Closed(radius).AndNot(shape).Opened(whole(minJut * pitch))
	p.ragged = len(hollows.Components(raster.Corners).Parts) > maxHollows

	juts := shape.Clone().AndNot(body.Grown(whole(minJut * pitch))).Components(raster.Corners)
	floor.AndNot(body)
	for i, jut := range juts.Parts {
		tip := widestOf(slices.Collect(juts.Points(i)), body, radius)
		if !overhangs(shape, body, tip.at, pitch) {
			continue
		}
		// A cap is a loop round floor, and not a blot on the wall.
		near := jut.Bounds.Inset(-whole(p.wall + minJut*pitch))
		if places := slices.Collect(floor.Window(near).Points()); 16*len(places) > jut.Area {
			middle := widestOf(places, walls.Window(near), p.widths(1)).at
			p.caps = append(p.caps, door{middle.Add(near.Min).Add(frame.Min), p.corridor})
		}
	}
}

// overhangs reports whether some straight line from tip to the body leaves shape on the way. From a corner none does.
func overhangs(shape, body *raster.Mask, tip image.Point, pitch float64) bool {
	const directions, steps = 72, 8
	depth := max(minHollow*pitch, 1.5)
	for i := range directions {
		angle := 2 * math.Pi * float64(i) / directions
		for step := 1; step < steps && body.Has(along(tip, angle, bodyRadius*pitch)); step++ {
			if away, _ := shape.Clearance(along(tip, angle, bodyRadius*pitch*float64(step)/steps), int(depth)+1); away > depth {
				return true
			}
		}
	}
	return false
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
