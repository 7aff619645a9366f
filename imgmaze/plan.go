package imgmaze

import (
	"fmt"
	"image"
	"math"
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
	pockets    *raster.Mask
	lightWalls bool
	// cut is the threshold that the reading was made at. See cuts.
	cut float64
	// caps are the openings that a drawn loop has shut. They are sought only where there are fewer than two doors.
	caps   []door
	ragged bool
	dbg    string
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

const (
	planSamples = 3000
	// remeasure is the change in corridor width, once the outline is known, that calls for a new outline.
	remeasure = 1.4
	// minScore is below that of any maze.
	minScore = 0.06
	// Below the score cropSuspect, the maze may be cut off by the picture's edge; it is if that makes it clearlyBetter.
	cropSuspect, clearlyBetter = 0.55, 1.2
	// beyondCompare is the score from which no other corridor width is tried.
	beyondCompare = 0.8
	// maxOpenShare of an outer wall may be openings. With more, there is no outer wall to speak of.
	maxOpenShare = 0.3
)

// survey finds the maze in a reading, or returns nil.
func (r *reader) survey(read *raster.Mask, lightWalls bool) *plan {
	floor, edges := read.Clone().Or(r.painted[lightWalls]()), r.edges()
	everywhere := func(image.Point) bool { return true }
	byArea, byLength := measure(floor, floor.Bounds(), everywhere, planSamples)
	p := surveyWith(floor, edges, byArea)
	// The two disagree where there are wide margins, or many pinholes.
	if byArea.differs(byLength) && (p == nil || p.score < beyondCompare) {
		if q := surveyWith(floor, edges, byLength); q != nil && (p == nil || q.score > p.score) {
			p = q
		}
	}
	if p != nil && (len(p.doors) > 2 || !p.enclosed || p.score < cropSuspect) {
		if walled := wallCroppedSides(floor, p.gauge); walled != nil {
			if q := surveyWith(walled, edges, p.gauge); q != nil && q.score > clearlyBetter*p.score {
				p = q
			}
		}
	}
	if p == nil || p.score < minScore {
		return nil
	}
	p.floor, p.lightWalls = read, lightWalls
	if len(p.doors) < 2 && p.enclosed && p.score > cropSuspect/2 {
		p.findCaps()
	}
	return p
}

func (g gauge) differs(h gauge) bool {
	return max(g.corridor/h.corridor, h.corridor/g.corridor) > remeasure
}

func surveyWith(floor, edges *raster.Mask, g gauge) *plan {
	w := sortWalls(floor, g)
	if w == nil {
		return nil
	}
	p := w.plan()
	if inner, _ := measure(p.bare, p.box, p.holds, planSamples); inner.differs(g) {
		if w = sortWalls(floor, inner); w == nil {
			return nil
		}
		p = w.plan()
	}
	if len(p.doors) > 2 {
		// A line to write one's name on may run beside the maze.
		if plain := w.withoutMinors(); plain != nil {
			if q := plain.plan(); q.enclosed && len(q.doors) <= 2 && q.open < p.open {
				w, p = plain, q
			}
		}
	}
	for unframed := w.withoutFrame(); unframed != nil; unframed = unframed.withoutFrame() {
		// A ring with an opening, one corridor from the rest, is the maze's own outer wall.
		q := unframed.plan()
		ring := share(p.inside.Count()-q.inside.Count(), 2*(q.box.Dx()+q.box.Dy()))
		if q.enclosed && len(q.doors) <= 2 && q.open <= 2*q.widths(sameDoor) && (len(p.doors) == 0 || len(p.doors) > 2 || ring > widest*p.corridor*2/3+p.boldWall) {
			w, p = unframed, q
		}
	}
	p.score = p.likeness(w, edges)
	return p
}

// likeness multiplies the ways in which a plan is like a maze, so that failing any one of them sinks it.
func (p *plan) likeness(w *wallPieces, edges *raster.Mask) float64 {
	// The floor hangs together, or falls in two where there is no route.
	reach := p.largest[0] + p.largest[1]*2/3

	// Most of it is corridor, and the walls are long pieces rather than specks.
	floor := p.bare.Clone().And(p.inside)
	even := share(floor.Overlap(w.corridors), floor.Count())
	faces := p.floor.Clone().Invert().Edge().And(p.inside)
	cohesion := 1 - share(faces.Overlap(p.bare), faces.Count())

	// Its walls lie on the picture's edges, and account for most of them.
	faces.AndNot(p.bare)
	sharp := share(faces.Overlap(edges.Grown(1)), faces.Count())
	explained := share(edges.Overlap(faces.And(w.corridors.Grown(1)).Grown(2)), edges.Count())

	// Read the wrong way round, a maze has thick walls and an outline full of gaps.
	thin := math.Pow(min(p.corridor/p.wall, 1), 0.4)
	walls := p.bare.Clone().Invert()
	thin *= 1 - 0.4*share(walls.Opened(p.widths(1)+whole(p.wall)).Count(), walls.Count())
	sealed := 0.5 + 0.5/(1+0.25*float64(max(len(p.doors)-2, 0)))
	p.dbg = fmt.Sprintf("[r%.2f e%.2f c%.2f s%.2f x%.2f t%.2f d%.2f]", reach, even, cohesion, sharp, explained, thin, sealed)
	looks := math.Sqrt(even) * cohesion * sharp * math.Sqrt(explained) * thin * sealed
	p.splitScore = looks * (p.largest[0] + p.largest[1])
	return reach * looks
}
