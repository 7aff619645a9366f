// Package decide gives one score to each whole answer, and says how far the best stands above the rest.
package decide

import (
	"context"
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Doubt names what is least sure about an answer.
type Doubt string

// The doubts.
const (
	NoMaze  Doubt = "no-maze"
	Ends    Doubt = "ends"
	Walls   Doubt = "walls"
	NoRoute Doubt = "no-route"
	Outside Doubt = "outside"
	Bridges Doubt = "bridges"
	Side    Doubt = "side"
)

// Threshold is the least confidence with which an answer is given.
const Threshold = 0.7

// A gauge turns a measurement into a chance, which falls from 1 at sound to 0 at hopeless.
type gauge struct{ sound, hopeless float64 }

func (g gauge) trust(measured float64) float64 { return raster.Ramp(measured, g.hopeless, g.sound) }

// These are set by hand, so that only a grossly poor reading is held back.
var (
	likeness = gauge{0.8, 0.5}
	clarity  = gauge{0.4, 0.1}
	fog      = gauge{0.1, 0.8}
	// A route may pass one doubtful place, but not go unseen for so many pitches: walls may lie anywhere there.
	blindness = gauge{0.5, 1.5}
	// One bridge may be a slip of the network, and two are not.
	bridges = gauge{0.5, 2}
	// A single misread place can cut the route, so far less fog or blur is needed to doubt that there is none.
	mist, sharpness = gauge{0.002, 0.03}, gauge{0.6, 0.3}
)

// An Answer is a pair of ends and the route between them, in the places of a view.
type Answer struct {
	// Ends have no Source if there were too few candidates.
	Ends [2]ends.Candidate
	// EndsChance is that of their being the right ones.
	EndsChance float64
	// WaysIn lead from each end onto the floor.
	WaysIn [2][]image.Point
	// Route is empty if there is none. It is a shortest one on Floor.
	Route []image.Point
	Floor *raster.Mask
	// Confidence is the product of the chances that each doubt is unfounded, and Doubt the one that lowers it most.
	Confidence float64
	Doubt      Doubt

	weakest, reversal float64
}

// weigh takes one doubt into account.
func (a *Answer) weigh(d Doubt, chance float64) {
	if a.Confidence *= chance; chance < a.weakest {
		a.weakest, a.Doubt = chance, d
	}
}

// Decide returns the best answer. Its only error is the context's.
func Decide(ctx context.Context, e Evidence) (*Answer, error) {
	a := &Answer{Floor: e.Floor, Confidence: 1, weakest: 1, reversal: e.Reversal}
	// Someone who places both ends takes the picture for a maze.
	if e.Fixed[0].Source != ends.Given || e.Fixed[1].Source != ends.Given {
		a.weigh(NoMaze, likeness.trust(e.Likeness))
	}
	a.weigh(Walls, min(fog.trust(e.Fog), clarity.trust(e.Clarity)))
	a.weigh(Bridges, bridges.trust(e.Bridges))

	pairs, s := e.Pairs(), e.Survey()
	best := 0.0
	for i, p := range pairs {
		// Even with a route, a pair this far behind would count for nothing.
		const negligible = 0.005
		if pairs[i].Weight = 0; p.Weight > negligible*best {
			pairs[i].Weight = p.Weight * s.Joined(p.Ends[0].At, p.Ends[1].At)
		}
		if pairs[i].Weight > best {
			best, a.Ends, a.WaysIn = pairs[i].Weight, p.Ends, [2][]image.Point{s.wayIn(p.Ends[0].At), s.wayIn(p.Ends[1].At)}
		}
	}
	if best == 0 {
		a.weigh(Ends, 0)
		return a, ctx.Err()
	}
	a.EndsChance = Support(pairs, a.Ends, e.Pitch)
	a.weigh(Ends, a.EndsChance)
	return a, a.trace(ctx, e, s)
}
