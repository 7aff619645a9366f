package wear

import (
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A grain says how well a step suits the way that corridors run at a place, from 0 to 1.
type grain func(at, step, lastStep point) float64

func (p *plan) newGrain(d *dice, concentric float64) grain {
	middle, origin := p.bounds().middle(), d.jitter(1000)
	switch {
	case d.effect("concentric", concentric):
		return func(at, step, _ point) float64 {
			out := at + step/2 - middle + 1e-9
			if p.square && math.Abs(real(out)) > math.Abs(imag(out)) {
				out = 1
			} else if p.square {
				out = 1i
			}
			return 1 - math.Abs(sketch.Dot(step, sketch.Unit(out)))
		}
	case d.effect("long corridors", 0.25):
		return func(_, step, last point) float64 { return max(sketch.Dot(step, last), 0) }
	case d.effect("grained", 0.12):
		return func(at, step, _ point) float64 {
			if cloud(origin+at/7) > 0.5 {
				return math.Abs(real(step))
			}
			return math.Abs(imag(step))
		}
	}
	if b := p.bounds().grown(-1); p.square && d.effect("long outer corridors", 0.3) {
		return func(at, step, _ point) float64 {
			if b.overlaps(boxOf(at)) || b.overlaps(boxOf(at+step)) {
				return 0
			}
			return 0.7
		}
	}
	return func(_, _, _ point) float64 { return 0 }
}

// carve joins all the floor by growing a tree, in one of the many textures that people's mazes have.
// The room gets a single door.
func (p *plan) carve(d *dice, concentric float64) {
	suits, bias := p.newGrain(d, concentric), d.scale(1.2, 5.5)
	newest := pick(d, 1, 1, 1, 0.95, 0.7, 0.2)
	joined, came := make([]bool, len(p.cells)), make([]point, len(p.cells))
	for _, c := range p.room {
		joined[c] = true
	}
	first := p.nearest(p.bounds().min)
	joined[first] = true
	for active := []int{first}; len(active) > 0; {
		i := len(active) - 1
		if !d.chance(newest) {
			i = d.IntN(len(active))
		}
		from, best, bestWeight := active[i], beyond, math.Inf(-1)
		for _, e := range p.cells[from].edges {
			if next := p.edges[e].across(from); p.use(next) == floor && !joined[next] {
				step := sketch.Unit(p.cells[next].at - p.cells[from].at)
				if weight := bias*suits(p.cells[from].at, step, came[from]) - math.Log(d.ExpFloat64()); weight > bestWeight {
					best, bestWeight = e, weight
				}
			}
		}
		if best == beyond {
			active = slices.Delete(active, i, i+1)
			continue
		}
		next := p.edges[best].across(from)
		p.edges[best].open, joined[next], came[next] = true, true, sketch.Unit(p.cells[next].at-p.cells[from].at)
		active = append(active, next)
	}
	loops := 0.0
	if d.effect("loops", 0.22) {
		loops = d.scale(0.02, 0.2)
	} else if len(p.cells) < 150 && d.effect("open rooms", 0.2) {
		loops = d.between(0.25, 0.55)
	}
	doors := min(len(p.room), 1)
	for _, i := range d.Perm(len(p.edges)) {
		switch e := &p.edges[i]; {
		case e.open || !p.isInner(*e):
		case slices.Contains(p.room, e.Cells[0]) || slices.Contains(p.room, e.Cells[1]):
			e.open, doors = doors > 0, doors-1
		default:
			e.open = d.chance(loops)
		}
	}
}

// newTiles returns a maze whose walls are whole cells of a square grid.
func newTiles(d *dice, columns, rows int, withRoom bool) *plan {
	const tile = 0.55
	width, height := 2*columns+1, 2*rows+1
	p := tiling(generate.Square, width, height, tile)
	p.tile = tile
	onRim := func(c int) bool { return min(c%width, c/width) == 0 || c%width == width-1 || c/width == height-1 }
	fill := func(isSolid func(c int) bool) {
		for c := range p.cells {
			p.cells[c].use = floor
			if isSolid(c) {
				p.cells[c].use = solid
			}
		}
	}
	switch {
	case d.effect("obstacles", 0.25):
		rim, share, run := d.chance(0.5), d.between(0.12, 0.33), pick(d, 1, 1, 2, 4)
		if run > 2 {
			run, share = 3+d.IntN(6), d.between(0.15, 0.45)
		}
		salt := d.IntN(1 << 20)
		fill(func(c int) bool {
			x, y := c%width, c/width
			return rim && onRim(c) || hash((x+y*3)/run, y+salt) < share/2 || hash(x-salt, (y+x*3)/run) < share/2
		})
	case d.effect("tunnels", 0.25):
		fill(func(int) bool { return true })
		p.tunnel(d, width*rows+columns, onRim)
	default:
		coarse := tiling(generate.Square, columns, rows, 1)
		if withRoom && min(columns, rows) >= 5 {
			coarse.clearRoom(d, coarse.bounds().middle(), 1, false)
		}
		coarse.carve(d, 0.12)
		tileOf := func(c int) int { return (2*(c/columns)+1)*width + 2*(c%columns) + 1 }
		fill(func(c int) bool { return c%width%2 == 0 || c/width%2 == 0 })
		for _, e := range coarse.edges {
			if e.open {
				p.cells[(tileOf(e.Cells[0])+tileOf(e.Cells[1]))/2].use = floor
			}
		}
		for _, c := range coarse.room {
			p.room = append(p.room, tileOf(c))
			if slices.Contains(coarse.room, c+columns+1) {
				p.cells[tileOf(c)+width+1].use = floor
			}
		}
	}
	p.cells[width+1].use = floor
	p.keepConnected(solid)
	for i, e := range p.edges {
		p.edges[i].open = p.isInner(e)
	}
	return p
}

// tunnel digs winding passages through solid tiles, never breaking into another.
func (p *plan) tunnel(d *dice, from int, onRim func(c int) bool) {
	newest, stop := pick(d, 1, 0.9, 0.3), pick(d, 0, 0, 0.12, 0.25)
	for frontier := []int{from}; len(frontier) > 0; {
		i := len(frontier) - 1
		if !d.chance(newest) {
			i = d.IntN(len(frontier))
		}
		c := frontier[i]
		frontier = slices.Delete(frontier, i, i+1)
		if onRim(c) || p.use(c) == floor || len(frontier) > 8 && d.chance(stop) {
			continue
		}
		var rock []int
		for _, k := range d.Perm(len(p.cells[c].edges)) {
			if next := p.edges[p.cells[c].edges[k]].across(c); p.use(next) == solid {
				rock = append(rock, next)
			}
		}
		if len(rock) >= 3 {
			p.cells[c].use, frontier = floor, append(frontier, rock...)
		}
	}
}
