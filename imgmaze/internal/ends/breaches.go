package ends

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A breach is a stretch where the floor meets the open space outside, with neither wall nor ink between.
type breach struct {
	at image.Point
	// width is in corridors.
	width float64
}

func breaches(w *walls.Walls) (found []breach) {
	const (
		// The two sides meet if they come within twice touch places.
		touch = 2
		// A breach is at least so many corridors wide, and has so many square pitches outside it, or else the picture's edge.
		leastWidth, leastOutside = 0.3, 20
	)
	shut := w.Open.Clone().Invert().Or(w.Inked)
	shut.Keep(w.Shown)
	spaces := shut.Clone().Or(w.Region).Invert().Components(raster.Sides)
	inside, outside := w.LargeParts(walls.Bay), spaces.Select(func(i int) bool {
		return float64(spaces.Parts[i].Area) >= leastOutside*w.Pitch*w.Pitch || spaces.Parts[i].Bounds.Min == image.Point{}
	})
	// Growing a step at a time, and never into a wall, does not reach across a thin one.
	for range touch {
		outside, inside = outside.Grown(1).AndNot(shut), inside.Grown(1).AndNot(shut)
	}
	for _, part := range outside.And(inside).Components(raster.Corners).Parts {
		if width := float64(part.Span()) / w.Corridor(); width >= leastWidth {
			found = append(found, breach{raster.Clamp(raster.Middle(part.Bounds), w.Shown), width})
		}
	}
	return found
}

// withBreaches weighs the network's gaps by whether its own walls are open there.
func withBreaches(gaps []Candidate, breaches []breach, w *walls.Walls) []Candidate {
	// The odds of a gap are multiplied by agreed, or else by shut, unless a cue may be what shuts it or all are shut.
	// A breach has at least the chance unseen, or that of alone if there are no more of them than a maze has ends.
	const agreed, shut, unseen, alone = 5, 0.15, 0.15, 0.75
	least := unseen
	if len(breaches) <= 2 {
		least = alone
	}
	near := func(a, b image.Point) bool { return raster.Distance(a, b) <= together*w.Pitch }
	for i, gap := range gaps {
		if slices.ContainsFunc(breaches, func(b breach) bool { return near(b.at, gap.At) }) {
			gaps[i].Gap = max(scaleOdds(gap.Gap, agreed), least)
		} else if len(breaches) > 0 {
			gaps[i].Gap = scaleOdds(gap.Gap, shut+(1-shut)*gap.Cued*gap.Cued)
		}
	}
	for _, b := range breaches {
		if !slices.ContainsFunc(gaps, func(gap Candidate) bool { return near(b.at, gap.At) }) {
			gaps = append(gaps, Candidate{At: b.at, Source: Opening, Gap: least})
		}
	}
	return gaps
}
