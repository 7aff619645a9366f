package imgmaze

import "context"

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
		p := boxPlan(floor, lightWalls)
		if p == nil {
			continue
		}
		a := &attempt{scene: r.newScene(p)}
		if a.ends, a.err = a.chooseEnds(opts); a.err != nil {
			return a
		}
		for _, m := range a.markers {
			if m == a.ends[0].marker || m == a.ends[1].marker || m.span() <= p.corridor {
				a.lift(m).apply(floor, true)
			}
		}
		a.course, a.err = a.layCourse(ctx, floor, floor, a.ends)
		return a
	}
	return nil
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
