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
	w.raiseBarrier(blown.Opened(w.Pitches(wide)).Grown(w.Pitches(wide/2)), Doubtful)
}

func (w *Walls) raiseBarrier(places *raster.Mask, level uint8) {
	for place := range places.Points() {
		barrier := &w.Barrier.Pix[w.Barrier.PixOffset(place.X, place.Y)]
		*barrier = max(*barrier, level)
	}
}

// suspectCracks raises the barrier in gaps that are as narrow as a pen leaves by mistake.
func (w *Walls) suspectCracks() {
	const crack = 0.26 // of the narrowest corridors
	radius, clean, floor := int(crack*w.Corridor()*w.Finest/w.Pitch/2), w.Below(Clear), w.Below(Sure)
	// A crack between two walls is more likely wall than not. One between specks of ink is merely suspect.
	w.raiseBarrier(floor.AndNot(floor.Opened(radius)), network.Even+network.Unit)
	clean.Or(floor.Clone().AndNot(floor.Shrunk(1))) // a wall's soft edge is no speck
	w.raiseBarrier(clean.AndNot(clean.Opened(radius)), (Sure+Clear)/2)
}
