package job

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Correct has the settings apply an input's corrections, wherever no flag says otherwise.
func (s *Settings) Correct(corrections correction.List) { s.corrections = corrections }

// SteersReading reports whether any flag was given that a correction can hold.
func (s *Settings) SteersReading() bool {
	return slices.ContainsFunc([]string{"start", "end", "open", "threshold"}, s.given)
}

func (s *Settings) given(name string) bool {
	return slices.ContainsFunc(s.flags, func(f Flag) bool { return f.Name == name })
}

// corrected returns the settings for one maze.
func (s *Settings) corrected(c correction.Maze) *Settings {
	one := *s
	if !s.given("start") {
		one.start = c.Start
	}
	if !s.given("end") {
		one.end = c.End
	}
	if !s.given("open") {
		one.open = c.Open
	}
	if !s.given("threshold") {
		one.threshold = c.Threshold
	}
	one.box, one.strokes = c.Box.Rectangle(), nil
	for _, stroke := range c.Strokes {
		points := make([]image.Point, len(stroke.Points))
		for i, p := range stroke.Points {
			points[i] = image.Pt(p[0], p[1])
		}
		one.strokes = append(one.strokes, imgmaze.Stroke{Points: points, Width: stroke.Width, Wall: stroke.Wall})
	}
	return &one
}

// FlagsOf returns the flags that do what a page's corrections do, if there are such.
func FlagsOf(page correction.List) (flags []Flag, ok bool) {
	if len(page) == 0 {
		return nil, true
	}
	c := page[0]
	if c.Drawn() || c.Bounds != (correction.Rect{}) {
		return nil, false
	}
	flags = []Flag{{"start", c.Start}, {"end", c.End}, {"open", c.Open}}
	if c.Threshold != nil {
		flags = append(flags, Flag{"threshold", strconv.Itoa(int(*c.Threshold))})
	}
	return slices.DeleteFunc(flags, func(f Flag) bool { return f.Value == "" }), true
}

// place is that of a maze which has the page to itself.
func (m *Maze) place() correction.Place {
	place := correction.Place{Page: m.Page}
	if m.Picture != nil {
		place.Size = pointOf(m.Picture.Bounds().Size())
	}
	return place
}

// point returns an end that is given as one. It selects the maze that it lies in.
func (s *Settings) point() (image.Point, bool) {
	if p, ok := parsePoint(s.start); ok {
		return p, true
	}
	return parsePoint(s.end)
}

// soleCorrection returns that of the page's only maze, or of the one that the settings select.
func (m *Maze) soleCorrection(s *Settings) (correction.Maze, bool) {
	at, selects := s.point()
	for _, c := range s.corrections.OnPage(m.Page) {
		if c.Bounds == (correction.Rect{}) || selects && at.In(c.Bounds.Rectangle()) {
			return c, true
		}
	}
	return correction.Maze{}, false
}

// sameMaze is the overlap past which two bounds are of one maze. No two mazes of a page can both pass it.
const sameMaze = 0.5

// findCorrected puts each corrected maze in place of the one that is found there, or after the rest if none is.
func (m *Maze) findCorrected(ctx context.Context, s *Settings) []Found {
	if c, ok := m.soleCorrection(s); ok {
		return []Found{m.apply(ctx, s, c)}
	}
	all := m.find(ctx, s)
	_, selects := s.point()
	for _, c := range s.corrections.OnPage(m.Page) {
		switch i := slices.IndexFunc(all, func(f Found) bool { return overlap(f.bounds, c.Bounds.Rectangle()) > sameMaze }); {
		case i >= 0:
			all[i] = m.apply(ctx, s, c)
		case selects:
		case len(all) == 1 && all[0].Correction.Blank() && errors.Is(all[0].Err, imgmaze.ErrNoMaze):
			all[0] = m.apply(ctx, s, c)
		default:
			all[0].Correction.Bounds = correction.RectOf(all[0].bounds) // it is no longer alone
			all = append(all, m.apply(ctx, s, c))
		}
	}
	return all
}

// apply reads the one maze that a correction is for.
func (m *Maze) apply(ctx context.Context, s *Settings, c correction.Maze) Found {
	var f Found
	if size := m.place().Size; c.Size != [2]int{} && c.Size != size {
		f.Err = fmt.Errorf("the corrections were made on %d×%d pixels, and the page now has %d×%d: make them again", c.Size[0], c.Size[1], size[0], size[1])
	} else {
		f = m.findAt(ctx, s.corrected(c), c.Bounds.Rectangle())
	}
	if f.bounds.Empty() || c.Bounds != (correction.Rect{}) {
		f.bounds = c.Bounds.Rectangle()
	}
	f.Name, f.Correction = m.Name, c
	f.Name.Corrected = true
	return f
}

// findAt returns the maze that best fills some bounds, or the page if they are empty.
func (m *Maze) findAt(ctx context.Context, s *Settings, bounds image.Rectangle) Found {
	if bounds.Empty() && m.Picture != nil {
		bounds = m.Picture.Bounds()
	}
	all := m.find(ctx, s)
	best := all[0]
	for _, f := range all[1:] {
		if !f.missed() && overlap(f.bounds, bounds) > overlap(best.bounds, bounds) {
			best = f
		}
	}
	if len(all) > 1 && !best.bounds.Overlaps(bounds) {
		return Found{Err: imgmaze.ErrNoMaze} // those are the page's other mazes
	}
	return best
}

// overlap is the area that two rectangles share, over the area that they cover.
func overlap(a, b image.Rectangle) float64 {
	area := func(r image.Rectangle) float64 { return float64(r.Dx()) * float64(r.Dy()) }
	shared := area(a.Intersect(b))
	return shared / max(area(a)+area(b)-shared, 1)
}

// Remember returns the correction that has a maze read as these settings read it.
func (m *Maze) Remember(ctx context.Context, s *Settings, f Found) correction.Maze {
	c, one := f.Correction, s.corrected(f.Correction)
	c.Start, c.End, c.Open, c.Threshold = one.start, one.end, one.open, one.threshold
	if f.Name.Corrected || c.Bounds != (correction.Rect{}) || m.Picture == nil {
		return c
	}
	// The flags may have selected one maze of several, and later runs should still solve the rest.
	at, selects := s.point()
	if !selects {
		at = raster.Middle(f.bounds)
	}
	unsteered := m.findCorrected(ctx, &Settings{corrections: s.corrections})
	c.Bounds = slices.MinFunc(unsteered, func(a, b Found) int { return int(distanceTo(a.bounds, at) - distanceTo(b.bounds, at)) }).Correction.Bounds
	return c
}
