package imgmaze

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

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
	if apart < 2 && s.enclosed && !s.holds(c.ends[0]) && !s.holds(c.ends[1]) || apart < 2 && s.enclosed && len(ways[0])+len(ways[1]) > s.widths(minRoute) {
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
				if walk.Has(cell) && !s.holds(cell) {
					lanes = append(lanes, cell)
				}
			}
		}
	}
	return lanes
}

func (p *plan) barOutside(walk *raster.Mask) {
	if p.inside != nil {
		walk.And(p.inside)
		return
	}
	walk.Fill(image.Rect(0, 0, walk.Width, p.box.Min.Y), false)
	walk.Fill(image.Rect(0, p.box.Max.Y, walk.Width, walk.Height), false)
	walk.Fill(image.Rect(0, 0, p.box.Min.X, walk.Height), false)
	walk.Fill(image.Rect(p.box.Max.X, 0, walk.Width, walk.Height), false)
}

// wayIn returns the cells from an end to the nearest place where a search can take over. They cross no wall.
func (s *scene) wayIn(ctx context.Context, floor, walk *raster.Mask, e end) (solve.Path, error) {
	at, reach := e.at, max(s.widths(maxSnap), 1)
	if e.source != Given {
		reach = max(s.widths(1), whole(s.wall)) + 1
	}
	if !floor.Has(at) {
		away, nearest := floor.Clearance(at, reach)
		if pixel := s.canvas.pixel(at); away > float64(reach) && e.source == Given {
			return nil, badEnd(fmt.Sprintf("the point %d,%d is deep in a wall", pixel.X, pixel.Y))
		} else if away > float64(reach) {
			return nil, &UnclearError{Reason: fmt.Sprintf("the end at %d,%d is not on the floor", pixel.X, pixel.Y), Seen: s.candidates()}
		}
		at = nearest
		// From within the outer wall, the way is inward.
		for cell := range cells(cellAt(e.at).Inset(-reach)) {
			if floor.Has(cell) && s.holds(cell) && !s.holds(nearest) && (at == nearest || distance(cell, e.at) < distance(at, e.at)) {
				at = cell
			}
		}
	}
	outside := s.enclosed && !s.holds(at)
	if walk.Has(at) && !outside && (e.marker == nil || s.main == nil || !s.inPocket(at)) {
		return solve.Path{at}, nil
	}
	gate, ok := s.nearestGate(at)
	byCap := ok && (outside || s.inPocket(at)) && s.isCap(gate) && distance(gate.at, at) < nearDoor*s.corridor+spanOf(e)
	// The search widens in steps, because the way in is nearly always short.
	for radius := s.widths(2) + whole(spanOf(e)) + 2; ; radius *= 4 {
		window := cellAt(at).Inset(-radius).Intersect(floor.Bounds())
		way, err := s.wayWithin(ctx, window, floor, walk, at)
		if err == nil && ok && outside && float64(len(way)) > maxDetour*(distance(gate.at, at)+s.corridor+spanOf(e)) {
			return nil, &UnclearError{Reason: "an end lies outside the maze, and the opening beside it seems shut", Seen: s.candidates()}
		}
		if err != nil || way != nil {
			return way, err
		}
		if byCap {
			return solve.Path{gate.at}, nil
		}
		if !outside && !s.inPocket(at) {
			return solve.Path{at}, nil
		}
		if pixel := s.canvas.pixel(at); window == floor.Bounds() && e.source == Given {
			return nil, badEnd(fmt.Sprintf("the point %d,%d is outside the maze, and no opening leads in", pixel.X, pixel.Y))
		} else if window == floor.Bounds() {
			return nil, s.unclear(nil)
		}
	}
}

func spanOf(e end) float64 {
	if e.marker == nil {
		return 0
	}
	return e.marker.span()
}

func (s *scene) isCap(gate door) bool {
	return !slices.ContainsFunc(s.doors, func(d door) bool { return d.at == gate.at })
}

// inPocket reports whether a cell lies in a bay of the outline: outside the walls, though the ball could not reach it.
func (p *plan) inPocket(cell image.Point) bool {
	return p.enclosed && p.pockets != nil && p.pockets.Has(cell)
}

// wayWithin searches a window for the nearest walkable cell inside the maze, and returns nil if there is none.
func (s *scene) wayWithin(ctx context.Context, window image.Rectangle, floor, walk *raster.Mask, from image.Point) (solve.Path, error) {
	// Away from the end itself the way keeps to sealed floor, so that it cannot slip through a nick.
	near, passable := cellAt(from).Inset(-s.widths(1)), walk.Window(window)
	for cell := range cells(near.Intersect(window)) {
		passable.Set(cell.Sub(window.Min), floor.Has(cell))
	}
	target := walk.Window(window)
	switch {
	case !s.enclosed:
	case s.inside != nil:
		target.And(s.inside.Window(window)).AndNot(s.pockets.Window(window))
	default:
		box := raster.NewMask(window.Dx(), window.Dy())
		box.Fill(s.box.Sub(window.Min), true)
		target.And(box)
	}
	maze := solve.Maze{Grid: asGrid(passable), Start: from.Sub(window.Min)}
	for cell := range target.Edge().Points() {
		maze.Goals = append(maze.Goals, cell)
	}
	if len(maze.Goals) == 0 {
		return nil, nil
	}
	result, err := solve.Search(ctx, maze, solve.Options{})
	if err != nil || len(result.Path) == 0 {
		return nil, err
	}
	for i := range result.Path {
		result.Path[i] = result.Path[i].Add(window.Min)
	}
	return result.Path, nil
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
