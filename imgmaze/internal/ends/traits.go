package ends

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Traits are what was measured at a candidate, to tell a true end from a stain, an ornament or a slip of the network.
type Traits struct {
	// Heat is the network's highest chance near by of a gap, a marker and a room.
	Heat [network.Room + 1]float64
	// Breach is how many corridors wide the walls are open to the outside, or 0.
	Breach float64
	// PatchSpan is the size in pitches of a patch of colour here, or 0, and PatchFill the share of its bounds that it covers.
	PatchSpan, PatchFill float64
	// Bold is set if its colour is far beyond what noise gives.
	Bold bool
	// Cover is the share of the cell's floor that is drawn on, and Contrast how boldly, against that of the walls.
	Cover, Contrast float64
	// Depth is how many pitches it lies within the outline, or if negative beyond it, up to deepest.
	Depth float64
	// Space and Rim are how many pitches it lies from a wall and from the edge of the picture, up to deepest.
	Space, Rim float64
	// Reach is the share of the floor that is joined to the largest part within a pitch.
	Reach float64
}

const deepest = 4

func traitsAt(w *walls.Walls, at image.Point, breaches []breach, patches []patch, space *raster.Mask) (t Traits) {
	for p := range raster.Pixels(raster.Around(at.Div(network.CoarseStep), w.Pitches(apart)/network.CoarseStep)) {
		for i := range t.Heat {
			t.Heat[i] = max(t.Heat[i], network.Chance(w.Coarse[i].GrayAt(p.X, p.Y).Y))
		}
	}
	for _, b := range breaches {
		if raster.Distance(b.at, at) <= together*w.Pitch {
			t.Breach = max(t.Breach, b.width)
		}
	}
	if i := slices.IndexFunc(patches, func(p patch) bool { return raster.Distance(p.at, at) <= (p.span/2+apart)*w.Pitch }); i >= 0 {
		t.PatchSpan, t.PatchFill, t.Bold = patches[i].span, patches[i].fill, patches[i].bold
	}
	t.Cover, t.Contrast = blot(w, at)
	near := raster.Around(at, w.Pitches(deepest)).Intersect(w.Region.Bounds())
	other, sign := w.Region.Window(near), -1.0
	if w.Region.Has(at) {
		other, sign = other.Invert(), 1
	}
	away, _ := other.Clearance(at.Sub(near.Min), w.Pitches(deepest))
	t.Depth = sign * min(away/w.Pitch, deepest)
	away, _ = space.Window(near).Invert().Clearance(at.Sub(near.Min), w.Pitches(deepest))
	t.Space = min(away/w.Pitch, deepest)
	for p := range raster.Pixels(raster.Around(image.Point{}, 3)) {
		if part := w.Parts.At(at.Add(p.Mul(w.Pitches(1)).Div(3))); part >= 0 {
			t.Reach = max(t.Reach, float64(w.Parts.Parts[part].Area))
		}
	}
	t.Reach /= float64(max(w.Floor.Count(), 1))
	t.Rim = min(float64(min(at.X-w.Shown.Min.X, at.Y-w.Shown.Min.Y, w.Shown.Max.X-at.X, w.Shown.Max.Y-at.Y))/w.Pitch, deepest)
	return t
}

// blot measures what is drawn on the floor within half a pitch of a place.
func blot(w *walls.Walls, at image.Point) (cover, contrast float64) {
	// drawnOn is the share of the walls' contrast from which a place is no bare floor.
	const drawnOn = 0.3
	tone := w.OverallTone()
	unit, floor := max(tone.Wall.Minus(tone.Floor).Length(), 1), w.Tone(at).Floor
	var open, drawn float64
	for p := range raster.Pixels(raster.Around(at, w.Pitches(0.5)).Intersect(w.Shown)) {
		if w.Fine[network.Wall].GrayAt(p.X, p.Y).Y <= walls.Clear {
			open++
			if off := float64(w.Colour(p).Minus(floor).Length() / unit); off > drawnOn {
				drawn, contrast = drawn+1, contrast+off
			}
		}
	}
	return drawn / max(open, 1), contrast / max(drawn, 1)
}
