package imgmaze

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// wayIn returns the cells from an end to the nearest place where a search can take over. They cross no wall.
func (s *scene) wayIn(ctx context.Context, floor, walk *raster.Mask, e end) (solve.Path, error) {
	at, err := s.snap(floor, e)
	if err != nil {
		return nil, err
	}
	outside := s.enclosed && !s.holds(at)
	if walk.Has(at) && !outside && !s.inPocket(at) {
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
		if window != floor.Bounds() {
			continue
		}
		if pixel := s.canvas.pixel(at); e.source == Given {
			return nil, badEnd(fmt.Sprintf("the point %d,%d is outside the maze, and no opening leads in", pixel.X, pixel.Y))
		}
		return nil, s.unclear(nil)
	}
}

// snap returns the cell of the floor that is nearest to an end.
func (s *scene) snap(floor *raster.Mask, e end) (image.Point, error) {
	reach, pixel := max(s.widths(maxSnap), 2), s.canvas.pixel(e.at)
	if e.source != Given {
		reach = max(s.widths(1), whole(s.wall)) + 1
	}
	away, nearest := floor.Clearance(e.at, reach)
	switch {
	case away > float64(reach) && e.source == Given:
		return e.at, badEnd(fmt.Sprintf("the point %d,%d is deep in a wall", pixel.X, pixel.Y))
	case away > float64(reach):
		return e.at, &UnclearError{Reason: fmt.Sprintf("the end at %d,%d is not on the floor", pixel.X, pixel.Y), Seen: s.candidates()}
	case away == 0 || s.holds(nearest):
		return nearest, nil
	}
	// From within the outer wall, the way is inward.
	for cell := range cells(cellAt(e.at).Inset(-reach)) {
		if floor.Has(cell) && s.holds(cell) && (!s.holds(nearest) || distance(cell, e.at) < distance(nearest, e.at)) {
			nearest = cell
		}
	}
	return nearest, nil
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
