package render

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/solve"
)

// openDoorways returns a copy of the grid with each break opened, and the cells that each takes up.
// A break is one cell wide and hugs a corner, so unless exact is set it is widened to a doorway that
// the line can pass through the middle of.
func openDoorways(grid *solve.Grid, path solve.Path, breaks []solve.Path, exact bool) (*solve.Grid, []image.Rectangle) {
	floor := *grid
	floor.Bits = slices.Clone(grid.Bits)
	var doorways []image.Rectangle
	for _, cells := range breaks {
		first := slices.Index(path, cells[0])
		before, after := path[first-1], path[first+len(cells)]
		path = path[first+len(cells)-1:]

		doorway := cellRect(cells[0]).Union(cellRect(cells[len(cells)-1]))
		if !exact {
			doorway = widen(grid, doorway, before, after)
		}
		for y := doorway.Min.Y; y < doorway.Max.Y; y++ {
			for x := doorway.Min.X; x < doorway.Max.X; x++ {
				floor.Set(x, y, true)
			}
		}
		doorways = append(doorways, doorway)
	}
	return &floor, doorways
}

func cellRect(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

// widen grows a doorway to both sides while there is floor before and after it, until it is as wide as the corridors.
func widen(grid *solve.Grid, doorway image.Rectangle, before, after image.Point) image.Rectangle {
	side := image.Pt(1, 0)
	if before.Y == after.Y {
		side = image.Pt(0, 1)
	} else if before.X != after.X {
		return doorway
	}
	room := min(grid.Corridor(solve.Path{before}), grid.Corridor(solve.Path{after})) - 1
	open := func(p image.Point) bool { return grid.Open(p.X, p.Y) }
	strip, reach := doorway, [2]image.Point{}
	for grew := true; grew; {
		grew = false
		for i, step := range [2]image.Point{side, side.Mul(-1)} {
			if next := reach[i].Add(step); room > 0 && open(before.Add(next)) && open(after.Add(next)) {
				doorway, reach[i], grew = doorway.Union(strip.Add(next)), next, true
				room--
			}
		}
	}
	return doorway
}
