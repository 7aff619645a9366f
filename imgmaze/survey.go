package imgmaze

import (
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// planSamples is how many cells stand for a maze when it is measured.
	planSamples = 2000
	// remeasure is the change in corridor width, once the outline is known, that calls for a new outline.
	remeasure = 1.4
	// mazeLike is the score below which a plan is not worth keeping.
	mazeLike = 0.2
	// Below the score cropSuspect, the maze may be cut off by the picture's edge; it is if that makes it clearlyBetter.
	cropSuspect, clearlyBetter = 0.55, 1.2
	// frameGap is the least distance, in corridor widths, from a maze to a frame that has a gap in it.
	frameGap = 1.7
	// beyondCompare is the score from which no other corridor width is tried.
	beyondCompare = 0.8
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
	if p == nil || p.score < mazeLike {
		return nil
	}
	p.floor, p.lightWalls = read, lightWalls
	if len(p.doors) < 2 && p.enclosed && p.score >= guessedScore {
		p.findCaps()
	}
	return p
}

func (g gauge) differs(h gauge) bool {
	return max(g.corridor/h.corridor, h.corridor/g.corridor) > remeasure
}

// surveyWith finds the maze by one measure of its corridors. edges are the picture's strong edges, which a good reading follows.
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
	w, p = trimOutline(w, p)
	p.score = p.likeness(w, edges)
	return p
}

// trimOutline leaves out of a plan what only stands round the maze, where that makes its openings plainer.
func trimOutline(w *wallPieces, p *plan) (*wallPieces, *plan) {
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
		isFrame := len(p.doors) == 0 || len(p.doors) > 2 || ring > frameGap*p.corridor+p.boldWall
		if isFrame && q.enclosed && len(q.doors) <= 2 && q.open <= 2*q.widths(sameDoor) {
			w, p = unframed, q
		}
	}
	return w, p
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
	looks := math.Sqrt(even) * cohesion * sharp * math.Sqrt(explained) * thin * sealed
	p.splitScore = looks * (p.largest[0] + p.largest[1])
	return reach * looks
}
