package decide

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Pair is a start and an end, with its odds against both being mere decoration.
type Pair struct {
	Ends   [2]ends.Candidate
	Weight float64
}

// How often a thing is there and yet is no end.
const (
	spareMarker = 0.02
	// spareOutside is for a marker beside the maze, at no gap.
	spareOutside = 1.0
	spareCued    = 0.02
	spareGap     = 0.12
	spareRoom    = 1.0
)

const (
	// mixed weighs a marker within the maze against a bare gap: most mazes show both ends alike.
	mixed = 0.04
	// matched weighs two colours that are commonly a start and an end, and agreeing two cues that say which is which.
	matched, agreeing = 6, 4
	// coins weighs two loose markers of one colour, which may be prizes.
	coins = 0.005
	// crowd weighs a candidate for each twin past the first: what there are many of is no end.
	crowd = 0.25
	// Ends fewer than adjacent pitches apart are most likely one end, seen twice.
	adjacent, seenTwice = 2.0, 0.01
	// overlooked is the weight of an end that no source proposed.
	overlooked = 0.03
	// maxCandidates bounds the work; any more are far weaker or are decoration.
	maxCandidates = 6
)

// odds returns those of a candidate being an end, other things being equal.
func odds(c ends.Candidate) float64 {
	against := func(chance, spare float64) float64 { return chance / (1 - chance + chance*spare) }
	spare := spareMarker
	if c.Outside && c.Gap < 0.3 {
		spare = spareOutside
	}
	marker, gap := against(c.Mark, spare), against(c.Gap, spareGap+(spareCued-spareGap)*c.Cued)
	room, alike := against(c.Room, spareRoom-(spareRoom-4*spareCued)*c.Cued), math.Pow(crowd, float64(min(max(c.Twins-1, 0), 4)))
	if c.Source == ends.Opening {
		return marker + gap*max(alike, crowd, c.Cued)
	}
	return marker*alike + gap + room
}

// Strongest returns the candidates that are worth pairing, best first.
func Strongest(candidates []ends.Candidate) []ends.Candidate {
	sorted := slices.Clone(candidates)
	slices.SortStableFunc(sorted, func(a, b ends.Candidate) int { return cmp.Compare(odds(b), odds(a)) })
	return sorted[:min(len(sorted), maxCandidates)]
}

// Pairs returns every way to choose the ends that are not fixed already, best first,
// and the weight of the chance that none is right. An end that is not fixed has no Source.
func Pairs(candidates []ends.Candidate, fixed [2]ends.Candidate, pitch float64) (pairs []Pair, none float64) {
	if fixed[0].Source != "" && fixed[1].Source != "" {
		return []Pair{{fixed, 1}}, 0
	}
	candidates = Strongest(candidates)
	none = overlooked * overlooked
	for i, a := range candidates {
		none += min(odds(a), 1/spareGap) * overlooked
		for _, b := range candidates[:i] {
			pairs = append(pairs, Pair{directed(a, b, pitch), odds(a) * odds(b) * affinity(a, b, pitch)})
		}
	}
	for which, known := range fixed {
		if known.Source != "" {
			pairs, none = completing(known, which, pairs, candidates, pitch), overlooked*overlooked
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Weight, a.Weight) })
	return pairs, none
}

// support adds up the weights of the pairs that are one answer with the chosen, near enough.
func support(pairs []Pair, chosen [2]ends.Candidate, pitch float64) (weight float64) {
	for _, p := range pairs {
		near := func(i, j int) bool { return raster.Distance(p.Ends[i].At, chosen[j].At) < adjacent*pitch }
		if near(0, 0) && near(1, 1) || near(0, 1) && near(1, 0) {
			weight += p.Weight
		}
	}
	return weight
}

func affinity(a, b ends.Candidate, pitch float64) float64 {
	weight := 1 + agreeing*max(-a.Lead*b.Lead, 0)
	isLoose := func(c ends.Candidate) bool { return c.Mark > max(c.Gap, c.Room) && max(c.Gap, c.Room) < 0.5 }
	isBare := func(c ends.Candidate) bool { return c.Source == ends.Opening && c.Cued < 0.5 }
	switch {
	case isLoose(a) && isBare(b) || isLoose(b) && isBare(a):
		weight *= mixed
	case isLoose(a) && isLoose(b) && a.Hue() == b.Hue() && a.Hue() != picture.Black && a.Hue() != picture.Grey:
		weight *= coins
	case a.Source == ends.Marker && b.Source == ends.Marker && colourLead(a, b) != 0:
		weight *= matched
	}
	if raster.Distance(a.At, b.At) < adjacent*pitch && (a.Hue() == b.Hue() || min(a.Mark, b.Mark) < 0.5) {
		weight *= seenTwice
	}
	return weight
}

// colourLead is positive if the colours say that a is the start: green comes before red, and red before blue.
func colourLead(a, b ends.Candidate) float64 {
	first := func(x, y picture.Hue) bool {
		return x == picture.Green && y != picture.Green || x == picture.Red && y == picture.Blue
	}
	switch {
	case first(a.Hue(), b.Hue()):
		return 1
	case first(b.Hue(), a.Hue()):
		return -1
	}
	return 0
}

// directed puts the start first. Words and arrows count most, then colours, and last which is higher or else on the left.
func directed(a, b ends.Candidate, pitch float64) [2]ends.Candidate {
	const byColour, byRole, byPlace = 0.9, 0.2, 0.15
	lead := a.Lead - b.Lead + byColour*colourLead(a, b)
	// A room, or a red mark, is more often the goal.
	isGoal := func(c ends.Candidate) bool { return c.Source == ends.Centre || c.Hue() == picture.Red }
	if isGoal(b) {
		lead += 2 * byRole
	}
	if isGoal(a) {
		lead -= 2 * byRole
	}
	ahead := b.At.Y - a.At.Y
	if math.Abs(float64(ahead)) < pitch/4 {
		ahead = b.At.X - a.At.X
	}
	if lead+math.Copysign(byPlace, float64(ahead)) < 0 {
		a, b = b, a
	}
	return [2]ends.Candidate{a, b}
}

// completing returns the pairs that a known end makes. It takes the place of the candidate that it lies at,
// or else of the marker that has its role, or else of the nearer one.
func completing(known ends.Candidate, which int, pairs []Pair, candidates []ends.Candidate, pitch float64) (completed []Pair) {
	away := func(c ends.Candidate) float64 { return raster.Distance(c.At, known.At) }
	weights := map[image.Point]float64{}
	for _, p := range pairs {
		other := p.Ends[1-which]
		marked := p.Ends[0].Source == ends.Marker && p.Ends[1].Source == ends.Marker
		if away(other) < away(p.Ends[which]) && (!marked || away(other) < pitch) {
			other = p.Ends[which]
		}
		weights[other.At] += p.Weight
	}
	for _, c := range candidates {
		if away(c) >= pitch {
			p := Pair{Weight: weights[c.At] + odds(c)*overlooked}
			p.Ends[which], p.Ends[1-which] = known, c
			completed = append(completed, p)
		}
	}
	return completed
}
