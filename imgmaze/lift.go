package imgmaze

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// halo is how far, in cells, blur and JPEG spread a marker's colour.
	halo = 3
	// minTint is the share of a marker's oddness from which a cell counts as tinted by it.
	minTint = 0.12
	// wallShade is how much nearer the wall's tone than the marker a cell must be, as a share of the inks' contrast, to be a wall under its halo.
	wallShade = 0.15
	// floorSamples is how many cells round a marker show the floor there.
	floorSamples = 64
	// maxOutline is the thickest line round a marker, as a share of its size.
	maxOutline = 0.1
	// maxHiddenGap is the longest stretch of wall, in corridor widths, that is known by its length alone to be no doorway.
	maxHiddenGap = 0.95
	// narrowestSeen is the share of its usual width that blur and perspective may leave of a corridor.
	narrowestSeen = 0.7
	// mendAngles is how many directions a hidden wall is sought in.
	mendAngles = 32
)

// cover returns the cells of window that a marker covers, with its halo but without any wall that shows through that.
func (g *ground) cover(m *marker, window image.Rectangle, lightWalls bool) *raster.Mask {
	reach := halo + whole(m.span()/8)
	if g.crisp {
		reach = 0
	}
	wallInk, floorInk, tone := g.dark, g.light, g.tone()
	if lightWalls {
		wallInk, floorInk = floorInk, wallInk
	}
	zone := m.bounds.Inset(-reach).Intersect(g.bounds())
	contrast := tone(wallInk) - tone(floorInk)
	if !g.flat {
		// The light here may be unlike that on the rest of the picture.
		var around []rgb
		for cell := range scatter(zone.Inset(-reach).Intersect(g.bounds()), floorSamples) {
			around = append(around, g.at(cell))
		}
		slices.SortFunc(around, func(a, b rgb) int { return cmp.Compare(tone(a)/contrast, tone(b)/contrast) })
		if local := around[len(around)/8]; lightWalls {
			floorInk = local
		} else {
			floorInk, contrast = local, contrast*(tone(local)+blackLevel)/(tone(floorInk)+blackLevel)
		}
	}
	// depth runs from 0 for the floor's tone to 1 for the wall's.
	depth := func(c rgb) float32 { return (tone(c) - tone(floorInk)) / contrast }
	deepest, paint := max(depth(m.colour), depth(g.at(m.centre)), 0), m.colour.minus(floorInk)
	covered, pale := raster.NewMask(window.Dx(), window.Dy()), raster.NewMask(window.Dx(), window.Dy())
	for cell := range cells(zone) {
		colour := g.at(cell)
		tint := g.oddnessAt(cell).dot(m.odd) / m.odd.dot(m.odd)
		// Where the walls are coloured too, a marker's rim may pass for a blend of the inks.
		if !g.crisp && 2*colour.offBlend(m.colour, floorInk).length()+minOddness/2 < colour.offBlend(wallInk, floorInk).length() {
			tint = max(tint, colour.minus(floorInk).dot(paint)/paint.dot(paint))
		}
		// What is deeper than its tint accounts for is a wall. JPEG blurs tint more than tone, so half of it may be lost.
		covered.Set(cell.Sub(window.Min), tint >= minTint && depth(colour) <= min(2*tint, 1)*deepest+wallShade)
		pale.Set(cell.Sub(window.Min), depth(colour) < 2*wallShade)
	}
	switch {
	case g.crisp:
		return covered
	case g.flat:
		return covered.Closed(1)
	}
	// Smoothing darkens the floor beside a marker.
	return covered.Closed(2).Or(covered.Grown(2).And(pale))
}

// paint returns the cells under the few markers that stand out, which have no part in the maze's outline.
func (g *ground) paint(markers []*marker, lightWalls bool) *raster.Mask {
	const maxPainted = 8
	painted := raster.NewMask(g.size.X, g.size.Y)
	markers = slices.DeleteFunc(slices.Clone(markers), func(m *marker) bool {
		return m.tint || len(m.twins) > 1 || m.prominence < 3*minWeight || 5*m.span() > float64(max(g.size.X, g.size.Y))
	})
	if len(markers) > maxPainted {
		return painted
	}
	for _, m := range markers {
		window := m.bounds.Inset(-2*halo - whole(m.span()/8))
		for cell := range g.cover(m, window, lightWalls).Points() {
			painted.Set(cell.Add(window.Min), true)
		}
	}
	return painted
}

// lifting is how the floor changes when a marker is lifted off it.
type lifting struct {
	// covered is what lay under the marker, from origin on.
	covered *raster.Mask
	origin  image.Point
	// hidden are the cells of any wall that the marker was painted over.
	hidden []image.Point
}

// lift works out what lies under a marker.
func (s *scene) lift(m *marker) lifting {
	window := m.bounds.Inset(-2*halo - whole(m.span()/3))
	l := lifting{covered: s.canvas.cover(m, window, s.lightWalls), origin: window.Min}
	if !s.canvas.crisp {
		l.covered.Or(s.outlineOf(l.covered, s.floor.Window(window).Invert(), min(whole(m.span()*maxOutline)+1, int(s.wall)-1)))
	}
	// An arrow or a word stands in an opening, where a dot may have been put anywhere.
	if s.holds(m.centre) && (m.isBlot() || m.span() <= jpegBlock) {
		l.hidden = s.hiddenWalls(l.covered, l.origin, m)
	}
	return l
}

// apply makes floor of the marker, and with mend puts back the walls that it hid.
func (l lifting) apply(floor *raster.Mask, mend bool) {
	for cell := range l.covered.Points() {
		floor.Set(cell.Add(l.origin), true)
	}
	for _, cell := range l.hidden {
		floor.Set(cell, !mend)
	}
}

// outlineOf returns the line drawn round a marker, if there is one: what is dark all round it, and mostly thinner than a wall.
func (s *scene) outlineOf(covered, walls *raster.Mask, thickest int) *raster.Mask {
	thin := walls.AndNot(covered).Clone().AndNot(walls.Opened((max(thickest, 0) + 1) / 2))
	// A marker that fills its cell has walls on three sides at most.
	shore := covered.Grown(1).AndNot(covered)
	if share(shore.Overlap(walls.Grown(2)), shore.Count()) < 0.93 || share(shore.Overlap(thin.Grown(2)), shore.Count()) < 0.6 {
		return covered
	}
	return thin.And(covered.Grown(thickest + 1))
}

// hiddenWalls continues each straight wall that runs under the marker and out at the other side, and shuts each gap under it
// that is narrower than a corridor. A line through the marker's centre is left open: that is a marker standing in a doorway.
func (s *scene) hiddenWalls(covered *raster.Mask, origin image.Point, m *marker) (hidden []image.Point) {
	run, keepOff := max(0.6*s.corridor, 2*s.wall+1), s.corridor/4+s.wall/2
	longestGap := maxHiddenGap * s.corridor
	if m.span() <= s.corridor {
		longestGap = 0 // it fits between the walls
	} else if !s.canvas.flat {
		longestGap *= narrowestSeen
	}
	runsOn := func(from image.Point, angle float64) bool {
		for length := 0.0; length < run; length++ {
			if cell := along(from, angle, length); s.bare.Has(cell) || covered.Has(cell.Sub(origin)) || !s.holds(cell) {
				return false
			}
		}
		return true
	}
	for shore := range covered.Grown(1).AndNot(covered).Points() {
		from := shore.Add(origin)
		for i := 0; i < mendAngles/2 && !s.bare.Has(from); i++ {
			angle := 2 * math.Pi * float64(i) / mendAngles
			sin, cos := math.Sincos(angle)
			if off := m.centre.Sub(from); math.Abs(float64(off.X)*sin-float64(off.Y)*cos) < keepOff {
				continue
			}
			var line []image.Point
			length := 1.0
			for ; covered.Has(along(shore, angle, length)); length++ {
				line = append(line, along(from, angle, length))
			}
			beyond := along(from, angle, length)
			if len(line) == 0 || s.bare.Has(beyond) {
				continue
			}
			if length < longestGap || runsOn(from, angle+math.Pi) && runsOn(beyond, angle) {
				hidden = append(hidden, line...)
			}
		}
	}
	return hidden
}
