package imgmaze

import (
	"cmp"
	"image"
	"math"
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
	// minRoom is the width of a centre room: more than that of a crossroads. One at the very heart needs only minHub.
	minRoom, minHub = 1.7, 1.1
)

// minWing is how many times smaller than the main floor a part cut off from it may be, and still have an opening.
const minWing = 12

// findDoors finds where the outline is floor that leads well into the maze.
func (p *plan) findDoors() {
	floor := sealed(p.bare, int(p.corridor*minDoor/2)).And(p.inside)
	p.rooms, p.main = floor.Components(raster.Sides), -1
	for i, room := range p.rooms.Parts {
		if p.main < 0 || room.Area > p.rooms.Parts[p.main].Area {
			p.main = i
		}
	}
	border := p.inside.Bounds()
	outside := p.inside.Window(border.Inset(-1)).Invert()
	edge := outside.Grown(1).Window(border.Add(image.Pt(1, 1))).And(p.inside)
	deep := p.rooms.Overlaps(p.inside.Clone().AndNot(edge.Grown(p.widths(doorDepth))))
	leadsIn := p.rooms.Select(func(i int) bool {
		return i == p.main || deep[i] > 0 && p.rooms.Parts[i].Area >= p.rooms.Parts[p.main].Area/minWing
	})
	onEdge := p.rooms.Overlaps(edge)
	p.pockets = p.rooms.Select(func(i int) bool { return onEdge[i] > 0 }).AndNot(leadsIn)

	rims, walls, open := leadsIn.And(edge).Components(raster.Corners), p.bare.Clone().Invert(), 0
	for i, rim := range rims.Parts {
		open += rim.Area
		if d := widestOf(slices.Collect(rims.Points(i)), walls, p.widths(ballRadius)); d.width >= minDoor*p.corridor {
			p.doors = append(p.doors, d)
		}
	}
	p.enclosed = share(open, edge.Count()) <= maxOpenShare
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
	if p.rooms == nil {
		return p.floor.Has(cell)
	}
	return p.rooms.At(cell) == p.main
}

// centreRoom returns the middle of a room, wider than the corridors, at the heart of the maze.
func (p *plan) centreRoom() (image.Point, bool) {
	heart, reach := p.heart()
	window := cellAt(heart).Inset(-2 * reach)
	walls, middle := p.bare.Window(window).Invert(), heart.Sub(window.Min)
	var free *raster.Mask
	for radius := p.widths(minHub / 2); radius < reach; radius += 1 + radius/8 {
		wider := walls.Grown(radius).Invert()
		if wider.CountIn(cellAt(middle).Inset(-reach/2)) == 0 {
			break
		}
		free = wider
	}
	if free == nil {
		return image.Point{}, false
	}
	_, nearest := free.Clearance(middle, reach)
	parts := free.Components(raster.Corners)
	room := widestOf(slices.Collect(parts.Points(max(parts.At(nearest), 0))), walls, reach)
	return room.at.Add(window.Min), room.width >= minRoom*p.corridor || room.width >= minHub*p.corridor && distance(room.at, middle) < p.corridor/2
}

// labyrinthGoal returns the dead end farthest from the entrance, if it lies at the heart of the maze.
func (p *plan) labyrinthGoal(entrance image.Point) (image.Point, bool) {
	if p.rooms == nil {
		return image.Point{}, false
	}
	floor := p.rooms.Select(func(i int) bool { return i == p.main })
	last := entrance
	for queue := []image.Point{entrance}; len(queue) > 0; queue = queue[1:] {
		last = queue[0]
		for _, step := range compass[:4] {
			if next := last.Add(step); floor.Has(next) {
				floor.Set(next, false)
				queue = append(queue, next)
			}
		}
	}
	heart, _ := p.heart()
	return last, distance(last, heart) <= 2*(p.corridor+p.wall)
}

// heart returns the middle of the outline, and how far from it a place still counts as central.
func (p *plan) heart() (image.Point, int) {
	var sum image.Point
	n := 0
	for cell := range scatter(p.box, planSamples) {
		if p.holds(cell) {
			sum, n = sum.Add(cell), n+1
		}
	}
	return sum.Div(max(n, 1)), max(min(p.box.Dx(), p.box.Dy())/8, p.widths(2))
}

// findCaps returns the openings that a small drawn loop has shut: places where the floor juts out of the outline.
// Round a corner, a wide circle has no greater share inside the maze than a narrow one; round a cap it has.
func (p *plan) findCaps() []door {
	const (
		near, far = 1.4, 3.5 // the circles' radii, in corridor widths
		maxNear   = 0.45
		minGain   = 0.05
		// At a corner of the maze the gain is slight, but a cap is narrower than any right angle.
		neck, maxNeck = 0.9, 0.27
	)
	shape := traceOutline(p.rooms.Select(func(i int) bool { return i == p.main }), whole(max(p.wall, p.corridor/2))+1)
	insideOn := func(centre image.Point, radius float64) float64 {
		const steps = 72
		n := 0
		for i := range steps {
			if shape.Has(along(centre, 2*math.Pi*float64(i)/steps, radius*(p.corridor+p.wall))) {
				n++
			}
		}
		return share(n, steps)
	}
	var caps []door
	rim := shape.Window(shape.Bounds().Inset(-1)).Shrunk(p.widths(0.3)).Edge().Window(shape.Bounds().Add(image.Pt(1, 1)))
	for cell := range rim.Points() {
		small := insideOn(cell, near)
		if small > maxNear || !p.inMain(cell) {
			continue
		}
		wide := insideOn(cell, far)
		gain := wide - small
		if narrow := insideOn(cell, neck); narrow < maxNeck && wide > narrow {
			gain = max(gain, minGain+wide-narrow)
		}
		i := slices.IndexFunc(caps, func(d door) bool { return distance(d.at, cell) < far*p.corridor })
		switch {
		case gain < minGain:
		case i < 0:
			caps = append(caps, door{cell, gain})
		case gain > caps[i].width:
			caps[i] = door{cell, gain}
		}
	}
	return caps
}
