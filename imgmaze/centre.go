package imgmaze

import (
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// minRoom is the width of a centre room, in corridor widths: more than that of a crossroads. One at the very heart needs only minHub.
const minRoom, minHub = 1.7, 1.1

// soleRoom is the share of a centre room's width that no other place reaches.
const soleRoom = 0.95

// centreRoom returns the middle of a room, wider than the corridors, at the heart of the maze.
func (p *plan) centreRoom() (middleOfRoom image.Point, width float64) {
	heart, reach := p.heart()
	window := cellAt(heart).Inset(-2 * reach)
	walls, middle := p.bare.Window(window).Invert(), heart.Sub(window.Min)
	// A word or a picture may stand in the room.
	pieces := walls.Components(raster.Corners)
	walls = pieces.Select(func(i int) bool {
		return pieces.Parts[i].Span() >= p.widths(widest) || !pieces.Parts[i].Bounds.In(cellAt(middle).Inset(-p.widths(widest)))
	})
	var free *raster.Mask
	for radius := p.widths(minHub / 2); radius < reach; radius += 1 + radius/8 {
		wider := walls.Grown(radius).Invert()
		if wider.CountIn(cellAt(middle).Inset(-reach*3/4)) == 0 {
			break
		}
		free = wider
	}
	if free == nil {
		return image.Point{}, 0
	}
	_, nearest := free.Clearance(middle, reach)
	parts := free.Components(raster.Corners)
	room := widestOf(slices.Collect(parts.Points(max(parts.At(nearest), 0))), walls, reach)
	if room.width < minRoom*p.corridor && (room.width < minHub*p.corridor || distance(room.at, middle) >= p.corridor/2 || !p.isRound(heart)) {
		return image.Point{}, 0
	}
	// A maze with loops has clearings everywhere.
	clearings := p.bare.Shrunk(int(room.width * soleRoom / 2))
	clearings.Fill(cellAt(room.at.Add(window.Min)).Inset(-whole(room.width)), false)
	if room.width >= minRoom*p.corridor && p.main != nil && clearings.And(p.inside.Shrunk(whole(room.width/2))).Overlap(p.main) > 0 {
		return image.Point{}, 0
	}
	return room.at.Add(window.Min), room.width
}

// isRound reports whether the outline is about as far from its heart in every direction.
func (p *plan) isRound(heart image.Point) bool {
	const directions, minRatio = 16, 0.8
	radii := make([]float64, directions)
	for i := range radii {
		for p.holds(along(heart, 2*math.Pi*float64(i)/directions, radii[i])) {
			radii[i]++
		}
	}
	return slices.Min(radii) >= minRatio*slices.Max(radii)
}

// labyrinthGoal returns the dead end farthest from the entrance, if it lies at the heart of the maze.
func (p *plan) labyrinthGoal(entrance image.Point) (image.Point, bool) {
	if p.main == nil {
		return image.Point{}, false
	}
	floor := p.main.Clone()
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
