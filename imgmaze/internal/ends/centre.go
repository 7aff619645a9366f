package ends

import (
	"context"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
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

// rooms weighs what the network takes for centre rooms by what it is too short-sighted to know: whether they lie in the middle.
func rooms(w *walls.Walls, space *raster.Mask) []Candidate {
	// The odds are multiplied by central within middle of the maze's width from its centre, and otherwise by elsewhere.
	const middle, central, elsewhere = 0.07, 6, 0.1
	found := peaks(w, network.Room, Centre)
	for i, room := range found {
		by := elsewhere
		if raster.Distance(room.At, raster.Middle(w.Bounds)) < middle*float64(max(w.Bounds.Dx(), w.Bounds.Dy()))+w.Pitch/2 {
			by = central
		}
		found[i].Room = scaleOdds(room.Room, by)
	}
	// A room too large for the network to see as one is taken for the outside, or holds a picture.
	// It has the chance unseen within one share of the maze's width from the middle, and otherwise offCentre.
	const leastSpace, mostRooms, share, unseen, offCentre = 1.2, 3, 5, 0.7, 0.3
	parts := space.Shrunk(w.Pitches(leastSpace)).Components(raster.Corners).Parts
	if len(parts) > mostRooms {
		return found
	}
	floor := w.LargeParts(walls.Bay)
	for _, part := range parts {
		room := Candidate{At: raster.Middle(part.Bounds), Source: Centre, Room: offCentre}
		if raster.Distance(room.At, raster.Middle(w.Bounds)) < float64(min(w.Bounds.Dx(), w.Bounds.Dy()))/share {
			room.Room = unseen
		}
		reach := part.Span()/2 + w.Pitches(leastSpace)
		if i := slices.IndexFunc(found, func(c Candidate) bool { return raster.Distance(c.At, room.At) < float64(reach) }); i >= 0 && found[i].Room >= room.Room {
			continue
		}
		if away, nearest := floor.Clearance(room.At, reach); away <= float64(reach) {
			room.At = nearest
			found = append(found, room)
		}
	}
	return found
}

// openSpace returns what is no wall of the maze: its floor, any art on that, and what the network takes for holes in it.
func openSpace(w *walls.Walls) *raster.Mask {
	const art = 0.5 // pitches; a picture in a hole breaks it up by lines of up to twice this
	islands := w.Floor.Clone().Invert().Components(raster.Corners)
	space := islands.Select(func(i int) bool { return islands.Parts[i].Span() > w.Pitches(walls.Artwork) }).Invert()
	return space.Or(w.Region.Clone().AndNot(raster.AtLeast(w.Fine[network.Inside], network.Even)).Closed(w.Pitches(art)))
}
