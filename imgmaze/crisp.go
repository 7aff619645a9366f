package imgmaze

import (
	"context"
	"slices"
)

// tryBox takes the short way with a crisp rectangular maze, which is solved exactly as it is. It returns nil for any other picture.
func (r *reader) tryBox(ctx context.Context, opts Options) *attempt {
	side := floorSide(opts.Floor)
	if !r.crisp || opts.fixesWalls() {
		return nil
	}
	floor := r.where(func(c rgb) bool { return c.minus(r.light).length() < c.minus(r.dark).length() })
	for _, lightWalls := range [2]bool{false, true} {
		if lightWalls {
			floor.Invert()
		}
		if side != "" && lightWalls != (side == "dark") {
			continue
		}
		// With more than two openings the picture may be the wrong way round, which takes the longer look to tell.
		if p := boxPlan(floor, lightWalls); p != nil && (len(p.doors) <= 2 || r.isLarge()) {
			return r.tryAsDrawn(ctx, p, opts)
		}
	}
	return nil
}

// tryAsDrawn lays the course on a box plan's own floor, since a copy of a giant maze is dear.
func (r *reader) tryAsDrawn(ctx context.Context, p *plan, opts Options) *attempt {
	a := &attempt{scene: r.newScene(p)}
	if a.ends, a.err = a.chooseEnds(opts); a.err != nil {
		return a
	}
	for _, m := range a.markers {
		if a.endsAt(m) || m.span() <= p.corridor {
			a.liftings = append(a.liftings, a.lift(m))
		}
	}
	for _, l := range a.liftings {
		l.apply(p.floor, true)
	}
	a.course, a.err = a.layCourse(ctx, p.floor, p.floor, a.ends)
	if a.err != nil || !slices.ContainsFunc(a.liftings, func(l lifting) bool { return len(l.hidden) > 0 }) {
		return a
	}
	// What seemed a hidden wall was a doorway, if there is no other way.
	if a.route, a.err = a.course.search(ctx); a.err == nil && !a.solved() {
		for _, l := range a.liftings {
			l.apply(p.floor, false)
		}
		a.course, a.err = a.layCourse(ctx, p.floor, p.floor, a.ends)
	}
	return a
}

// tryField joins two given points in a drawing that is nothing like a maze, such as a map of obstacles.
func (r *reader) tryField(ctx context.Context, opts Options) *attempt {
	level := min((r.dark.luma()+r.light.luma())/2, 255)
	if opts.Threshold != nil {
		level = float32(*opts.Threshold)
	}
	darkFloor := floorSide(opts.Floor) == "dark"
	floor := r.where(func(c rgb) bool { return c.luma() >= level != darkFloor })
	return r.try(ctx, &plan{gauge: gauge{1, 1, 1}, floor: floor, bare: floor, box: floor.Bounds(), lightWalls: darkFloor}, opts, cleanLadder[:1])
}
