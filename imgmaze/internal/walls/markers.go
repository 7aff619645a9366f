package walls

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// mended is the barrier of a wall under a marker, which is as sure as any that is seen.
const mended = network.Even + 6*network.Unit

// liftMarkers makes floor of islands that were taken for walls: a marker's own outline or lettering, and art in a room.
func (w *Walls) liftMarkers(painted *raster.Mask) {
	const (
		// An outline spans up to widest pitches, or is mostly paint.
		widest, mostly = 1.3, 0.67
		// The network is sure of under this share of an island that is art.
		sureOfArt = 0.2
		// A drawing has many specks of floor between its lines, and spans under a share of the maze.
		manySpecks, share = 6, 0.33
	)
	islands := w.Below(Sure).Invert().Components(raster.Corners)
	inPaint, sure, specks := islands.Overlaps(painted), islands.Overlaps(raster.AtLeast(w.Fine[network.Wall], Doubtful)), w.specksIn(islands)
	for i, island := range islands.Parts {
		at, area := raster.Middle(island.Bounds).Div(network.CoarseStep), float64(island.Area)
		mark, room := w.Coarse[network.Mark].GrayAt(at.X, at.Y).Y >= Sure, w.Coarse[network.Room].GrayAt(at.X, at.Y).Y >= Sure
		isOutline := mark && island.Span() <= w.Pitches(widest) || float64(inPaint[i]) > mostly*area
		isArt := (mark || room) && island.Span() <= w.Pitches(Artwork) && float64(sure[i]) < sureOfArt*area
		isDrawing := specks[i] >= manySpecks && float64(island.Span()) < share*float64(max(w.Bounds.Dx(), w.Bounds.Dy()))
		if isOutline || isArt || isDrawing {
			for place := range islands.Points(i) {
				w.Barrier.Pix[w.Barrier.PixOffset(place.X, place.Y)] = Sure
				w.Open.Set(place, true)
			}
		}
	}
}

// specksIn counts the specks of floor that each island encloses.
func (w *Walls) specksIn(islands *raster.Components) []int {
	counts, floor := make([]int, len(islands.Parts)), w.Below(Sure).Components(raster.Sides)
	for i, part := range floor.Parts {
		for first := range floor.Points(i) {
			if island := islands.At(first.Sub(image.Pt(1, 0))); island >= 0 && float64(part.Area) < nook*w.Pitch*w.Pitch {
				counts[island]++
			}
			break
		}
	}
	return counts
}

// openPockets lets a marker out of its own outline, or an arrow, where the network is least sure of that and only if it is unsure.
func (w *Walls) openPockets(painted *raster.Mask) {
	// The way out lies within reach pitches. A pocket that is wider than a cell may hide walls, and is left in doubt.
	const reach = 1.2
	// One that is painted in part is a cell with a marker in it, and its walls are real.
	const unpainted, filled = 0.1, 0.7
	floor, inPaint := w.LargeParts(Bay), w.Parts.Overlaps(painted.Shrunk(paintMargin))
	for i, part := range w.Parts.Parts {
		if share := float64(inPaint[i]) / float64(part.Area); share > unpainted && share < filled {
			continue
		}
		at := raster.Middle(part.Bounds)
		if block := at.Div(network.CoarseStep); part.Span() > w.Pitches(1) || w.Parts.At(at) < 0 || floor.Has(at) ||
			max(w.Coarse[network.Mark].GrayAt(block.X, block.Y).Y, w.Coarse[network.Gap].GrayAt(block.X, block.Y).Y) < Sure {
			continue
		}
		near := raster.Around(at, w.Pitches(reach)).Intersect(w.Shown)
		var way []image.Point
		for level := uint8(Sure); way == nil && level <= Doubtful; level += network.Unit / 2 {
			passable := raster.NewMask(near.Dx(), near.Dy())
			for p := range raster.Pixels(near) {
				barrier := w.Barrier.GrayAt(p.X, p.Y).Y
				passable.Set(p.Sub(near.Min), barrier <= level || barrier != mended && w.Region.Has(p) && w.Fine[network.Wall].GrayAt(p.X, p.Y).Y <= level)
			}
			way = passable.WayTo(at.Sub(near.Min), func(p image.Point) bool { return floor.Has(p.Add(near.Min)) })
		}
		for _, p := range way {
			barrier := &w.Barrier.Pix[w.Barrier.PixOffset(p.X+near.Min.X, p.Y+near.Min.Y)]
			*barrier = min(*barrier, Sure)
		}
	}
}

// mendUnderMarkers shuts each gap that a marker wholly covers and that is narrower than a corridor: a marker is never a doorway.
func (w *Walls) mendUnderMarkers(painted *raster.Mask) {
	// The widest gap is a share of a corridor, whose width is less well known between thick walls.
	const caution, thin, thick = 0.15, 0.12, 0.18
	widestGap := 1 - caution*raster.Ramp(w.WallShare, thin, thick)
	if painted.Count() == 0 {
		return
	}
	around := painted.Grown(1)
	lines, markers, core := raster.NewMask(painted.Width, painted.Height), around.Components(raster.Corners), painted.Shrunk(paintMargin)
	// The network's walls fade as they near the paint, and it may see one along the edge of a tile. A real stub has the walls' own ink,
	// which is deeper than the grey rim that JPEG gives a patch of colour.
	const fading, deep = 4, 0.85
	nearWall := raster.AtLeast(w.Fine[network.Wall], network.Even+network.Unit/2).Grown(fading).And(raster.AtLeast(w.Fine[network.Wall], Clear)).And(w.Region)
	isStub := func(p image.Point) bool {
		tone := w.Tone(p)
		off, axis := w.Colour(p).Minus(tone.Floor), tone.Wall.Minus(tone.Floor)
		return nearWall.Has(p) && off.Dot(axis) > deep*axis.Dot(axis) && !w.isPaint(p)
	}
	stubs := raster.NewMask(painted.Width, painted.Height)
	for p := range around.Points() {
		stubs.Set(p, isStub(p))
	}
	// A line from a wall to itself would only round a corner off.
	pieces := stubs.Components(raster.Corners)
	for i, marker := range markers.Parts {
		const largest = 2.5 // pitches; what more would hide cannot be told
		if marker.Span() > w.Pitches(largest) {
			continue
		}
		shore := slices.DeleteFunc(slices.Collect(markers.Points(i)), func(p image.Point) bool { return !stubs.Has(p) })
		for j, from := range shore {
			for _, to := range shore[:j] {
				if raster.Distance(from, to) <= widestGap*w.Corridor() && pieces.At(from) != pieces.At(to) && core.Has(from.Add(to).Div(2)) && w.isCovered(from, to) {
					lines.Draw(from, to)
				}
			}
		}
	}
	// A stub that no line meets may be the marker's own outline.
	met := pieces.Overlaps(lines)
	w.setBarrier(lines.Or(pieces.Select(func(piece int) bool { return met[piece] > 0 })), mended)
}

// isCovered reports whether no bare floor shows on the line between two places.
func (w *Walls) isCovered(from, to image.Point) bool {
	const bare = 0.2 // of the walls' contrast
	tone, steps := w.Tone(from), int(raster.Distance(from, to))
	for i := 1; i < steps; i++ {
		if w.Colour(from.Add(to.Sub(from).Mul(i).Div(steps))).Minus(tone.Floor).Length() < bare*tone.Wall.Minus(tone.Floor).Length() {
			return false
		}
	}
	return true
}

// paintMargin is how many places round a marker count as painted too.
const paintMargin = 2

// painted returns the places under the solid markers that the network is sure of, and just round them.
// A short wall in a second colour may look somewhat like one.
func (w *Walls) painted() *raster.Mask {
	// A marker reaches up to so many pitches past where the network is sure of it.
	const step, reach = network.CoarseStep, 0.5
	painted := raster.NewMask(w.Open.Width, w.Open.Height)
	for block := range raster.AtLeast(w.Coarse[network.Mark], network.Even+network.Unit).Grown(w.Pitches(reach)/step + 1).Points() {
		for p := range raster.Pixels(image.Rectangle{block.Mul(step), block.Mul(step).Add(image.Pt(step, step))}) {
			painted.Set(p, w.isPaint(p))
		}
	}
	return painted.Opened(1).Grown(paintMargin)
}

func (w *Walls) isPaint(p image.Point) bool {
	// Paint lies at least this share of the walls' contrast off any blend of wall and floor.
	const paint = 0.2
	isOff := func(tone Tone) bool {
		return w.Colour(p).OffBlend(tone.Floor, tone.Wall.Plus(tone.Wall.Minus(tone.Floor))).Length() > paint*tone.Wall.Minus(tone.Floor).Length()
	}
	// The marker itself tints the tone near it, and the light may tint the whole.
	return isOff(w.Tone(p)) && isOff(w.OverallTone())
}
