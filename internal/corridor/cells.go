package corridor

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A cell is one tile of a tiling that was laid on a drawing, in pixels.
type cell struct {
	centre point
	sides  []side
	// radius reaches its corners.
	radius float64
	// cramped is set if some of its floor may be missing, under a marker or where a reader's outline cuts into the maze.
	cramped bool
	// square is its column and row, from anywhere, if it is a square.
	square *image.Point
}

// apothem is the distance to its nearest side.
func (c cell) apothem() float64 {
	least := c.radius
	for _, s := range c.sides {
		least = min(least, cmplx.Abs(s.marks[1]-c.centre))
	}
	return least
}

type side struct {
	// across is the neighbour, or none.
	across int32
	// marks lie along it, clear of the walls at its ends.
	marks [3]point
}

// corner returns the side's first end for 0, and its other for 1.
func (s side) corner(end float64) point {
	return sketch.Between(s.marks[0], s.marks[2], (end-markShares[0])/(markShares[2]-markShares[0]))
}

// markShares place a side's marks. Walls as thick as the corridors leave only the middle half.
var markShares = [3]float64{0.36, 0.5, 0.64}

const (
	// mostMisfits is the share of sides that may be neither wall nor doorway, in a worn drawing of the right tiling.
	mostMisfits = 0.04
	// leastCover is the share of the floor that the cells must take up.
	leastCover = 0.93
	// slack is how many pixels an outer wall may stand off its side.
	slack = 1.5
	// These shares of the way from a side to the centre are past the thickest wall but short of a marker, and past a hairline.
	deep, shallow = 0.55, 0.1
)

// planOfCells looks through each side of the cells. It also returns the share of them that are misfits,
// which is 1 if the cells do not cover the floor.
func (f *field) planOfCells(cells []cell) (*plan, float64) {
	if !f.isCovered(cells) {
		return nil, 1
	}
	p, sides, misfits := &plan{floor: f.floor}, 0, 0
	var gaps []int32
	openSides, rimFits := f.openSides(cells), true
	for i, c := range cells {
		footing, roomy := f.footing(c.centre, c.apothem())
		if cells[i].cramped = !roomy || anyWithin(f.markers, c.centre, c.apothem()); !roomy { // in the wrong tiling, walls run through cells
			misfits++
		}
		c, spot := cells[i], p.add(raster.Clamp(sketch.Pixel(footing), f.floor.Bounds()))
		if c.square != nil {
			p.squares = append(p.squares, *c.square)
		}
		for _, s := range c.sides {
			if s.across > spot {
				continue
			}
			passable := f.clearMarks(c, s, cells)
			// An outer wall as thin as the slack may miss some marks.
			if sides++; passable%len(s.marks) != 0 && (s.across != none || f.wall > 2*slack || f.open(c.inside(s, -slack))) {
				misfits++
			}
			if s.across == none && passable < len(s.marks) {
				rimFits = rimFits && passable == 0 && f.isSnug(c, s)
			}
			switch {
			case slices.Contains(openSides, s):
				p.exits = append(p.exits, spot)
			case passable <= 1:
			case s.across != none:
				p.ways = append(p.ways, [2]int32{s.across, spot})
			case !f.open(s.corner(0)) && !f.open(s.corner(1)):
				gaps = append(gaps, spot)
			}
		}
	}
	if rimFits { // an outer wall that wavers off its side looks like a gap
		p.exits = append(p.exits, gaps...)
	}
	f.joinOpenings(p, cells, openSides)
	f.findRooms(p, cells)
	var corner image.Point
	for _, square := range p.squares {
		corner = image.Pt(min(corner.X, square.X), min(corner.Y, square.Y))
	}
	for i := range p.squares {
		p.squares[i] = p.squares[i].Sub(corner)
	}
	return p, float64(misfits) / float64(sides)
}

// isCovered reports whether nearly all the floor is within reach of a cell's centre.
func (f *field) isCovered(cells []cell) bool {
	if len(cells) == 0 {
		return false
	}
	covered := f.floor.Clone()
	for _, c := range cells {
		for dy := -c.radius; dy <= c.radius; dy++ {
			reach := complex(math.Sqrt(c.radius*c.radius-dy*dy), 0)
			row := c.centre + complex(0, dy)
			covered.Fill(image.Rectangle{sketch.Pixel(row - reach), sketch.Pixel(row + reach + 1 + 1i)}.Intersect(covered.Bounds()), false)
		}
	}
	return 1-float64(covered.Count())/f.area >= leastCover
}

// clearMarks counts the marks through which one can walk from a cell to its neighbour, or out to its side's middle line.
func (f *field) clearMarks(c cell, s side, cells []cell) (passable int) {
	for _, mark := range s.marks {
		from, to := c.approach(mark), mark
		if s.across != none {
			to = cells[s.across].approach(mark)
		}
		if f.sight(from, to) == 1 && f.open(to) {
			passable++
		}
	}
	return passable
}

// approach returns where a walk through a mark ends in a cell.
func (c cell) approach(mark point) point {
	if c.cramped {
		return sketch.Between(mark, c.centre, shallow)
	}
	return sketch.Between(mark, c.centre, deep)
}

// isSnug reports whether a wall stands on its side, and not well inside the cell.
func (f *field) isSnug(c cell, s side) bool {
	return f.open(c.inside(s, f.wall/2+slack))
}

// inside returns the point that is some pixels in from the middle of a side.
func (c cell) inside(s side, pixels float64) point {
	return sketch.Between(s.marks[1], c.centre, pixels/cmplx.Abs(s.marks[1]-c.centre))
}
