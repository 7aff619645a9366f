package imgmaze

import (
	"context"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/solve"
)

// readMap reads a crisp picture with both ends given as a room or a map: the floor is what lies under the ends,
// and nothing solid is clutter. It returns no reading if the network sees a maze that such a route would misread.
func readMap(ctx context.Context, pic *picture.Picture, s *sight, opts Options) *reading {
	points := opts.points()
	if !pic.Crisp || len(points) < 2 {
		return nil
	}
	under := [2]picture.RGB{pic.At(points[0]), pic.At(points[1])}
	ground := pic.Light
	if opts.Floor != nil && !opts.allows(pic.Light, pic.Dark) || opts.Floor == nil && under[0] != pic.Light && under[1] != pic.Light && slices.Contains(under[:], pic.Dark) {
		ground = pic.Dark
	}
	r := &reading{grid: wholePicture(pic, 1, opts)}
	r.grid.Floor = pic.Where(func(c picture.RGB) bool {
		return c == ground || c != pic.Dark && c != pic.Light && slices.Contains(under[:], c)
	})
	if r.err = r.chooseEnds(opts); r.err == nil {
		r.err = r.enter(opts.Strokes)
	}
	if s == nil || s.answer == nil || s.Likeness < segment.Likely && s.confidence() < decide.Threshold {
		return r
	}
	if r.err != nil || s.answer.Doubt == decide.Bridges {
		return nil
	}
	found, err := solve.Search(ctx, r.maze().Maze, solve.Options{})
	if err != nil {
		return &reading{err: err}
	}
	// A route that is much shorter than the network's has slipped between dashes, or gone round the outside.
	// One that only the network finds may pass grid lines, or an arrow in a doorway.
	const shortCut = 0.85
	drawn, seen := float64(len(found.Path)), float64(len(s.answer.Route))/s.Zoom()
	if drawn == 0 && seen > 0 || drawn > 0 && drawn < shortCut*seen || seen == 0 && s.confidence() >= decide.Threshold {
		return nil
	}
	return r
}

func wholePicture(p *picture.Picture, scale int, opts Options) *walls.Grid {
	// A map has no corridors to measure by, so its pitch is a share of its size.
	const pitches = 25
	box := opts.within(p.Bounds)
	box = image.Rectangle{box.Min.Div(scale), box.Max.Add(image.Pt(scale-1, scale-1)).Div(scale)}
	return &walls.Grid{Scale: scale, Box: box, Pitch: max(float64(min(box.Dx(), box.Dy()))/pitches, 1)}
}
