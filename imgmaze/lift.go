package imgmaze

import (
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// halo is how far, in cells, blur and JPEG spread a marker's colour.
	halo = 3
	// minTint is the share of a marker's oddness from which a cell counts as tinted by it.
	minTint = 0.12
	// wallShade is how much nearer the wall's tone than the marker a cell must be, as a share of the inks' contrast, to be a wall under its halo.
	wallShade = 0.15
	// maxOutline is the thickest line round a marker, as a share of its size.
	maxOutline = 0.1
	// mendAngles is how many directions a hidden wall is sought in.
	mendAngles = 32
)

// lift makes floor of a marker, and returns the cells of any wall that it was painted over.
func (s *scene) lift(floor *raster.Mask, m *marker) (hidden []image.Point) {
	c, tone := s.canvas, s.canvas.tone()
	reach, margin := halo+whole(m.span()/8), wallShade*(tone(c.light)-tone(c.dark))
	if c.crisp {
		reach = 0
	}
	wallward := float32(-1)
	if s.lightWalls {
		wallward = 1
	}
	darkest := max(wallward*tone(m.colour), wallward*tone(c.at(m.centre)))
	// Room is left round the marker for its outline.
	window := m.bounds.Inset(-reach - 2*whole(m.span()*maxOutline) - 4)
	covered := raster.NewMask(window.Dx(), window.Dy())
	for cell := range cells(m.bounds.Inset(-reach).Intersect(c.bounds())) {
		colour := c.at(cell)
		if c.oddnessAt(cell).dot(m.odd) >= minTint*m.odd.dot(m.odd) && wallward*tone(colour) <= darkest+margin {
			covered.Set(cell.Sub(window.Min), true)
		}
	}
	if !c.crisp {
		covered.Or(s.outlineOf(covered, floor.Window(window).Invert(), min(whole(m.span()*maxOutline)+1, int(s.wall)-1)))
	}
	// On a coloured wall a marker's rim may have no odd tint, but no wall lies this close to its centre.
	for cell := range cells(m.bounds.Inset(-reach).Intersect(c.bounds())) {
		if !c.crisp && distance(cell, m.centre) < min(s.corridor, m.span()+2*halo)/2 && wallward*tone(c.at(cell)) <= darkest && m.span() > s.corridor/3 {
			covered.Set(cell.Sub(window.Min), true)
		}
	}
	for cell := range covered.Points() {
		floor.Set(cell.Add(window.Min), true)
	}
	return s.hiddenWalls(floor, covered, window.Min, m.centre)
}

// outlineOf returns the line drawn round a marker, if there is one: what is dark on most of its sides, and thinner than a wall.
func (s *scene) outlineOf(covered, walls *raster.Mask, thickest int) *raster.Mask {
	thin := walls.AndNot(covered).Clone().AndNot(walls.Opened((max(thickest, 0) + 1) / 2))
	if shore := covered.Grown(1).AndNot(covered); 3*shore.Overlap(thin.Grown(1)) < 2*shore.Count() {
		return covered
	}
	return thin.And(covered.Grown(thickest + 1))
}

// hiddenWalls continues each straight wall that runs under the marker and out at the other side,
// unless it would pass through the marker's centre: that is a marker standing in a doorway.
func (s *scene) hiddenWalls(floor, covered *raster.Mask, origin, centre image.Point) (hidden []image.Point) {
	run, keepOff := max(0.6*s.corridor, 2*s.wall+1), s.corridor/4+s.wall/2
	runsOn := func(from image.Point, angle float64) bool {
		for length := 0.0; length < run; length++ {
			if cell := along(from, angle, length); floor.Has(cell) || !s.holds(cell) {
				return false
			}
		}
		return true
	}
	for shore := range covered.Grown(1).AndNot(covered).Points() {
		from := shore.Add(origin)
		for i := 0; i < mendAngles/2 && !floor.Has(from); i++ {
			angle := 2 * math.Pi * float64(i) / mendAngles
			sin, cos := math.Sincos(angle)
			if off := centre.Sub(from); math.Abs(float64(off.X)*sin-float64(off.Y)*cos) < keepOff || !runsOn(from, angle+math.Pi) {
				continue
			}
			var line []image.Point
			length := 1.0
			for ; covered.Has(along(shore, angle, length)); length++ {
				line = append(line, along(from, angle, length))
			}
			if len(line) > 0 && runsOn(along(from, angle, length), angle) {
				hidden = append(hidden, line...)
			}
		}
	}
	return hidden
}
