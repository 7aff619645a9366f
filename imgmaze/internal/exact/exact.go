// Package exact reads a picture as it is drawn, if its every pixel is floor, wall or a compact marker in one plain maze.
package exact

import (
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Maze is a plain one, in pixels. Its floor includes the margin round it.
type Maze struct {
	walls.Grid
	Candidates []ends.Candidate
	// Corridor is the width of one.
	Corridor int
}

// Read returns nil for a picture that it cannot wholly explain. isFloor says which inks may be the floor.
func Read(p *picture.Picture, isFloor func(ink, other picture.RGB) bool) *Maze {
	if !p.Crisp || p.Dark == p.Light {
		return nil
	}
	var others *raster.Mask
	if packed, ok := p.Image.(*raster.Packed); !ok || len(packed.Palette) > 2 {
		others = p.Where(func(c picture.RGB) bool { return c != p.Dark && c != p.Light })
	}
	floor := p.Where(func(c picture.RGB) bool { return c != p.Dark })
	inks := [2]picture.RGB{p.Light, p.Dark}
	// A bare outer wall is trusted only if it is dark, and none at all only in a drawing of single pixels with two markers.
	for wanted := range unwalled + 1 {
		for side, ink := range inks {
			if isFloor(ink, inks[1-side]) && (wanted == branched || wanted == bare && ink == p.Light || wanted == unwalled && others != nil && others.Count() == 2) {
				if m := read(p, floor, others, wanted); m != nil {
					return m
				}
			}
			if floor.Invert(); others != nil {
				floor.Or(others)
			}
		}
	}
	return nil
}

func read(p *picture.Picture, floor, others *raster.Mask, wanted closure) *Maze {
	box := floor.Invert().Extent()
	if floor.Invert(); box.Dx() < 3 || box.Dy() < 3 {
		return nil
	}
	corridor, wall, whole := gauge(floor, box)
	doors, found := findDoors(floor, box)
	if !whole || found != wanted || found == unwalled && corridor > 2 || !isRegular(floor, box, corridor) {
		return nil
	}
	// Walls that were taken for the floor leave too little of it. The gaps of a dashed wall that were taken for corridors
	// leave too much: more than the loops of any maze could open.
	const leastFloor, mostOpened = 0.2, 0.7
	share, perfect := floorShare(floor, box, corridor+wall), float64(corridor)/float64(corridor+wall)
	if share < leastFloor && (others == nil || others.Count() != 2) || corridor > 2 && share > perfect+mostOpened*(1-perfect) {
		return nil
	}
	var gaps, markers []ends.Candidate
	for _, d := range doors {
		if 2*d.width < corridor {
			return nil
		}
		gaps = append(gaps, ends.Candidate{At: d.at, Source: ends.Opening, Gap: 1})
	}
	if others != nil {
		var ok bool
		if markers, ok = markersOf(p, others, floor, corridor); !ok {
			return nil
		}
	}
	m := &Maze{Grid: walls.Grid{Floor: floor, Scale: 1, Box: box, Pitch: float64(corridor + wall)}, Corridor: corridor}
	for _, marker := range markers {
		// One that is far from the maze is a legend or a button.
		if raster.Distance(marker.At, raster.Clamp(marker.At, box)) > m.Pitch {
			return nil
		}
	}
	if m.Candidates = ends.Merge(markers, gaps, m.Pitch); len(m.Candidates) == 1 {
		if room, ok := ends.Room(floor, box, corridor); ok {
			m.Candidates = append(m.Candidates, room)
		} else if goal, ok := ends.Labyrinth(floor, box, m.Candidates[0].At, float64(corridor)); ok {
			m.Candidates = append(m.Candidates, goal)
		}
	}
	return m
}

// WayIn returns the pixels by which one gets from anywhere onto the maze's floor, or nil from deep in a wall.
func WayIn(g *walls.Grid, from image.Point) []image.Point {
	if !g.Floor.Has(from) {
		reach := int(g.Pitch/4) + 1
		away, nearest := g.Floor.Clearance(from, reach)
		if away > float64(reach) {
			return nil
		}
		from = nearest
	}
	if way := g.Floor.WayTo(from, g.Holds); way != nil {
		return way
	}
	return []image.Point{from} // shut out, so there is no route
}
