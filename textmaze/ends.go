package textmaze

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
)

// The characters that mark ends, in pairs: the first start goes with the first goal, and so on.
const (
	startMarkers = "oSSSAs"
	goalMarkers  = "*EGFBe"
	// Games use small letters for much else, so these count only once each, and where no other marks that end.
	smallMarkers = "se"
)

// isMarker reports whether a character may mark an end.
func (s *sheet) isMarker(r rune) bool {
	return r == s.opts.Start.marker || r == s.opts.End.marker || strings.ContainsRune(startMarkers+goalMarkers, r)
}

// findEnds takes each end from the options, or else from markers, or else from the maze's shape.
func (s *sheet) findEnds(m *Maze, key *legend) error {
	startMarker, goalMarker := s.markers()
	starts, startSource, err := s.findEnd("start", s.opts.Start, startMarker)
	if err != nil {
		return err
	}
	if len(starts) > 1 {
		a, b := m.Position(starts[0]), m.Position(starts[1])
		return fmt.Errorf("%w: %s marks a start at both %d,%d and %d,%d", ErrUnclearEnds, quote(s.character(s.at(starts[0]))), a.X, a.Y, b.X, b.Y)
	}
	goals, goalSource, err := s.findEnd("end", s.opts.End, goalMarker)
	if err != nil {
		return err
	}
	var walled *frame
	if s.format == Digits {
		if walled, err = s.settleFrame(m, key, slices.Concat(starts, goals)); err != nil {
			return err
		}
	}
	if starts == nil || goals == nil {
		unmarked, source := s.unmarkedEnds(key, walled, slices.Concat(starts, goals), startSource == Marked || goalSource == Marked)
		switch {
		case unmarked == nil && starts == nil && goals == nil && walled != nil && len(walled.gaps) == 1:
			return fmt.Errorf("%w: there is only one end, the gap in the outer wall at %d,%d", ErrUnclearEnds, walled.gaps[0].X, walled.gaps[0].Y)
		case unmarked == nil && starts == nil && goals == nil:
			return fmt.Errorf("%w: there are no markers such as S and E, and not exactly two openings", ErrUnclearEnds)
		case unmarked == nil && starts == nil:
			return fmt.Errorf("%w: nothing marks the start", ErrUnclearEnds)
		case unmarked == nil:
			return fmt.Errorf("%w: nothing marks the goal", ErrUnclearEnds)
		}
		if starts == nil {
			starts, startSource = unmarked[:1], source
		}
		if goals == nil {
			goals, goalSource = unmarked[len(unmarked)-1:], source
		}
	}
	m.Start, m.Goals, m.StartSource, m.EndSource = starts[0], goals, startSource, goalSource
	return nil
}

// markers returns the first pair of markers that the maze has, or else any start and any goal, or 0.
func (s *sheet) markers() (start, goal rune) {
	if s.format == MovingAI {
		return 0, 0
	}
	usable := func(r rune) bool {
		return s.has(r) && !s.opts.names(r) && (r != '*' || !s.starsAreWalls()) &&
			(!strings.ContainsRune(smallMarkers, r) || s.format == Drawing || s.occursOnce(r))
	}
	for i, first := range startMarkers {
		if second := rune(goalMarkers[i]); usable(first) && usable(second) {
			return first, second
		}
	}
	if i := strings.IndexFunc(startMarkers, usable); i >= 0 {
		start = rune(startMarkers[i])
	}
	if i := strings.IndexFunc(goalMarkers, usable); i >= 0 {
		goal = rune(goalMarkers[i])
	}
	return start, goal
}

// findEnd returns the cells of an end that is given or marked, or nil.
func (s *sheet) findEnd(name string, end End, marker rune) ([]image.Point, Source, error) {
	switch {
	case end.placed:
		cell, size := end.point, image.Pt(s.width, len(s.rows))
		if s.format == Drawing {
			cell, size = cell.Mul(2).Add(image.Pt(1, 1)), size.Div(2)
		}
		if !end.point.In(image.Rectangle{Max: size}) {
			return nil, "", fmt.Errorf("%w: the %s, at row %d and column %d, is outside a maze of %d rows and %d columns, counted from 0",
				ErrBadEnd, name, end.point.Y, end.point.X, size.Y, size.X)
		}
		return []image.Point{cell}, Given, nil
	case end.marker != 0:
		if !s.has(end.marker) || s.format == Drawing && (end.marker == '#' || end.marker == ' ') {
			return nil, "", fmt.Errorf("%w: there is no %s for the %s", ErrBadEnd, quote(end.marker), name)
		}
		return s.find(end.marker), Given, nil
	case marker != 0:
		return s.find(marker), Marked, nil
	}
	return nil, "", nil
}

// unmarkedEnds returns the ends that the maze's shape suggests, start first, or nil: the openings that are
// not known ends already, or opposite corners. A lone marker more likely lacks its pair than means a corner.
func (s *sheet) unmarkedEnds(key *legend, walled *frame, known []image.Point, marked bool) ([]image.Point, Source) {
	corners := []image.Point{{}, {s.width - 1, len(s.rows) - 1}}
	gaps := s.openings(key)
	switch s.format {
	case MovingAI:
		return nil, ""
	case Digits:
		if walled == nil {
			return corners, Corner
		}
		corners = walled.corners()
	case Drawing:
		for _, ends := range [][]image.Point{corners, gaps} {
			for i := range ends {
				ends[i] = s.inside(ends[i])
			}
		}
	}
	cornersOpen := !marked && key[s.at(corners[0])] == 1 && key[s.at(corners[1])] == 1
	enclosed := s.format != Characters // so its corners are open whether or not they are the ends
	if enclosed || !cornersOpen {
		gaps = without(gaps, known)
		if len(gaps) == 2-min(len(known), 1) {
			return gaps, Opening
		}
	}
	if cornersOpen && (!enclosed || len(gaps) == 0) {
		return corners, Corner
	}
	return nil, ""
}

func without(all, some []image.Point) []image.Point {
	return slices.DeleteFunc(slices.Clone(all), func(p image.Point) bool { return slices.Contains(some, p) })
}

// openings returns the middle of each gap in the maze's edge, upper and then left first.
func (s *sheet) openings(key *legend) []image.Point {
	var gaps []image.Point
	along := func(at, step image.Point, length int) {
		run := 0
		for i := 0; i <= length; i, at = i+1, at.Add(step) {
			if i < length && key[s.at(at)] == 1 {
				run++
			} else if run > 0 {
				gaps, run = append(gaps, at.Sub(step.Mul(run/2+1))), 0
			}
		}
	}
	along(image.Pt(0, 0), image.Pt(1, 0), s.width)
	along(image.Pt(0, len(s.rows)-1), image.Pt(1, 0), s.width)
	along(image.Pt(0, 1), image.Pt(0, 1), len(s.rows)-2)
	along(image.Pt(s.width-1, 1), image.Pt(0, 1), len(s.rows)-2)
	slices.SortFunc(gaps, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return slices.Compact(gaps)
}

// walledEnd says which end is a wall, if one is.
func walledEnd(m *Maze) string {
	start, goal := m.Grid.Open(m.Start.X, m.Start.Y), m.Grid.Open(m.Goals[0].X, m.Goals[0].Y)
	switch {
	case !start && !goal:
		return "both ends are walls"
	case !start:
		return "the start is a wall"
	case !goal:
		return "the end is a wall"
	}
	return ""
}
