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
