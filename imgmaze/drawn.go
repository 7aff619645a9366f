package imgmaze

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/exact"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

const (
	// finestCorridor is the width in pixels up to which there is no room to draw anything but a maze.
	finestCorridor = 2
	// mostCells is the size of the largest maze that the network can be shown.
	mostCells = 300 * 300
)

// readPlain reads a plain drawing. It returns nil for a picture that the network should see.
func readPlain(p *picture.Picture, opts Options) *reading {
	m := exact.Read(p, opts.allows)
	if m == nil {
		return nil
	}
	r := &reading{grid: &m.Grid, candidates: m.Candidates}
	markers := slices.DeleteFunc(slices.Clone(m.Candidates), func(c ends.Candidate) bool { return c.Source != ends.Marker })
	// Many patches of colour may be walls.
	if len(markers) > 2 && m.Corridor > finestCorridor {
		return nil
	}
	// A lone end may have a centre room for its partner.
	if r.err = r.chooseEnds(opts); r.err != nil && len(m.Candidates) == 1 && p.Area() < m.Pitch*m.Pitch*mostCells {
		return nil
	}
	if r.err == nil {
		r.err = r.enter()
	}
	return r
}

// chooseEnds settles the ends of a reading whose walls are not in doubt.
func (r *reading) chooseEnds(opts Options) error {
	fixed, err := opts.fixed(r.candidates, func(pixel image.Point) image.Point { return pixel })
	if err != nil {
		return err
	}
	pairs, total := decide.Pairs(r.candidates, fixed, r.grid.Pitch*float64(r.grid.Scale))
	for _, p := range pairs {
		total += p.Weight
	}
	if len(pairs) == 0 {
		return r.unclear(DoubtEnds, nil)
	}
	if r.confidence = pairs[0].Weight / total; r.confidence < decide.Threshold {
		return r.unclear(DoubtEnds, &pairs[0].Ends)
	}
	r.ends, r.confidence = pairs[0].Ends, 1
	return nil
}

// enter takes ends in pixels onto the grid, and leaves no floor outside the maze but their ways in.
func (r *reading) enter() error {
	g := r.grid
	var ways [2][]image.Point
	for i, e := range r.ends {
		if ways[i] = exact.WayIn(g, e.At.Div(g.Scale)); ways[i] == nil {
			return deepInWall(e.At)
		}
		r.ends[i].At = ways[i][0]
	}
	if g.Floor.Keep(g.Box); g.Inside != nil {
		g.Floor.And(g.Inside)
	}
	for _, cell := range slices.Concat(ways[0], ways[1]) {
		g.Floor.Set(cell, true)
	}
	if a, b := ways[0], ways[1]; len(a) > 1 && len(b) > 1 && raster.Distance(a[len(a)-1], b[len(b)-1]) < g.Pitch {
		r.confidence = 0
		return r.unclear(DoubtOutside, nil)
	}
	return nil
}

func deepInWall(at image.Point) error {
	return badEnd(fmt.Sprintf("the point %d,%d is deep in a wall", at.X, at.Y))
}

// readFixed reads the walls as the options say. What the network saw, if anything, gives only the outline and the candidates.
func readFixed(pic *picture.Picture, s *sight, opts Options) *reading {
	r, tone := &reading{grid: wholePicture(pic, pic.Scale())}, walls.Tone{Floor: picture.White}
	if s != nil && s.Likeness >= segment.Likely {
		r, tone = &reading{grid: s.Outline(pic), candidates: s.candidates()}, s.OverallTone()
		r.grid.Inside = r.grid.Inside.Grown(1)
	} else if len(opts.points()) < 2 {
		return &reading{err: ErrNoMaze}
	}
	// Colours farther than this from the one named are never the floor.
	const tolerance = 70
	isFloor := func(c picture.RGB) bool { return c.Minus(picture.RGBOf(opts.Floor)).Length() < tolerance }
	if opts.Threshold != nil {
		light := tone.Floor.Luma() > tone.Wall.Luma()
		if opts.Floor != nil {
			light = isLight(picture.RGBOf(opts.Floor), *opts.Threshold) && !opts.floorIs(picture.RGB{})
		}
		isFloor = func(c picture.RGB) bool { return isLight(c, *opts.Threshold) == light }
	}
	small := pic.Shrunk(r.grid.Scale)
	r.grid.Floor = small.Where(isFloor)
	if r.err = r.chooseEnds(opts); r.err != nil {
		return r
	}
	// A marker can be walked on, wherever the network sees no wall under it.
	for _, c := range r.candidates {
		for cell := range raster.Pixels(raster.Around(c.At.Div(r.grid.Scale), int(r.grid.Pitch)).Intersect(small.Bounds)) {
			if c.Source == ends.Marker && small.At(cell).Resembles(c.Colour) && s.Open.Has(s.Place(cell.Mul(r.grid.Scale))) {
				r.grid.Floor.Set(cell, true)
			}
		}
	}
	r.err = r.enter()
	return r
}

func wholePicture(p *picture.Picture, scale int) *walls.Grid {
	// A map has no corridors to measure by, so its pitch is a share of its size.
	const pitches = 25
	box := p.Shrunk(scale).Bounds
	return &walls.Grid{Scale: scale, Box: box, Pitch: max(float64(min(box.Dx(), box.Dy()))/pitches, 1)}
}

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
	r := &reading{grid: wholePicture(pic, 1)}
	r.grid.Floor = pic.Where(func(c picture.RGB) bool {
		return c == ground || c != pic.Dark && c != pic.Light && slices.Contains(under[:], c)
	})
	if r.err = r.chooseEnds(opts); r.err == nil {
		r.err = r.enter()
	}
	if s == nil || s.answer == nil || s.Likeness < segment.Likely {
		return r
	}
	if r.err != nil {
		return nil
	}
	found, err := solve.Search(ctx, r.maze().Maze, solve.Options{})
	if err != nil {
		return &reading{err: err}
	}
	// A route that is much shorter than the network's has slipped between dashes, or gone round the outside.
	drawn, seen := float64(len(found.Path)), s.length()
	if drawn == 0 && s.confidence() >= decide.Threshold || drawn > 0 && drawn < seen && !similar(drawn, seen) || drawn > 0 && seen == 0 && s.confidence() >= decide.Threshold {
		return nil
	}
	return r
}
