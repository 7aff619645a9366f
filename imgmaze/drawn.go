package imgmaze

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/exact"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// finestCorridor is the width in pixels up to which there is no room to draw anything but a maze.
const finestCorridor = 2

// readPlain reads a plain drawing. It returns nil for a picture that the network should see.
func readPlain(p *picture.Picture, opts Options) *reading {
	m := exact.Read(p, opts.allows)
	if m == nil || !m.Box.In(opts.within(p.Bounds)) {
		return nil
	}
	r := &reading{grid: &m.Grid, candidates: m.Candidates}
	// Where there is more to choose from than two ends, a patch of colour may be a prize or a wall.
	markers := slices.DeleteFunc(slices.Clone(m.Candidates), func(c ends.Candidate) bool { return c.Source != ends.Marker })
	usual := len(markers) == 0 || len(markers) == 2 && markers[0].Hue() != markers[1].Hue()
	if len(m.Candidates) > 2 && !usual && m.Corridor > finestCorridor && (len(markers) > 2 || len(opts.points()) < 2) {
		return nil
	}
	if r.err = r.chooseEnds(opts); r.err == nil {
		r.err = r.enter(opts.Strokes)
	}
	return r
}

// chooseEnds settles the ends of a reading whose walls are not in doubt.
func (r *reading) chooseEnds(opts Options) error {
	fixed, err := opts.fixed(r.candidates, func(pixel image.Point) image.Point { return pixel })
	if err != nil {
		return err
	}
	pitch := r.grid.Pitch * float64(r.grid.Scale)
	pairs := decide.PlainPairs(r.candidates, fixed, pitch)
	if len(pairs) == 0 {
		return r.unclear(DoubtEnds, nil)
	}
	if r.confidence = decide.Support(pairs, pairs[0].Ends, 1); r.confidence < decide.Threshold {
		return r.unclear(DoubtEnds, &pairs[0].Ends)
	}
	r.ends, r.confidence = pairs[0].Ends, 1
	return nil
}

// enter takes ends in pixels onto the grid, and leaves no floor outside the maze but their ways in.
func (r *reading) enter(strokes []Stroke) error {
	g := r.grid
	if len(strokes) > 0 {
		wall, floor := paint(strokes, g.Floor.Bounds(), 1/float64(g.Scale), func(pixel image.Point) image.Point { return pixel.Div(g.Scale) })
		g.Floor.Or(floor).AndNot(wall)
	}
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
