package render

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/mazesolve/mazesolve/solve"
)

// A wash colours whole cells, under the line.
type wash struct {
	// level gives a cell's index in colours. The first colour is transparent.
	level   func(x, y int) uint8
	colours []color.RGBA
}

const (
	// tintAlpha and fillAlpha let the picture show through a searched area and through the route's corridors.
	tintAlpha = 100
	fillAlpha = 150
	// heatLevels is few enough to leave room in a palette for the line's soft edge over each.
	heatLevels = 48
)

// underWash returns the search as the options show it, or else what the start can reach if there is no route, or else nil.
func (f *Figure) underWash() *wash {
	switch reached := f.result.Reached; {
	case f.opts.Show != "":
		return f.searchWash(f.opts.Show)
	case reached != nil:
		return &wash{colours: []color.RGBA{{}, faded(f.scheme.start, tintAlpha)}, level: func(x, y int) uint8 {
			return uint8(reached.Bits[y*reached.Stride+x>>6] >> (x & 63) & 1)
		}}
	}
	return nil
}

// addFill returns a wash, which may be nil, with the corridors on the route tinted if that is the style.
func (f *Figure) addFill(ctx context.Context, w *wash) (*wash, error) {
	if f.opts.Style != Fill || !f.solved() {
		return w, nil
	}
	corridors, err := f.fillWash(ctx)
	if w == nil || err != nil {
		return corridors, err
	}
	skip := uint8(len(w.colours) - 1)
	return &wash{colours: append(w.colours, corridors.colours[1:]...), level: func(x, y int) uint8 {
		if level := corridors.level(x, y); level != 0 {
			return skip + level
		}
		return w.level(x, y)
	}}, nil
}

func storedWash(levels []uint8, width int, colours []color.RGBA) *wash {
	return &wash{colours: append([]color.RGBA{{}}, colours...), level: func(x, y int) uint8 { return levels[y*width+x] }}
}

// searchWash colours the open cells that the search visited.
func (f *Figure) searchWash(show Show) *wash {
	colours := []color.RGBA{faded(color.RGBA{0x2b, 0x9f, 0xff, 0xff}, tintAlpha)}
	if show == Distance {
		colours = heatColours()
	}
	grid, perDistance := f.maze.Grid, float32(len(colours))/max(farthest(f.result.Visits), 1)
	levels := make([]uint8, grid.Width*grid.Height)
	for _, v := range f.result.Visits {
		if grid.Open(int(v.X), int(v.Y)) {
			levels[int(v.Y)*grid.Width+int(v.X)] = 1 + uint8(min(int(v.Distance*perDistance), len(colours)-1))
		}
	}
	return storedWash(levels, grid.Width, colours)
}

func farthest(visits []solve.Visit) (distance float32) {
	for _, v := range visits {
		distance = max(distance, v.Distance)
	}
	return distance
}

// heatColours run from pale yellow through green to blue, by equal steps of lightness and hue.
// They stop well short of black, so that walls and the line stay clear against the far end.
func heatColours() []color.RGBA {
	colours := make([]color.RGBA, heatLevels)
	for i := range colours {
		far := float64(i) / (heatLevels - 1)
		colours[i] = opaque(colorful.OkLch(0.95-0.31*far, 0.125, 100+165*far))
	}
	return colours
}

// fillReach is how far, in corridors, the tint spreads from a smooth line: past the middle, to reach into bends.
const fillReach = 0.6

// fillWash tints the corridors on the route. The tint spreads from the line over the floor, so it cannot pass a thin wall.
func (f *Figure) fillWash(ctx context.Context) (*wash, error) {
	var colours []color.RGBA
	for _, c := range ramp(f.scheme.line, gradientShades) {
		colours = append(colours, faded(c, fillAlpha))
	}
	grid := f.floor
	levels := make([]uint8, grid.Width*grid.Height)
	var edge []image.Point
	tint := func(cell image.Point, level uint8) {
		if i := cell.Y*grid.Width + cell.X; grid.Open(cell.X, cell.Y) && levels[i] == 0 {
			levels[i], edge = level, append(edge, cell)
		}
	}
	points, square := f.line.Points, isSquare(f.line.Points)
	perCell, travelled := float64(len(colours))/(lineLength(points)+1), 0.0
	// Where a corridor's width is even, its middle lies between two cells, and both are on the line.
	const nudge = 0.01
	for i, to := range points {
		from := points[max(i-1, 0)]
		length := from.Distance(to)
		for step, steps := 0.0, math.Ceil(length); step <= steps; step++ {
			share := step / max(steps, 1)
			at, level := from.Towards(to, share), 1+uint8((travelled+share*length)*perCell)
			for _, off := range [4]solve.Point{{X: nudge, Y: nudge}, {X: -nudge, Y: nudge}, {X: nudge, Y: -nudge}, {X: -nudge, Y: -nudge}} {
				if square || off.X > 0 && off.Y > 0 {
					tint(solve.Point{X: at.X + off.X, Y: at.Y + off.Y}.Cell(), level)
				}
			}
		}
		travelled += length
	}
	rounds := int(f.line.Corridor * fillReach)
	if square {
		rounds = (int(f.line.Corridor) - 1) / 2
	}
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// Taking the corners too in two rounds of five spreads the tint in a near circle, and in every round in a square.
		corners := square || round%5%2 == 1
		from := edge
		edge = nil
		for _, cell := range from {
			level := levels[cell.Y*grid.Width+cell.X]
			for _, step := range sideSteps() {
				next := cell.Add(step)
				tint(next, level)
				if corners && grid.Open(next.X, next.Y) {
					tint(next.Add(image.Pt(-step.Y, step.X)), level)
				}
			}
		}
	}
	return storedWash(levels, grid.Width, colours), nil
}
