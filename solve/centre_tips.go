package solve

import (
	"context"
	"image"
)

const (
	// pinched is the share of a corridor below which a leg's room leaves the line too near a wall.
	pinched = 0.6
	// A step of less than needlessStep of a corridor is a flaw in the line.
	needlessStep = 0.2
)

// clearTips puts a step in each leg that threads between the tips of walls on its two sides,
// as it can where they stop a little short of each other's line.
func (r *squareRoute) clearTips(ctx context.Context) error {
	need := int(pinched * float64(r.corridor))
	var corners []image.Point
	copied := 0
	r.eachLeg(func(i int, side image.Point) {
		if r.legs[i].width() >= need {
			return
		}
		if steps := r.stepped(r.corners[i], r.corners[i+1], side, need); steps != nil {
			last := len(steps) - 1 // is left for the next leg, which may move it too
			corners = append(append(corners, r.corners[copied:i]...), steps[:last]...)
			r.corners[i+1], copied = steps[last], i+1
		}
	})
	if corners == nil {
		return nil
	}
	r.corners = append(corners, r.corners[copied:]...)
	r.centre()
	if err := r.straighten(ctx, int(needlessStep*float64(r.corridor))); err != nil {
		return err
	}
	r.centre()
	return nil
}

// stepped returns the corners of a leg cut into pieces that each have the room that they need,
// or nil if it is narrow only where its corridor is.
func (r *squareRoute) stepped(a, b, side image.Point, need int) []image.Point {
	rooms, forward := make([]leg, span(a, b)+1), direction(a, b)
	for i := range rooms { // measured from the leg
		cell := a.Add(forward.Mul(i))
		rooms[i] = leg{low: -r.grid.openRun(cell, side.Mul(-1), r.corridor), high: r.grid.openRun(cell, side, r.corridor)}
	}
	// pinch returns the first cell, going one way, that leaves those before it too little room in common.
	pinch := func(from, way int) int {
		for common := rooms[from]; from >= 0 && from < len(rooms); from += way {
			if common = common.within(rooms[from]); common.width() < need {
				break
			}
		}
		return from
	}
	cuts := []int{0}
	for from := 0; from < len(rooms); {
		ahead := pinch(from, 1)
		if ahead == len(rooms) {
			break
		}
		if behind := pinch(ahead, -1); ahead-behind > need {
			from = (ahead + behind) / 2
			cuts = append(cuts, from)
		} else {
			from = ahead + 1
		}
	}
	if len(cuts) == 1 {
		return nil
	}
	var corners []image.Point
	cuts = append(cuts, len(rooms)-1)
	for i, to := range cuts[1:] {
		common := rooms[to]
		for _, room := range rooms[cuts[i]:to] {
			common = common.within(room)
		}
		start := a.Add(side.Mul((common.low + common.high) / 2))
		corners = append(corners, start.Add(forward.Mul(cuts[i])), start.Add(forward.Mul(to)))
	}
	return corners
}

// within returns the room that two legs have in common.
func (l leg) within(other leg) leg {
	return leg{low: max(l.low, other.low), high: min(l.high, other.high)}
}
