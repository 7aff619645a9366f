// Package walls turns the network's maps into where one may walk: first among the places of a view,
// with a level of doubt for each, and in the end among the picture's own pixels.
package walls

import (
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Walls is where one may walk in a maze.
type Walls struct {
	*segment.Maze
	// Barrier holds the log odds that a place cannot be walked on, being a wall or outside. Its rim is impassable.
	Barrier *image.Gray
	// Open is what is no wall, within the maze or outside it.
	Open *raster.Mask
	// Inked holds the places in and just round the maze that look like wall, whatever the network made of them.
	Inked *raster.Mask
	// Floor is what can surely be walked on, and Parts are its connected parts.
	Floor *raster.Mask
	Parts *raster.Components
	tones *tones
}

// Levels of the barrier.
const (
	Clear      = network.Even - 2*network.Unit // up to here, nothing at all speaks against a place being floor
	Sure       = network.Even - network.Unit   // up to here it is floor, at odds of about three to one
	Doubtful   = network.Even + 2*network.Unit // up to here it may still be floor
	Impassable = 255
)

const (
	// pinholePitch is the least pitch at which a way of two places is too narrow to be a corridor.
	pinholePitch = 10
	// fringe is how many places the outline is uncertain by.
	fringe = 3
	// A part of the floor with fewer square pitches than a nook is a speck.
	nook = 0.1
	// Bay is the fewest square pitches of floor that lead anywhere.
	Bay = 3
	// Artwork is the most pitches that a picture in a room spans.
	Artwork = 6
)

// Read returns the walls of a maze.
func Read(m *segment.Maze) *Walls {
	wall := m.Fine[network.Wall]
	w := &Walls{Maze: m, Barrier: image.NewGray(wall.Rect), Open: raster.AtLeast(wall, network.Even).Invert()}
	w.Open.Keep(m.Shown)
	w.raiseFromMaps()
	w.tones = measureTones(w)
	painted := w.painted()
	// A marker that stands in a gap is part of the way, though it lies outside.
	for place := range painted.Points() {
		if i := wall.PixOffset(place.X, place.Y); place.In(m.Shown) {
			w.Barrier.Pix[i] = min(w.Barrier.Pix[i], wall.Pix[i])
		}
	}
	w.weighInk(painted)
	if m.Pitch >= pinholePitch {
		w.Barrier = raster.FillDark(w.Barrier, 1)
	}
	w.liftMarkers(painted)
	w.setBarrier(w.Below(Sure).AndNot(w.Below(Clear)).And(painted), Clear) // a marker's rim is no faint wall
	w.mendUnderMarkers(painted)
	w.settleGaps()
	w.suspectGlare()
	w.withFloor().openPockets(painted)
	return w.withFloor()
}

func (w *Walls) withFloor() *Walls {
	w.Floor = w.Below(Sure)
	w.Parts = w.Floor.Components(raster.Sides)
	return w
}

// Corrected returns a copy in which some places are surely wall, and others surely floor.
func (w Walls) Corrected(wall, floor *raster.Mask) *Walls {
	floor.Keep(w.Shown)
	w.Barrier = &image.Gray{Pix: slices.Clone(w.Barrier.Pix), Stride: w.Barrier.Stride, Rect: w.Barrier.Rect}
	w.Open, w.Inked = w.Open.Clone().Or(floor).AndNot(wall), w.Inked.Clone().AndNot(floor)
	w.setBarrier(wall, Impassable)
	w.setBarrier(floor, 0)
	return w.withFloor()
}

func (w *Walls) setBarrier(places *raster.Mask, level uint8) {
	for place := range places.Points() {
		w.Barrier.Pix[w.Barrier.PixOffset(place.X, place.Y)] = level
	}
}

// Corridor is the width of one, in places.
func (w *Walls) Corridor() float64 { return w.Pitch * (1 - w.WallShare) }

// Below returns the places whose barrier is at most a level, which must be less than Impassable.
func (w *Walls) Below(level uint8) *raster.Mask { return raster.AtLeast(w.Barrier, level+1).Invert() }

// Doubtful returns the places that may be either wall or floor.
func (w *Walls) Doubtful() *raster.Mask {
	return w.Below(Doubtful).AndNot(w.Floor.Grown(1))
}

// Fog returns the share of the maze that is doubtful, the soft edges of its walls apart.
func (w *Walls) Fog() float64 {
	return float64(w.Doubtful().And(w.Region.Shrunk(fringe)).Count()) / float64(w.Region.Count())
}

// Pitches returns so many pitches in whole places.
func (w *Walls) Pitches(n float64) int { return int(math.Ceil(n * w.Pitch)) }

// LargeParts returns the parts of the floor that have so many square pitches, or a tenth of it all.
func (w *Walls) LargeParts(squarePitches float64) *raster.Mask {
	least := min(squarePitches*w.Pitch*w.Pitch, float64(w.Floor.Count())/10)
	return w.Parts.Select(func(part int) bool { return float64(w.Parts.Parts[part].Area) >= least })
}

// WayIn returns the places by which one gets from anywhere in view onto the maze's floor, or nil from deep in a wall.
// From outside, it leads in by the nearest opening.
func (w *Walls) WayIn(from image.Point) []image.Point {
	const (
		// A point moves off a wall by up to nudge pitches, and by up to leap through one that puts the way in over far pitches off,
		// as an arrow does that plugs its opening.
		nudge, leap, far = 0.5, 1.5, 6
	)
	from = raster.Clamp(from, w.Shown)
	floor := w.LargeParts(nook)
	if !w.Region.Has(from) {
		floor = w.LargeParts(Bay)
	}
	step := func(pitches float64) []image.Point {
		if away, nearest := floor.Clearance(from, w.Pitches(pitches)); away <= float64(w.Pitches(pitches)) {
			return []image.Point{nearest}
		}
		return nil
	}
	if !w.Open.Has(from) {
		return step(nudge)
	}
	way := w.Open.WayTo(from, floor.Has)
	if short := step(leap); way == nil || short != nil && len(way) > w.Pitches(far) {
		return short
	}
	return way
}
