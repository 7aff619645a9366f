package exact

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// A door is a gap in a side of the box.
type door struct {
	at    image.Point
	width int
}

// maxSideGaps is the most gaps in a side that is a wall. With more, the maze is cut off there, and they are no doors.
const maxSideGaps = 4

// findDoors reads a rectangular maze from its four sides alone, at no cost for its area.
// It fails for any other picture, and for the wrong choice of floor.
func findDoors(floor *raster.Mask, box image.Rectangle) (doors []door, ok bool) {
	solid, branching := 0, 0
	for _, s := range sidesOf(box) {
		gaps, open := s.gaps(floor, 0)
		switch {
		case len(gaps) <= maxSideGaps && 2*open < s.length:
			solid++
			if slices.ContainsFunc(gaps, func(d door) bool { return s.isGutter(floor, d) }) {
				return nil, false
			}
			doors = append(doors, gaps...)
			if s.branches(floor, open) {
				branching++
			}
		case !s.corner.Sub(s.inward).In(floor.Bounds()) && len(gaps) > maxSideGaps:
			branching++
		default:
			return nil, false
		}
	}
	for _, corner := range [...]image.Point{box.Min, {box.Max.X - 1, box.Min.Y}, {box.Min.X, box.Max.Y - 1}, box.Max.Sub(image.Pt(1, 1))} {
		if floor.Has(corner) && solid == 4 {
			return nil, false // its two sides would each count it as a door
		}
	}
	// A frame or a margin is solid too, but no walls branch from it. Nor do they from a spiral's, but that has a door.
	if solid < 3 || branching < 3 && (len(doors) != 1 || branching == 0) {
		return nil, false
	}
	return doors, true
}

// side is one side of a box.
type side struct {
	corner, along, inward image.Point
	length, depth         int
}

func sidesOf(box image.Rectangle) [4]side {
	last := box.Max.Sub(image.Pt(1, 1))
	return [...]side{
		{box.Min, image.Pt(1, 0), image.Pt(0, 1), box.Dx(), box.Dy()},
		{box.Min, image.Pt(0, 1), image.Pt(1, 0), box.Dy(), box.Dx()},
		{image.Pt(box.Min.X, last.Y), image.Pt(1, 0), image.Pt(0, -1), box.Dx(), box.Dy()},
		{image.Pt(last.X, box.Min.Y), image.Pt(0, 1), image.Pt(-1, 0), box.Dy(), box.Dx()},
	}
}

// gaps returns the runs of floor in the line that lies a given depth in from the side, and their total length.
func (s side) gaps(floor *raster.Mask, depth int) (gaps []door, open int) {
	first, run := s.corner.Add(s.inward.Mul(depth)), 0
	for i := 0; i <= s.length; i++ {
		if i < s.length && floor.Has(first.Add(s.along.Mul(i))) {
			run++
		} else if run > 0 {
			gaps = append(gaps, door{first.Add(s.along.Mul(i - 1 - (run-1)/2)), run})
			open, run = open+run, 0
		}
	}
	return gaps, open
}

// isGutter reports whether a gap runs straight through the box, as that between two mazes does.
func (s side) isGutter(floor *raster.Mask, d door) bool {
	for depth := range s.depth {
		if !floor.Has(d.at.Add(s.inward.Mul(depth))) {
			return false
		}
	}
	return true
}

// branches reports whether inner walls meet the side: just inside it, the floor comes in several runs.
func (s side) branches(floor *raster.Mask, openInWall int) bool {
	for depth := 1; depth < s.depth/2; depth++ {
		if gaps, open := s.gaps(floor, depth); open != openInWall {
			return len(gaps) > 1 && 4*open > s.length
		}
	}
	return false
}
