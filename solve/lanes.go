package solve

import (
	"context"
	"image"
	"math/bits"
)

// lanes are the columns, and then the rows, on which a shortest route of straight moves may need to turn.
//
// A leg on any other line can slide to either side at no cost in breaks, so a search need stop only where two
// lanes meet. In wide, straight corridors those are the corners of each room.
type lanes [2][]bool

// findLanes takes the lines that hold an end, run along a wall, or cross one as the lines beside them cannot.
func findLanes(ctx context.Context, m Maze) (lanes, error) {
	g := m.Grid
	l := lanes{make([]bool, g.Width), make([]bool, g.Height)}
	for _, end := range append([]image.Point{m.Start}, m.Goals...) {
		l[0][end.X], l[1][end.Y] = true, true
	}
	for _, step := range directions[:4] {
		g.eachFacing(ctx, step, func(cell image.Point) { l[abs(step.Y)][along(cell, image.Pt(abs(step.X), abs(step.Y)))] = true })
	}
	for _, step := range directions[:4] {
		side := image.Pt(abs(step.Y), abs(step.X))
		// Each line's latest crossing is kept, as its two neighbours ask for it too.
		type crossing struct {
			from      image.Point
			thickness int
		}
		lines := l[side.Y]
		known := make([]crossing, len(lines))
		for i := range known {
			known[i].from.X = -1
		}
		thickness := func(from image.Point) int {
			c := &known[along(from, side)]
			if c.from != from {
				*c = crossing{from, m.crossing(from, step)}
			}
			return c.thickness
		}
		// slides reports whether a crossing has its like, or open floor, on the line beside it.
		slides := func(beside image.Point, want int) bool {
			if next := beside.Add(step); g.Open(next.X, next.Y) {
				return g.openBetween(beside, beside.Add(step.Mul(want+1)))
			}
			return thickness(beside) == want
		}
		g.eachFacing(ctx, step, func(cell image.Point) {
			if lane := &lines[along(cell, side)]; !*lane {
				t := thickness(cell)
				*lane = t > 0 && (!slides(cell.Sub(side), t) || !slides(cell.Add(side), t))
			}
		})
	}
	return l, ctx.Err()
}

func abs(n int) int { return max(n, -n) }

// eachFacing calls do for each open cell that has a wall one straight step away, row by row, until the context is done.
func (g *Grid) eachFacing(ctx context.Context, step image.Point, do func(cell image.Point)) {
	word := func(i, y int) uint64 {
		if i < 0 || i >= g.Stride || y < 0 || y >= g.Height {
			return 0
		}
		return g.Bits[y*g.Stride+i]
	}
	for y := 0; y < g.Height && ctx.Err() == nil; y++ {
		for i, open := range g.Row(y) {
			ahead := word(i, y+step.Y)
			if step.X > 0 {
				ahead = open>>1 | word(i+1, y)<<63
			} else if step.X < 0 {
				ahead = open<<1 | word(i-1, y)>>63
			}
			for facing := open &^ ahead; facing != 0; facing &= facing - 1 {
				do(image.Pt(i<<6+bits.TrailingZeros64(facing), y))
			}
		}
	}
}

// strides holds, for each straight direction and each line across it, how many steps it is to the next lane.
type strides [4][]int32

func (l lanes) strides() *strides {
	var s strides
	for axis, lines := range l {
		ahead, back := make([]int32, len(lines)), make([]int32, len(lines))
		for i, j := 1, len(lines)-2; j >= 0; i, j = i+1, j-1 {
			if back[i] = 1; !lines[i-1] {
				back[i] += back[i-1]
			}
			if ahead[j] = 1; !lines[j+1] {
				ahead[j] += ahead[j+1]
			}
		}
		s[axis], s[axis+2] = ahead, back
	}
	return &s
}

// from returns the steps to the next lane from an open cell whose next is open too.
func (s *strides) from(p image.Point, direction int) int32 {
	if direction%2 == 0 {
		return s[direction][p.X]
	}
	return s[direction][p.Y]
}

// spread gives each cell between lanes the credit of the one before it, which it is joined to if it is open.
func (l lanes) spread(b *board) {
	for y, isLane := range l[1] {
		first := b.cell(image.Pt(0, y))
		row := b.credit[first:][:len(l[0])]
		if !isLane {
			copy(row, b.credit[first-b.stride:])
			continue
		}
		for x := 1; x < len(row); x++ {
			if !l[0][x] {
				row[x] = row[x-1]
			}
		}
	}
}
