package imgmaze

import (
	"context"
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// course is what a search may walk on, and between which cells.
type course struct {
	// floor is what walk was before its gaps were sealed and its outside barred.
	walk, floor *raster.Mask
	ends        [2]image.Point
}

// sealed returns floor with every gap shut that a brush of this radius cannot pass.
// The floor grows back only half way: growing all the way would let it meet again through a gap in a thin wall.
func sealed(floor *raster.Mask, radius int) *raster.Mask {
	if radius == 0 {
		return floor.Clone()
	}
	return floor.Shrunk(radius).Grown(radius / 2)
}

// Lengths here are in corridor widths.
const (
	// maxSnap is how far a given point may be from the floor.
	maxSnap = 0.5
	// maxDetour is how many times longer than a straight line to the nearest opening the way in may be.
	maxDetour = 3
	// laneRadius is the room left round an end that lies outside, and round its way in.
	laneRadius = 0.6
)

// layCourse bars the outside of walk, which it takes over, and joins each end to what is left.
// floor is the same before any gaps were sealed.
func (s *scene) layCourse(ctx context.Context, floor, walk *raster.Mask, ends [2]end) (*course, error) {
	c := &course{walk: walk, floor: floor}
	var ways [2]solve.Path
	for i, e := range ends {
		var err error
		if ways[i], err = s.wayIn(ctx, floor, walk, e); err != nil {
			return nil, err
		}
		c.ends[i] = ways[i][0]
	}
	apart := math.Inf(1)
	for _, a := range ways[0] {
		for _, b := range ways[1] {
			if !s.holds(a) || !s.holds(b) || ends[0].source == Opening || ends[1].source == Opening {
				apart = min(apart, distance(a, b))
			}
		}
	}
	bothOutside := !s.holds(c.ends[0]) && !s.holds(c.ends[1])
	if apart < 2 && s.enclosed && (bothOutside || len(ways[0])+len(ways[1]) > s.widths(minRoute)) {
		return nil, &UnclearError{Reason: "both ends lie outside the maze, by the same opening", Seen: s.candidates()}
	}
	if s.enclosed {
		lanes := s.lanes(walk, ways, int(min(laneRadius*s.corridor, apart/3-1)))
		s.barOutside(walk)
		ways[0] = append(ways[0], lanes...)
	}
	for _, way := range ways {
		for _, cell := range way {
			walk.Set(cell, true)
		}
	}
	return c, nil
}

// lanes returns the walkable cells outside the maze that lie within radius of the ends' ways in.
func (s *scene) lanes(walk *raster.Mask, ways [2]solve.Path, radius int) (lanes []image.Point) {
	for _, way := range ways {
		for i := 0; i < len(way) && radius > 0; i += radius/2 + 1 {
			for cell := range cells(cellAt(way[i]).Inset(-radius)) {
				if walk.Has(cell) && (!s.holds(cell) || s.inPocket(cell)) {
					lanes = append(lanes, cell)
				}
			}
		}
	}
	return lanes
}

func (p *plan) barOutside(walk *raster.Mask) {
	if p.inside != nil {
		walk.And(p.inside).AndNot(p.pockets)
		return
	}
	walk.Fill(image.Rect(0, 0, walk.Width, p.box.Min.Y), false)
	walk.Fill(image.Rect(0, p.box.Max.Y, walk.Width, walk.Height), false)
	walk.Fill(image.Rect(0, 0, p.box.Min.X, walk.Height), false)
	walk.Fill(image.Rect(p.box.Max.X, 0, walk.Width, walk.Height), false)
}

// unseal gives the corridors their full width back, and leaves only a film across each gap that was sealed.
// Where there was none, the walls are then exactly as read.
func (c *course) unseal(p *plan) {
	if p.enclosed {
		p.barOutside(c.floor)
	}
	c.walk.Swell(c.floor)
}

// search returns a shortest route over the course, which is empty if there is none.
func (c *course) search(ctx context.Context) (solve.Path, error) {
	result, err := solve.Search(ctx, solve.Maze{Grid: asGrid(c.walk), Start: c.ends[0], Goals: c.ends[1:]}, solve.Options{})
	if err != nil {
		return nil, err
	}
	return result.Path, nil
}
