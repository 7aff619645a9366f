package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// A mark is always drawn whole, so it is seated where it hides least: no wall, word or arrow.
const (
	// furthestSeat is how many of its own widths a mark may move along the line, which takes it past a word in an opening.
	furthestSeat = 2.5
	// seatsPerMark is how many places are tried in each of those widths.
	seatsPerMark = 8
	// Shrinking to nothing would be as bad as moving by shrinkCost widths.
	shrinkCost = 4
	// Hiding clutter under all of a mark is as bad as moving it by clutterCost widths, so a hairline is worth the
	// furthest move. Any wall is worse.
	clutterCost = 150
	// clearance is the margin, as a share of a mark's width, that is kept from clutter.
	clearance = 0.1
	// clutterContrast is how far clutter is from the colour round it, as a share of the way from floor to walls.
	clutterContrast = 0.3
	// looksAcross bounds the pixels that are looked at along a large mark.
	looksAcross = 48
	// A mark that is within longestStub of its width from a square corner goes onto it, or the corner would stick out.
	longestStub = 0.75
)

// shrinkSteps are the shares of its size that a mark may take. The last is still wider than the line.
var shrinkSteps = [...]float64{1, 0.85, 0.7}

// seatOnLine moves a mark along a line from its first point, and returns the line from there on.
func (f *Figure) seatOnLine(mark *Mark, points []solve.Point, square bool) []solve.Point {
	size := float64(mark.Bounds.Dx())
	if square && len(points) > 2 && points[0].Distance(points[1]) <= longestStub*size {
		points = points[1:]
	}
	// A third of the line is always left between the two marks.
	furthest, step := min(furthestSeat*size, lineLength(points)/3), math.Ceil(size/seatsPerMark)
	seats, after := []solve.Point{points[0]}, []int{1}
	for i, ahead, passed := 1, step, 0.0; i < len(points) && ahead <= furthest; i++ {
		length := points[i-1].Distance(points[i])
		for ; ahead < passed+length && ahead <= furthest; ahead += step {
			seat, next := points[i-1].Towards(points[i], (ahead-passed)/length), i
			if square && i+1 < len(points) && seat.Distance(points[i]) <= longestStub*size {
				seat, next = points[i], i+1
			}
			seats, after = append(seats, seat), append(after, next)
		}
		passed += length
	}
	best := f.seat(mark, seats)
	return append([]solve.Point{seats[best]}, points[after[best]:]...)
}

// seatNear moves a mark that has no line to follow. It still covers the end of an exact line, and with no route
// it may go its whole width over the floor.
func (f *Figure) seatNear(mark *Mark) {
	centre, size := middle(mark.Bounds), mark.Bounds.Dx()
	var seats []solve.Point
	step := ceilDiv(size, seatsPerMark)
	for offset := range raster.Pixels(raster.Around(image.Point{}, size/step)) {
		offset = offset.Mul(step)
		seat := solve.Point{X: centre.X + float64(offset.X), Y: centre.Y + float64(offset.Y)}
		if offset.In(raster.Around(image.Point{}, size/2)) || !f.solved() && f.floorBetween(centre, seat) {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b solve.Point) int { return int(a.Distance(centre)) - int(b.Distance(centre)) })
	f.seat(mark, seats)
}

// floorBetween reports whether a straight line between two points of the output meets no wall.
func (f *Figure) floorBetween(from, to solve.Point) bool {
	for length, at := from.Distance(to), 0.0; at < length; at++ {
		if cell := f.view.cellAt(from.Towards(to, at/length).Cell()); !f.floor.Open(cell.X, cell.Y) {
			return false
		}
	}
	return true
}

// seat puts a mark at the best of some places, the first being its own, and returns which.
func (f *Figure) seat(mark *Mark, seats []solve.Point) (best int) {
	size, least := float64(mark.Bounds.Dx()), math.Inf(1)
	for i, seat := range seats {
		for _, share := range shrinkSteps {
			cost := seat.Distance(seats[0])/size + shrinkCost*(1-share)
			// Margins of whole pixels keep the mark centred on the line.
			bounds := square(seat, int(size)).Inset(int(size * (1 - share) / 2))
			if cost < least {
				cost += clutterCost * f.hidden(bounds, mark.Round)
			}
			if cost < least {
				best, least, mark.Bounds = i, cost, bounds
			}
		}
	}
	return best
}

// hidden returns the share of a mark's place that is cluttered, plus one and more if it has a wall.
func (f *Figure) hidden(bounds image.Rectangle, round bool) float64 {
	size, centre := float64(bounds.Dx()), middle(bounds)
	within := func(p image.Point, margin float64) bool {
		at := solve.Middle(p)
		if round {
			return at.Distance(centre) < (size+1)/2+margin // with its soft edge
		}
		return max(math.Abs(at.X-centre.X), math.Abs(at.Y-centre.Y)) < size/2+margin
	}
	var seen []color.RGBA
	walls, around, step := 0, bounds.Inset(-int(clearance*size)-1), ceilDiv(bounds.Dx(), looksAcross)
	for y := around.Min.Y; y < around.Max.Y; y += step {
		for x := around.Min.X; x < around.Max.X; x += step {
			p := image.Pt(x, y)
			switch cell := f.view.cellAt(p); {
			case within(p, 0) && (!p.In(image.Rectangle{Max: f.view.size()}) || f.showsWall(cell)):
				walls++
			case within(p, clearance*size) && cell.In(f.floor.Bounds()):
				seen = append(seen, f.colourAt(cell))
			}
		}
	}
	usual, clutter := medianColour(seen), walls
	for _, c := range seen {
		if apart(c, usual) > clutterContrast*f.ground.contrast() {
			clutter++
		}
	}
	return float64(min(walls, 1)) + float64(clutter)/float64(max(len(seen)+walls, 1))
}
