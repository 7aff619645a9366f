package imgmaze

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// Read finds the walls and the ends of the maze in a picture, or of the most prominent one if there are several.
//
// Where the answer might be false it returns an *UnclearError instead. A maze with no route is no error:
// solve.Search reports that.
func Read(ctx context.Context, img image.Image, opts Options) (*Maze, error) {
	return New(img).Read(ctx, opts)
}

// Picture keeps what it has learnt of an image, so that reading it again with other ends is quick.
// It is safe for concurrent use. The image must not change meanwhile.
type Picture struct {
	img     image.Image
	sampled func() *picture.Picture
	mu      sync.Mutex
	// viewers are for the boxes that were last read, the latest first.
	viewers []*viewer
}

// New returns a Picture of img. It does no work until it is read.
func New(img image.Image) *Picture {
	return &Picture{img: img, sampled: sync.OnceValue(func() *picture.Picture { return picture.New(img) })}
}

// Read is like the function Read.
func (p *Picture) Read(ctx context.Context, opts Options) (*Maze, error) {
	r := p.read(ctx, opts, false)[0]
	if r.err != nil {
		return nil, r.err
	}
	return r.maze(), nil
}

// Found is one maze of a picture. Either Maze or Err is set.
type Found struct {
	// Bounds is the part of the picture that the maze covers, in pixels from its top left corner.
	Bounds image.Rectangle
	Maze   *Maze
	// Err says why this maze has no answer. It does not stop the others.
	Err error
}

// ReadAll returns every maze of the picture, in reading order. A miniature that shows the answer is none.
// An end that is given as a point selects the one maze that it lies in.
//
// The error is one for the whole picture, such as ErrNoMaze or the context's, and then there are no mazes.
func (p *Picture) ReadAll(ctx context.Context, opts Options) ([]Found, error) {
	var all []Found
	for _, r := range p.read(ctx, opts, true) {
		switch {
		case r.grid == nil:
			return nil, r.err
		case errors.Is(r.err, ErrNoMaze):
		case r.err != nil:
			all = append(all, Found{Bounds: r.bounds(p.sampled()), Err: r.err})
		default:
			all = append(all, Found{Bounds: r.bounds(p.sampled()), Maze: r.maze()})
		}
	}
	if len(all) == 0 {
		return nil, ErrNoMaze
	}
	return inReadingOrder(all), nil
}

// inReadingOrder sorts mazes into rows. A row holds those whose middles are above the bottom of its highest.
func inReadingOrder(all []Found) []Found {
	slices.SortFunc(all, func(a, b Found) int { return raster.Middle(a.Bounds).Y - raster.Middle(b.Bounds).Y })
	for rest := all; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(f Found) bool { return raster.Middle(f.Bounds).Y >= rest[0].Bounds.Max.Y })
		if n <= 0 {
			n = len(rest)
		}
		slices.SortFunc(rest[:n], func(a, b Found) int { return a.Bounds.Min.X - b.Bounds.Min.X })
		rest = rest[n:]
	}
	return all
}

// A reading is as much as was made of a picture.
type reading struct {
	// grid is nil if err is one for the whole picture.
	grid *walls.Grid
	err  error
	// ends are in cells, and candidates in pixels.
	ends       [2]ends.Candidate
	candidates []ends.Candidate
	confidence float64
	// walls is what the network saw, or nil for a picture that was read as drawn.
	walls *walls.Walls
}

func (r *reading) maze() *Maze {
	return &Maze{
		Maze:  solve.Maze{Grid: (*solve.Grid)(r.grid.Floor), Start: r.ends[0].At, Goals: []image.Point{r.ends[1].At}, Crossing: r.grid.Crossing},
		Scale: r.grid.Scale, StartSource: Source(r.ends[0].Source), EndSource: Source(r.ends[1].Source), Confidence: r.confidence,
	}
}

func (r *reading) bounds(p *picture.Picture) image.Rectangle {
	return image.Rectangle{r.grid.Box.Min.Mul(r.grid.Scale), r.grid.Box.Max.Mul(r.grid.Scale)}.Intersect(p.Bounds)
}

// read returns the reading of the main maze, or with every set those of all. There is always at least one.
func (p *Picture) read(ctx context.Context, opts Options, every bool) []*reading {
	size := p.img.Bounds().Size()
	box := opts.within(image.Rectangle{Max: size})
	if box.Empty() {
		return failed(ErrNoMaze)
	}
	for _, at := range opts.points() {
		if !at.In(image.Rectangle{Max: size}) {
			return failed(badEnd(fmt.Sprintf("the point %d,%d is outside the picture, which is %d×%d", at.X, at.Y, size.X, size.Y)))
		}
	}
	if r := readPlain(p.sampled(), opts); r != nil {
		return []*reading{r}
	}
	v := p.viewerOf(box)
	mazes, err := v.Find(ctx)
	switch {
	case err != nil:
		return failed(err)
	case len(mazes) == 0:
		return []*reading{p.conclude(ctx, nil, opts)}
	case every && len(opts.points()) == 0:
		mazes = segment.Puzzles(mazes)
	default:
		mazes = []*segment.Maze{segment.Nearest(mazes, opts.points())}
	}
	var all []*reading
	for _, m := range mazes {
		s := v.see(ctx, m, opts)
		if ctx.Err() != nil {
			return failed(ctx.Err())
		}
		all = append(all, p.conclude(ctx, s, opts))
	}
	return all
}

func (p *Picture) viewerOf(box image.Rectangle) *viewer {
	// kept is enough for the whole of a page and a box round each of its mazes.
	const kept = 8
	p.mu.Lock()
	defer p.mu.Unlock()
	v := newViewer(p.sampled(), box)
	if i := slices.IndexFunc(p.viewers, func(v *viewer) bool { return v.Bounds == box }); i >= 0 {
		v = p.viewers[i]
		p.viewers = slices.Delete(p.viewers, i, i+1)
	}
	p.viewers = slices.Insert(p.viewers[:min(len(p.viewers), kept-1)], 0, v)
	return v
}

func failed(err error) []*reading { return []*reading{{err: err}} }

// conclude returns the reading for what the network saw of a maze, or for nil if it saw none.
func (p *Picture) conclude(ctx context.Context, s *sight, opts Options) *reading {
	if opts.fixesWalls() {
		return readFixed(p.sampled(), s, opts)
	}
	if r := readMap(ctx, p.sampled(), s, opts); r != nil {
		return r
	}
	if s == nil {
		return &reading{err: ErrNoMaze}
	}
	r := s.reading(p.sampled())
	r.err = s.verdict(r)
	return r
}
