// Package ends proposes the places where a route may start or finish. Each source of evidence works alone,
// and what they propose for one place is then merged.
package ends

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Source says what an end was told by.
type Source string

// The sources.
const (
	Given   Source = "given"
	Marker  Source = "marker"
	Opening Source = "opening"
	Centre  Source = "centre"
)

// A Candidate is a place that could be an end.
type Candidate struct {
	At     image.Point
	Source Source
	// The chances that there is a marker here, a gap in the outer wall, and a centre room.
	Mark, Gap, Room float64
	// Cued is the chance that something is drawn to point the place out.
	Cued float64
	// Lead runs from 1, where words or an arrow say that this is the start, to -1 where they say that it is the finish.
	Lead float64
	// Colour is that of the marker, or of a coloured thing beside the gap, if Coloured is set.
	Colour   picture.RGB
	Coloured bool
	// Outside is set for a marker that lies beyond the outline.
	Outside bool
	// Twins counts the other markers that look like this one or the other openings, or rooms.
	Twins int

	Traits Traits

	// vivid is set for a marker that is a patch of colour, whatever the network made of it.
	vivid bool
}

// Hue is empty for a candidate that has no colour.
func (c Candidate) Hue() picture.Hue {
	if !c.Coloured {
		return ""
	}
	return c.Colour.Hue()
}

// Chance is that of there being anything here.
func (c Candidate) Chance() float64 { return max(c.Mark, c.Gap, c.Room) }

// String says what the candidate is, as in "a red marker".
func (c Candidate) String() string {
	switch {
	case c.Source == Opening:
		return "an opening"
	case c.Source == Centre:
		return "a centre room"
	case c.Hue() == picture.Orange:
		return "an orange marker"
	case c.Coloured:
		return "a " + string(c.Hue()) + " marker"
	}
	return "a marker"
}

// A marker stands for a gap or a room that lies within together pitches of it, or within pointing if it lies outside.
const together, pointing = 1.6, 4

// Merge makes one candidate of a marker and the gap or room that it stands in, and counts the markers' twins.
func Merge(markers, places []Candidate, pitch float64) []Candidate {
	slices.SortStableFunc(markers, func(a, b Candidate) int { return cmp.Compare(b.Mark, a.Mark) })
	all := slices.Clone(places)
	for i, place := range places {
		for _, other := range places {
			if other.At != place.At && other.Source == place.Source && other.Chance() > max(place.Chance()/2, 0.3) {
				all[i].Twins++
			}
		}
	}
	for _, m := range markers {
		for _, other := range markers {
			if other.At != m.At && (other.vivid || other.Mark > max(m.Mark/2, 0.3)) && other.Colour.Resembles(m.Colour) {
				m.Twins++
			}
		}
		nearest, least := -1, together*pitch
		if m.Outside && m.Twins > 1 {
			continue
		} else if m.Outside {
			least = pointing * pitch
		}
		for i, place := range all {
			if away := raster.Distance(place.At, m.At); place.Mark == 0 && away <= least && place.Chance() > m.Mark/4 {
				nearest, least = i, away
			}
		}
		if nearest < 0 {
			all = append(all, m)
			continue
		}
		place := &all[nearest]
		// What lies outside is where the route begins only if it is a patch of colour close by, and no legend or caption.
		if stays := m.Outside && (!m.vivid || least > pointing*pitch/2); stays && m.vivid {
			place.Colour, place.Coloured = m.Colour, true
		} else if place.Mark = m.Mark; !stays && m.Mark >= min(place.Chance(), 0.5) {
			place.At, place.Source, place.Colour, place.Coloured = m.At, Marker, m.Colour, m.Coloured
			place.Twins, place.Outside = m.Twins, m.Outside
		}
		if m.Mark >= 0.5 {
			place.Lead += m.Lead * (1 - max(place.Lead, -place.Lead))
		}
	}
	return all
}
