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
	if likely := slices.DeleteFunc(slices.Clone(all), func(c Candidate) bool { return c.Chance() < Even }); len(likely) == 1 {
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

// Bridges counts the places where one corridor passes over another.
func Bridges(w *walls.Walls) (count float64) {
	for _, peak := range peaks(w, network.Bridge, "") {
		if peak.Mark > Even {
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

func scaleOdds(chance, by float64) float64 { return by * chance / (by*chance + 1 - chance) }
