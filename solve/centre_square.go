package solve

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
)

// A squareRoute runs only across and down, by as few legs as the walls allow, each in the middle of its room.
type squareRoute struct {
	grid     *Grid
	corridor int
	corners  []image.Point
	legs     []leg // leg i is from corner i to corner i+1
}

// A leg is the room that a straight piece of route has: it could lie on any row or column from low to high.
type leg struct {
	low, high int
	centred   bool
}

func (l leg) width() int { return l.high - l.low + 1 }

func (g *Grid) squareRoute(ctx context.Context, path Path, corridor int) (*squareRoute, error) {
	r := &squareRoute{grid: g, corridor: corridor, corners: squareCorners(path)}
	// Centring can bring two legs into line, so that they merge in the second round.
	for range 2 {
		if err := r.straighten(ctx, math.MaxInt); err != nil {
			return nil, err
		}
		r.centre()
	}
	return r, nil
}

// squareCorners returns a path's corners, with each diagonal move as two straight ones.
func squareCorners(path Path) []image.Point {
	corners := []image.Point{path[0]}
	for _, to := range path.Corners()[1:] {
		from := corners[len(corners)-1]
		for step := direction(from, to); from.X != to.X && from.Y != to.Y; {
			corners = append(corners, from.Add(image.Pt(step.X, 0)))
			if from = from.Add(step); from != to {
				corners = append(corners, from)
			}
		}
		corners = append(corners, to)
	}
	return corners
}

func direction(from, to image.Point) image.Point {
	return image.Pt(cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y))
}

// cornersPerCheck is how many corners are handled between looks at the context.
const cornersPerCheck = 4096

// straighten removes every leg that can slide over open floor, no further than furthest, into line with the leg
// two before or after it. That takes out the steps of a staircase and the detours of a search that is not shortest.
func (r *squareRoute) straighten(ctx context.Context, furthest int) error {
	var done, pending []image.Point
	for i, next := range r.corners {
		if i%cornersPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		for pending = append(pending, next); len(pending) > 0; {
			d := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if n := len(done); n > 1 && (done[n-2].X == d.X && d.X == done[n-1].X || done[n-2].Y == d.Y && d.Y == done[n-1].Y) {
				done = done[:n-1]
			}
			n := len(done)
			if n > 0 && done[n-1] == d {
				continue
			}
			if n >= 3 {
				if corner, ok := r.shortCut(done[n-3], done[n-2], done[n-1], d, furthest); ok {
					done, pending = done[:n-2], append(pending, d, corner)
					continue
				}
			}
			done = append(done, d)
		}
	}
	r.corners = done
	return nil
}

// shortCut returns one corner that can stand in for b and c, on the way from a to d.
func (r *squareRoute) shortCut(a, b, c, d image.Point, furthest int) (image.Point, bool) {
	in, out := b.Sub(a), d.Sub(c)
	// Where the route turns back, the leg may slide only as far as the shorter side goes.
	turnsBack := along(in, out) < 0
	inShorter := span(a, b) <= span(c, d)
	if (!turnsBack || inShorter) && span(a, b) <= furthest && r.grid.openBetween(a, c) {
		return c.Sub(in), true
	}
	if (!turnsBack || !inShorter) && span(c, d) <= furthest && r.grid.openBetween(b, d) {
		return b.Add(out), true
	}
	return image.Point{}, false
}

// span is the length of a leg.
func span(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// sideOf returns the unit step at right angles to a leg.
func sideOf(a, b image.Point) image.Point {
	if a.Y == b.Y {
		return image.Pt(0, 1)
	}
	return image.Pt(1, 0)
}

// along returns how far a point lies in the direction of a step, times the step's length.
func along(p, step image.Point) int { return p.X*step.X + p.Y*step.Y }

// room returns how far a leg from a to b could slide to each side, up to limit.
func (r *squareRoute) room(a, b, side image.Point, limit int) leg {
	slide := func(way image.Point) int {
		if a.X == b.X {
			return r.grid.openBeside(a, b, way.X, limit)
		}
		n := 0
		for n < limit && r.grid.openBetween(a.Add(way.Mul(n+1)), b.Add(way.Mul(n+1))) {
			n++
		}
		return n
	}
	return leg{low: along(a, side) - slide(side.Mul(-1)), high: along(a, side) + slide(side)}
}

// Floor that is wider than these, in corridors, is a room, where a leg only keeps clear of the walls. The
// first and last legs give up the middle sooner, because leaving an end sideways looks worse.
const (
	roomWidth    = 2.6
	endRoomWidth = 1.6
)

// centre moves each leg to the middle of its room. The ends stay, joined to their legs by stubs.
func (r *squareRoute) centre() {
	c := r.corners
	// A leg at an end that is too short to leave its corridor is already a stub.
	if len(c) < 4 || 2*span(c[0], c[1]) > r.corridor {
		c = slices.Insert(c, 0, c[0])
	}
	if n := len(c); n < 5 || 2*span(c[n-1], c[n-2]) > r.corridor {
		c = append(c, c[n-1])
	}
	r.corners, r.legs = c, make([]leg, len(c)-1)
	side := sideOf(c[1], c[2])
	for i := 1; i < len(c)-2; i, side = i+1, image.Pt(side.Y, side.X) {
		widest := int(roomWidth * float64(r.corridor))
		if i == 1 || i == len(c)-3 {
			widest = int(endRoomWidth * float64(r.corridor))
		}
		at, l := along(c[i], side), r.room(c[i], c[i+1], side, widest)
		to := min(max(at, l.low+r.corridor/2), l.high-r.corridor/2)
		if l.centred = l.width() <= widest; l.centred {
			to = (l.low + l.high + 1) / 2
		}
		move := side.Mul(to - at)
		c[i], c[i+1], r.legs[i] = c[i].Add(move), c[i+1].Add(move), l
	}
}

// eachLeg calls do for each leg between the stubs, with the unit step at right angles to it.
func (r *squareRoute) eachLeg(do func(i int, side image.Point)) {
	for i := 1; i < len(r.corners)-2; i++ {
		if a, b := r.corners[i], r.corners[i+1]; a != b {
			do(i, sideOf(a, b))
		}
	}
}

// line returns the route with each leg exactly in the middle, which in a corridor of even width is between two cells.
func (r *squareRoute) line() Line {
	points := middles(r.corners)
	widths, total := make([]int, int(roomWidth*float64(r.corridor))+1), 0
	r.eachLeg(func(i int, side image.Point) {
		l := r.legs[i]
		if !l.centred {
			return
		}
		length := span(r.corners[i], r.corners[i+1])
		widths[l.width()] += length
		total += length
		if l.width()%2 == 0 {
			half := Point{float64(side.X) / 2, float64(side.Y) / 2}
			points[i], points[i+1] = points[i].minus(half), points[i+1].minus(half)
		}
	})
	line := Line{Points: slices.Compact(points), Corridor: float64(r.corridor)}
	for width, seen := 1, 0; 2*seen < total; width++ { // the median by length
		seen, line.Corridor = seen+widths[width], float64(width)
	}
	return line
}
