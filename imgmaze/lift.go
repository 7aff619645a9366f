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
	// mendAngles is how many directions a hidden wall is sought in.
	mendAngles = 32
)

// lift makes floor of a marker, and returns the cells of any wall that it was painted over.
func (s *scene) lift(floor *raster.Mask, m *marker) (hidden []image.Point) {
	c, tone := s.canvas, s.canvas.tone()
	reach, margin := halo, wallShade*(tone(c.light)-tone(c.dark))
	if c.crisp {
		reach = 0
	}
	wallward := float32(-1)
	if s.lightWalls {
		wallward = 1
	}
	// Room is left round the marker for its outline.
	window := m.bounds.Inset(-reach - whole(s.wall) - 2)
	covered := raster.NewMask(window.Dx(), window.Dy())
	for cell := range cells(m.bounds.Inset(-reach).Intersect(c.bounds())) {
		colour := c.at(cell)
		if c.oddness(colour).dot(m.odd) >= minTint*m.odd.dot(m.odd) && wallward*(tone(colour)-tone(m.colour)) <= margin {
			covered.Set(cell.Sub(window.Min), true)
		}
	}
	if !c.crisp {
		covered.Or(s.outlineOf(covered, floor.Window(window).Invert()))
	}
	for cell := range covered.Points() {
		floor.Set(cell.Add(window.Min), true)
	}
	return s.hiddenWalls(floor, covered, window.Min, m.centre)
}

// outlineOf returns the line drawn round a marker: what is dark beside it and thinner than a wall.
func (s *scene) outlineOf(covered, walls *raster.Mask) *raster.Mask {
	walls.AndNot(covered)
	thin := walls.Clone().AndNot(walls.Opened(int(s.wall-1) / 2))
	return thin.And(covered.Grown(whole(s.wall)))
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
