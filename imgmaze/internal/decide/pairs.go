package decide

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Pair is a start and an end, with its odds against no pair being right.
type Pair struct {
	Ends   [2]ends.Candidate
	Weight float64
}

// Ends fewer than adjacent pitches apart make one answer.
const adjacent = 2.0

// Pairs returns every way to choose the ends that are not fixed already, best first.
func (e Evidence) Pairs() []Pair {
	candidates := Strongest(e.Candidates)
	return pairsOf(candidates, e.Fixed, e.Pitch, network.Rank(e.Features(candidates)))
}

// PlainPairs is Pairs for a plain drawing, where all that is seen is surely there: markers come before gaps and rooms,
// and two colours that commonly mark the ends before any others.
func PlainPairs(candidates []ends.Candidate, fixed [2]ends.Candidate, pitch float64) []Pair {
	const sure, preferred = 1000, 30
	candidates = Strongest(candidates)
	odds := make([][]float64, len(candidates))
	for i, a := range candidates {
		for _, b := range candidates[:i] {
			weight := float64(sure)
			for _, holds := range [...]bool{a.Source == ends.Marker, b.Source == ends.Marker, colourLead(a, b) != 0} {
				if holds {
					weight *= preferred
				}
			}
			odds[i] = append(odds[i], weight)
		}
	}
	return pairsOf(candidates, fixed, pitch, odds)
}

// pairsOf pairs candidates, given their odds. An end that is not fixed has no Source.
func pairsOf(candidates []ends.Candidate, fixed [2]ends.Candidate, pitch float64, odds [][]float64) (pairs []Pair) {
	if fixed[0].Source != "" && fixed[1].Source != "" {
		const certain = 1e9
		return []Pair{{fixed, certain}}
	}
	for i, a := range candidates {
		for j, b := range candidates[:i] {
			pairs = append(pairs, Pair{directed(a, b, pitch), odds[i][j]})
		}
	}
	for which, known := range fixed {
		if known.Source != "" {
			pairs = completing(known, which, pairs, candidates, pitch)
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Weight, a.Weight) })
	return pairs
}

// Support returns the chance that the chosen ends are right, near enough.
func Support(pairs []Pair, chosen [2]ends.Candidate, pitch float64) float64 {
	weight, total := 0.0, 1.0 // the weights are odds against no pair being right
	for _, p := range pairs {
		total += p.Weight
		near := func(i, j int) bool { return raster.Distance(p.Ends[i].At, chosen[j].At) < adjacent*pitch }
		if near(0, 0) && near(1, 1) || near(0, 1) && near(1, 0) {
			weight += p.Weight
		}
	}
	return weight / total
}

// completing returns the pairs that a known end makes. It takes the place of the candidate that it lies at,
// or else of the marker that has its role, or else of the nearer one.
func completing(known ends.Candidate, which int, pairs []Pair, candidates []ends.Candidate, pitch float64) (completed []Pair) {
	// alone weighs a sure candidate that has no partner but the known end.
	const alone = 10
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
			p := Pair{Weight: weights[c.At] + alone*c.Chance()*c.Chance()}
			p.Ends[which], p.Ends[1-which] = known, c
			completed = append(completed, p)
		}
	}
	return completed
}
