package imgmaze

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// door is an opening in the outer wall.
type door struct {
	at    image.Point
	width float64
}

// Lengths here are in corridor widths.
const (
	// minDoor is wider than a nick in the outer wall.
	minDoor = 0.35
	// sameDoor is the distance within which two gaps that join are one opening with something standing in it.
	sameDoor = 3.5
	// doorDepth is how far in an opening leads, and a notch in a ragged outline does not.
	doorDepth = 3.0
)

// maxOpenShare of an outer wall may be openings. With more, there is no outer wall to speak of.
const maxOpenShare = 0.3

// minWing is how many times smaller than the main floor a part cut off from it may be, and still have an opening.
const minWing = 16

// findDoors finds where the outline is floor that leads well into the maze.
func (p *plan) findDoors(corridors *raster.Mask) {
	floor := sealed(p.bare, int(p.corridor*minDoor/2)).And(p.inside)
	rooms := floor.Components(raster.Sides)
	areas := []int{0, 0}
	for _, room := range rooms.Parts {
		areas = append(areas, room.Area)
	}
	slices.SortFunc(areas, func(a, b int) int { return b - a })
	main := slices.IndexFunc(rooms.Parts, func(room raster.Part) bool { return room.Area == areas[0] })
	p.largest = [2]float64{share(areas[0], floor.Count()), share(areas[1], floor.Count())}

	border := p.inside.Bounds()
	outside := p.inside.Window(border.Inset(-1)).Invert()
	edge := outside.Grown(1).Window(border.Add(image.Pt(1, 1))).And(p.inside)
	// A part that is cut off from the rest has an opening too, unless it is only a bay in the outline: shallow, small or wide.
	onEdge, narrow := rooms.Overlaps(edge), rooms.Overlaps(corridors)
	p.main = rooms.Select(func(i int) bool {
		area := rooms.Parts[i].Area
		return i == main || area >= max(onEdge[i], p.widths(1))*p.widths(doorDepth) && area >= areas[0]/minWing && 4*narrow[i] > 3*area
	})
	p.pockets = rooms.Select(func(i int) bool { return onEdge[i] > 0 }).AndNot(p.main)

	rims, walls := p.main.Clone().And(edge).Components(raster.Corners), p.bare.Clone().Invert()
	for i, rim := range rims.Parts {
		p.open += rim.Area
		if d := widestOf(slices.Collect(rims.Points(i)), walls, p.widths(ballRadius)); d.width >= minDoor*p.corridor {
			p.doors = append(p.doors, d)
		}
	}
	p.enclosed = share(p.open, edge.Count()) <= maxOpenShare
	slices.SortStableFunc(p.doors, func(a, b door) int { return cmp.Compare(b.width, a.width) })
	for i := 0; i < len(p.doors); i++ {
		d := p.doors[i]
		rest := slices.DeleteFunc(p.doors[i+1:], func(e door) bool {
			window := cellAt(d.at).Inset(-p.widths(sameDoor))
			if !e.at.In(window) {
				return false
			}
			near := floor.Window(window).Components(raster.Sides)
			return near.At(d.at.Sub(window.Min)) == near.At(e.at.Sub(window.Min))
		})
		p.doors = p.doors[:i+1+len(rest)]
	}
	// Along a side with no wall, they are corridors that the edge has cut off.
	if len(p.doors) > maxSideGaps {
		clear(p.pockets.Bits)
	}
}

// widestOf returns the place, among a sample of cells, with the most room round it.
func widestOf(places []image.Point, walls *raster.Mask, limit int) (widest door) {
	const tries = 48
	for i := 0; i < len(places); i += len(places)/tries + 1 {
		if room, _ := walls.Clearance(places[i], limit); 2*room-1 > widest.width {
			widest = door{places[i], 2*room - 1}
		}
	}
	return widest
}

// inMain reports whether a cell is on the floor that makes up most of the maze.
func (p *plan) inMain(cell image.Point) bool {
	if p.main == nil {
		return p.floor.Has(cell)
	}
	return p.main.Has(cell)
}
