package ends

import (
	"image"
	"image/color"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A patch is a compact piece of a colour that neither the walls nor the floor have.
type patch struct {
	at     image.Point
	colour picture.RGB
	// span is its size in pitches, and fill the share of its bounds that it covers.
	span, fill float64
	// bold is set where the colour is far beyond what noise gives.
	bold bool
}

const (
	// vividChroma is above what JPEG and coloured light add to a wall, and boldChroma is below a felt pen's.
	vividChroma, boldChroma = 38, 57
	// A patch spans at most widestPatch pitches, and lies within patchReach of the maze.
	widestPatch, patchReach = 6, 4
	// With more than maxPatches, colour is decoration.
	maxPatches = 40
)

// patches looks at the picture itself, where a dot of one pixel has not been blurred away.
func patches(w *walls.Walls, p *picture.Picture) (found []patch) {
	scale := p.Scale()
	small, tone := p.Shrunk(scale), w.OverallTone()
	floor, wall := tone.Floor.Chroma(), tone.Wall.Chroma()
	// Thin walls are paler than their ink.
	ink := wall.Plus(wall.Minus(floor))
	const brightest = 1.5 // the floor's tint, where it is best lit, against its mean
	oddness := func(c picture.RGB) float32 {
		return min(c.Chroma().OffBlend(floor, ink).Length(), c.Chroma().OffBlend(picture.RGB{}, floor.Times(brightest)).Length())
	}
	seen := image.Rectangle{w.Part.Min.Div(scale), w.Part.Max.Div(scale)}.Intersect(small.Bounds)
	vivid := raster.Select(small.Crop(seen), func(pixel color.NRGBA) bool {
		if max(pixel.R, pixel.G, pixel.B)-min(pixel.R, pixel.G, pixel.B) < vividChroma {
			return false
		}
		return oddness(picture.Over(pixel, picture.White)) > vividChroma
	})
	pitch := w.Pitch / w.Zoom() / float64(scale)
	// The letters of a word, which are up to twice spacing pitches apart, make one patch.
	const spacing = 1.0 / 6
	parts := vivid.Closed(int(spacing * pitch)).Components(raster.Corners)
	for i, part := range parts.Parts {
		at := w.Place(raster.Middle(part.Bounds).Add(seen.Min).Mul(scale).Add(image.Pt(scale/2, scale/2)))
		if float64(part.Span()) > widestPatch*pitch || !at.In(w.Bounds.Inset(-w.Pitches(patchReach)).Intersect(w.Shown)) {
			continue
		}
		var sum picture.RGB
		var total, area float32
		for pixel := range parts.Points(i) {
			if vivid.Has(pixel) {
				colour := small.At(pixel.Add(seen.Min))
				weight := colour.Chroma().Length()
				sum, total, area = sum.Plus(colour.Times(weight)), total+weight, area+1
			}
		}
		colour := sum.Times(1 / total)
		found = append(found, patch{at, colour, float64(part.Span()) / pitch, float64(area) / float64(part.Bounds.Dx()*part.Bounds.Dy()), oddness(colour) > boldChroma})
		if len(found) > maxPatches {
			return nil
		}
	}
	return found
}

// withPatches returns the markers, borne out or added to by patches, and gives each gap the colour of a patch beside it.
func withPatches(markers, gaps []Candidate, patches []patch, w *walls.Walls) []Candidate {
	const (
		// A patch multiplies the odds of a marker by agreed. One that the network passed over has the chance unseen,
		// or that of alone if there are no more patches than a maze has ends.
		agreed, unseen, alone = 4, 0.05, 0.6
		// A dot or a tile fills this share of its bounds, as a word or an arrow does not.
		solid = 0.62
		// What lies outside and spans more pitches than a dot is clip art.
		dot = 1.4
		// A patch that lies over offCentre pitches from the middle of a sure marker is only its fringe.
		offCentre, sure = 0.1, 0.9
	)
	for _, p := range patches {
		near := func(c Candidate, pitches float64) bool {
			return raster.Distance(c.At, p.at) <= (p.span/2+pitches)*w.Pitch
		}
		for i, gap := range gaps {
			if near(gap, together) {
				gaps[i].Colour, gaps[i].Coloured = p.colour, true
			}
		}
		isDot := p.fill >= solid && (p.span <= dot || w.Region.Has(p.at))
		i := slices.IndexFunc(markers, func(m Candidate) bool { return near(m, apart/3) })
		switch {
		case i >= 0:
			markers[i].Mark = scaleOdds(markers[i].Mark, agreed)
		case isDot:
			i, markers = len(markers), append(markers, Candidate{At: p.at, Source: Marker, Mark: unseen, Coloured: true})
		default:
			continue
		}
		m := &markers[i]
		m.Colour, m.vivid = p.colour, p.bold
		if isDot && (near(*m, offCentre) || m.Mark < sure) {
			m.At, m.Lead = p.at, m.Lead/2 // a dot says nothing, and a label on a tile little
			if len(patches) <= 2 && p.bold {
				m.Mark = max(m.Mark, alone)
			}
		}
	}
	return markers
}

// colourAt returns the colour of what is drawn at a place: the mean of the places there that are least like the floor.
func colourAt(w *walls.Walls, at image.Point) picture.RGB {
	// The places are within reach pitches. Colour counts for far more than a highlight or a dark outline does.
	const reach, shade = 0.3, 0.25
	floor := w.Tone(at).Floor
	var sum picture.RGB
	var total float32
	for p := range raster.Pixels(raster.Around(at, w.Pitches(reach)).Intersect(w.Shown)) {
		if colour := w.Colour(p); w.Open.Has(p) || p == at {
			off := shade*colour.Minus(floor).Length() + balanced(colour, floor).Chroma().Minus(balanced(floor, floor).Chroma()).Length()
			weight := 1 + off*off*off
			sum, total = sum.Plus(colour.Times(weight)), total+weight
		}
	}
	return balanced(sum.Times(1/total), floor)
}

// balanced takes the cast of the light off a colour, if the floor is so nearly grey that its own colour must be the light's.
func balanced(c, floor picture.RGB) picture.RGB {
	const strongestCast = 0.32
	if luma, cast := floor.Luma(), floor.Chroma().Length(); cast < strongestCast*luma && c.Chroma().Length()/max(c.Luma(), 1) > cast/luma/2 {
		return picture.RGB{R: c.R * luma / floor.R, G: c.G * luma / floor.G, B: c.B * luma / floor.B}
	}
	return c
}
