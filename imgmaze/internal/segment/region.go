package segment

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Maze is one region of a view that the network takes for a maze.
type Maze struct {
	*View
	// Region holds the places within its outline, and Bounds is their extent.
	Region *raster.Mask
	Bounds image.Rectangle
	// Pitch is a corridor plus a wall, in places. Finest is that where it is least, as on the far side of an oblique view.
	Pitch, Finest float64
	// Likeness is from 0 to 1 for how sure the network is that this is a maze, and Clarity for how sure it is of the walls.
	Likeness, Clarity float64
	// Reversal is from 0 to 1 for how much of the maze looks as if it should be read as the other of positive and negative.
	Reversal float64
	// WallShare is how much of the maze is wall.
	WallShare float64

	area int
}

// quality is high for a maze that was seen well.
func (m *Maze) quality() float64 { return m.Likeness * m.Clarity }

// pixels returns the part of the picture that the maze covers, with a margin of so many pitches.
func (m *Maze) pixels(margin float64) image.Rectangle {
	r := m.Bounds.Inset(-int(margin * m.Pitch))
	return image.Rectangle{m.Pixel(r.Min), m.Pixel(r.Max)}
}

// Extent returns the pixels that bound the maze.
func (m *Maze) Extent() image.Rectangle { return m.pixels(0) }

func (m *Maze) pixelArea() float64 { return float64(m.area) / (m.Zoom() * m.Zoom()) }

// prominence is high for a maze that is large and well seen.
func (m *Maze) prominence() float64 { return m.quality() * math.Pow(m.pixelArea(), 0.25) }

// overlap is the area that the bounds of two mazes share, in pixels.
func (m *Maze) overlap(other *Maze) int {
	shared := m.Extent().Intersect(other.Extent())
	return shared.Dx() * shared.Dy()
}

// liesIn reports whether most of the maze's bounds lie in another's.
func (m *Maze) liesIn(other *Maze) bool { return 2*m.overlap(other) > m.overlap(m) }

const (
	// leastArea is the fewest places in which a maze could be seen.
	leastArea = 400
	// maxRegions is more than a page has mazes.
	maxRegions = 16
	// hairline is the radius of a link between two regions that is too thin to be a corridor.
	hairline = 2
)

// mazesIn returns the regions of a view, largest first.
func mazesIn(v *View) (mazes []*Maze) {
	inside := raster.AtLeast(v.Fine[network.Inside], network.Even).Opened(hairline)
	parts := inside.Or(links(v, inside)).Components(raster.Sides)
	large := largeParts(parts)
	slices.SortFunc(large, func(a, b int) int { return cmp.Compare(parts.Parts[b].Area, parts.Parts[a].Area) })
	for _, i := range large[:min(len(large), maxRegions)] {
		m := &Maze{View: v, Bounds: parts.Parts[i].Bounds, area: parts.Parts[i].Area}
		m.Region = withoutHoles(parts.Select(func(part int) bool { return part == i }))
		m.measure()
		m.addPockets()
		mazes = append(mazes, m)
	}
	return mazes
}

// largeParts returns the numbers of those in which a maze could be seen.
func largeParts(c *raster.Components) (large []int) {
	for i, part := range c.Parts {
		if part.Area >= leastArea {
			large = append(large, i)
		}
	}
	return large
}

// links returns the corridors that join two regions. Far from either, the network sees their walls but takes them for the outside.
func links(v *View, inside *raster.Mask) *raster.Mask {
	// halfCorridor is in places, for a view at the pitch at which mazes are read.
	const halfCorridor = mostPitch / 2
	regions := inside.Components(raster.Sides)
	lobes := largeParts(regions)
	if len(lobes) < 2 {
		return raster.NewMask(inside.Width, inside.Height)
	}
	walls := raster.AtLeast(v.Fine[network.Wall], network.Even-network.Unit).AndNot(inside.Grown(hairline))
	// A corridor's mouths are filled in only where they meet a region.
	channels := walls.Closed(halfCorridor).Opened(hairline).Grown(halfCorridor).And(walls.Or(inside).Closed(halfCorridor)).Components(raster.Sides)
	touched := make([]int, len(channels.Parts))
	for _, lobe := range lobes {
		for channel, overlap := range channels.Overlaps(regions.Select(func(part int) bool { return part == lobe })) {
			touched[channel] += min(overlap, 1)
		}
	}
	return channels.Select(func(channel int) bool { return touched[channel] > 1 })
}

// addPockets adds to the region the spaces that open into it and are otherwise walled in. The network may take
// a wide place by the outer wall for the outside. The space within a frame is far larger.
func (m *Maze) addPockets() {
	// A pocket has less than one share of the region's area, and half of its span. Its outer wall is taken to be rim places thick.
	const share, rim = 15, 3
	spaces := raster.AtLeast(m.Fine[network.Wall], network.Even).Or(m.Region).Invert().Components(raster.Sides)
	touching := spaces.Overlaps(m.Region.Grown(1))
	pockets := spaces.Select(func(i int) bool {
		p := spaces.Parts[i]
		return touching[i] > 0 && p.Area > rim*rim && share*p.Area < m.area && 2*p.Span() < max(m.Bounds.Dx(), m.Bounds.Dy())
	})
	m.Region.Or(pockets.Grown(rim)).Keep(m.Bounds)
}

// withoutHoles uses up a region that does not touch the corner.
func withoutHoles(region *raster.Mask) *raster.Mask {
	rest := region.Invert().Components(raster.Sides)
	outside := rest.At(image.Point{})
	return rest.Select(func(part int) bool { return part == outside }).Invert()
}

func (m *Maze) measure() {
	pitches := sample(m.Coarse[network.Pitch], network.CoarseStep, m.Region)
	m.Pitch, m.Finest = network.PitchOf(uint8(pitches.Quantile(0.5))), network.PitchOf(uint8(pitches.Quantile(0.1)))
	m.Reversal = mean(sample(m.Coarse[network.Reversed], network.CoarseStep, m.Region), func(chance float64) float64 { return chance })
	m.Likeness = mean(sample(m.Fine[network.Inside], 1, m.Region), func(chance float64) float64 { return max(2*chance-1, 0) })
	// The outer wall is left out, since an empty frame is no clear maze. Even the thinnest walls cover leastWall of the rest.
	const leastWall = 0.03
	walls := sample(m.Fine[network.Wall], 1, m.Region.Shrunk(int(m.Pitch/2)))
	m.WallShare = mean(walls, func(chance float64) float64 { return chance })
	m.Clarity = mean(walls, func(chance float64) float64 { return chance * chance }) / max(m.WallShare, leastWall)
}

// sample counts the levels, at every third place of a set, of a map whose values are step places apart.
func sample(g *image.Gray, step int, places *raster.Mask) *raster.Histogram {
	levels := new(raster.Histogram)
	for y := range places.Height {
		for from, to := range places.Runs(y) {
			for x := from + y%3; x < to; x += 3 {
				levels[g.Pix[y/step*g.Stride+x/step]]++
			}
		}
	}
	return levels
}

// mean returns that of some function of the chances that were counted.
func mean(levels *raster.Histogram, of func(chance float64) float64) float64 {
	var sum, count float64
	for level, n := range levels {
		sum, count = sum+float64(n)*of(network.Chance(uint8(level))), count+float64(n)
	}
	return sum / max(count, 1)
}
