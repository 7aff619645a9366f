package imgmaze

import (
	"context"
	"image"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
)

// A viewer keeps what the stages have made of one part of a picture.
type viewer struct {
	*segment.Segmenter
	picture  *picture.Picture
	mu       sync.Mutex
	evidence map[*segment.Maze]decide.Evidence
}

func newViewer(p *picture.Picture, box image.Rectangle) *viewer {
	return &viewer{Segmenter: segment.New(p, box), picture: p, evidence: map[*segment.Maze]decide.Evidence{}}
}

// A sight is what the network saw of a maze, and the answer that it led to.
type sight struct {
	*walls.Walls
	found []ends.Candidate
	opts  Options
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

func (s *sight) hasRoute() bool { return s.answer != nil && len(s.answer.Route) > 0 }

const (
	// An answer that is less sure than convincing gets a second look.
	convincing = 0.85
	// Walls that cover thickShare of a maze could be its corridors. From a reversal of hinted, the network says as much.
	thickShare, hinted = 0.35, 0.06
	// An answer on such walls is weighed against the negative's unless it is beyondDoubt.
	beyondDoubt = 0.95
)

// see runs the stages on one maze. What it returns is unfinished if the context has ended.
func (v *viewer) see(ctx context.Context, m *segment.Maze, opts Options) *sight {
	s := v.study(ctx, m, opts)
	// The network also reads thin walls better where they are dark.
	if !s.allowed() || !s.OverallTone().HasLightFloor() || m.Reversal > hinted || m.WallShare > thickShare && s.confidence() < beyondDoubt {
		if m, _ := v.Negative(ctx, m); m != nil {
			s = s.or(v.study(ctx, m, opts))
		}
	}
	return s
}

// study judges a maze, after a closer look if it needs one.
func (v *viewer) study(ctx context.Context, m *segment.Maze, opts Options) *sight {
	s := v.judge(ctx, m, opts)
	if s.confidence() < convincing || !s.hasRoute() || s.answer.Unread() {
		if closer, _ := v.Closer(ctx, m); closer != nil {
			// Two looks that differ on whether there is a route are no proof that there is none.
			if again := v.judge(ctx, closer, opts); !s.hasRoute() || again.hasRoute() {
				return again
			}
		}
	}
	return s
}

// or chooses between a sight and that of the negative.
func (s *sight) or(negative *sight) *sight {
	var better bool
	switch {
	case s.allowed() != negative.allowed():
		better = negative.allowed()
	case s.answer == nil || negative.answer == nil:
		better = negative.answer != nil
	case s.OverallTone().HasLightFloor() == negative.OverallTone().HasLightFloor():
		better = !s.OverallTone().HasLightFloor()
	default:
		better = decide.ChooseSide(s.answer, negative.answer) == negative.answer
	}
	if better {
		return negative
	}
	return s
}

// allowed reports whether the side that was taken for the floor is one that the options allow.
func (s *sight) allowed() bool { return s.opts.allows(s.OverallTone().Floor, s.OverallTone().Wall) }

func (v *viewer) judge(ctx context.Context, m *segment.Maze, opts Options) *sight {
	e := v.evidenceOf(m)
	if len(opts.Strokes) > 0 {
		e = decide.Gather(e.Corrected(paint(opts.Strokes, e.Barrier.Rect, m.Zoom(), m.Place)), v.picture)
	}
	s := &sight{Walls: e.Walls, found: e.Candidates, opts: opts}
	e.Fixed, s.err = opts.fixed(e.Candidates, m.Place)
	for _, at := range opts.points() {
		if s.WayIn(m.Place(at)) == nil {
			s.err = deepInWall(at)
		}
	}
	if s.err == nil {
		s.answer, s.err = decide.Decide(ctx, e)
	}
	return s
}

// evidenceOf runs the stages that do not depend on the options, once for each maze.
func (v *viewer) evidenceOf(m *segment.Maze) decide.Evidence {
	v.mu.Lock()
	defer v.mu.Unlock()
	if _, known := v.evidence[m]; !known {
		v.evidence[m] = decide.Gather(walls.Read(m), v.picture)
	}
	return v.evidence[m]
}

// candidates returns the likelier ones, in pixels.
func (s *sight) candidates() []ends.Candidate {
	const worthNaming = 0.3
	likely := slices.DeleteFunc(decide.Strongest(s.found), func(c ends.Candidate) bool { return c.Chance() < worthNaming })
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
		s.Lay(r.grid, p, s.Floor, nil)
		return r
	}
	s.Lay(r.grid, p, a.Floor, a.Route)
	r.ends = s.pixels()
	for i, e := range r.ends {
		r.ends[i].At = s.Connect(r.grid, e.At, a.WaysIn[i])
	}
	return r
}
