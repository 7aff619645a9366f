package decide

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Survey answers questions about getting from one place to another, and keeps the answers.
type Survey struct {
	*walls.Walls
	// unjoined weighs a pair of ends that no route joins, against one that a route does.
	unjoined float64
	ways     map[image.Point][]image.Point
	// floods holds the bottleneck to every place from each part of the floor that was asked about.
	floods map[int][]uint8
}

// Survey returns one that knows nothing yet.
func (e Evidence) Survey() *Survey {
	// An end that was misplaced is cut off about this often. The ends of a maze with no route must keep their lead over stray pairs that have one.
	const misplaced, lead = 0.05, 5
	return &Survey{e.Walls, misplaced + lead*e.unsolvable(), map[image.Point][]image.Point{}, map[int][]uint8{}}
}

// Joined weighs two ends by whether a route joins them. It is 0 if either is deep in a wall.
func (s *Survey) Joined(a, b image.Point) float64 {
	// Two ends that lead to the same place are most likely one, seen twice.
	const seenTwice = 0.01
	switch one, other := s.wayIn(a), s.wayIn(b); {
	case one == nil || other == nil:
		return 0
	case last(one) == last(other):
		return seenTwice
	default:
		return max(1-network.Chance(s.bottleneck(last(one), last(other))), s.unjoined)
	}
}

func (s *Survey) wayIn(from image.Point) []image.Point {
	if _, known := s.ways[from]; !known {
		s.ways[from] = s.WayIn(from)
	}
	return s.ways[from]
}

// bottleneck returns the lowest barrier that must be crossed between two places on the floor.
// It is 0 if they are surely joined.
func (s *Survey) bottleneck(from, to image.Point) uint8 {
	part := s.Parts.At(from)
	switch {
	case part == s.Parts.At(to):
		return 0
	case s.floods[s.Parts.At(to)] != nil && s.floods[part] == nil:
		return s.bottleneck(to, from)
	case s.floods[part] == nil:
		s.floods[part] = flood(s.Barrier, from)
	}
	return s.floods[part][s.Barrier.PixOffset(to.X, to.Y)]
}

// detour returns a route's most doubtful place, and the bottleneck between its ends if that were a wall,
// and with it any that is about as doubtful: the route needs them all, and they are no rivals.
func (s *Survey) detour(route []image.Point) (worst image.Point, bottleneck uint8) {
	level := func(p image.Point) uint8 { return s.Barrier.GrayAt(p.X, p.Y).Y }
	worst = slices.MaxFunc(route, func(a, b image.Point) int { return cmp.Compare(level(a), level(b)) })
	blocked := &image.Gray{Pix: slices.Clone(s.Barrier.Pix), Stride: s.Barrier.Stride, Rect: s.Barrier.Rect}
	needed := raster.NewMask(s.Floor.Width, s.Floor.Height)
	for _, p := range route {
		needed.Set(p, level(p) > max(walls.Sure, level(worst)-network.Unit/2))
	}
	for p := range needed.Grown(s.Pitches(1)).AndNot(s.Floor).Points() {
		blocked.Pix[blocked.PixOffset(p.X, p.Y)] = walls.Impassable
	}
	to := last(route)
	return worst, flood(blocked, route[0])[blocked.PixOffset(to.X, to.Y)]
}

// pitchesAbove returns how much of a route lies where the barrier is at least a level.
func (s *Survey) pitchesAbove(route []image.Point, level uint8) (pitches float64) {
	for _, p := range route {
		if s.Barrier.GrayAt(p.X, p.Y).Y >= level {
			pitches += 1 / s.Pitch
		}
	}
	return pitches
}

// flood returns, for each place, the highest barrier on the lowest way to it.
func flood(barrier *image.Gray, from image.Point) []uint8 {
	reached := slices.Repeat([]uint8{walls.Impassable}, len(barrier.Pix))
	var waiting [walls.Impassable][]int32
	first := barrier.PixOffset(from.X, from.Y)
	reached[first], waiting[walls.Sure] = walls.Sure, []int32{int32(first)}
	for level := range waiting {
		for stack := &waiting[level]; len(*stack) > 0; {
			at := int((*stack)[len(*stack)-1])
			*stack = (*stack)[:len(*stack)-1]
			// The impassable rim keeps these within the picture.
			for _, next := range [...]int{at - barrier.Stride, at + barrier.Stride, at - 1, at + 1} {
				if height := max(barrier.Pix[next], uint8(level)); height < reached[next] {
					reached[next], waiting[height] = height, append(waiting[height], int32(next))
				}
			}
		}
	}
	return reached
}
