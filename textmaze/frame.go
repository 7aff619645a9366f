package textmaze

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/solve"
)

// frame is one digit all round a grid, but for a few gaps. A generator prints its outer wall so.
// In a contest's grid it is floor that happens to be clear, and the route runs from corner to corner.
type frame struct {
	*sheet
	wall, floor byte
	key         legend          // opens all but the wall
	inner       image.Rectangle // what the frame surrounds
	gaps        []image.Point
}

// findFrame returns nil for a grid without one.
func (s *sheet) findFrame() *frame {
	const (
		smallest = 4  // a single row of floor is no maze
		sparsest = 10 // a wall with more than two gaps is open in at most one cell of so many
	)
	whole := image.Rect(0, 0, s.width, len(s.rows))
	wall, right, bottom := s.at(whole.Min), s.width-1, len(s.rows)-1
	if min(s.width, len(s.rows)) < smallest || wall != '0' && wall != '1' ||
		s.at(image.Pt(right, 0)) != wall || s.at(image.Pt(0, bottom)) != wall || s.at(image.Pt(right, bottom)) != wall {
		return nil
	}
	f := &frame{sheet: s, wall: wall, floor: '0' + '1' - wall, inner: whole.Inset(1)}
	for symbol := 1; symbol < len(f.key); symbol++ {
		f.key[symbol] = 1
	}
	f.key[wall] = 0
	f.gaps = s.openings(&f.key)
	if open, all := f.openAround(whole); !s.has(rune(f.floor)) || len(f.gaps) > 2 && sparsest*open > all {
		return nil
	}
	// A thick wall repeats its outermost line.
	in := &f.inner
	for in.Dy() > 1 && bytes.Equal(s.rows[in.Min.Y].cells, s.rows[0].cells) {
		in.Min.Y++
	}
	for in.Dy() > 1 && bytes.Equal(s.rows[in.Max.Y-1].cells, s.rows[bottom].cells) {
		in.Max.Y--
	}
	for in.Dx() > 1 && s.sameColumns(in.Min.X, 0) {
		in.Min.X++
	}
	for in.Dx() > 1 && s.sameColumns(in.Max.X-1, right) {
		in.Max.X--
	}
	return f
}

func (s *sheet) sameColumns(a, b int) bool {
	return !slices.ContainsFunc(s.rows, func(r row) bool { return r.cells[a] != r.cells[b] })
}

// openAround counts the cells along the edge of a rectangle that are not wall, and all of them.
func (f *frame) openAround(r image.Rectangle) (open, all int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		step := max(r.Dx()-1, 1)
		if y == r.Min.Y || y == r.Max.Y-1 {
			step = 1
		}
		for x := r.Min.X; x < r.Max.X; x += step {
			open, all = open+int(f.key[f.rows[y].cells[x]]), all+1
		}
	}
	return open, all
}

// corners returns the top left and bottom right cells within the frame.
func (f *frame) corners() []image.Point {
	return []image.Point{f.inner.Min, f.inner.Max.Sub(image.Pt(1, 1))}
}

// settleFrame decides whether a grid of digits is a maze with a wall all round, and if so opens its floor.
// stated holds the ends that are given or marked.
func (s *sheet) settleFrame(m *Maze, key *legend, stated []image.Point) (*frame, error) {
	f := s.findFrame()
	if f == nil || key[f.wall] == 1 {
		return nil, nil
	}
	onWall := 0
	var markers []image.Point
	for _, end := range stated {
		if symbol := s.at(end); symbol == f.wall {
			onWall++
		} else if symbol != f.floor {
			markers = append(markers, end)
		}
	}
	plausible, certain, err := f.judge(markers)
	if s.headed { // as contests have, whose grids keep their corners unless they are plainly a generator's
		const smallest = 5 // three cells and two walls
		certain = certain && m.BreakWalls == 0 && min(f.inner.Dx(), f.inner.Dy()) >= smallest && f.hasOnlyCorridors()
		plausible = certain
	}
	switch {
	case err != nil || !plausible:
		return nil, err
	case s.opts.Open != "":
		return f, nil
	case certain && onWall == 0:
		key[f.floor], m.OpenDigit = 1, string(rune(f.floor))
		return f, nil
	case s.opts.Start.placed && s.opts.End.placed && (!certain || onWall == 1):
		return nil, nil // the digits under them decide
	}
	return nil, fmt.Errorf("%w: %c runs all round the grid, and may be its outer wall or its floor", ErrUnclearOpen, f.wall)
}

// judge says whether the frame may be a wall, and whether it must be: where the other digit runs along
// the inside of it, as corridors do, and joins the ends.
func (f *frame) judge(markers []image.Point) (plausible, certain bool, err error) {
	const (
		fewestInner = 3  // two cells and a wall
		large       = 10 // from here on, chance leaves no edge clear around so many obstacles
	)
	open, all := f.openAround(f.inner)
	lined := 2*open >= all && min(f.inner.Dx(), f.inner.Dy()) >= fewestInner
	floor := f.count(rune(f.floor)) + len(markers)
	dense := min(f.width, len(f.rows)) >= large && 3*floor >= f.inner.Dx()*f.inner.Dy()

	ends := markers
	if len(markers) < 2 {
		ends = slices.Concat(markers, without(f.gaps, markers))
	}
	paired := len(markers) >= 2 || len(ends) == 2
	if !paired && !lined {
		return dense, false, nil
	}
	maze := solve.Maze{Grid: f.grid(&f.key), Start: f.firstFloor()}
	if paired {
		maze.Start, maze.Goals = ends[0], ends[1:]
	}
	found, err := solve.Search(context.Background(), maze, solve.Options{})
	if err != nil {
		return false, false, err
	}
	if paired {
		joined := len(found.Path) > 0
		return lined || dense || joined, lined && joined, nil
	}
	// An unbroken ring within the frame may itself be the outer wall, with a margin round it.
	return true, found.Visited == floor && open < all, nil
}

func (f *frame) firstFloor() image.Point {
	y := slices.IndexFunc(f.rows, func(r row) bool { return bytes.IndexByte(r.cells, f.floor) >= 0 })
	return image.Pt(bytes.IndexByte(f.rows[y].cells, f.floor), y)
}

// hasOnlyCorridors reports whether the floor is nowhere two cells wide.
func (f *frame) hasOnlyCorridors() bool {
	for y := 1; y < len(f.rows); y++ {
		above, below := f.rows[y-1].cells, f.rows[y].cells
		for x := 1; x < f.width; x++ {
			if f.key[above[x-1]]&f.key[above[x]]&f.key[below[x-1]]&f.key[below[x]] == 1 {
				return false
			}
		}
	}
	return true
}
