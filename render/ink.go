package render

import (
	"context"
	"image"
	"image/color"
	"slices"
)

// ink is what is drawn over a picture, as runs of pixels, so that its size follows the route's length.
type ink struct {
	runs   []run
	starts []int // row y has runs[starts[y]:starts[y+1]]
}

// A run is pixels of one colour that follow each other in a row. One that is not opaque is one pixel long.
// No two runs overlap.
type run struct {
	left, right int32
	colour      color.RGBA
}

func (k *ink) row(y int) []run { return k.runs[k.starts[y]:k.starts[y+1]] }

func noInk(height int) *ink { return &ink{starts: make([]int, height+1)} }

// plus returns two inks of one size as one. k may be nil.
func (k *ink) plus(other *ink) *ink {
	if k == nil {
		return other
	}
	sum := noInk(len(k.starts) - 1)
	for y := range len(k.starts) - 1 {
		sum.runs = append(append(sum.runs, k.row(y)...), other.row(y)...)
		sum.starts[y+1] = len(sum.runs)
	}
	return sum
}

// paint lays the ink of row y over a row of RGBA bytes.
func (k *ink) paint(y int, dst []byte) {
	for _, r := range k.row(y) {
		for x := r.left; x < r.right; x++ {
			paintPixel(dst[4*x:], r.colour)
		}
	}
}

// inkOf draws a stroke in the figure's style, on an output that is smaller than the figure by a factor of shrink.
func (f *Figure) inkOf(ctx context.Context, stroke Stroke, shrink int) (*ink, error) {
	if f.opts.Style == Fill {
		stroke.Points = nil
	}
	var unit int
	var walls *stencil
	if shrink == 1 && f.cellByCell() {
		unit = f.view.unit()
	}
	if shrink == 1 && f.needsStencil() {
		walls = newStencil(f)
	}
	size := f.view.size()
	return newDrawing(stroke, unit).ink(ctx, image.Pt(ceilDiv(size.X, shrink), ceilDiv(size.Y, shrink)), walls)
}

// ink draws the shapes a row at a time, and the line only where walls, which may be nil, lets it through.
func (d drawing) ink(ctx context.Context, size image.Point, walls *stencil) (*ink, error) {
	listed, starts := d.byRow(size.Y)
	k := &ink{runs: make([]run, 0, len(listed)), starts: make([]int, size.Y+1)}
	row := make([]color.RGBA, size.X)
	var spans [][2]int32
	var above []int32 // the shapes of the last row, if they would give the same runs again on the same floor
	for y := range size.Y {
		if y%rowsPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		shapes := listed[starts[y]:starts[y+1]]
		if above != nil && slices.Equal(shapes, above) && (walls == nil || slices.Equal(walls.open(y), walls.open(y-1))) {
			k.runs = append(k.runs, k.row(y-1)...)
			k.starts[y+1] = len(k.runs)
			continue
		}
		spans, above = spans[:0], shapes
		draw := func(shapes []int32, colours []color.RGBA, marks bool) {
			for _, i := range shapes {
				s := &d.shapes[i]
				if s.radius != 0 || s.shades != 0 {
					above = nil
				}
				left, right := s.span(int32(y))
				left, right = max(left, 0), min(right, int32(size.X))
				s.paint(row, left, right, int32(y), colours, marks)
				spans = append(spans, [2]int32{left, right})
			}
		}
		pieces, _ := slices.BinarySearch(shapes, int32(d.pieces))
		draw(shapes[:pieces], d.shades, false)
		if walls != nil && walls.erase(row, y, spans) {
			above = nil
		}
		draw(shapes[pieces:], d.colours, true)
		for _, span := range spans {
			k.runs = takeRuns(k.runs, row, span[0], span[1])
		}
		k.starts[y+1] = len(k.runs)
	}
	return k, nil
}

// rowsPerCheck is how many rows are worked on between looks at the context.
const rowsPerCheck = 64

// byRow lists the shapes that touch each row, in their order: those of row y are listed[starts[y]:starts[y+1]].
func (d drawing) byRow(height int) (listed []int32, starts []int) {
	rows := func(s *shape) (top, bottom int) { return max(int(s.top), 0), min(int(s.bottom), height) }
	starts = make([]int, height+2)
	for i := range d.shapes {
		for y, bottom := rows(&d.shapes[i]); y < bottom; y++ {
			starts[y+2]++
		}
	}
	for y := range height {
		starts[y+2] += starts[y+1]
	}
	listed = make([]int32, starts[height+1])
	for i := range d.shapes {
		for y, bottom := rows(&d.shapes[i]); y < bottom; y++ {
			listed[starts[y+1]] = int32(i)
			starts[y+1]++
		}
	}
	return listed, starts
}

// takeRuns appends the runs in some columns of a row, and leaves those columns blank.
func takeRuns(runs []run, row []color.RGBA, left, right int32) []run {
	for x := left; x < right; x++ {
		colour := row[x]
		if colour.A == 0 {
			continue
		}
		first := x
		for row[x] = (color.RGBA{}); colour.A == 255 && x+1 < right && row[x+1] == colour; x++ {
			row[x+1] = color.RGBA{}
		}
		runs = append(runs, run{first, x + 1, colour})
	}
	return runs
}

// A stencil keeps the line off a figure's walls.
type stencil struct {
	*Figure
	columns []uint32 // the grid's column under each of the output's
}

func newStencil(f *Figure) *stencil {
	columns := make([]uint32, f.view.size().X)
	for x := range columns {
		columns[x] = uint32(f.view.source(x, 0).X / f.view.cell)
	}
	return &stencil{f, columns}
}

// open returns the floor under row y.
func (s *stencil) open(y int) []uint64 { return s.floor.Row(s.view.source(0, y).Y / s.view.cell) }

// erase blanks the pixels that lie on a wall, in some spans of row y. It reports whether any lay off the floor.
func (s *stencil) erase(row []color.RGBA, y int, spans [][2]int32) (off bool) {
	gridRow, open := s.view.source(0, y).Y/s.view.cell, s.open(y)
	for _, span := range spans {
		for x := span[0]; x < span[1]; x++ {
			if column := s.columns[x]; open[column/64]>>(column%64)&1 == 0 && row[x].A != 0 {
				if off = true; s.showsWall(image.Pt(int(column), gridRow)) {
					row[x] = color.RGBA{}
				}
			}
		}
	}
	return off
}
