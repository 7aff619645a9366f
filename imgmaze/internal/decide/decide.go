// Package decide gives one score to each whole answer, and says how far the best stands above the rest.
package decide

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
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
	// A single misread place can cut the route, so far less fog is needed to doubt that there is none.
	mist = gauge{0.002, 0.03}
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

// Unread reports whether something is drawn at an end that may say which it is, and was not made out.
func (a *Answer) Unread() bool {
	const legible = 0.8
	start, end := a.Ends[0], a.Ends[1]
	return max(start.Cued, end.Cued) > 0.5 && colourLead(start, end) == 0 && start.Lead-end.Lead < legible && start.Source != ends.Given && end.Source != ends.Given
}

// weigh takes one doubt into account.
func (a *Answer) weigh(d Doubt, chance float64) {
	if a.Confidence *= chance; chance < a.weakest {
		a.weakest, a.Doubt = chance, d
	}
}

// ChooseSide returns the likelier of the answers for a picture and for its negative, with its confidence lowered by the other.
func ChooseSide(positive, negative *Answer) *Answer {
	// Walls are more often dark than light. Below unnoticed, the network's hints of reversal say nothing.
	const darkWalls, unnoticed = 3, 0.02
	weight := func(a *Answer) float64 {
		// The network is less sure of an end that it sees among the walls.
		seen := 1.0
		for _, c := range a.Ends {
			switch c.Source {
			case ends.Marker:
				seen *= max(c.Traits.Heat[network.Mark], unnoticed)
			case ends.Opening, ends.Centre:
				seen *= max(slices.Max(c.Traits.Heat[:]), unnoticed)
			case ends.Given:
			}
		}
		return seen * (a.Confidence + unnoticed) / (1.1 - a.Confidence) / (a.reversal + unnoticed)
	}
	share := darkWalls * weight(positive) / (darkWalls*weight(positive) + weight(negative))
	if share < 0.5 {
		negative.weigh(Side, 1-share)
		return negative
	}
	positive.weigh(Side, share)
	return positive
}

// Evidence is what the earlier stages found.
type Evidence struct {
	*walls.Walls
	Candidates []ends.Candidate
	// Fixed are the ends that the user chose. One that is to be found has no Source.
	Fixed   [2]ends.Candidate
	Bridges float64
	// Fog is the share of the maze that may be either wall or floor.
	Fog float64
}

// Told reports whether the user placed both ends, and so takes the picture for a maze.
func (e Evidence) Told() bool {
	return e.Fixed[0].Source == ends.Given && e.Fixed[1].Source == ends.Given
}

// unsolvable returns the odds against a maze having a route, before it is looked at. Few people print or build one that has none.
func (e Evidence) unsolvable() float64 {
	if e.Drawing {
		return 0.04
	}
	return 0.005
}

// trustInWalls is the chance that walls which part two places are real. The network is as sure of a false wall
// in a poor picture, or round a marker, as of a true one in a good picture.
func (e Evidence) trustInWalls(from, to image.Point) float64 {
	// A pocket has at most so many square pitches.
	const pocket, inPhoto, roundMarker = 0.6, 0.55, 0.55
	trust := mist.trust(e.Fog)
	if !e.Drawing {
		trust *= inPhoto
	}
	if area := min(e.Parts.Parts[e.Parts.At(from)].Area, e.Parts.Parts[e.Parts.At(to)].Area); float64(area) < pocket*e.Pitch*e.Pitch {
		trust *= roundMarker
	}
	return trust
}

// Gather runs the stages that find the ends.
func Gather(w *walls.Walls, p *picture.Picture) Evidence {
	return Evidence{Walls: w, Candidates: ends.Find(w, p), Bridges: ends.Bridges(w), Fog: w.Fog()}
}

// Decide returns the best answer. Its only error is the context's.
func Decide(ctx context.Context, e Evidence) (*Answer, error) {
	a := &Answer{Floor: e.Floor, Confidence: 1, weakest: 1, reversal: e.Reversal}
	if !e.Told() {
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

// trace finds the route between the answer's ends, and weighs it.
func (a *Answer) trace(ctx context.Context, e Evidence, s *Survey) (err error) {
	unsolvable := e.unsolvable()
	from, to := last(a.WaysIn[0]), last(a.WaysIn[1])
	level := s.bottleneck(from, to)
	open := oddsOpen(level)
	if open < unsolvable {
		a.weigh(NoRoute, unsolvable/(unsolvable+open)*e.trustInWalls(from, to))
		return ctx.Err()
	}
	if a.Floor, a.Route, err = safestRoute(ctx, s.Walls, from, to, max(level, walls.Sure)); err != nil {
		return err
	}
	if level > walls.Sure {
		// Nearly every maze has a route, so a doubtful place is open unless another would do as well.
		// The network is shy of calling a place a wall, so its odds count for more here, and so does the chance of no route.
		const bolder, warier = 1.5, 4
		// What stands in a gap is so many times more likely an arrow than a wall.
		const plugged = 8
		// A marker of over so many pitches may hide walls, so that any other way out of it would do as well.
		const hiding = 1.15
		worst, detour := s.detour(a.Route)
		for _, end := range a.Ends {
			switch {
			case raster.Distance(end.At, worst) > e.Pitch:
			case end.Gap > 0.5:
				unsolvable /= plugged
			case end.Traits.PatchSpan > hiding:
				detour = level
			}
		}
		open, other := math.Pow(open, bolder), math.Pow(oddsOpen(detour), bolder)
		a.weigh(Walls, open/(open+other+warier*unsolvable))
		a.weigh(Walls, blindness.trust(s.pitchesAbove(a.Route, walls.Doubtful)))
	}
	if len(a.Route) < s.Pitches(adjacent) && !s.Region.Has(a.Ends[0].At) && !s.Region.Has(a.Ends[1].At) {
		a.weigh(Outside, 0)
	}
	return nil
}

func oddsOpen(barrier uint8) float64 { return math.Exp(-network.Value(barrier)) }

func last(way []image.Point) image.Point { return way[len(way)-1] }
