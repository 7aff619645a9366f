package corridor

import (
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// terms is how many a cubic in x and y has.
const terms = 10

// A warp takes a tiling's units to pixels, by a cubic.
type warp struct {
	weights [terms]point
	// halfWall is how far a wall's face is from the side that it stands on.
	halfWall float64
}

// warpSpan is the units in which the cubic is taken, about the radius of a maze, so that its terms are alike in size.
const warpSpan = 20

func termsAt(p point) [terms]float64 {
	x, y := real(p)/warpSpan, imag(p)/warpSpan
	return [terms]float64{1, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y}
}

func newWarp(origin, unit point, wall float64) warp {
	return warp{weights: [terms]point{origin, warpSpan * unit, warpSpan * unit * 1i}, halfWall: wall / 2}
}

func (w warp) at(p point) (pixel point) {
	for i, term := range termsAt(p) {
		pixel += sketch.Scale(w.weights[i], term)
	}
	return pixel
}

// unit is about how many pixels one is.
func (w warp) unit() float64 { return cmplx.Abs(w.weights[1]) / warpSpan }

// skew is 0 for a warp that keeps shapes, and 1 for one that flattens them.
func (w warp) skew() float64 {
	return cmplx.Abs(w.weights[1]*1i-w.weights[2]) / cmplx.Abs(w.weights[1]*1i+w.weights[2])
}

// A sighting is a wall's face, in pixels, that was met on the way out through the middle of a side.
type sighting struct {
	side, face, outward point
}

// fitted returns the warp that best puts the sides on the walls, by least squares.
func (w warp) fitted(walls []sighting) warp {
	const (
		unknowns = 2*terms + 1
		// A wall that is off by outlier units counts half, and one much farther is hardly believed.
		outlier = 0.25
		// Each term is held where it was with a stiffness, in sightings, so that a small patch is not bent by noise.
		// The terms that bend are held harder, as only a wide patch can tell them.
		stiffness, bendStiffness = 0.002, 0.3
		// The first straight unknowns are those of 1, x and y.
		straight = 2 * 3
		rounds   = 3
	)
	unit := w.unit()
	for range rounds {
		var system [unknowns][unknowns + 1]float64
		for _, s := range walls {
			var row [unknowns + 1]float64
			for i, term := range termsAt(s.side) {
				row[2*i], row[2*i+1] = term*real(s.outward), term*imag(s.outward)
			}
			off := sketch.Dot(s.face-w.at(s.side), s.outward) + w.halfWall
			row[unknowns-1], row[unknowns] = -1, off
			belief := 1 / (1 + math.Pow(off/(outlier*unit), 4))
			for i := range system {
				for j, value := range row {
					system[i][j] += belief * row[i] * value
				}
			}
		}
		for i := range system {
			system[i][i] += stiffness
			if i >= straight && i < 2*terms {
				system[i][i] += bendStiffness
			}
		}
		// Gauss-Jordan elimination, which needs no pivoting as the system is positive definite.
		for i := range system {
			for j := range system {
				if ratio := system[j][i] / system[i][i]; j != i {
					for k := range system[j] {
						system[j][k] -= ratio * system[i][k]
					}
				}
			}
		}
		change := func(i int) float64 { return system[i][unknowns] / system[i][i] }
		for i := range w.weights {
			w.weights[i] += complex(change(2*i), change(2*i+1))
		}
		w.halfWall += change(unknowns - 1)
	}
	return w
}
