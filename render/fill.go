package render

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/mazesolve/mazesolve/solve"
)

const (
	// fillAlpha lets the picture show through the corridors on the route.
	fillAlpha = 150
	// fillReach is how far, in corridors, the tint spreads from a smooth line: past the middle, to reach into bends.
	fillReach = 0.8
)

// addFill returns a wash, which may be nil, with the corridors on the route tinted if that is the style.
func (f *Figure) addFill(ctx context.Context, w *wash) (*wash, error) {
	if f.opts.Style != Fill || !f.solved() {
		return w, nil
	}
	corridors, err := f.fillWash(ctx)
	if w == nil || err != nil {
		return corridors, err
	}
	skip := uint8(len(corridors.colours) - 1)
	for i, own := range corridors.levels {
		if level := w.level(i%corridors.width, i/corridors.width); level != 0 && own == 0 {
			corridors.levels[i] = skip + level
		}
	}
	corridors.colours = append(corridors.colours, w.colours[1:]...)
	return corridors, nil
}

// fillWash tints the corridors on the route. The tint spreads from the line over the floor, so it cannot pass a thin wall.
func (f *Figure) fillWash(ctx context.Context) (*wash, error) {
	var colours []color.RGBA
	for _, c := range ramp(f.scheme.line) {
		colours = append(colours, faded(c, fillAlpha))
	}
	w := newWash(f.floor, colours)
	s := spread{floor: f.floor, levels: w.levels}
	s.tintLine(f.line.Points, len(colours))
	square, rounds := isSquare(f.line.Points), int(f.line.Corridor*fillReach)
	if corridor := int(f.line.Corridor); square || corridor == 1 {
		rounds = (corridor - 1) / 2
		if corridor%2 == 0 { // no cell is in the very middle of an end's room
			for _, end := range [2]image.Point{f.line.Points[0].Cell(), f.line.Points[len(f.line.Points)-1].Cell()} {
				s.tintAround(end, true)
			}
		}
	}
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		edge := s.edge
		s.edge = nil
		for _, cell := range edge {
			// Corners in every round spread the tint in a square, and in two rounds of five in nearly a circle.
			s.tintAround(cell, square || round%5%2 == 1)
		}
	}
	return w, nil
}

// A spread is a tint on its way over the floor.
type spread struct {
	floor  *solve.Grid
	levels []uint8
	edge   []image.Point // the cells tinted last
}

func (s *spread) tint(cell image.Point, level uint8) {
	if i := cell.Y*s.floor.Width + cell.X; s.floor.Open(cell.X, cell.Y) && s.levels[i] == 0 {
		s.levels[i], s.edge = level, append(s.edge, cell)
	}
}

// tintAround gives a cell's tint to its neighbours.
func (s *spread) tintAround(cell image.Point, corners bool) {
	level := s.levels[cell.Y*s.floor.Width+cell.X]
	for _, step := range sideSteps() {
		if next := cell.Add(step); s.floor.Open(next.X, next.Y) {
			s.tint(next, level)
			if corners {
				s.tint(next.Add(image.Pt(-step.Y, step.X)), level)
			}
		}
	}
}

// tintLine tints the cells under a line, in levels that rise along it from 1.
func (s *spread) tintLine(points []solve.Point, levels int) {
	// Where the line runs between two cells, a nudge each way finds both.
	const nudge = 0.01
	perCell, travelled := float64(levels)/(lineLength(points)+1), 0.0
	for i, to := range points {
		from := points[max(i-1, 0)]
		length, steps := from.Distance(to), math.Ceil(max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)))
		for step := 0.0; step <= steps; step++ {
			share := step / max(steps, 1)
			at, level := from.Towards(to, share), 1+uint8((travelled+share*length)*perCell)
			for _, off := range [4]solve.Point{{X: nudge, Y: nudge}, {X: -nudge, Y: nudge}, {X: nudge, Y: -nudge}, {X: -nudge, Y: -nudge}} {
				s.tint(solve.Point{X: at.X + off.X, Y: at.Y + off.Y}.Cell(), level)
			}
		}
		travelled += length
	}
}
