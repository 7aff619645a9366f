package generate

import (
	"iter"
	"math"
	"math/cmplx"
	"math/rand/v2"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// Edge is one side of one cell, in the picture's coordinates.
type Edge struct {
	Line []sketch.Point
	// Wall is false for a doorway or an opening.
	Wall bool
	// Outer edges make up the outline, and run clockwise.
	Outer bool
}

// Edges yields each edge once, for callers that draw the maze themselves.
func (m *Maze) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for cell := range m.open {
			across, sides := m.lattice.neighbours(cell)
			for side, neighbour := range across[:sides] {
				if neighbour < cell && !yield(Edge{m.line(cell, side), !m.isOpen(cell, side), neighbour == outside}) {
					return
				}
			}
		}
	}
}

// A wave is one ripple in a freehand maze. Together they bend the whole plane, so walls that meet still meet.
type wave struct {
	crest, sway sketch.Point
	phase       float64
}

const (
	waveCount = 8
	// waveSlope bounds how far one wave squeezes a corridor.
	waveSlope = 0.07
	// waveRoom is the border, in lattice units, that keeps the bent outline in the picture.
	waveRoom = waveCount * waveSlope / minWaveNumber
	// Wavelengths are from about two to six cells.
	minWaveNumber, maxWaveNumber = 1.0, 3.5
)

func newWaves(random *rand.Rand) []wave {
	angle := func() float64 { return 2 * math.Pi * random.Float64() }
	waves := make([]wave, waveCount)
	for i := range waves {
		number := minWaveNumber + (maxWaveNumber-minWaveNumber)*random.Float64()
		waves[i] = wave{cmplx.Rect(number, angle()), cmplx.Rect(waveSlope/number, angle()), angle()}
	}
	return waves
}

// pitch is the lattice's unit in pixels.
func (m *Maze) pitch() float64 { return float64(m.options.Corridor + m.options.Wall) }

// origin is where the lattice's top left corner lies in the picture.
func (m *Maze) origin() sketch.Point {
	border := float64(*m.options.Margin) + float64(m.options.Wall)/2
	if m.options.Freehand {
		border += waveRoom * m.pitch()
	}
	return complex(border, border)
}

// size is the picture's width and height.
func (m *Maze) size() sketch.Point {
	size := sketch.Scale(m.lattice.extent(), m.pitch()) + 2*m.origin()
	return complex(math.Ceil(real(size)), math.Ceil(imag(size)))
}

// place takes a point from the lattice to the picture.
func (m *Maze) place(p sketch.Point) sketch.Point {
	bent := p
	for _, w := range m.waves {
		bent += sketch.Scale(w.sway, math.Sin(sketch.Dot(p, w.crest)+w.phase))
	}
	return m.origin() + sketch.Scale(bent, m.pitch())
}

// line returns a cell's side in the picture.
func (m *Maze) line(cell, side int) []sketch.Point {
	line := m.lattice.side(cell, side)
	if a, b := line[0], line[1]; m.options.Freehand && len(line) == 2 {
		line = []sketch.Point{a, sketch.Between(a, b, 0.25), sketch.Between(a, b, 0.5), sketch.Between(a, b, 0.75), b}
	}
	for i, p := range line {
		line[i] = m.place(p)
	}
	return line
}

// doorway returns the middle of a cell's side in the picture.
func (m *Maze) doorway(cell, side int) sketch.Point {
	return m.place(midpoint(m.lattice.side(cell, side)))
}

func midpoint(line []sketch.Point) sketch.Point {
	return (line[len(line)/2] + line[(len(line)-1)/2]) / 2
}
