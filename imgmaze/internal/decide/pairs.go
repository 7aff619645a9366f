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
	// spareDull is for a marker with no colour, which may be a stain.
	spareDull = 0.1
	spareCued = 0.02
	spareGap  = 0.12
	spareRoom = 0.75
	// spareOutside is for a marker beside the maze, at no gap.
	spareOutside = 1.0
	// spareThird is for a gap in a maze that has a gap for an end, and sparePrize for a marker in one that has no marker for an end.
	spareThird, sparePrize = 0.03, 0.12
)

const (
	// mixed weighs a marker within the maze against a bare gap: most mazes show both ends alike.
	mixed = 0.25
	// matched weighs two colours that are commonly a start and an end, and agreeing two cues that say which is which.
	matched, agreeing = 12, 4
	// coins weighs two loose markers of one colour, which may be prizes.
	coins = 0.1
	// hub is the share of its weight that a centre room loses to a second gap: most round mazes have one, goal or not.
	hub = 0.7
	// crowd weighs a candidate for each twin past the first: what there are many of is no end.
	crowd = 0.25
	// Ends fewer than adjacent pitches apart are most likely one end, seen twice.
	adjacent, seenTwice = 2.0, 0.01
	// Ends are mostly far apart. Those within near of the maze's width lose weight in proportion.
	near = 0.35
	// overlooked is the weight of an end that no source proposed. Where one is, the other often is too.
	overlooked, bothOverlooked = 0.05, 0.2
	// maxCandidates bounds the work; any more are far weaker or are decoration.
	maxCandidates = 6
)

// unexplained is the chance that a thing is not there, or is there to no purpose.
func unexplained(chance, spare float64) float64 { return 1 - chance + chance*spare }

// odds returns those of a candidate being an end, other things being equal.
func odds(c ends.Candidate) float64 {
	// The network sees faint things on real pictures more often than they are there.
	against := func(chance, spare float64) float64 { return chance * math.Sqrt(chance) / unexplained(chance, spare) }
	marker, gap := against(c.Mark, spareMarker), against(c.Gap, spareGap+(spareCued-spareGap)*c.Cued)
	if c.Outside && c.Gap < c.Mark/3 {
		marker = against(c.Mark, spareOutside)
	} else if isDull(c) {
		marker = against(c.Mark, spareDull)
	}
	room, alike := against(c.Room, spareRoom-(spareRoom-spareThird)*c.Cued), math.Pow(crowd, float64(min(max(c.Twins-1, 0), 4)))
	switch {
	case c.Source == ends.Opening:
		return marker + gap*max(alike, crowd, c.Cued)*(1+agreeing*c.Lead*c.Lead)
	case c.Source == ends.Marker && c.Room > 0.5:
		return marker*alike + gap + room
	}
	return (marker+room)*alike + gap
}

// rest weighs a pair by how well the other candidates suit a maze with such ends.
func rest(a, b ends.Candidate, all []ends.Candidate) float64 {
	weight := 1.0
	for _, c := range all {
		switch {
		case c == a || c == b:
		case c.Source == ends.Opening && (a.Source == ends.Opening || b.Source == ends.Opening):
			weight *= unexplained(c.Gap, spareThird) / unexplained(c.Gap, spareGap)
			if a.Source == ends.Centre || b.Source == ends.Centre {
				weight *= 1 - hub*c.Gap
			}
		case c.Source == ends.Marker && !isLoose(a) && !isLoose(b) && isPrize(c, a, b):
			weight *= unexplained(c.Mark, sparePrize) / unexplained(c.Mark, spareMarker)
		}
	}
	return weight
}

// isPrize reports whether a marker could well be something to collect on the way between two ends.
func isPrize(c, a, b ends.Candidate) bool {
	return !isDull(c) && c.Hue() != picture.Red && c.Hue() != picture.Green && colourLead(a, c) == 0 && colourLead(b, c) == 0 && c.Twins < 2
}

func isDull(c ends.Candidate) bool { return c.Hue() == picture.Black || c.Hue() == picture.Grey }

// isLoose reports whether a candidate is a marker that stands in no gap or room.
func isLoose(c ends.Candidate) bool { return c.Source == ends.Marker && max(c.Gap, c.Room) < 0.5 }

// Strongest returns the candidates that are worth pairing, best first.
func Strongest(candidates []ends.Candidate) []ends.Candidate {
	sorted := slices.Clone(candidates)
	slices.SortStableFunc(sorted, func(a, b ends.Candidate) int { return cmp.Compare(odds(b), odds(a)) })
	return sorted[:min(len(sorted), maxCandidates)]
}

// Pairs returns every way to choose the ends that are not fixed already, best first,
// and the weight of the chance that none is right. An end that is not fixed has no Source.
func Pairs(candidates []ends.Candidate, fixed [2]ends.Candidate, pitch, width float64) (pairs []Pair, none float64) {
	if fixed[0].Source != "" && fixed[1].Source != "" {
		return []Pair{{fixed, 1}}, 0
	}
	candidates = Strongest(candidates)
	none = bothOverlooked
	for i, a := range candidates {
		// A loose marker nearly always has a partner. A gap may be the only one.
		if isLoose(a) {
			none += odds(a) * overlooked
		} else {
			none += min(odds(a), 1/spareGap) * overlooked
		}
		for _, b := range candidates[:i] {
			apart := 1.0
			if colourLead(a, b) == 0 && a.Mark+b.Mark < 2 {
				apart = min(raster.Distance(a.At, b.At)/(near*width), 1)
			}
			pairs = append(pairs, Pair{directed(a, b, pitch), odds(a) * odds(b) * affinity(a, b, pitch) * rest(a, b, candidates) * apart})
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
	isBare := func(c ends.Candidate) bool { return c.Source == ends.Opening && c.Cued < 0.5 }
	switch {
	case isLoose(a) && isBare(b) || isLoose(b) && isBare(a):
		weight *= mixed
	case isLoose(a) && isLoose(b) && a.Hue() == b.Hue() && !isDull(a):
		weight *= coins
	case a.Source == ends.Marker && b.Source == ends.Marker && colourLead(a, b) != 0:
		weight *= matched
	}
	if raster.Distance(a.At, b.At) < adjacent*pitch && (a.Hue() == b.Hue() && a.Mark < 1 || min(a.Mark, b.Mark) < 0.5) {
		weight *= seenTwice
	}
	return weight
}

// colourLead is positive if the colours say that a is the start: green comes before red, and red before blue.
func colourLead(a, b ends.Candidate) float64 {
	first := func(x, y picture.Hue) bool {
		return x == picture.Green && y == picture.Red || x == picture.Red && y == picture.Blue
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
	const byColour, byRole, byPlace = 1.5, 0.3, 0.15
	// Squaring leaves little of a lead that is mere noise.
	lead := a.Lead*math.Abs(a.Lead) - b.Lead*math.Abs(b.Lead)
	if a.Lead*b.Lead > byRole {
		lead = 0 // two arrows that both point in only show where the gaps are
	}
	lead += byColour * colourLead(a, b)
	// A room is more often the goal. So is a red end, against one with no colour, and a green one is mostly the start.
	leaning := func(c, other ends.Candidate) float64 {
		switch {
		case c.Hue() == picture.Green:
			return 2 * byRole
		case c.Source == ends.Centre || c.Room > 0.5 || !other.Coloured && c.Hue() == picture.Red:
			return -byRole
		}
		return 0
	}
	lead += leaning(a, b) - leaning(b, a)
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
