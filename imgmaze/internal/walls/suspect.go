package walls

import (
	"image/color"

	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// suspectGlare leaves in doubt any blown-out space that is too wide for a corridor, since its walls may have been wiped out.
func (w *Walls) suspectGlare() {
	// Glare is at least this bright, on a floor that mostly is not.
	const glare, paper, wide = 248, 238, 0.6
	if w.OverallTone().Floor.Luma() > paper {
		return
	}
	blown := raster.Select(w.Picture, func(c color.NRGBA) bool { return min(c.R, c.G, c.B) >= glare })
	if floor := w.Below(Sure); 2*floor.Clone().And(blown).Count() > floor.Count() {
		return
	}
	w.raiseBarrier(blown.Opened(w.Pitches(wide)).Grown(w.Pitches(wide/2)), Doubtful)
}

func (w *Walls) raiseBarrier(places *raster.Mask, level uint8) {
	for place := range places.Points() {
		barrier := &w.Barrier.Pix[w.Barrier.PixOffset(place.X, place.Y)]
		*barrier = max(*barrier, level)
	}
}

// settleGaps tells narrow doorways from the gaps that a pen leaves, by mistake or between dashes.
func (w *Walls) settleGaps() {
	// The widths of gaps are shares of the narrowest corridors.
	const slip, betweenDashes = 0.26, 0.45
	// Dashed walls come in at least so many pieces to a square pitch.
	const dashes = 0.8
	if w.Drawing && float64(len(w.Inked.Components(raster.Corners).Parts)) > dashes*float64(w.Region.Count())/(w.Pitch*w.Pitch) {
		w.raiseBarrier(w.Below(Sure).Opened(w.radius(betweenDashes)).Invert(), Doubtful)
		return
	}
	w.clearBlanks()
	floor := w.Below(Sure)
	clean := w.Below(Clear).Or(floor.Clone().AndNot(floor.Shrunk(1))) // a wall's soft edge is no speck
	// A crack between two walls is more likely wall than not.
	w.raiseBarrier(floor.AndNot(floor.Opened(w.radius(slip))), network.Even+network.Unit)
	// One between specks of ink is merely suspect. So is one in a slanting wall, where the corners of two brushes meet unless they are trimmed.
	w.raiseBarrier(clean.AndNot(clean.Shrunk(w.radius(slip)).Grown(max(w.radius(slip)-1, 0))), (Sure+Clear)/2)
}

// radius returns that of a brush whose width is a share of the narrowest corridors'.
func (w *Walls) radius(share float64) int { return int(share * w.Corridor() * w.Finest / w.Pitch / 2) }

// clearBlanks makes floor of doubtful places where nothing at all is drawn. Only in a drawing is even a small one meant.
// It goes by the whole floor's colour, since a sticker or a smear would pass for the floor near by.
func (w *Walls) clearBlanks() {
	const inDrawing, inPhoto = 0.1, 0.18 // radii, in pitches
	radius, level := w.Pitches(inPhoto), uint8(Sure)
	if w.Drawing {
		radius, level = w.Pitches(inDrawing), Clear
	}
	blank := raster.NewMask(w.Open.Width, w.Open.Height)
	unsure := w.Below(network.Even + network.Unit).AndNot(w.Below(level)).And(w.Region.Shrunk(fringe))
	for p := range unsure.Grown(2 * radius).Points() {
		blank.Set(p, w.Colour(p).Minus(w.OverallTone().Floor).Length() < 2*leastInk)
	}
	w.setBarrier(blank.Shrunk(radius).And(unsure).Grown(radius).And(unsure), level)
}
