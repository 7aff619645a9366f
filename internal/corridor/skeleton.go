package corridor

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// leastPocket is how far a branch must reach past the open floor at its fork, in corridors, to be a dead end.
	// The corner of a bend reaches a quarter, and a square pocket three quarters.
	leastPocket = 0.5
	// Forks that are less than oneCrossing apart, in pitches, are one. So are the sides of a speck.
	oneCrossing = 0.6
	// A line of longWay pitches between two such forks goes round something.
	longWay = 2
	// leastRoom is the clearance, in corridors, that a separate piece of floor needs somewhere to be more than a sliver.
	leastRoom = 0.3
)

// planOfSkeleton takes each pixel of the floor's middle lines for a spot.
func (f *field) planOfSkeleton() *plan {
	lines := f.thinned()
	f.prune(lines)
	p, numbers := &plan{floor: f.floor}, map[image.Point]int32{}
	pieces := f.floor.Components(raster.Sides)
	roomy, spotsIn := make([]bool, len(pieces.Parts)), make([]float32, len(pieces.Parts))
	for at := range lines.Points() {
		piece := pieces.At(at)
		roomy[piece], spotsIn[piece] = roomy[piece] || f.clearance(sketch.Middle(at)) > leastRoom*f.corridor, spotsIn[piece]+1
	}
	for at := range lines.Points() {
		piece := pieces.At(at)
		if !roomy[piece] {
			continue
		}
		numbers[at] = p.add(at)
		p.areas = append(p.areas, float32(pieces.Parts[piece].Area)/spotsIn[piece])
		for _, next := range around(lines, at) {
			if earlier, ok := numbers[next]; ok {
				p.ways = append(p.ways, [2]int32{earlier, numbers[at]})
			}
		}
	}
	for _, fork := range p.spots {
		if len(around(lines, fork)) < 3 {
			continue
		}
		for _, next := range around(lines, fork) {
			line := follow(lines, fork, next)
			if end := line[len(line)-1]; len(around(lines, end)) > 2 && raster.Distance(fork, end) < oneCrossing*f.pitch() && float64(len(line)) < longWay*f.pitch() {
				for _, at := range line {
					p.together = append(p.together, [2]int32{numbers[fork], numbers[at]})
				}
			}
		}
	}
	p.exits = p.spotsNear(f.openings...)
	return p
}

func around(lines *raster.Mask, p image.Point) (next []image.Point) {
	for _, step := range sideSteps {
		if lines.Has(p.Add(step)) {
			next = append(next, p.Add(step))
		}
	}
	return next
}

// follow returns a line from one pixel, through the next, to its tip or the first fork.
func follow(lines *raster.Mask, from, next image.Point) []image.Point {
	line := []image.Point{from, next}
	for {
		ahead := around(lines, line[len(line)-1])
		if len(ahead) != 2 {
			return line
		}
		line = append(line, ahead[1-slices.Index(ahead, line[len(line)-2])])
	}
}

// thinned wears the floor away from the walls inwards, keeping what joins anything and the tips of lines.
func (f *field) thinned() *raster.Mask {
	lines := f.floor.Clone()
	left := slices.Collect(f.floor.Points())
	slices.SortStableFunc(left, func(a, b image.Point) int { return cmp.Compare(f.away[f.index(a)], f.away[f.index(b)]) })
	for before := 0; before != len(left); {
		before = len(left)
		left = slices.DeleteFunc(left, func(p image.Point) bool {
			spare := isSpare(lines, p)
			lines.Set(p, !spare)
			return spare
		})
	}
	return lines
}

// isSpare reports whether a pixel is no tip, and its neighbours are joined to each other without it.
func isSpare(lines *raster.Mask, p image.Point) bool {
	neighbours, joins := 0, 0
	for i, step := range sideSteps {
		if turned := sideSteps[(i+1)%len(sideSteps)]; lines.Has(p.Add(step)) {
			if neighbours++; lines.Has(p.Add(turned)) && lines.Has(p.Add(step).Add(turned)) {
				joins++
			}
		}
	}
	return neighbours > 1 && neighbours-joins == 1
}

// prune removes the branches that lead only into a corner or a nick in a wall.
func (f *field) prune(lines *raster.Mask) {
	for {
		var twigs []image.Point
		for tip := range lines.Points() {
			next := around(lines, tip)
			if len(next) != 1 {
				continue
			}
			line := follow(lines, tip, next[0])
			fork, reach := line[len(line)-1], 0.0
			for _, at := range line {
				reach = max(reach, raster.Distance(at, fork)+f.clearance(sketch.Middle(at)))
			}
			if len(around(lines, fork)) > 2 && reach-f.clearance(sketch.Middle(fork)) < leastPocket*f.corridor {
				twigs = append(twigs, line[:len(line)-1]...)
			}
		}
		if twigs == nil {
			return
		}
		for _, at := range twigs {
			lines.Set(at, false)
		}
	}
}
