package imgmaze

import (
	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// readFixed reads the walls as the options say. What the network saw, if anything, gives only the outline and the candidates.
func readFixed(pic *picture.Picture, s *sight, opts Options) *reading {
	r, tone := &reading{grid: wholePicture(pic, pic.Scale(), opts)}, walls.Tone{Floor: picture.White}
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
		light := tone.HasLightFloor()
		if opts.Floor != nil {
			light = isLight(picture.RGBOf(opts.Floor), *opts.Threshold) && !opts.floorIs(picture.RGB{})
		}
		isFloor = func(c picture.RGB) bool { return isLight(c, *opts.Threshold) == light }
	}
	small := pic.Shrunk(r.grid.Scale)
	r.grid.Floor = small.Where(isFloor)
	switch {
	case s == nil || s.answer == nil || len(opts.points()) == 2:
		r.err = r.chooseEnds(opts)
	case s.answer.EndsChance >= decide.Threshold:
		r.ends, r.confidence = s.pixels(), 1
	case s.answer.Ends[0].Source == "":
		r.err = r.unclear(DoubtEnds, nil)
	default:
		r.confidence = s.answer.EndsChance
		r.err = r.unclear(DoubtEnds, new(s.pixels()))
	}
	if r.err != nil {
		return r
	}
	// A marker can be walked on, wherever the network sees no wall under it.
	for _, c := range r.candidates {
		for cell := range raster.Pixels(raster.Around(c.At.Div(r.grid.Scale), int(r.grid.Pitch)).Intersect(small.Bounds)) {
			if c.Source == ends.Marker && c.Hue() != picture.Grey && small.At(cell).Resembles(c.Colour) && s.Open.Has(s.Place(cell.Mul(r.grid.Scale))) {
				r.grid.Floor.Set(cell, true)
			}
		}
	}
	r.err = r.enter(opts.Strokes)
	return r
}
