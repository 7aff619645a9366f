package imgmaze

import (
	"fmt"
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
)

// verdict returns the error that is due in place of an answer that is too doubtful.
func (s *sight) verdict(r *reading) error {
	switch a := s.answer; {
	case s.err != nil:
		return s.err
	case a.Confidence >= decide.Threshold:
		return nil
	case a.Doubt == decide.NoMaze || s.Likeness < segment.Likely && len(s.opts.points()) < 2:
		return ErrNoMaze
	case a.Doubt == decide.Ends && len(a.Route) > 0:
		return r.unclear(DoubtEnds, new(s.pixels()))
	default:
		return r.unclear(Doubt(a.Doubt), nil)
	}
}

// unclear returns the error for a doubt. guess is a pair of ends, in pixels, that has a route.
func (r *reading) unclear(d Doubt, guess *[2]ends.Candidate) *UnclearError {
	e := &UnclearError{Doubt: d, Reason: reasons[d], Confidence: r.confidence}
	if r.ends[0].Source != "" {
		e.Guess = r.maze()
	}
	if d == DoubtSide {
		e.Try.Floor = map[bool]string{true: "light", false: "dark"}[r.walls.OverallTone().HasLightFloor()]
	}
	if d != DoubtEnds {
		return e
	}
	for _, c := range r.candidates {
		e.Seen = append(e.Seen, Candidate{c.At, c.String()})
	}
	if len(e.Seen) < 2 {
		e.Reason = [...]string{"found no start or end", "found only one end"}[len(e.Seen)]
	} else if guess != nil {
		e.Try.Start, e.Try.End = &guess[0].At, &guess[1].At
	}
	return e
}

func deepInWall(at image.Point) error {
	return badEnd(fmt.Sprintf("the point %d,%d is deep in a wall", at.X, at.Y))
}
