package solve

import (
	"image"
	"math"
	"math/bits"
)

// openRun counts the open cells that follow a cell in the direction of step, up to limit.
func (g *Grid) openRun(from, step image.Point, limit int) int {
	n := 0
	for at := from.Add(step); n < limit && g.Open(at.X, at.Y); at = at.Add(step) {
		n++
	}
	return n
}

// openBetween reports whether every cell is open in the rectangle that has cells a and b at opposite corners.
func (g *Grid) openBetween(a, b image.Point) bool {
	left, right, top, bottom := min(a.X, b.X), max(a.X, b.X), min(a.Y, b.Y), max(a.Y, b.Y)
	if left < 0 || top < 0 || right >= g.Width || bottom >= g.Height {
		return false
	}
	mask := ^uint64(0) << (left & 63)
	for word := left >> 6; word <= right>>6; word, mask = word+1, ^uint64(0) {
		if word == right>>6 {
			mask &= ^uint64(0) >> (63 - right&63)
		}
		for i := top*g.Stride + word; i <= bottom*g.Stride+word; i += g.Stride {
			if g.Bits[i]&mask != mask {
				return false
			}
		}
	}
	return true
}

// openBeside returns how many whole columns, up to limit, are open to one side (-1 or 1) of the upright leg from a to b.
func (g *Grid) openBeside(a, b image.Point, side, limit int) int {
	n := 0
	for x := a.X + side; n < limit && x >= 0 && x < g.Width; x = a.X + side*(n+1) {
		open := ^uint64(0)
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			open &= g.Bits[y*g.Stride+x>>6]
		}
		run, rest := bits.TrailingZeros64(^(open >> (x & 63))), 64-x&63
		if side < 0 {
			run, rest = bits.LeadingZeros64(^(open << (63 - x&63))), x&63+1
		}
		if n += run; run < rest {
			break
		}
	}
	return min(n, limit)
}

// graze is how near a line may pass to a wall's corner before it counts as touching, far above rounding error.
const graze = 1e-6

// inSight reports whether the straight line from a to b touches open cells only.
func (g *Grid) inSight(a, b Point) bool {
	if a.Y > b.Y {
		a, b = b, a
	}
	first, last := a.Cell(), b.Cell()
	if g.openBetween(first, last) {
		return true
	}
	if first.X == last.X || first.Y == last.Y {
		return false
	}
	slope, enters := (b.X-a.X)/(b.Y-a.Y), a.X
	for y := first.Y; y <= last.Y; y++ {
		leaves := b.X
		if y < last.Y {
			leaves = a.X + slope*(float64(y+1)-a.Y)
		}
		left, right := math.Floor(min(enters, leaves)-graze), math.Floor(max(enters, leaves)+graze)
		if !g.openBetween(image.Pt(int(left), y), image.Pt(int(right), y)) {
			return false
		}
		enters = leaves
	}
	return true
}

// wallsAround returns the columns of the nearest walls at or before, and at or after, a cell of the grid's
// width in row y. It looks no further than a word past reach.
func (g *Grid) wallsAround(x, y, reach int) (before, after int) {
	if y < 0 || y >= g.Height {
		return x, x
	}
	row := g.Row(y)
	for before = x; before >= max(x-reach, 0); {
		n := bits.LeadingZeros64(^(row[before>>6] << (63 - before&63)))
		whole := n > before&63
		if before -= n; !whole {
			break
		}
	}
	for after = x; after <= min(x+reach, g.Width-1); {
		n := bits.TrailingZeros64(^(row[after>>6] >> (after & 63)))
		whole := n > 63-after&63
		if after += n; !whole {
			break
		}
	}
	return before, after
}

// roomBeside returns how far it is from p to the nearest wall behind and ahead in the direction of normal, up to reach.
func (g *Grid) roomBeside(p, normal Point, reach float64) (behind, ahead float64) {
	cell := p.Cell()
	behind, ahead = reach*reach, reach*reach
	scan := func(y int) bool {
		dy := float64(y) + 0.5 - p.Y
		if dy*dy >= behind && dy*dy >= ahead {
			return false
		}
		before, after := g.wallsAround(cell.X, y, int(reach)+1)
		for _, x := range [2]int{before, after} {
			way := Point{float64(x) + 0.5 - p.X, dy}
			switch squared, side := way.dot(way), way.dot(normal); {
			case side*side < sideways*squared:
			case side > 0 && squared < ahead:
				ahead = squared
			case side < 0 && squared < behind:
				behind = squared
			}
		}
		return true
	}
	// Rows are taken from the nearest outwards, until they are too far to matter.
	for up, down, i := true, scan(cell.Y), 1; up || down; i++ {
		up, down = up && scan(cell.Y-i), down && scan(cell.Y+i)
	}
	// Those were distances to the middles of cells.
	return math.Sqrt(behind) - 0.5, math.Sqrt(ahead) - 0.5
}

// sideways is the squared sine of the least angle, 30°, at which a wall lies beside a line and not before or after it.
const sideways = 0.25
