package imgmaze

import (
	"image"
	"image/color"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// groundTiles is how many tiles the picture's longer side is cut into.
	groundTiles = 20
	// groundReach is how many tiles each way have a say in a tile's colour: enough to outvote the largest marker.
	groundReach = 2
	// tileSamples is how many cells stand for a tile.
	tileSamples = 4
)

// ground is the prevailing colour in each part of a picture: tinted paper, a wooden floor, a table.
type ground struct {
	*canvas
	tile    int
	columns int
	colours []rgb
}

func newGround(c *canvas) *ground {
	g := &ground{canvas: c}
	if c.crisp {
		return g
	}
	g.tile = (max(c.size.X, c.size.Y) + groundTiles - 1) / groundTiles
	tiles := image.Rectangle{Max: c.size.Add(image.Pt(g.tile-1, g.tile-1)).Div(g.tile)}
	g.columns = tiles.Dx()
	var samples [][]rgb
	for t := range cells(tiles) {
		var colours []rgb
		for cell := range scatter(image.Rectangle{t.Mul(g.tile), t.Add(image.Pt(1, 1)).Mul(g.tile)}.Intersect(c.bounds()), tileSamples) {
			colours = append(colours, c.at(cell))
		}
		samples = append(samples, colours)
	}
	var reds, greens, blues []uint8
	median := func(levels []uint8) float32 { slices.Sort(levels); return float32(levels[len(levels)/2]) }
	for t := range cells(tiles) {
		reds, greens, blues = reds[:0], greens[:0], blues[:0]
		for near := range cells(cellAt(t).Inset(-groundReach).Intersect(tiles)) {
			for _, colour := range samples[near.Y*g.columns+near.X] {
				reds, greens, blues = append(reds, uint8(colour.r)), append(greens, uint8(colour.g)), append(blues, uint8(colour.b))
			}
		}
		g.colours = append(g.colours, rgb{median(reds), median(greens), median(blues)})
	}
	return g
}

// oddnessAt returns the part of a cell's colour that neither the inks nor the ground round it explain.
func (g *ground) oddnessAt(cell image.Point) rgb {
	colour := g.at(cell)
	odd := g.oddness(colour)
	if g.crisp {
		return odd
	}
	prevailing := g.colours[cell.Y/g.tile*g.columns+cell.X/g.tile]
	// A marker of the ground's own hue still differs from it, by being brighter or purer.
	return shorter(odd, shorter(colour.offBlend(rgb{}, prevailing.times(brighterGround)), colour.offBlend(prevailing, g.light)))
}

// brighterGround is how much brighter than it prevails the ground may be in places.
const brighterGround = 1.4

// oddCells returns the cells whose colour the inks do not explain.
func (c *canvas) oddCells() *raster.Mask {
	isOdd := func(colour rgb) bool { odd := c.oddness(colour); return odd.dot(odd) >= minOddness*minOddness }
	const levels = 32 // of each channel, in a table that spares a large photo the arithmetic
	if _, packed := c.img.(*raster.Packed); packed || c.crisp || c.size.X*c.size.Y < 4*levels*levels*levels {
		return c.where(isOdd)
	}
	const step = 256 / levels
	var table [levels][levels][levels]bool
	for r := range levels {
		for g := range levels {
			for b := range levels {
				table[r][g][b] = isOdd(rgb{float32(r), float32(g), float32(b)}.times(step).plus(rgb{step / 2, step / 2, step / 2}))
			}
		}
	}
	return raster.Select(c.img, func(p color.NRGBA) bool { return p.A >= 128 && table[p.R/step][p.G/step][p.B/step] })
}
