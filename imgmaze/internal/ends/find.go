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
	breaches, patches := breaches(w), patches(w, p)
	gaps = withBreaches(gaps, breaches, w)
	markers := peaks(w, network.Mark, Marker)
	for i := range markers {
		markers[i].Colour, markers[i].Coloured = colourAt(w, markers[i].At), true
	}
	markers = withPatches(markers, gaps, patches, w)
	for i, m := range markers {
		markers[i].Outside = !w.Region.Has(m.At)
	}
	space := openSpace(w)
	all := Merge(markers, append(gaps, rooms(w, space)...), w.Pitch)
	if likely := slices.DeleteFunc(slices.Clone(all), func(c Candidate) bool { return c.Chance() < 0.5 }); len(likely) == 1 {
		if way := w.WayIn(likely[0].At); way != nil {
			if goal, ok := Labyrinth(w.Floor, w.Bounds, way[len(way)-1], w.Corridor()); ok {
				all = append(all, goal)
			}
		}
	}
	for i, c := range all {
		all[i].Traits = traitsAt(w, c.At, breaches, patches, space)
	}
	return all
}

// rooms weighs what the network takes for centre rooms by what it is too short-sighted to know: whether they lie in the middle.
func rooms(w *walls.Walls, space *raster.Mask) []Candidate {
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
	// A room too large for the network to see as one is taken for the outside, or holds a picture.
	const leastSpace, mostRooms, unseen, offCentre = 1.2, 3, 0.7, 0.3
	parts := space.Shrunk(w.Pitches(leastSpace)).Components(raster.Corners).Parts
	if len(parts) > mostRooms {
		return found
	}
	floor := w.LargeParts(walls.Bay)
	for _, part := range parts {
		room := Candidate{At: raster.Middle(part.Bounds), Source: Centre, Room: offCentre}
		if raster.Distance(room.At, raster.Middle(w.Bounds)) < float64(min(w.Bounds.Dx(), w.Bounds.Dy()))/5 {
			room.Room = unseen
		}
		reach := part.Span()/2 + w.Pitches(leastSpace)
		if i := slices.IndexFunc(found, func(c Candidate) bool { return raster.Distance(c.At, room.At) < float64(reach) }); i >= 0 && found[i].Room >= room.Room {
			continue
		}
		if away, nearest := floor.Clearance(room.At, reach); away <= float64(reach) {
			room.At = nearest
			found = append(found, room)
		}
	}
	return found
}

// openSpace returns what is no wall of the maze: its floor, any art on that, and what the network takes for holes in it.
func openSpace(w *walls.Walls) *raster.Mask {
	islands := w.Floor.Clone().Invert().Components(raster.Corners)
	space := islands.Select(func(i int) bool { return islands.Parts[i].Span() > w.Pitches(walls.Artwork) }).Invert()
	return space.Or(w.Region.Clone().AndNot(raster.AtLeast(w.Fine[network.Inside], network.Even)).Closed(w.Pitches(0.5)))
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
		// Where nothing is drawn, a lead is noise.
		c.Cued = chance(network.Cued, p)
		c.Lead = (2*chance(network.Lead, p) - 1) * min(2*c.Cued, 1)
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

// breaches returns the middles of the stretches where the floor meets the open space outside, with neither wall nor ink between.
func breaches(w *walls.Walls) (found []image.Point) {
	const (
		touch = 2
		// A breach is at least so many corridors wide, and has at least so many square pitches on either side.
		leastWidth, leastFloor, leastOutside = 0.3, 3, 20
	)
	shut := w.Open.Clone().Invert().Or(w.Inked)
	shut.Keep(w.Shown)
	larger := func(parts *raster.Components, pitches float64) *raster.Mask {
		return parts.Select(func(part int) bool {
			return float64(parts.Parts[part].Area) >= pitches*w.Pitch*w.Pitch || parts.Parts[part].Bounds.Min == image.Point{}
		})
	}
	outside, inside := larger(shut.Clone().Or(w.Region).Invert().Components(raster.Sides), leastOutside), larger(w.Parts, leastFloor)
	// Growing a step at a time, and never into a wall, does not reach across a thin one.
	for range touch {
		outside, inside = outside.Grown(1).AndNot(shut), inside.Grown(1).AndNot(shut)
	}
	for _, part := range outside.And(inside).Components(raster.Corners).Parts {
		if float64(part.Span()) >= leastWidth*w.Corridor() {
			found = append(found, raster.Clamp(raster.Middle(part.Bounds), w.Shown))
		}
	}
	return found
}

// withBreaches weighs the network's gaps by whether its own walls are open there.
func withBreaches(gaps []Candidate, breaches []image.Point, w *walls.Walls) []Candidate {
	// The odds of a gap are multiplied by agreed, or else by shut, unless a cue may be what shuts it or all are shut.
	// A breach has at least the chance unseen, or that of alone if there are no more of them than a maze has ends.
	const agreed, shut, unseen, alone = 5, 0.15, 0.15, 0.75
	least := unseen
	if len(breaches) <= 2 {
		least = alone
	}
	near := func(a, b image.Point) bool { return raster.Distance(a, b) <= together*w.Pitch }
	for i, gap := range gaps {
		if slices.ContainsFunc(breaches, func(p image.Point) bool { return near(p, gap.At) }) {
			gaps[i].Gap = max(scaleOdds(gap.Gap, agreed), least)
		} else if len(breaches) > 0 {
			gaps[i].Gap = scaleOdds(gap.Gap, shut+(1-shut)*gap.Cued*gap.Cued)
		}
	}
	for _, p := range breaches {
		if !slices.ContainsFunc(gaps, func(gap Candidate) bool { return near(p, gap.At) }) {
			gaps = append(gaps, Candidate{At: p, Source: Opening, Gap: least})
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
	for p := range raster.Pixels(raster.Around(at, w.Pitches(0.3)).Intersect(w.Shown)) {
		if colour := w.Colour(p); w.Open.Has(p) || p == at {
			// Colour counts for far more than a highlight or a dark outline does.
			off := colour.Minus(floor).Length()/4 + balanced(colour, floor).Chroma().Minus(balanced(floor, floor).Chroma()).Length()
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
