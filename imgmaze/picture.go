package imgmaze

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"sync"

	"github.com/mazesolve/mazesolve/solve"
)

// Read finds the walls and the ends of the maze in a picture.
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
	mu      sync.Mutex
	readers map[int]*reader // by scale
}

// New returns a Picture of img. It does no work until it is read.
func New(img image.Image) *Picture { return &Picture{img: img, readers: map[int]*reader{}} }

const (
	// A photo is first read at no more than photoCells cells, and a drawing at no more than drawingCells.
	photoCells, drawingCells = 2.2e6, 20e6
	// A picture is read again, twice as finely, while its corridors are fewer than fineCorridor cells wide.
	fineCorridor = 9
	// Below the score surelyMaze, a picture that gives no answer is said to have no maze.
	surelyMaze = 0.33
)

// Read is like the function Read.
func (p *Picture) Read(ctx context.Context, opts Options) (*Maze, error) {
	a, err := p.read(ctx, opts)
	if err != nil {
		return nil, err
	}
	c := a.course
	return &Maze{
		Maze: solve.Maze{
			Grid: asGrid(c.walk), Start: c.ends[0], Goals: []image.Point{c.ends[1]},
			Crossing: crossing(c.walk, a.inside, a.box, a.gauge),
		},
		Scale: a.canvas.scale, StartSource: a.ends[0].source, EndSource: a.ends[1].source,
	}, nil
}

// read returns the best attempt, which may be nil or unfinished where there is an error.
func (p *Picture) read(ctx context.Context, opts Options) (*attempt, error) {
	size := p.img.Bounds().Size()
	if size.X <= 0 || size.Y <= 0 {
		return nil, ErrNoMaze
	}
	for _, e := range [2]End{opts.Start, opts.End} {
		if e.placed && !e.point.In(image.Rectangle{Max: size}) {
			return nil, badEnd(fmt.Sprintf("the point %d,%d is outside the picture, which is %d×%d", e.point.X, e.point.Y, size.X, size.Y))
		}
	}
	full := p.reader(1)
	// A box whose ends are unclear may be a frame, or have capped openings; but a large one is not worth the longer look.
	if a := full.tryBox(ctx, opts); a != nil && (a.err == nil || errors.Is(a.err, ErrBadEnd) || full.isLarge()) {
		return a, a.err
	}
	limit := photoCells
	if full.flat {
		limit = drawingCells
	}
	scale := int(math.Ceil(math.Sqrt(float64(size.X) * float64(size.Y) / limit)))
	r := p.reader(scale)
	v := r.judge(ctx, opts)
	for ctx.Err() == nil && r.scale > 1 && (v == nil || v.corridor < fineCorridor) && !r.isHuge() {
		finer := p.reader((r.scale + 1) / 2)
		w := finer.judge(ctx, opts)
		if v != nil && (w == nil || w.score < equal*v.score) {
			break
		}
		r, v = finer, w
	}
	v = r.seekMazeAtEnds(ctx, v, opts)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.conclude(ctx, v, opts)
}

func (p *Picture) reader(scale int) *reader {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.readers[scale] == nil {
		p.readers[scale] = newReader(newCanvas(p.img, scale))
	}
	return p.readers[scale]
}

// conclude turns a verdict into an answer, or into the error that says why there is none.
func (r *reader) conclude(ctx context.Context, v *verdict, opts Options) (*attempt, error) {
	if placed := opts.Start.placed && opts.End.placed; placed && r.flat && (v == nil || r.crisp && v.doubt != noDoubt) {
		a := r.tryField(ctx, opts)
		return a, a.err
	}
	switch {
	case v == nil:
		return nil, ErrNoMaze
	case v.score < surelyMaze && (v.err != nil || v.doubt != noDoubt) && !opts.Start.placed:
		return v.attempt, ErrNoMaze
	case v.err != nil:
		return v.attempt, v.err
	case v.doubt != noDoubt:
		return v.attempt, &UnclearError{Reason: string(v.doubt), Try: v.suggestion()}
	}
	v.course.unseal(v.plan)
	return v.attempt, nil
}
