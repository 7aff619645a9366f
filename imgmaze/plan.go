package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// plan is the maze that one reading shows, before its ends are chosen. It does not change once made.
type plan struct {
	gauge
	// floor is as read. bare is the same with the clutter lifted off: specks, arrows, captions.
	floor, bare *raster.Mask
	// inside is all that the outline holds, and box its bounds. It is nil where the outline is that box.
	inside *raster.Mask
	box    image.Rectangle
	// enclosed is false for a maze with no outer wall, which has no outside to keep out of.
	enclosed bool
	// doors are the openings in the outer wall.
	doors []door
	// open is how many cells of the outline they take up.
	open int
	// main is the floor inside, without its small cut-off parts. A box plan has none.
	main *raster.Mask
	// largest are the areas of the two largest connected parts of the floor, as shares of all.
	largest [2]float64
	// pockets are the rooms that are mere bays in the outline.
	pockets *raster.Mask
	// lightWalls is set where the walls are lighter than the floor.
	lightWalls bool
	// cut is the threshold that the reading was made at. See cuts.
	cut float64
	// caps are the openings that a drawn loop has shut. They are sought only where there are fewer than two doors.
	caps []door
	// ragged is set for an outline with so many bumps that none need be a cap.
	ragged bool
	// score is from 0 to 1 for how much like a maze the plan is.
	score float64
	// splitScore is the same, with no penalty for a floor that falls in two.
	splitScore float64
}

// holds reports whether a cell is inside the outline.
func (p *plan) holds(cell image.Point) bool {
	return cell.In(p.box) && (p.inside == nil || p.inside.Has(cell))
}

// isRectilinear reports whether the walls are exact rectangles: most rows repeat the one above, as none do in a scan.
func (p *plan) isRectilinear() bool {
	repeats := 0
	for y := p.box.Min.Y + 1; y < p.box.Max.Y; y++ {
		if slices.Equal(p.floor.Row(y), p.floor.Row(y-1)) {
			repeats++
		}
	}
	return 2*repeats > p.box.Dy() || p.corridor < 2
}

// outsideBy returns how far a cell is from the outline, looking no farther than limit.
func (p *plan) outsideBy(cell image.Point, limit int) float64 {
	if p.inside == nil {
		return distance(cell, image.Pt(min(max(cell.X, p.box.Min.X), p.box.Max.X-1), min(max(cell.Y, p.box.Min.Y), p.box.Max.Y-1)))
	}
	away, _ := p.inside.Clearance(cell, limit)
	return away
}
