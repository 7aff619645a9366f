package solve

import "image"

const (
	// A wall beside a leg is askew if it stands back from the leg's room by more than ragged, but by less
	// than a side opening would. Both are in corridors.
	ragged, sideOpening = 0.13, 0.5
	// mostAskew is the share of a route that may have a wall askew. The rounded tips of walls put up to
	// a fifth of a square maze's askew, and curves or slopes over a third of any other's.
	mostAskew = 0.28
	// fewAskew is a further share that is overlooked in one direction alone, whose legs may be few.
	fewAskew = 0.02
	// A leg is adrift if its corridor moves sideways by more than drift of its width, as on a page that
	// is slightly turned. Hardly any of a route may be, because the line would near the walls.
	drift, mostAdrift = 0.15, 0.02
)

// followsWalls reports whether the walls along the route are level and upright, as its legs are.
func (r *squareRoute) followsWalls() bool {
	total := 0
	r.eachLeg(func(i int, _ image.Point) { total += span(r.corners[i], r.corners[i+1]) })
	stride := total/corridorSamples + 1
	var samples, askew [2]float64 // of upright legs, and of level ones
	var adrift float64
	next := 0
	r.eachLeg(func(i int, side image.Point) {
		a, b := r.corners[i], r.corners[i+1]
		drifts := next < span(a, b) && r.adrift(i, side)
		for ; next < span(a, b); next += stride {
			samples[side.Y]++
			if drifts {
				adrift++
			}
			if r.askew(r.legs[i], a.Add(direction(a, b).Mul(next)), side) {
				askew[side.Y]++
			}
		}
		next -= span(a, b)
	})
	all, allAskew := samples[0]+samples[1], askew[0]+askew[1]
	for axis := range samples { // a maze of triangles has level walls, but no upright ones
		if askew[axis] > mostAskew*samples[axis]+fewAskew*all {
			return false
		}
	}
	// A corridor that drifts with no wall askew does so in steps, which square legs suit.
	return allAskew <= mostAskew*all && min(adrift, allAskew) <= mostAdrift*all
}

// askew reports whether a leg is pinched to under half a corridor, or has a wall askew beside one of its cells.
func (r *squareRoute) askew(l leg, cell, side image.Point) bool {
	standsBack := func(way image.Point, room int) bool {
		back := float64(r.grid.openRun(cell, way, room+r.corridor) - room)
		return back > ragged*float64(r.corridor) && back < sideOpening*float64(min(r.corridor, l.width()))
	}
	at := along(cell, side)
	return 2*l.width() < r.corridor || l.centred && (standsBack(side, l.high-at) || standsBack(side.Mul(-1), at-l.low))
}

// adrift reports whether both walls beside the first third of a leg are to one side of those beside its last third.
func (r *squareRoute) adrift(i int, side image.Point) bool {
	a, b := r.corners[i], r.corners[i+1]
	if span(a, b) < 4*r.corridor { // a third of it might lie in a junction
		return false
	}
	third := b.Sub(a).Div(3)
	first, last := r.room(a, a.Add(third), side, r.corridor), r.room(b.Sub(third), b, side, r.corridor)
	low, high := last.low-first.low, last.high-first.high
	return float64(max(min(low, high), min(-low, -high))) > max(drift*float64(r.corridor), 1)
}
