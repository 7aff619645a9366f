package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// maxSideGaps is the most gaps in a side that is a wall. With more, the maze is cut off there, and they are no openings.
	maxSideGaps = 4
	// boxSamples is enough to measure corridors that are all alike.
	boxSamples = 48
)

// boxPlan reads the commonest kind of maze, a crisp rectangle, from its four sides alone, at no cost for its area.
// It returns nil for any other picture, and for the wrong choice of floor.
func boxPlan(floor *raster.Mask, lightWalls bool) *plan {
	box := floor.Invert().Extent()
	floor.Invert()
	if box.Dx() < 3 || box.Dy() < 3 {
		return nil
	}
	p := &plan{floor: floor, bare: floor, box: box, enclosed: true, lightWalls: lightWalls}
	solid, branching := 0, 0
	for _, s := range sidesOf(box) {
		gaps, open := s.gaps(floor, 0)
		switch {
		case len(gaps) <= maxSideGaps && 2*open < s.length:
			solid++
			p.doors = append(p.doors, gaps...)
			if s.branches(floor, open) {
				branching++
			}
		case !s.corner.Sub(s.inward).In(floor.Bounds()) && len(gaps) > maxSideGaps:
			branching++
		default:
			return nil
		}
	}
	// A frame or a margin is solid too, but no walls branch from it. Only a dark one with an opening, a spiral perhaps, is trusted without.
	if solid < 3 || branching < 3 && (len(p.doors) == 0 || lightWalls) {
		return nil
	}
	p.gauge, _ = measure(floor, box, p.holds, boxSamples)
	for _, d := range p.doors {
		if d.width < minDoor*p.corridor || d.at.In(cellAt(box.Min)) {
			return nil
		}
	}
	return p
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

// wallCroppedSides returns floor with a wall along each side of the picture that cuts through corridors, or nil if none does.
func wallCroppedSides(floor *raster.Mask, g gauge) (walled *raster.Mask) {
	for _, s := range sidesOf(floor.Bounds()) {
		gaps, open := s.gaps(floor, 1)
		gaps = slices.DeleteFunc(gaps, func(d door) bool { return d.width < minDoor*g.corridor })
		if len(gaps) < 3 || 2*open < s.length {
			continue
		}
		if walled == nil {
			walled = floor.Clone()
		}
		walled.Fill(cellAt(s.corner).Union(cellAt(s.corner.Add(s.along.Mul(s.length-1)).Add(s.inward))), false)
	}
	return walled
}

// gaps returns the runs of floor in the line that lies a given depth in from the side, and their total length.
func (s side) gaps(floor *raster.Mask, depth int) (gaps []door, open int) {
	first, run := s.corner.Add(s.inward.Mul(depth)), 0
	for i := 0; i <= s.length; i++ {
		if i < s.length && floor.Has(first.Add(s.along.Mul(i))) {
			run++
		} else if run > 0 {
			gaps = append(gaps, door{first.Add(s.along.Mul(i - 1 - (run-1)/2)), float64(run)})
			open, run = open+run, 0
		}
	}
	return gaps, open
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
