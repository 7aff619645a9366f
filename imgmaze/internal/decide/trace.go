package decide

import (
	"context"
	"image"
	"math"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// trace finds the route between the answer's ends, and weighs it.
func (a *Answer) trace(ctx context.Context, e Evidence, s *Survey) (err error) {
	unsolvable := e.unsolvable()
	from, to := last(a.WaysIn[0]), last(a.WaysIn[1])
	level := s.bottleneck(from, to)
	open := oddsOpen(level)
	if open < unsolvable {
		a.weigh(NoRoute, unsolvable/(unsolvable+open)*e.trustInWalls(from, to))
		return ctx.Err()
	}
	if a.Floor, a.Route, err = safestRoute(ctx, s.Walls, from, to, max(level, walls.Sure)); err != nil {
		return err
	}
	if level > walls.Sure {
		// Nearly every maze has a route, so a doubtful place is open unless another would do as well.
		// The network is shy of calling a place a wall, so its odds count for more here, and so does the chance of no route.
		const bolder, warier = 1.5, 4
		// What stands in a gap is so many times more likely an arrow than a wall.
		const plugged = 8
		// A marker of over so many pitches may hide walls, so that any other way out of it would do as well.
		const hiding = 1.15
		worst, detour := s.detour(a.Route)
		for _, end := range a.Ends {
			switch {
			case raster.Distance(end.At, worst) > e.Pitch:
			case end.Gap > ends.Even:
				unsolvable /= plugged
			case end.Traits.PatchSpan > hiding:
				detour = level
			}
		}
		open, other := math.Pow(open, bolder), math.Pow(oddsOpen(detour), bolder)
		a.weigh(Walls, open/(open+other+warier*unsolvable))
		a.weigh(Walls, blindness.trust(s.pitchesAbove(a.Route, walls.Doubtful)))
	}
	if len(a.Route) < s.Pitches(adjacent) && !s.Region.Has(a.Ends[0].At) && !s.Region.Has(a.Ends[1].At) {
		a.weigh(Outside, 0)
	}
	return nil
}

// trustInWalls is the chance that walls which part two places are real. The network is as sure of a false wall
// in a poor picture, or round a marker, as of a true one in a good picture.
func (e Evidence) trustInWalls(from, to image.Point) float64 {
	// A pocket has at most so many square pitches.
	const pocket, inPhoto, roundMarker = 0.6, 0.55, 0.55
	trust := min(mist.trust(e.Fog), sharpness.trust(e.Clarity))
	if !e.Drawing {
		trust *= inPhoto
	}
	if area := min(e.Parts.Parts[e.Parts.At(from)].Area, e.Parts.Parts[e.Parts.At(to)].Area); float64(area) < pocket*e.Pitch*e.Pitch {
		trust *= roundMarker
	}
	return trust
}

func oddsOpen(barrier uint8) float64 { return math.Exp(-network.Value(barrier)) }

func last(way []image.Point) image.Point { return way[len(way)-1] }
