package ends

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Find returns the candidates in and beside a maze, in the places of its view.
func Find(w *walls.Walls, p *picture.Picture) []Candidate {
	gaps := peaks(w, network.Gap, Opening)
	gaps = withBreaches(gaps, breaches(w), w)
	markers := peaks(w, network.Mark, Marker)
	for i := range markers {
		markers[i].Colour, markers[i].Coloured = colourAt(w, markers[i].At), true
	}
	markers = withPatches(markers, gaps, patches(w, p), w)
	for i, m := range markers {
		markers[i].Outside = !w.Region.Has(m.At)
	}
	all := Merge(markers, append(gaps, rooms(w)...), w.Pitch)
	if likely := slices.DeleteFunc(slices.Clone(all), func(c Candidate) bool { return c.Chance() < 0.5 }); len(likely) == 1 {
		if way := w.WayIn(likely[0].At); way != nil {
			if goal, ok := Labyrinth(w.Floor, w.Bounds, way[len(way)-1], w.Corridor()); ok {
				all = append(all, goal)
			}
		}
	}
	return all
}

// rooms weighs what the network takes for centre rooms by what it is too short-sighted to know: whether they lie in the middle.
func rooms(w *walls.Walls) []Candidate {
	// The odds are multiplied by central within middle of the maze's width from its centre, and otherwise by elsewhere.
	const middle, central, elsewhere = 0.07, 6, 0.1
	found := peaks(w, network.Room, Centre)
	for i, room := range found {
		by := elsewhere
		if raster.Distance(room.At, raster.Middle(w.Bounds)) < middle*float64(max(w.Bounds.Dx(), w.Bounds.Dy()))+w.Pitch/2 {
			by = central
		}
		found[i].Room = scaleOdds(room.Room, by)
	}
	return found
}

// Bridges counts the places where one corridor passes over another.
func Bridges(w *walls.Walls) (count float64) {
	for _, peak := range peaks(w, network.Bridge, "") {
		if peak.Mark > 0.5 {
			count += peak.Mark
		}
	}
	return count
}

const (
	// leastPeak is a chance of about one in fifty.
	leastPeak = network.Even - 4*network.Unit
	// beside is how many pitches outside the outline a marker may stand.
	beside = 2.5
	// apart is the fewest pitches between two things of one kind.
	apart = 0.9
)

// peaks returns the summits of one of the network's maps.
func peaks(w *walls.Walls, heat int, source Source) (found []Candidate) {
	const step = network.CoarseStep
	g, reach := w.Coarse[heat], max(w.Pitches(apart)/step, 2)
	chance := func(of int, p image.Point) float64 { return network.Chance(w.Coarse[of].GrayAt(p.X, p.Y).Y) }
	for p := range raster.AtLeast(g, leastPeak).Points() {
		level, summit := g.GrayAt(p.X, p.Y).Y, true
		var x, y, total float64
		for q := range raster.Pixels(raster.Around(p, reach).Intersect(g.Rect)) {
			other := g.GrayAt(q.X, q.Y).Y
			if other > level || other == level && g.PixOffset(q.X, q.Y) < g.PixOffset(p.X, p.Y) {
				summit = false
				break
			}
			if weight := chance(heat, q) - chance(heat, p)/2; weight > 0 {
				x, y, total = x+weight*(float64(q.X)+0.5), y+weight*(float64(q.Y)+0.5), total+weight
			}
		}
		if !summit {
			continue
		}
		c := Candidate{At: image.Pt(int(step*x/total), int(step*y/total)), Source: source}
		c.At = raster.Clamp(c.At, w.Shown)
		if away, _ := w.Region.Clearance(c.At, w.Pitches(beside)); away > beside*w.Pitch || source != Marker && away > w.Pitch {
			continue
		}
		c.Cued, c.Lead = chance(network.Cued, p), 2*chance(network.Lead, p)-1
		switch source {
		case Opening:
			c.Gap = chance(heat, p)
		case Centre:
			c.Room = chance(heat, p)
		default:
			c.Mark = chance(heat, p)
		}
		found = append(found, c)
	}
	return found
}

// breaches returns the middles of the stretches where the floor meets the outside with no wall between.
func breaches(w *walls.Walls) (found []image.Point) {
	const (
		touch = 2
		// A breach is at least so many pitches wide, and leads to at least so many square pitches of floor.
		leastWidth, leastFloor = 0.2, 4
	)
	outside := w.Open.Clone().Invert()
	outside.Keep(w.Shown)
	outside = outside.Or(w.Region).Invert()
	deep := w.Parts.Select(func(part int) bool { return float64(w.Parts.Parts[part].Area) >= leastFloor*w.Pitch*w.Pitch })
	shut := w.Open.Clone().Invert()
	shut.Keep(w.Shown)
	// Growing a step at a time, and never into a wall, does not reach across a thin one.
	for range touch {
		outside, deep = outside.Grown(1).AndNot(shut), deep.Grown(1).AndNot(shut)
	}
	for _, part := range outside.And(deep).Components(raster.Corners).Parts {
		if float64(part.Span()) >= leastWidth*w.Pitch {
			found = append(found, raster.Clamp(raster.Middle(part.Bounds), w.Shown))
		}
	}
	return found
}

// withBreaches weighs the network's gaps by whether its own walls are open there.
func withBreaches(gaps []Candidate, breaches []image.Point, w *walls.Walls) []Candidate {
	// The odds of a gap are multiplied by agreed or divided by it. A breach that was not seen as a gap has the chance unseen.
	const agreed, unseen = 4, 0.1
	near := func(a, b image.Point) bool { return raster.Distance(a, b) <= together*w.Pitch }
	for i, gap := range gaps {
		if slices.ContainsFunc(breaches, func(p image.Point) bool { return near(p, gap.At) }) {
			gaps[i].Gap = scaleOdds(gap.Gap, agreed)
		} else {
			gaps[i].Gap = scaleOdds(gap.Gap, 1.0/agreed)
		}
	}
	for _, p := range breaches {
		if !slices.ContainsFunc(gaps, func(gap Candidate) bool { return near(p, gap.At) }) {
			gaps = append(gaps, Candidate{At: p, Source: Opening, Gap: unseen})
		}
	}
	return gaps
}

func scaleOdds(chance, by float64) float64 { return by * chance / (by*chance + 1 - chance) }

// colourAt returns the colour of what is drawn at a place: the mean of the places there that are least like the floor.
func colourAt(w *walls.Walls, at image.Point) picture.RGB {
	floor := w.Tone(at).Floor
	var sum picture.RGB
	var total float32
	for p := range raster.Pixels(raster.Around(at, w.Pitches(0.2)).Intersect(w.Shown)) {
		if colour := picture.RGBAt(w.Picture.Pix[w.Picture.PixOffset(p.X, p.Y):]); w.Open.Has(p) || p == at {
			off := colour.Minus(floor)
			weight := 1 + off.Dot(off)*off.Length()
			sum, total = sum.Plus(colour.Times(weight)), total+weight
		}
	}
	return balanced(sum.Times(1/total), floor)
}

// balanced takes the cast of the light off a colour, if the floor is so nearly grey that its own colour must be the light's.
func balanced(c, floor picture.RGB) picture.RGB {
	const strongestCast = 0.2
	if luma := floor.Luma(); floor.Chroma().Length() < strongestCast*luma {
		return picture.RGB{R: c.R * luma / floor.R, G: c.G * luma / floor.G, B: c.B * luma / floor.B}
	}
	return c
}
