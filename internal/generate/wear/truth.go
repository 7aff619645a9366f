package wear

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Truth is what is known about a picture of a maze, in its pixels.
type Truth struct {
	// Mask is white where a route may walk, and black elsewhere.
	Mask       *image.Gray
	Start, End image.Point
	// Radius is how far from an end a route may begin or finish.
	Radius float64
	// Corridor is the usual width of a corridor.
	Corridor float64
	// Marked is whether colours show the ends, and Directed whether they also say which is the start.
	Marked, Directed bool
	Solvable         bool
}

const unreached = -1

// distances returns each pixel's count of steps through the mask from one pixel.
func (t *Truth) distances(from image.Point) func(image.Point) int {
	steps := slices.Repeat([]int32{unreached}, len(t.Mask.Pix))
	from = t.ontoMask(from)
	steps[t.Mask.PixOffset(from.X, from.Y)] = 0
	var next []image.Point
	for layer, n := []image.Point{from}, int32(1); len(layer) > 0; layer, next, n = next, layer[:0], n+1 {
		for _, p := range layer {
			for _, q := range [...]image.Point{{p.X + 1, p.Y}, {p.X - 1, p.Y}, {p.X, p.Y + 1}, {p.X, p.Y - 1}} {
				if i := t.Mask.PixOffset(q.X, q.Y); t.open(q) && steps[i] == unreached {
					steps[i], next = n, append(next, q)
				}
			}
		}
	}
	return func(p image.Point) int { return int(steps[t.Mask.PixOffset(p.X, p.Y)]) }
}

// ontoMask returns the nearest open pixel to an end, which may lie on a mark beside the maze.
func (t *Truth) ontoMask(end image.Point) image.Point {
	nearest, least := end, math.Inf(1)
	for p := range raster.Pixels(raster.Around(end, int(t.Radius))) {
		if away := raster.Distance(p, end); away < least && t.open(p) {
			nearest, least = p, away
		}
	}
	return nearest
}

func (t *Truth) open(p image.Point) bool { return t.Mask.GrayAt(p.X, p.Y).Y != 0 }

// Steps is the length of the shortest route through the mask, or -1 if there is none.
func (t *Truth) Steps() int { return t.distances(t.Start)(t.ontoMask(t.End)) }

// Judge returns nil if a route is right, or else what is wrong with it.
// The route is a polyline in the picture's pixels; an empty one is the claim that there is no route.
func (t *Truth) Judge(route []image.Point) error {
	switch {
	case len(route) == 0 && t.Solvable:
		return errors.New("no route, where there is one")
	case len(route) == 0:
		return nil
	case !t.Solvable:
		return errors.New("a route, where there is none")
	}
	first, last := route[0], route[len(route)-1]
	switch {
	case t.near(first, t.Start) && t.near(last, t.End):
	case !t.near(first, t.End) || !t.near(last, t.Start):
		return fmt.Errorf("the route runs from %v to %v, not from %v to %v", first, last, t.Start, t.End)
	case t.Directed:
		return errors.New("the route runs from the end to the start")
	default:
		route = slices.Clone(route)
		slices.Reverse(route)
	}
	return t.follow(trail(route))
}

func (t *Truth) near(p, end image.Point) bool {
	return raster.Distance(p, end) <= t.Radius
}

// follow checks a trail from start to end. Its distances from the two ends can change only as fast as it walks,
// so a leap in either means that it went through a wall. Grazing a wall or clipping a corner makes no leap.
func (t *Truth) follow(trail []image.Point) error {
	fromStart, fromEnd := t.distances(t.Start), t.distances(t.End)
	// endSlack is the longest walk from an end to a place within Radius in the same corridor.
	endSlack := int(2 * t.Radius)
	leaps := func(a, b image.Point, slack int) bool {
		one, other := fromStart(a)-fromStart(b), fromEnd(a)-fromEnd(b)
		return max(one, -one, other, -other) > slack+int(t.Corridor/2)
	}
	// slack is how many steps may lie between the last pixel that was on the mask and the next.
	last, slack, strayed := t.ontoMask(t.Start), endSlack, 0
	for _, p := range trail {
		switch {
		case t.open(p) && fromStart(p) != unreached:
			if leaps(last, p, slack) {
				return fmt.Errorf("the route crosses a wall near %v", p)
			}
			last, slack, strayed = p, 2, 0
		case t.near(p, t.Start) || t.near(p, t.End):
			slack += 2
		default:
			slack += 2
			if strayed++; float64(strayed) > 2*t.Corridor {
				return fmt.Errorf("the route leaves the corridors near %v", p)
			}
		}
	}
	if leaps(last, t.ontoMask(t.End), endSlack) {
		return fmt.Errorf("the route stops at %v, behind a wall from the end", last)
	}
	// The middle of a winding corridor is up to twice as long as the line that hugs its corners.
	if shortest := fromStart(t.ontoMask(t.End)); len(trail) > 2*shortest+2*endSlack {
		return fmt.Errorf("the route takes %d steps where %d will do", len(trail), shortest)
	}
	return nil
}

// trail returns the pixels along a polyline.
func trail(route []image.Point) []image.Point {
	pixels := []image.Point{route[0]}
	for i, to := range route[1:] {
		run := to.Sub(route[i])
		n := max(run.X, -run.X, run.Y, -run.Y)
		for step := 1; step <= n; step++ {
			pixels = append(pixels, sketch.Pixel(sketch.Between(sketch.Middle(route[i]), sketch.Middle(to), float64(step)/float64(n))))
		}
	}
	return pixels
}
