package wear

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A plan is a maze before it is drawn. Its unit of length is the pitch: a corridor plus a wall.
type plan struct {
	cells []cell
	edges []edge
	// room holds the cells of the centre room, if there is one, the middle one first.
	room []int
	// tile is the side of a cell where whole cells are the walls, and otherwise 0.
	tile float64
	// square is set while the cells are upright squares.
	square bool
}

type cell struct {
	at    point
	use   use
	edges []int
}

type use int

const (
	floor  use = iota
	solid      // a tile of wall
	hole       // left out, within the maze
	absent     // left out, beyond the outline
)

type edge struct {
	generate.Border
	open bool
}

// beyond is the number of what lies past the tiling.
const beyond = -1

func (e edge) across(from int) int { return e.Cells[0] + e.Cells[1] - from }

func (p *plan) use(c int) use {
	if c == beyond {
		return absent
	}
	return p.cells[c].use
}

// isOuter reports whether an edge has the maze on one side only.
func (p *plan) isOuter(e edge) bool { return p.use(e.Cells[0]) < hole != (p.use(e.Cells[1]) < hole) }

func (p *plan) isInner(e edge) bool { return p.use(e.Cells[0]) == floor && p.use(e.Cells[1]) == floor }

func tiling(shape generate.Shape, columns, rows int, unit float64) *plan {
	centres, borders := generate.Tiling(shape, columns, rows)
	p := &plan{cells: make([]cell, len(centres)), square: shape == generate.Square}
	for i, b := range borders {
		p.edges = append(p.edges, edge{Border: b})
		for _, c := range b.Cells {
			if c != beyond {
				p.cells[c].at, p.cells[c].edges = centres[c], append(p.cells[c].edges, i)
			}
		}
	}
	p.move(func(at point) point { return times(at, unit) })
	return p
}

func (p *plan) move(to func(point) point) {
	for i := range p.cells {
		p.cells[i].at = to(p.cells[i].at)
	}
	for _, e := range p.edges {
		for i, at := range e.Line {
			e.Line[i] = to(at)
		}
	}
}

// bend is move for a mapping that curves straight lines.
func (p *plan) bend(to func(point) point) {
	for i, e := range p.edges {
		p.edges[i].Line = divided(e.Line, 0.3)
	}
	p.move(to)
	p.square = false
}

func (p *plan) bounds() box {
	var points []point
	for _, e := range p.edges {
		if p.isOuter(e) {
			points = append(points, e.Line...)
		}
	}
	return boxOf(points...)
}

// area returns the shape of the cells that keep accepts.
func (p *plan) area(keep func(c int) bool) (s shape) {
	for i, c := range p.cells {
		if keep(i) {
			for _, e := range c.edges {
				s = append(s, polygon(append([]point{c.at}, p.edges[e].Line...)...)...)
			}
		}
	}
	return s
}

// nearest returns the cell of floor that is nearest to a place.
func (p *plan) nearest(to point) (best int) {
	least := math.Inf(1)
	for i, c := range p.cells {
		if away := sketch.Dot(c.at-to, c.at-to); c.use == floor && away < least {
			best, least = i, away
		}
	}
	return best
}

// flood returns the cells that can be reached from one, nearest first, and for each the edge by which it was reached.
func (p *plan) flood(from int, passable func(edge) bool) (reached []int, by map[int]int) {
	reached, by = []int{from}, map[int]int{from: beyond}
	for i := 0; i < len(reached); i++ {
		for _, e := range p.cells[reached[i]].edges {
			next := p.edges[e].across(reached[i])
			if _, seen := by[next]; !seen && p.isInner(p.edges[e]) && passable(p.edges[e]) {
				reached, by[next] = append(reached, next), e
			}
		}
	}
	return reached, by
}

// route returns the line of a shortest way between two cells and the edges that it passes, or nil if there is none.
func (p *plan) route(from, to int) (line []point, edges []int) {
	_, by := p.flood(to, func(e edge) bool { return e.open })
	if _, joined := by[from]; !joined {
		return nil, nil
	}
	for c := from; c != to; c = p.edges[by[c]].across(c) {
		line, edges = append(line, p.cells[c].at, midpoint(p.edges[by[c]].Line)), append(edges, by[c])
	}
	return append(line, p.cells[to].at), edges
}

// keepConnected gives a new use to the floor that is cut off from its largest part.
func (p *plan) keepConnected(rest use) {
	var largest map[int]int
	seen := make([]bool, len(p.cells))
	for i, c := range p.cells {
		if c.use == floor && !seen[i] {
			reached, by := p.flood(i, func(edge) bool { return true })
			for _, r := range reached {
				seen[r] = true
			}
			if len(by) > len(largest) {
				largest = by
			}
		}
	}
	for i, c := range p.cells {
		if _, kept := largest[i]; c.use == floor && !kept {
			p.cells[i].use = rest
		}
	}
}

// newPlan returns a maze about n pitches across, with no ends yet.
func newPlan(d *dice, n int, withRoom bool) *plan {
	rows := max(2, int(float64(n)*pick(d, 1, 1, d.between(0.55, 1.4))))
	if d.tame {
		rows = n
	}
	var p *plan
	switch {
	case !d.has(oneMaterial) && d.effect(tiled, 0.2):
		return newTiles(d, n, rows, withRoom)
	case n >= 5 && d.effect("round", 0.17):
		p = tiling(generate.Round, n+1, n+1, 1)
		p.room = []int{0}
		if withRoom && n >= 9 && d.chance(0.6) {
			p.clearRoom(d, p.cells[0].at, pick(d, 1.6, 1.6, 2.6), true)
		}
		p.carve(d, 0.4)
		if d.effect("polygonal", 0.25) {
			p.flattenSides(pick(d, 4, 6, 6, 8))
		}
		p.distort(d)
		return p
	case min(n, rows) >= 5 && d.effect("hexagonal", 0.12):
		p = tiling(generate.Hexagonal, n*5/6, rows, 0.82)
	case min(n, rows) >= 5 && d.effect("triangular", 0.07):
		p = tiling(generate.Triangular, n*5/6, rows, 0.95)
	default:
		p = tiling(generate.Square, n, rows, 1)
	}
	if min(n, rows) >= 8 && d.effect("shaped", 0.33) {
		p.cutOut(d)
	}
	if withRoom && min(n, rows) >= 5 {
		b := p.bounds()
		p.clearRoom(d, b.middle()+d.jitter(b.span()*pick(d, 0, 0, 0.3)), d.between(0.9, max(1.1, float64(min(n, rows))/5.5)), d.chance(0.3))
	}
	p.carve(d, 0.12)
	p.distort(d)
	return p
}

// cutOut leaves out cells, to give the maze another outline than its tiling's.
func (p *plan) cutOut(d *dice) {
	b := p.bounds()
	origin, notch, bite := d.jitter(1000), complex(d.between(0.3, 0.8), d.between(0.3, 0.8)), pick(d, 1.0, -1)
	// Places run from -1-1i to 1+1i.
	leaveOut := pick(d,
		func(at point) bool { return cmplx.Abs(at) > 1 },
		func(at point) bool { return math.Abs(real(at))+math.Abs(imag(at))/2 > 1 },
		func(at point) bool { return math.Abs(real(at))+math.Abs(imag(at)) > 1.1 },
		func(at point) bool { return cmplx.Abs(at) > 0.45+0.9*cloud(origin+2*sketch.Unit(at+1e-9)) },
		func(at point) bool { return math.Abs(real(at)) > real(notch) && math.Abs(imag(at)) > imag(notch) },
		func(at point) bool {
			return math.Abs(real(at)) > real(notch) && math.Abs(imag(at)) > imag(notch) && bite*real(at)*imag(at) > 0
		},
		func(at point) bool { return bite*real(at) > real(notch) && bite*imag(at) > imag(notch) },
		func(at point) bool { return math.Abs(imag(at)) < 0.25 && bite*real(at) > -0.3 },
		// Lobes, joined by a single corridor.
		func(at point) bool {
			return math.Abs(real(at)) < (1-real(notch))/3 && math.Abs(imag(at)-bite*imag(notch))*imag(b.size()) > 1.1
		},
		func(at point) bool {
			return math.Abs(imag(at)) < (1-real(notch))/2 && math.Abs(real(at)-bite*imag(notch))*real(b.size()) > 1.1
		},
	)
	hollow := boxAround(d.within(boxAround(0, 0.6+0.6i)), complex(d.between(0.2, 0.6), d.between(0.2, 0.6)))
	hollowed := d.chance(0.4)
	for i, c := range p.cells {
		off := c.at - b.middle()
		switch at := 2 * complex(real(off)/real(b.size()), imag(off)/imag(b.size())); {
		case leaveOut(at):
			p.cells[i].use = absent
		case hollowed && hollow.overlaps(boxOf(at)):
			p.cells[i].use = hole
		}
	}
	p.keepConnected(absent)
}

// clearRoom makes one room of the cells near a place.
func (p *plan) clearRoom(d *dice, near point, radius float64, round bool) {
	first := p.nearest(near)
	middle := p.cells[first].at
	if p.square && d.chance(0.5) {
		middle += times(1+1i, max(p.tile, 1)/2) // an even number of cells each way
	}
	holds := func(c int) bool {
		off := p.cells[c].at - middle
		return max(math.Abs(real(off)), math.Abs(imag(off))) <= radius && (!round || cmplx.Abs(off) <= radius)
	}
	p.room, _ = p.flood(first, func(e edge) bool { return holds(e.Cells[0]) && holds(e.Cells[1]) })
	for _, c := range p.room {
		for _, e := range p.cells[c].edges {
			p.edges[e].open = slices.Contains(p.room, p.edges[e].across(c))
		}
	}
}

// flattenSides turns a round maze into a polygon.
func (p *plan) flattenSides(sides int) {
	middle, sector := p.cells[0].at, 2*math.Pi/float64(sides)
	p.bend(func(at point) point {
		return middle + times(at-middle, 1/math.Cos(math.Mod(cmplx.Phase(at-middle)+2*math.Pi+sector/2, sector)-sector/2))
	})
}

// distort sometimes stretches, skews or crumples the maze.
func (p *plan) distort(d *dice) {
	switch {
	case d.effect("uneven cells", 0.1):
		x, y := d.Float64()*1000, d.Float64()*1000
		p.move(func(at point) point {
			return at + complex(cloud(complex(real(at)/1.5, x)), cloud(complex(imag(at)/1.5, y)))*0.55
		})
	case p.square && d.effect(narrowRim, 0.07):
		// As where a frame is painted over the outer corridors.
		inner := p.bounds().grown(-d.between(0.2, 0.48))
		p.move(func(at point) point {
			return complex(min(max(real(at), real(inner.min)), real(inner.max)), min(max(imag(at), imag(inner.min)), imag(inner.max)))
		})
	case d.effect("stretched", 0.08):
		k := d.scale(0.72, 1.4)
		p.move(func(at point) point { return complex(real(at)*k, imag(at)/k) })
	case d.effect("crumpled", 0.07):
		p.bend(d.sway(d.between(0.7, 1.3), d.between(0.12, 0.26)))
	case d.effect("swirled", 0.08):
		size := d.between(3, 8)
		p.bend(d.sway(size, size*d.between(0.1, 0.27)))
	case d.effect("folded", 0.07):
		// As on the faces of a cube.
		crease, slope, squeeze := p.bounds().middle(), d.either(0.3, 0.7), d.between(0, 0.3)
		p.bend(func(at point) point { return at + times(complex(-squeeze, slope), math.Abs(real(at-crease))) })
	case d.effect("whirled", 0.06):
		eye, reach, turn := d.within(p.bounds()), d.between(3, 7), d.either(0.5, 1.3)
		p.bend(func(at point) point {
			return eye + (at-eye)*cmplx.Rect(1, turn*math.Exp(-sketch.Dot(at-eye, at-eye)/(reach*reach)))
		})
	}
}
