package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// doubt is a reason not to report an answer, in words for the user.
type doubt string

const (
	noDoubt          doubt = ""
	unsteady         doubt = "the route changes with a slightly different reading of the walls"
	shiftingEnds     doubt = "the ends change with a slightly different reading of the walls"
	faintWall        doubt = "the only route crosses what may be a faint wall"
	squeeze          doubt = "the only route squeezes through a gap far narrower than the corridors"
	blankPatch       doubt = "the route crosses a blank patch, where glare may hide the walls"
	tunnel           doubt = "the only route passes under a marker, where there seems to be a wall"
	trivial          doubt = "the ends are too close together to be a maze's"
	contestedBlock   doubt = "found no route, but a slightly different reading of the walls has one"
	unconfirmedBlock doubt = "found no route, but only one reading of the walls shows these ends"
	shutIn           doubt = "an end seems shut in, perhaps by its own outline or shadow"
	poorView         doubt = "cannot tell the walls from the floor"
)

// inspect looks for what is suspect in an attempt's answer itself.
func (a *attempt) inspect() doubt {
	switch {
	case a.score < a.scoreNeeded():
		return poorView
	case a.canvas.crisp:
		return noDoubt
	case a.isTrivial():
		return trivial
	case a.tunnels():
		return tunnel
	case a.squeezes():
		return squeeze
	case a.solved() && !a.canvas.flat && a.crossesBlank():
		return blankPatch
	case !a.solved() && a.isShutIn():
		return shutIn
	}
	return noDoubt
}

// The least score at which a plan's answer is reported. The more the answer rests on the walls alone, the higher it is.
const guessedScore, wallsScore, markedScore, givenScore = 0.75, 0.5, 0.35, 0.25

func (a *attempt) scoreNeeded() float64 {
	switch start, goal := a.ends[0], a.ends[1]; {
	case start.guessed || goal.guessed:
		return guessedScore
	case !a.solved() || start.source == Opening || goal.source == Opening:
		return wallsScore
	case start.source == Given && goal.source == Given:
		return givenScore
	}
	return markedScore
}

// minRoute is the length, in corridor widths, below which a route between ends that were found is no puzzle.
const minRoute = 4

// isTrivial reports whether the route between ends that were found is too short to be a puzzle.
func (a *attempt) isTrivial() bool {
	least := a.widths(minRoute)
	if a.ends[0].source == Opening {
		// Two false openings either side of a title or an arrow may be farther apart.
		least = max(least, min(a.box.Dx()/2, a.box.Dy()/2, 2*least))
	}
	return a.solved() && len(a.route) < least && a.ends[0].source != Given && a.ends[1].source != Given
}

// squeezes reports whether a route needs a gap that every sealing shuts, where the corridors are wide enough to tell.
func (a *attempt) squeezes() bool {
	return a.solved() && a.rung.seal == 0 && !a.canvas.crisp && a.corridor >= fineCorridor
}

// tunnels reports whether a route needs a wall that a marker hides to be a doorway.
func (a *attempt) tunnels() bool {
	return !a.rung.mend && slices.ContainsFunc(a.liftings, func(l lifting) bool {
		return slices.ContainsFunc(l.hidden, func(cell image.Point) bool { return slices.Contains(a.route, cell) })
	})
}

// crossesBlank reports whether the route crosses a clearing, other than an end's own room, in a maze that is otherwise all corridors.
func (a *attempt) crossesBlank() bool {
	const (
		clearing, endRoom, smallestMaze = 1.6, 5, 10 // two radii and a side, in corridor widths
		maxClear                        = 0.3        // of the maze's area; with more, it is a maze of rooms
	)
	if min(a.box.Dx(), a.box.Dy()) < a.widths(smallestMaze) {
		return false
	}
	blank := a.bare.Clone().And(a.inside).Opened(a.widths(clearing))
	return share(blank.Count(), a.inside.Count()) < maxClear && slices.ContainsFunc(a.route, func(cell image.Point) bool {
		inRoom := func(e end) bool { return e.source != Opening && distance(cell, e.at) < endRoom*a.corridor }
		return blank.Has(cell) && !slices.ContainsFunc(a.ends[:], inRoom)
	})
}

// isShutIn reports whether a marker or a centre room reaches no farther than the next corridor, in a maze that is much larger.
func (a *attempt) isShutIn() bool {
	for i, cell := range a.course.ends {
		e := a.ends[i]
		window := cellAt(cell).Inset(-a.widths(widest/2) - whole(spanOf(e)/2))
		if e.marker == nil && e.source != Centre || a.box.Dx()*a.box.Dy() < window.Dx()*window.Dy() {
			continue
		}
		near := a.course.walk.Window(window).Components(raster.Sides)
		if near.Parts[near.At(cell.Sub(window.Min))].Bounds.In(image.Rectangle{Max: window.Size()}.Inset(1)) {
			return true
		}
	}
	return false
}

// suggestion returns the options that would read the picture much as this attempt did, with no second opinion.
func (a *attempt) suggestion() Suggestion {
	var walls, floor raster.Histogram
	for cell := range scatter(a.box, planSamples) {
		switch level := int(a.canvas.at(cell).luma()); {
		case !a.holds(cell):
		case a.floor.Has(cell):
			floor[level]++
		default:
			walls[level]++
		}
	}
	side, threshold := "light", uint8((walls.Quantile(0.5)+floor.Quantile(0.5))/2)
	if a.lightWalls {
		side = "dark"
	}
	start, goal := a.canvas.pixel(a.course.ends[0]), a.canvas.pixel(a.course.ends[1])
	return Suggestion{Start: &start, End: &goal, Floor: side, Threshold: &threshold}
}
