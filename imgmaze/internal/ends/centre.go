package ends

import (
	"context"
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// Room returns the one place near the middle of a box where the floor is much wider than a corridor, if there is just one.
func Room(floor *raster.Mask, box image.Rectangle, corridor int) (room Candidate, ok bool) {
	middle := raster.Around(raster.Middle(box), min(box.Dx(), box.Dy())/5+2*corridor).Intersect(box)
	// Corridors that cross leave no room for a brush of twice their width.
	rooms := floor.Window(middle).Shrunk(corridor)
	rooms.Keep(rooms.Bounds().Inset(corridor))
	parts := rooms.Components(raster.Corners).Parts
	if len(parts) != 1 {
		return room, false
	}
	return Candidate{At: raster.Middle(parts[0].Bounds).Add(middle.Min), Source: Centre, Room: 1}, true
}

// Labyrinth returns the place that is farthest along the floor from an entrance,
// if it lies in the middle of the box and most of the floor leads there, as in a spiral.
func Labyrinth(floor *raster.Mask, box image.Rectangle, entrance image.Point, corridor float64) (goal Candidate, ok bool) {
	// The goal is within central of the box's width from its middle, and the way to it covers onTheWay of the floor.
	const central, onTheWay, chance = 0.15, 0.6, 0.9
	inside := floor.Clone()
	inside.Keep(box)
	// The search stops only when it has seen all, so it has no error.
	found, _ := solve.Search(context.Background(), solve.Maze{Grid: (*solve.Grid)(inside), Start: entrance}, solve.Options{Record: true})
	if found == nil || len(found.Visits) == 0 {
		return goal, false
	}
	last := found.Visits[len(found.Visits)-1]
	goal = Candidate{At: image.Pt(int(last.X), int(last.Y)), Source: Centre, Room: chance}
	return goal, raster.Distance(goal.At, raster.Middle(box)) < central*float64(box.Dx())+corridor &&
		float64(last.Distance)*corridor > onTheWay*float64(len(found.Visits))
}
