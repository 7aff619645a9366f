package corridor

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A tiling is one of the three by regular polygons. Its unit is the distance from a tile's centre to a side.
type tiling struct {
	sides int
	// unit is how many of a field's pitches that usually measures.
	unit float64
}

var squares, hexagons, triangles = tiling{4, 0.5}, tiling{6, 0.63}, tiling{3, 0.31}

// A tile has a centre, and the step from there to the middle of its first side.
type tile struct{ centre, facing point }

// key is the same for one tile however it was reached.
func (t tile) key() image.Point { return sketch.Pixel(2*t.centre + 0.3 + 0.3i) }

// outward is the step to the middle of a side.
func (g tiling) outward(t tile, side int) point {
	return t.facing * cmplx.Rect(1, 2*math.Pi*float64(side)/float64(g.sides))
}

// neighbour is the tile turned half round about the middle of a side.
func (g tiling) neighbour(t tile, side int) tile {
	out := g.outward(t, side)
	return tile{t.centre + 2*out, -out}
}

// along returns the point at a share of the way along a side.
func (g tiling) along(t tile, side int, share float64) point {
	return t.centre + g.outward(t, side)*complex(1, (2*share-1)*math.Tan(math.Pi/float64(g.sides)))
}

// spread returns the tiles that can be reached from the one at 0, through those that are wanted. It returns no more than most.
func (g tiling) spread(most int, wanted func(tile) bool) []tile {
	tiles := []tile{{0, 1}}
	seen := map[image.Point]bool{tiles[0].key(): true}
	for i := 0; i < len(tiles) && len(tiles) < most; i++ {
		for side := range g.sides {
			if next := g.neighbour(tiles[i], side); !seen[next.key()] {
				if seen[next.key()] = true; wanted(next) {
					tiles = append(tiles, next)
				}
			}
		}
	}
	return tiles
}

// fit lays the tiling on a drawing. It finds how a small patch lies, and grows that,
// bending the tiling to the walls as it goes, which follows a photo's perspective and a page's curl.
func (g tiling) fit(f *field) []cell {
	const (
		// Each round takes in growth times the tiles, so that a guess never reaches far past what is known.
		firstTiles, growth = 12, 1.6
		// More than mostTiles for each corridor's square of floor, and the warp has folded over.
		mostTiles = 4
		// With more skew, which squashes a tile to two thirds, the tiling has been bent into another.
		mostSkew = 0.2
	)
	w := g.bestPatch(f)
	onFloor := func(t tile) bool {
		_, ok := f.footing(w.at(t.centre), w.unit())
		return (ok || g.isCutShort(f, w, t)) && !g.isPorch(f, w, t)
	}
	for most := firstTiles; ; most = int(float64(most) * growth) {
		tiles := g.spread(most, onFloor)
		if w = w.fitted(g.wallsOf(f, w, tiles)); !(w.skew() < mostSkew) || float64(len(tiles)) > mostTiles*f.area/(f.corridor*f.corridor)+firstTiles*growth {
			return nil
		}
		if len(tiles) < most {
			return g.cells(w, g.spread(2*most, onFloor))
		}
	}
}

// isCutShort reports whether a tile holds a marker, or one can walk deep into it, though a reader's outline has cut off the rest.
func (g tiling) isCutShort(f *field, w warp, t tile) bool {
	// A marker can fill a sharp corner. Elsewhere, one with little floor round it stands outside a gap.
	if anyWithin(f.markers, w.at(t.centre), 2*w.unit()) && g != triangles {
		return false
	}
	for side := range g.sides {
		out := g.outward(t, side)
		if f.sight(w.at(t.centre+2*out), w.at(t.centre+sketch.Scale(out, 1-deep))) == 1 {
			return true
		}
	}
	return anyWithin(f.markers, w.at(t.centre), w.unit()/2)
}

// isPorch reports whether a tile is only the bit of floor outside an opening. That ends anywhere, while a cell's
// floor ends at its sides, all but the open one.
func (g tiling) isPorch(f *field, w warp, t tile) bool {
	// A porch is within beside units of its opening. A wall's face is out by a pixel and astray units at most.
	const beside, astray = 3, 0.15
	centre := w.at(t.centre)
	if !anyWithin(f.openings, centre, beside*w.unit()) {
		return false
	}
	loose := 0
	for side := range g.sides {
		beyond := w.at(g.neighbour(t, side).centre)
		half := cmplx.Abs(beyond-centre) / 2
		if _, ok := f.footing(beyond, half); !ok && math.Abs(2*half*f.sight(centre, beyond)+w.halfWall-half) > 1+astray*half {
			loose++
		}
	}
	return loose > 1
}

// bestPatch tries places, turns and sizes for the tiles round the first. Their centres should be far from walls, and their corners on them.
func (g tiling) bestPatch(f *field) warp {
	const (
		patchTiles = 14
		// The steps are fine enough that the patch's rim is never off by more than a third of a unit.
		turnStep, sizeStep, placeStep = math.Pi / 36, 1.08, 0.4
		// The pitch is known to about sizeSteps either way.
		sizeSteps = 3
	)
	var centres, corners []point
	for _, t := range g.spread(patchTiles, func(tile) bool { return true }) {
		centres = append(centres, t.centre)
		for side := range g.sides {
			if corner := g.along(t, side, 0); !slices.ContainsFunc(corners, func(c point) bool { return cmplx.Abs(c-corner) < placeStep }) {
				corners = append(corners, corner)
			}
		}
	}
	mean := func(points []point, origin, unit point, most float64) (sum float64) {
		for _, p := range points {
			sum += min(f.clearance(origin+p*unit), most)
		}
		return sum / float64(len(points))
	}
	reach, best, bestScore := cmplx.Abs(corners[0]), warp{}, math.Inf(-1)
	for _, seed := range f.seeds() {
		for size := -sizeSteps; size <= sizeSteps; size++ {
			length := g.unit * f.pitch() * math.Pow(sizeStep, float64(size))
			for turn := -math.Pi / float64(g.sides); turn < math.Pi/float64(g.sides); turn += turnStep {
				unit := cmplx.Rect(length, turn)
				for y := -reach; y <= reach; y += placeStep {
					for x := -reach; x <= reach; x += placeStep {
						origin := seed + sketch.Scale(complex(x, y), length)
						score := mean(centres, origin, unit, f.corridor)
						if score > bestScore {
							score -= mean(corners, origin, unit, f.corridor)
						}
						if score > bestScore && f.open(origin) {
							best, bestScore = newWarp(origin, unit, f.wall), score
						}
					}
				}
			}
		}
	}
	return best
}

// seeds are where to look for a patch: the middle, and round it in case a room or a picture lies there.
func (f *field) seeds() []point {
	corner, size := sketch.Middle(f.box.Min), sketch.Middle(f.box.Size())
	at := func(x, y float64) point { return corner + complex(x*real(size), y*imag(size)) }
	return []point{at(0.5, 0.5), at(0.3, 0.35), at(0.7, 0.65)}
}

// wallsOf looks from each tile's centre for the walls at its sides.
func (g tiling) wallsOf(f *field, w warp, tiles []tile) (walls []sighting) {
	// A wall is looked for up to this many units away, and at no more than mostLooks tiles.
	const reach, mostLooks = 1.45, 2000
	for i := 0; i < len(tiles); i += len(tiles)/mostLooks + 1 {
		t := tiles[i]
		for side := range g.sides {
			from, to := w.at(t.centre), w.at(t.centre+sketch.Scale(g.outward(t, side), reach))
			if share := f.sight(from, to); share > 0 && share < 1 {
				normal := (w.at(g.along(t, side, 0)) - w.at(g.along(t, side, 1))) * 1i
				walls = append(walls, sighting{t.centre + g.outward(t, side), sketch.Between(from, to, share), sketch.Scale(normal, 1/cmplx.Abs(normal))})
			}
		}
	}
	return walls
}

func (g tiling) cells(w warp, tiles []tile) []cell {
	numbers := make(map[image.Point]int32, len(tiles))
	for i, t := range tiles {
		numbers[t.key()] = int32(i)
	}
	cells := make([]cell, len(tiles))
	for i, t := range tiles {
		c := cell{centre: w.at(t.centre), sides: make([]side, g.sides)}
		for j := range c.sides {
			c.sides[j].across = none
			if number, ok := numbers[g.neighbour(t, j).key()]; ok {
				c.sides[j].across = number
			}
			for k, share := range markShares {
				c.sides[j].marks[k] = w.at(g.along(t, j, share))
			}
			c.radius = max(c.radius, cmplx.Abs(w.at(g.along(t, j, 0))-c.centre))
		}
		if g == squares {
			c.square = new(sketch.Pixel(t.centre/2 + 0.5 + 0.5i))
		}
		cells[i] = c
	}
	return cells
}
