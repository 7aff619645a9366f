// Package generate makes seeded mazes whose ends and routes are known, as pictures or text.
package generate

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// Maze is a generated maze. It does not change, so it is safe for concurrent use.
type Maze struct {
	// Start and End are the pixels in the middle of the markers, the openings or the centre room.
	Start, End image.Point

	options Options
	lattice lattice
	// open has a bit for each side of each cell, set where there is no wall.
	open []uint8
	// ends are the start and the end.
	ends [2]terminus
	// waves bend a freehand maze.
	waves []wave
}

// New makes the maze that the options describe.
func New(ctx context.Context, o Options) (*Maze, error) {
	o = o.withDefaults()
	if err := o.check(); err != nil {
		return nil, err
	}
	m := &Maze{options: o, lattice: newLattice(o)}
	size, limit := m.size(), maxSmoothPixels
	if o.crisp() {
		limit = maxCrispPixels
	}
	if real(size)*imag(size) > limit {
		return nil, fmt.Errorf("a maze of %.0f×%.0f pixels is over the limit of %.0f megapixels", real(size), imag(size), limit/1e6)
	}

	random := rand.New(rand.NewPCG(o.Seed, 0))
	m.open = make([]uint8, m.lattice.cells())
	room := m.clearRoom()
	if err := m.carve(ctx, random, room); err != nil {
		return nil, err
	}
	m.chooseEnds(random, room)
	if err := m.cutAndLoop(ctx, random, room); err != nil {
		return nil, err
	}
	if o.Freehand {
		m.waves = newWaves(random)
	}
	m.Start, m.End = sketch.Pixel(m.spot(m.ends[0])), sketch.Pixel(m.spot(m.ends[1]))
	return m, nil
}

// Options returns the maze's options, with the defaults filled in.
func (m *Maze) Options() Options { return m.options }

// Bounds is the rectangle of the maze's picture.
func (m *Maze) Bounds() image.Rectangle { return image.Rectangle{Max: sketch.Pixel(m.size())} }

// Route returns a route through the fewest cells, as a polyline from Start to End that touches no wall.
// It is nil if there is no route.
func (m *Maze) Route() []image.Point {
	cells := m.path(context.Background())
	if cells == nil {
		return nil
	}
	route := []image.Point{m.Start}
	for i, cell := range cells {
		if i > 0 {
			route = append(route, sketch.Pixel(m.doorway(cell, m.sideTowards(cell, cells[i-1]))))
		}
		route = append(route, sketch.Pixel(m.place(m.lattice.centre(cell))))
	}
	return append(route, m.End)
}
