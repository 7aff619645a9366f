// Examples prints what the ranker of ends is fitted to: a line of JSON for each of some seeded scenes.
// It is here, and not in train, since it runs the reader's own stages.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"image"
	"log"
	"os"
	"runtime/debug"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
	"github.com/mazesolve/mazesolve/internal/raster"
)

type example struct {
	Candidates [][]float32
	Pairs      [][][]float32
	// Joined weighs each pair by whether it has a route, and Right says whether it is the answer.
	Joined [][]float64
	Right  [][]bool
}

func main() {
	log.SetFlags(0)
	first := flag.Uint64("first", 1<<40, "the first seed; those of the tests and the lessons are smaller")
	count := flag.Uint64("n", 10000, "how many scenes to read")
	share := flag.String("share", "/usr/share", "the `folder` that holds Debian's fonts and openclipart")
	flag.Parse()
	debug.SetGCPercent(400)
	kit, err := wear.LoadKit(*share)
	for seed := *first; err == nil && seed < *first+*count; seed++ {
		err = write(context.Background(), kit.Example(seed))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func write(ctx context.Context, c *wear.Case) error {
	p := picture.New(c.Picture)
	s := segment.New(p, p.Bounds)
	mazes, err := s.Find(ctx)
	if len(mazes) == 0 {
		return err
	}
	w := walls.Read(segment.Nearest(mazes, []image.Point{c.Start, c.End}))
	if !w.OverallTone().HasLightFloor() || w.Reversal > 0.5 {
		m, err := s.Negative(ctx, w.Maze)
		if m == nil {
			return err
		}
		w = walls.Read(m)
	}
	e := decide.Gather(w, p)
	candidates := decide.Strongest(e.Candidates)
	var x example
	x.Candidates, x.Pairs = e.Features(candidates)
	isAt := func(end image.Point, one, other ends.Candidate) bool {
		reach := c.Radius*w.Zoom() - w.Pitch/2
		if one.Outside {
			reach += 2 * w.Pitch // a marker may stand a little way off its gap
		}
		return raster.Distance(one.At, w.Place(end)) < min(reach, raster.Distance(other.At, w.Place(end)))
	}
	runs, survey := func(from, to ends.Candidate) bool { return isAt(c.Start, from, to) && isAt(c.End, to, from) }, e.Survey()
	for i, a := range candidates {
		x.Joined, x.Right = append(x.Joined, nil), append(x.Right, nil)
		for _, b := range candidates {
			x.Joined[i], x.Right[i] = append(x.Joined[i], survey.Joined(a.At, b.At)), append(x.Right[i], runs(a, b) || runs(b, a))
		}
	}
	return json.NewEncoder(os.Stdout).Encode(x)
}
