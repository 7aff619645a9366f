package imgmaze

import (
	"context"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
)

// A sight is what the network saw of a maze, and the answer that it led to.
type sight struct {
	decide.Evidence
	opts Options
	// answer is nil if a given end was bad, as err then says.
	answer *decide.Answer
	err    error
}

func (s *sight) confidence() float64 {
	if s.answer == nil {
		return 0
	}
	return s.answer.Confidence
}

const (
	// An answer that is less sure than convincing gets a second look.
	convincing = 0.85
	// Walls that cover thickShare of a maze could be its corridors. From a reversal of hinted, the network says as much.
	thickShare, hinted = 0.35, 0.06
)

// see runs the stages on one maze. What it returns is unfinished if the context has ended.
func (p *Picture) see(ctx context.Context, m *segment.Maze, opts Options) *sight {
	s := p.study(ctx, m, opts)
	if !s.allowed() || m.Reversal > hinted || m.WallShare > thickShare && s.confidence() < convincing {
		if m, _ := p.segmenter().Negative(ctx, m); m != nil {
			s = s.or(p.study(ctx, m, opts))
		}
	}
	return s
}

// study judges a maze, after a closer look if it needs one.
func (p *Picture) study(ctx context.Context, m *segment.Maze, opts Options) *sight {
	s := p.judge(ctx, m, opts)
	if s.confidence() < convincing || len(s.answer.Route) == 0 {
		if closer, _ := p.segmenter().Closer(ctx, m); closer != nil {
			return p.judge(ctx, closer, opts)
		}
	}
	return s
}

// or chooses between a sight and that of the negative.
func (s *sight) or(negative *sight) *sight {
	switch {
	case s.allowed() != negative.allowed():
		if s.allowed() {
			return s
		}
		return negative
	case negative.answer == nil || s.answer != nil && s.hasLightFloor() == negative.hasLightFloor() && s.confidence() >= negative.confidence():
		return s
	case s.answer == nil || s.hasLightFloor() == negative.hasLightFloor() || decide.ChooseSide(s.answer, negative.answer) == negative.answer:
		return negative
	}
	return s
}

func (s *sight) hasLightFloor() bool {
	return s.OverallTone().Floor.Luma() > s.OverallTone().Wall.Luma()
}

// allowed reports whether the side that was taken for the floor is one that the options allow.
func (s *sight) allowed() bool { return s.opts.allows(s.OverallTone().Floor, s.OverallTone().Wall) }

// length is that of the route, in pixels.
func (s *sight) length() float64 { return float64(len(s.answer.Route)) / s.Zoom() }

// similar reports whether two lengths could be those of one route.
func similar(a, b float64) bool { return min(a, b) >= 0.85*max(a, b) }

func (p *Picture) judge(ctx context.Context, m *segment.Maze, opts Options) *sight {
	s := &sight{Evidence: p.evidenceOf(m), opts: opts}
	s.Fixed, s.err = opts.fixed(s.Candidates, m.Place)
	for _, at := range opts.points() {
		if s.WayIn(m.Place(at)) == nil {
			s.err = deepInWall(at)
		}
	}
	if s.err == nil {
		s.answer, s.err = decide.Decide(ctx, s.Evidence)
	}
	return s
}

// evidenceOf runs the stages that do not depend on the options, once for each maze.
func (p *Picture) evidenceOf(m *segment.Maze) decide.Evidence {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, known := p.evidence[m]; !known {
		w := walls.Read(m)
		p.evidence[m] = decide.Evidence{Walls: w, Candidates: ends.Find(w, p.sampled()), Bridges: ends.Bridges(w)}
	}
	return p.evidence[m]
}

// candidates returns the likelier ones, in pixels.
func (s *sight) candidates() []ends.Candidate {
	const worthNaming = 0.3
	likely := slices.DeleteFunc(decide.Strongest(s.Candidates), func(c ends.Candidate) bool { return c.Chance() < worthNaming })
	for i := range likely {
		likely[i].At = s.Pixel(likely[i].At)
	}
	return likely
}

// pixels returns the answer's ends in pixels. A given one has not been rounded to a place and back.
func (s *sight) pixels() [2]ends.Candidate {
	pair := s.answer.Ends
	for i, wanted := range [2]End{s.opts.Start, s.opts.End} {
		if pair[i].At = s.Pixel(pair[i].At); wanted.placed {
			pair[i].At = wanted.point
		}
	}
	return pair
}

// reading lays the answer, sure or not, on the picture's own pixels.
func (s *sight) reading(p *picture.Picture) *reading {
	r := &reading{grid: s.Outline(p), candidates: s.candidates(), confidence: s.confidence(), walls: s.Walls}
	a := s.answer
	if a == nil || a.Ends[0].Source == "" {
		s.Lay(r.grid, p, walls.Sure, nil)
		return r
	}
	s.Lay(r.grid, p, a.Level, a.Route)
	r.ends = s.pixels()
	for i, e := range r.ends {
		if e.Source == ends.Opening {
			r.ends[i].At = s.Connect(r.grid, s.Pixel(a.WaysIn[i][len(a.WaysIn[i])-1]), a.WaysIn[i][len(a.WaysIn[i])-1:])
		} else {
			r.ends[i].At = s.Connect(r.grid, e.At, a.WaysIn[i])
		}
	}
	return r
}

// verdict returns the error that is due in place of an answer that is too doubtful.
func (s *sight) verdict(r *reading) error {
	switch a := s.answer; {
	case s.err != nil:
		return s.err
	case a.Confidence >= decide.Threshold:
		return nil
	case a.Doubt == decide.NoMaze || s.Likeness < segment.Likely:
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
