package corridor

import (
	"math"
	"math/cmplx"
	"slices"
)

// A ring is a band of a disc, cut into equal cells. Radii are shares of the disc's.
type ring struct {
	disc
	inner, outer float64
	cells        int
	// phase is the angle at which the first cell begins.
	phase float64
}

// point returns the one that is some cells round the ring, and a share of the way out across it.
func (r ring) point(round, out float64) point {
	return r.at(cmplx.Rect(r.inner+out*(r.outer-r.inner), r.phase+2*math.Pi*round/float64(r.cells)))
}

// cellAt returns the cell at an angle, and how far into it that is.
func (r ring) cellAt(angle float64) (int, float64) {
	whole, part := math.Modf((angle-r.phase)/(2*math.Pi)*float64(r.cells) + float64(2*r.cells))
	return int(whole) % r.cells, part
}

const (
	// A ring's cells are from shortestCell to longestCell pitches long at its inner wall. At 2 they are cut in two.
	shortestCell, longestCell = 0.65, 2.05
	// leastCentre is the radius, in pitches, of the smallest disc that is a cell.
	leastCentre = 0.4
)

// fitRings lays rings round a central cell on a round floor.
func (f *field) fitRings() []cell {
	d, ok := f.findDisc()
	if !ok {
		return nil
	}
	rim, pitch := f.gaugeRings(d)
	var rings []ring
	var spokes [][]float64
	for outer := rim; pitch > 0 && outer-pitch > leastCentre*pitch; outer -= pitch {
		r := ring{disc: d, inner: outer - pitch, outer: outer}
		rings, spokes = append(rings, r), append(spokes, f.spokes(r))
	}
	if rings == nil {
		return nil
	}
	for i, r := range rings {
		if i == 0 {
			rings[i] = r.cutAt(slices.Concat(spokes...)) // cells only ever divide outwards, so all lie on the last ring's cuts
		} else {
			rings[i] = f.cutWithin(r, rings[i-1], spokes[i])
		}
		if rings[i].cells == 0 {
			return nil
		}
	}
	slices.Reverse(rings)
	return cellsOfRings(rings)
}

// gaugeRings returns the radius of the outer wall's middle, and the distance between the circles within.
func (f *field) gaugeRings(d disc) (rim, pitch float64) {
	const (
		// The rim is where the walls have become all but solid.
		solid = 0.55
		// The pitch is known to within a factor, and is tried in steps that move the middle by a pixel or less.
		doubt = 1.35
	)
	shares := f.profile(d, int(2*d.radius))
	step := profileReach / float64(len(shares))
	last := len(shares) - 1
	for last > 0 && shares[last] > solid {
		last--
	}
	rim, guess, best := (float64(last)+0.5)*step+f.wall/2/d.radius, f.pitch()/d.radius, math.Inf(-1)
	shareAt := func(radius float64) (sum float64) { // over a wall's width, so that its middle scores best
		for _, off := range [...]float64{-0.5, -0.25, 0, 0.25, 0.5} {
			sum += shares[min(max(int((radius+off*f.wall/d.radius)/step+0.5), 0), len(shares)-1)]
		}
		return sum
	}
	for try := guess / doubt; try < guess*doubt; try += step * guess {
		score, count := 0.0, 0.0
		for radius := rim - try; radius > leastCentre*try; radius -= try {
			score, count = score+shareAt(radius)-shareAt(radius+try/2), count+1
		}
		if score /= max(count, 1); score > best {
			pitch, best = try, score
		}
	}
	return rim, pitch
}

// spokes returns the angles of the walls that run across a ring.
func (f *field) spokes(r ring) (angles []float64) {
	// Within bite pitches of an opening, what looks like one may be the edge of the reader's outline,
	// and within blot pitches of a marker it may be the marker.
	const bite, blot = 1.5, 0.5
	radius := (r.inner + r.outer) / 2
	steps := int(4 * math.Pi * radius * r.radius) // two a pixel
	angle := func(step float64) float64 { return 2 * math.Pi * step / float64(steps) }
	at := func(step int) point { return r.at(cmplx.Rect(radius, angle(float64(step)))) }
	wall := func(step int) bool { return !f.open(at(step)) }
	for step := range steps {
		if wall(step) && !wall(step-1) && !anyWithin(f.openings, at(step), bite*f.pitch()) && !anyWithin(f.markers, at(step), blot*f.pitch()) {
			end := step
			for wall(end+1) && end < step+steps {
				end++
			}
			angles = append(angles, angle(float64(step+end)/2))
		}
	}
	return angles
}

// length is that of a cell's inner side, in pitches, if the ring has so many.
func (r ring) length(cells int) float64 {
	return 2 * math.Pi * r.inner / float64(cells) / (r.outer - r.inner)
}

// cutAt gives a ring the fewest cells whose ends the spokes keep to, or none.
func (r ring) cutAt(spokes []float64) ring {
	// Twice the cells fit as well as the right number, so more must fit better by a margin.
	const leastFit, margin = 0.6, 1.05
	best := leastFit
	for cells := 3; r.length(cells) > shortestCell; cells++ {
		var sum point
		for _, angle := range spokes {
			sum += cmplx.Rect(1, float64(cells)*angle)
		}
		if fit := cmplx.Abs(sum) / float64(len(spokes)); fit > best*margin && r.length(cells) < longestCell {
			r.cells, r.phase, best = cells, cmplx.Phase(sum)/float64(cells), fit
		}
	}
	return r
}

// cutWithin gives a ring the fewest cells that fit, each spanning a whole number of the next ring's.
func (f *field) cutWithin(r, next ring, spokes []float64) ring {
	const (
		mostSpanned = 3
		// A spoke may be astray of the next ring's cell from where it belongs, and the inner wall across of a pitch.
		astray, across = 0.25, 0.25
	)
	passable := func(round float64) bool { return f.sight(r.point(round, across), r.point(round, -across)) == 1 }
	best, least := r, math.MaxInt
	for span := mostSpanned; span > 0; span-- {
		if r.cells = next.cells / span; next.cells%span != 0 || span > 1 && r.length(r.cells) > longestCell || r.length(r.cells) < shortestCell {
			continue
		}
		for shift := range span {
			r.phase = next.phase + 2*math.Pi*float64(shift)/float64(next.cells)
			misfits := 0
			for _, angle := range spokes {
				if _, part := r.cellAt(angle); part > astray/float64(span) && part < 1-astray/float64(span) {
					misfits++
				}
			}
			for i := range r.cells {
				if passable(float64(i)+markShares[0]) != passable(float64(i)+markShares[2]) {
					misfits++
				}
			}
			if misfits < least {
				best, least = r, misfits
			}
		}
	}
	return best
}

// cellsOfRings lists each side from the later of its two cells, which is all that a plan needs. The rings run outwards.
func cellsOfRings(rings []ring) []cell {
	middle := rings[0].at(0)
	cells := []cell{{centre: middle, radius: cmplx.Abs(rings[0].point(0, 0) - middle)}}
	for k, r := range rings {
		first := len(cells)
		for i := range r.cells {
			at := float64(i)
			c := cell{centre: r.point(at+0.5, 0.5)}
			c.radius = max(cmplx.Abs(r.point(at, 1)-c.centre), cmplx.Abs(r.point(at+1, 1)-c.centre))
			add := func(across int, mark func(share float64) point) {
				c.sides = append(c.sides, side{int32(across), [3]point{mark(markShares[0]), mark(markShares[1]), mark(markShares[2])}})
			}
			inward := 0
			if k > 0 {
				within, _ := rings[k-1].cellAt(r.phase + 2*math.Pi*(at+0.5)/float64(r.cells))
				inward = first - rings[k-1].cells + within
			}
			add(inward, func(share float64) point { return r.point(at+share, 0) })
			add(first+(i+r.cells-1)%r.cells, func(share float64) point { return r.point(at, share) })
			add(first+(i+1)%r.cells, func(share float64) point { return r.point(at+1, share) })
			if k == len(rings)-1 {
				add(none, func(share float64) point { return r.point(at+share, 1) })
			}
			cells = append(cells, c)
		}
	}
	return cells
}
