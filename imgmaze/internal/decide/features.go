package decide

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// maxCandidates bounds the work; any more are far weaker or are decoration.
const maxCandidates = 10

// Strongest returns the candidates that are worth pairing: the surest, of which there are the fewest alike.
func Strongest(candidates []ends.Candidate) []ends.Candidate {
	claim := func(c ends.Candidate) float64 { return c.Chance() / math.Sqrt(float64(max(c.Twins, 1))) }
	sorted := slices.Clone(candidates)
	slices.SortStableFunc(sorted, func(a, b ends.Candidate) int { return cmp.Compare(claim(b), claim(a)) })
	return sorted[:min(len(sorted), maxCandidates)]
}

// Features describes some candidates, and each two of them, to network.Rank. The numbers in it only bring each feature
// to a range of about 0 to 1. Any change needs the ranker to be fitted again.
func (e Evidence) Features(candidates []ends.Candidate) (each [][]float32, pairs [][][]float32) {
	for _, a := range candidates {
		each, pairs = append(each, e.describe(a)), append(pairs, nil)
		for _, b := range candidates {
			pairs[len(pairs)-1] = append(pairs[len(pairs)-1], e.relate(a, b))
		}
	}
	return each, pairs
}

func (e Evidence) describe(c ends.Candidate) []float32 {
	t, off, hue := c.Traits, e.offCentre(c.At), c.Hue()
	x, y := min(math.Abs(real(off)), 1.3), min(math.Abs(imag(off)), 1.3)
	return narrowed(
		logOdds(c.Gap), logOdds(c.Mark), logOdds(c.Room), logOdds(t.Heat[0]), logOdds(t.Heat[1]), logOdds(t.Heat[2]),
		flag(c.Source == ends.Opening), flag(c.Source == ends.Marker), flag(c.Source == ends.Centre),
		c.Cued, math.Abs(c.Lead), flag(t.Breach > 0), flag(c.Outside), float64(min(c.Twins, 4))/2,
		flag(t.PatchSpan > 0), min(t.PatchSpan, 3)/2, t.PatchFill, math.Sqrt(t.Cover), min(t.Contrast, 2),
		t.Depth/2, min(max(t.Depth, -1), 1), t.Space/2, min(t.Rim, 1), max(x, y), min(x, y), math.Sqrt(t.Reach),
		flag(hue == picture.Green), flag(hue == picture.Red), flag(hue == picture.Blue), flag(isDull(c)),
		flag(c.Coloured)*min(float64(c.Colour.Chroma().Length())/100, 1),
		flag(e.Drawing), math.Log(min(max(e.span()/e.Pitch, 4), 24)/12), e.Clarity, e.WallShare,
		flag(hue == picture.Orange || hue == picture.Yellow), min(t.Breach, 2), flag(t.Bold),
	)
}

func (e Evidence) relate(a, b ends.Candidate) []float32 {
	away, coloured := raster.Distance(a.At, b.At), a.Coloured && b.Coloured
	return narrowed(
		max(1-away/e.Pitch/3, 0), max(1-away/e.Pitch/8, 0), min(away/e.span(), 1), min(cmplx.Abs(e.offCentre(a.At)+e.offCentre(b.At)), 1),
		a.Lead*b.Lead, flag(coloured && a.Colour.Resembles(b.Colour)), math.Abs(colourLead(a, b)),
		math.Abs(math.Sqrt(a.Traits.Cover)-math.Sqrt(b.Traits.Cover)), min(math.Abs(a.Traits.PatchSpan-b.Traits.PatchSpan), 1),
		flag(coloured)*min(float64(a.Colour.Minus(b.Colour).Length())/150, 1),
	)
}

func (e Evidence) span() float64 { return float64(max(e.Bounds.Dx(), e.Bounds.Dy())) }

// offCentre runs from -1-1i to 1+1i across the maze.
func (e Evidence) offCentre(place image.Point) complex128 {
	from := place.Sub(e.Bounds.Min)
	return complex(2*float64(from.X)/float64(e.Bounds.Dx())-1, 2*float64(from.Y)/float64(e.Bounds.Dy())-1)
}

func isDull(c ends.Candidate) bool { return c.Hue() == picture.Black || c.Hue() == picture.Grey }

func logOdds(chance float64) float64 { return min(max(math.Log(chance/(1-chance)), -5), 5) / 4 }

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

func narrowed(values ...float64) []float32 {
	features := make([]float32, len(values))
	for i, v := range values {
		features[i] = float32(v)
	}
	return features
}
