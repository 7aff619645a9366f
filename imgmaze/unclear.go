package imgmaze

import (
	"fmt"
	"image"
)

// unclear says why no pair of ends could be chosen.
func (s *scene) unclear(known []end) *UnclearError {
	reason := "found no start or end"
	switch {
	case len(known) == 1:
		reason = "found only one end"
	case len(s.doors) > 2 || len(s.candidates()) > 2:
		reason = "cannot tell which are the start and the end"
	}
	e := &UnclearError{Reason: reason, Seen: s.candidates()}
	var guesses []image.Point
	for _, k := range known {
		guesses = append(guesses, s.canvas.pixel(k.at))
	}
	for _, c := range e.Seen {
		guesses = append(guesses, c.At)
	}
	for _, corner := range [2]image.Point{s.box.Min, s.box.Max} {
		guesses = append(guesses, s.canvas.pixel(s.floorNear(corner)))
	}
	e.Try.Start = &guesses[0]
	for i := range guesses {
		if e.Try.End = &guesses[i]; distance(guesses[i], guesses[0]) >= sameEnd*s.corridor*float64(s.canvas.scale) {
			break
		}
	}
	return e
}

// floorNear returns the first cell of the main floor on the way from a corner to the middle of the maze.
func (s *scene) floorNear(corner image.Point) image.Point {
	way := s.box.Min.Add(s.box.Max).Div(2).Sub(corner)
	steps := max(whole(distance(way, image.Point{})), 1)
	for i := range steps {
		if cell := corner.Add(way.Mul(i).Div(steps)); s.holds(cell) && s.inMain(cell) {
			return cell
		}
	}
	return corner.Add(way)
}

// candidates lists, in pixels, what could be an end.
func (s *scene) candidates() (seen []Candidate) {
	for _, m := range s.markers {
		if s.weigh(m) >= minWeight {
			seen = append(seen, Candidate{s.canvas.pixel(m.centre), fmt.Sprintf("a %s marker", m.hue())})
		}
	}
	for _, d := range s.gates {
		seen = append(seen, Candidate{s.canvas.pixel(d.at), "an opening"})
	}
	return seen
}
