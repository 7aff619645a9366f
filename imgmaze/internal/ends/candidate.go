// Package ends proposes the places where a route may start or finish. Each source of evidence works alone,
// and what they propose for one place is then merged.
package ends

import (
	"cmp"
	"image"
	"math"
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

// Even is the chance from which a thing is more likely there than not.
const Even = 0.5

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

// rivals reports whether a candidate is likely enough to count as the twin of another.
func (c Candidate) rivals(other Candidate) bool {
	const least = 0.3
	return c.At != other.At && (c.vivid || c.Chance() > max(other.Chance()/2, least))
}

// Merge makes one candidate of a marker and the gap or room that it stands in, and counts the twins of each.
func Merge(markers, places []Candidate, pitch float64) []Candidate {
	slices.SortStableFunc(markers, func(a, b Candidate) int { return cmp.Compare(b.Mark, a.Mark) })
	all := slices.Clone(places)
	for i, place := range places {
		for _, other := range places {
			if other.Source == place.Source && other.rivals(place) {
				all[i].Twins++
			}
		}
	}
	for _, m := range markers {
		for _, other := range markers {
			if other.Colour.Resembles(m.Colour) && other.rivals(m) {
				m.Twins++
			}
		}
		if m.Outside && m.Twins > 1 {
			continue // a row of buttons, or marks at the corners
		}
		if place := placeOf(m, all, pitch); place != nil {
			place.absorb(m, pitch)
		} else {
			all = append(all, m)
		}
	}
	return all
}

// placeOf returns the nearest gap or room that a marker could stand for, or nil.
func placeOf(marker Candidate, all []Candidate, pitch float64) (nearest *Candidate) {
	// A place that has less than this share of the marker's chance is a slip of the network.
	const slip = 0.25
	least := together * pitch
	if marker.Outside {
		least = pointing * pitch
	}
	for i, place := range all {
		if away := raster.Distance(place.At, marker.At); place.Mark == 0 && away <= least && place.Chance() > slip*marker.Mark {
			nearest, least = &all[i], away
		}
	}
	return nearest
}

// absorb gives a gap or a room what its marker says.
func (c *Candidate) absorb(marker Candidate, pitch float64) {
	switch far := raster.Distance(c.At, marker.At) > pointing*pitch/2; {
	case marker.Outside && marker.vivid && far:
		c.Colour, c.Coloured = marker.Colour, true // a legend or a caption
	case marker.Outside && !marker.vivid, marker.Mark < min(c.Chance(), Even):
		c.Mark = marker.Mark // too weak a sign to move the end to
	default:
		c.At, c.Source, c.Mark, c.Colour, c.Coloured = marker.At, Marker, marker.Mark, marker.Colour, marker.Coloured
		c.Twins, c.Outside = marker.Twins, marker.Outside
	}
	if marker.Mark >= Even {
		c.Lead += marker.Lead * (1 - math.Abs(c.Lead))
	}
}
