// Package segment finds a maze in a picture, and has the network look at it at the size that suits it best.
package segment

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Segmenter keeps what the network has seen of one picture. It is safe for concurrent use.
type Segmenter struct {
	// Bounds is the part of the picture that is looked at.
	Bounds  image.Rectangle
	picture *picture.Picture
	mu      sync.Mutex
	seen    map[shot][]*Maze
}

// New returns a Segmenter that has seen nothing yet.
func New(p *picture.Picture, bounds image.Rectangle) *Segmenter {
	return &Segmenter{Bounds: bounds, picture: p, seen: map[shot][]*Maze{}}
}

// surveySides are the longer sides at which the whole picture is searched, until a maze is seen well.
var surveySides = [...]float64{320, 704, 1536}

const (
	// At maxSurveyZoom even corridors of one pixel are plain to see, so a closer survey would add nothing.
	maxSurveyZoom = 3
	// A survey need not be followed by a closer one if mazes of this quality cover this share of the picture.
	goodQuality, goodShare = 0.62, 0.1
	// Likely is the likeness from which a region is taken for a maze.
	Likely = 0.7
	// A region with less than one minorShare of the largest one's area is an ornament.
	minorShare = 12
	// A maze is shown about idealSide places across, so long as its pitch stays within these.
	idealSide, leastPitch, mostPitch = 320, 15, 20
	// legiblePitch is the least that its finest part should have.
	legiblePitch = 13.5
	// maxPlaces bounds the time and memory of one look.
	maxPlaces = 12e6
	// A look of more than costlyPlaces is taken only for a region of at least promising likeness, and is not repeated.
	costlyPlaces, promising = 2.5e6, 0.55
	// margin is how many pitches round a maze are shown too, for the words and arrows there.
	margin = 5
	// A look is repeated, up to maxFocusing times in all, if its zoom turns out to be wrong by more than zoomSlack.
	maxFocusing, zoomSlack = 3, 1.3
)

// Find returns the picture's mazes, the most prominent first. Its only error is the context's.
func (s *Segmenter) Find(ctx context.Context) (found []*Maze, err error) {
	all := s.Bounds
	for _, side := range surveySides {
		zoom := side / float64(max(all.Dx(), all.Dy()))
		regions, err := s.look(ctx, shot{part: all, zoom: zoom})
		if err != nil {
			return nil, err
		}
		for _, region := range major(regions) {
			if slices.ContainsFunc(found, func(m *Maze) bool { return m.quality() >= goodQuality && region.liesIn(m) }) {
				continue
			}
			mazes, err := s.focus(ctx, region, maxFocusing)
			if err != nil {
				return nil, err
			}
			found = append(found, mazes...)
		}
		found = distinct(found)
		covered := 0.0
		for _, m := range found {
			if m.quality() >= goodQuality {
				covered += m.pixelArea()
			}
		}
		if zoom >= maxSurveyZoom || covered >= goodShare*float64(all.Dx())*float64(all.Dy()) {
			break
		}
	}
	return found, nil
}

// distinct sorts mazes by their prominence, and keeps only the first of any that overlap.
func distinct(mazes []*Maze) (kept []*Maze) {
	slices.SortStableFunc(mazes, func(a, b *Maze) int { return cmp.Compare(b.prominence(), a.prominence()) })
	for _, m := range mazes {
		if !slices.ContainsFunc(kept, func(k *Maze) bool { return m.liesIn(k) || k.liesIn(m) }) {
			kept = append(kept, m)
		}
	}
	return kept
}

// Nearest returns the maze that some given ends lie in or beside, or the first if there are no ends.
func Nearest(mazes []*Maze, ends []image.Point) *Maze {
	claim := func(m *Maze) float64 {
		away := 0.0
		for _, p := range ends {
			place := m.Place(p)
			away += raster.Distance(place, raster.Clamp(place, m.Bounds)) / m.Pitch
		}
		return m.prominence() / (1 + away*away)
	}
	return slices.MaxFunc(mazes, func(a, b *Maze) int { return cmp.Compare(claim(a), claim(b)) })
}

// Puzzles returns the first maze and its equals on the page: not the unlikely ones, nor a miniature that shows the answer.
func Puzzles(mazes []*Maze) []*Maze {
	// A miniature has less than this share of the first maze's pitch and width.
	const miniature = 0.6
	first := mazes[0]
	return slices.DeleteFunc(slices.Clone(mazes), func(m *Maze) bool {
		small := m.Pitch/m.Zoom() < miniature*first.Pitch/first.Zoom() && m.pixelArea() < miniature*miniature*first.pixelArea()
		return m != first && (small || m.quality() < goodQuality || m.pixelArea() < first.pixelArea()/minorShare)
	})
}

// major returns the largest of some regions, and any others that are likely mazes and no mere ornaments.
func major(regions []*Maze) []*Maze {
	return slices.DeleteFunc(slices.Clone(regions), func(m *Maze) bool {
		return m != regions[0] && (m.Likeness < Likely || m.area < regions[0].area/minorShare)
	})
}

// focus looks at a region until its zoom and its bounds have settled. It may vanish, or turn out to be several mazes.
func (s *Segmenter) focus(ctx context.Context, m *Maze, looks int) (settled []*Maze, err error) {
	next, whole := s.frame(m), m.pixels(1).Intersect(s.Bounds).In(m.Part)
	if off := next.zoom / m.Zoom(); looks == 0 || whole && max(off, 1/off) <= zoomSlack {
		return []*Maze{m}, nil
	}
	if next.places() > costlyPlaces && m.Likeness < promising {
		return nil, nil
	}
	if !whole {
		next.part = s.Bounds
		next.zoom = min(next.zoom, affordable(next.part))
	}
	parts, err := s.again(ctx, m, next)
	for _, part := range major(parts) {
		mazes, err := s.focus(ctx, part, looks-1)
		if err != nil {
			return nil, err
		}
		settled = append(settled, mazes...)
	}
	return settled, err
}

// frame returns the shot that suits a maze.
func (s *Segmenter) frame(m *Maze) shot {
	cells := float64(max(m.Bounds.Dx(), m.Bounds.Dy())) / m.Pitch
	part := m.pixels(margin).Intersect(s.Bounds)
	pitch := min(max(idealSide/cells, leastPitch, legiblePitch*m.Pitch/m.Finest), mostPitch)
	return shot{part: part, zoom: min(m.Zoom()*pitch/m.Pitch, affordable(part))}
}

func affordable(part image.Rectangle) float64 {
	return math.Sqrt(maxPlaces / (float64(part.Dx()) * float64(part.Dy())))
}

// Negative looks at a maze with dark and light swapped. It returns nil if the maze vanishes.
func (s *Segmenter) Negative(ctx context.Context, m *Maze) (*Maze, error) {
	return largest(s.again(ctx, m, shot{part: m.pixels(margin).Intersect(s.Bounds), zoom: m.Zoom(), negative: true}))
}

// Closer looks at a maze larger, and blends in what was seen of it before. It returns nil if the maze vanishes, or is too large.
func (s *Segmenter) Closer(ctx context.Context, m *Maze) (*Maze, error) {
	const closer = 1.3
	next := shot{m.pixels(margin).Intersect(s.Bounds), m.Zoom() * closer, m.Negative, m.View}
	if next.places() > closer*closer*costlyPlaces {
		return nil, nil
	}
	return largest(s.again(ctx, m, next))
}

// again returns the regions of a new shot that are m or parts of it, largest first.
func (s *Segmenter) again(ctx context.Context, m *Maze, next shot) ([]*Maze, error) {
	if next.part.Empty() {
		return nil, nil
	}
	regions, err := s.look(ctx, next)
	return slices.DeleteFunc(slices.Clone(regions), func(other *Maze) bool { return !other.liesIn(m) && !m.liesIn(other) }), err
}

// largest returns the first of some regions, or nil.
func largest(regions []*Maze, err error) (*Maze, error) {
	if len(regions) == 0 {
		return nil, err
	}
	return regions[0], nil
}

func (s *Segmenter) look(ctx context.Context, at shot) ([]*Maze, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if mazes, seen := s.seen[at]; seen {
		return mazes, nil
	}
	v := at.develop(s.picture)
	maps, err := network.Run(ctx, at.input(v))
	if err != nil {
		return nil, err
	}
	v.Fine, v.Coarse = maps.Fine, maps.Coarse
	if at.after != nil {
		v.blend(at.after)
	}
	s.seen[at] = mazesIn(v)
	return s.seen[at], nil
}
