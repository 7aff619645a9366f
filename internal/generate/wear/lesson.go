package wear

import (
	"image"
	"image/draw"
	"math"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// Lesson is a square window on a scene, with what a network should see in it.
type Lesson struct {
	// Picture is transparent where the window reaches past the scene.
	Picture *image.NRGBA
	// Wall and Inside say how much of each pixel is wall, and how much is within a maze.
	Wall, Inside *image.Gray
	// Pitch returns the pitch, in pixels, of the maze that is nearest to a place. It is 0 if there is no maze.
	Pitch func(at sketch.Point) float64
	Spots []Spot
	// Upright is set where there are signs, which turning or a mirror would make into others.
	Upright bool
	// Reversed is set where the walls are thick and lighter than the floor. No local view can tell them from corridors,
	// so the network is taught to read only dark ones, and to say where the edge or the ends show that it should not.
	Reversed bool
}

// Spot is a place that matters to a route.
type Spot struct {
	At   sketch.Point
	Kind SpotKind
	Role Role
	// Cued is set where something is drawn to point the place out.
	Cued bool
	// Sign numbers what a sign shows, from 1 to 63: a word in one case, or an arrow's heading.
	Sign  int
	Pitch float64

	heading point
}

// SpotKind says what a spot is.
type SpotKind int

// The kinds of spot.
const (
	Gap  SpotKind = iota // an opening in the outer wall
	Mark                 // a dot, symbol, letter or sprite that stands for an end
	Room                 // a centre room or hub
	Bridge
	Sign // an arrow or a word that tells an end's role
)

// Role is which end words or an arrow say that a spot is.
type Role int

// The roles.
const (
	Neither Role = iota
	Start
	Finish
)

// Lesson returns the window for a seed. Most show a maze at a pitch at which it is read; the rest teach the pitch, or show no maze.
func (k *Kit) Lesson(seed uint64, side int) *Lesson {
	s := k.newSheet(seed)
	s.pitch = 17 * math.Exp(0.3*s.NormFloat64())
	switch {
	case s.chance(0.08):
		s.pitch = s.scale(2.5, 8)
	case s.chance(0.06):
		s.pitch = s.scale(26, 100)
	}
	s.drill = s.chance(0.6)
	across := float64(side) / s.pitch
	cells := max(3, int(min(across*s.scale(0.6, 1.7), 70)))
	if s.chance(0.14) {
		cells, s.pitch = 3+s.IntN(5), s.scale(16, 64)
	}
	if s.chance(0.07) {
		s.composeOther(cells)
	} else {
		s.compose(cells)
	}
	c := newCamera(s)
	window := image.Rect(0, 0, side, side).Add(s.aim(c, side))
	f := c.shoot(s, window.Intersect(c.frame))
	wall, inside := f.labels(s.mazes)
	picture, _ := s.finish(f)

	square := window.Sub(window.Min)
	l := &Lesson{Picture: image.NewNRGBA(square), Wall: image.NewGray(square), Inside: image.NewGray(square)}
	seen := f.view.Sub(window.Min)
	draw.Draw((*image.RGBA)(l.Picture), seen, picture, image.Point{}, draw.Src)
	// The reader shows the network negatives too.
	light, often := s.ink.mean() > s.paper.mean(), 0.04
	if light {
		often = 0.65
	} else if s.hasThickWalls() {
		often = 0.11
	}
	if s.chance(often) {
		l.Picture, light = imaging.Invert(l.Picture), !light
	}
	l.Reversed = light && s.hasThickWalls()
	for y := range seen.Dy() {
		copy(l.Wall.Pix[l.Wall.PixOffset(seen.Min.X, seen.Min.Y+y):], wall.Pix[y*wall.Stride:][:seen.Dx()])
		copy(l.Inside.Pix[l.Inside.PixOffset(seen.Min.X, seen.Min.Y+y):], inside.Pix[y*inside.Stride:][:seen.Dx()])
	}
	corner := complex(float64(window.Min.X), float64(window.Min.Y))
	for _, spot := range s.spots {
		if spot.Kind == Sign && spot.heading != 0 {
			spot.Sign = headingSign(c.project(spot.At+spot.heading) - c.project(spot.At))
		}
		l.Upright = l.Upright || spot.Kind == Sign
		spot.At, spot.Pitch = c.project(spot.At)-corner, spot.Pitch*c.zoom(spot.At)
		l.Spots = append(l.Spots, spot)
	}
	pitchAt := s.pitchMap(c)
	l.Pitch = func(at point) float64 { return pitchAt(at + corner) }
	return l
}

// aim returns the corner of a window that mostly holds an end, and wastes little room outside the picture.
func (s *sheet) aim(c *camera, side int) image.Point {
	// border is how far past the picture a window may reach.
	const border = 24
	at := c.project(s.within(s.content))
	if len(s.mazes) > 0 && s.chance(0.8) {
		at = c.project(s.mazes[0].ends[s.IntN(2)].at) + s.jitter(0.3*float64(side))
	}
	corner := sketch.Pixel(at).Sub(image.Pt(side/2, side/2))
	fit := func(from, length int) int {
		low, high := -border, length+border-side
		return min(max(from, min(low, high)), max(low, high))
	}
	return image.Pt(fit(corner.X, c.frame.Dx()), fit(corner.Y, c.frame.Dy()))
}

// pitchMap returns a function that gives the pitch at a place in the picture, from a few samples of each maze.
func (s *sheet) pitchMap(c *camera) func(point) float64 {
	const steps = 5
	var samples []Spot
	for _, m := range s.mazes {
		b := m.bounds()
		for i := range steps * steps {
			at := b.at((float64(i%steps)+0.5)/steps, (float64(i/steps)+0.5)/steps)
			samples = append(samples, Spot{At: c.project(at), Pitch: m.unit * c.zoom(at)})
		}
	}
	return func(at point) (pitch float64) {
		least := math.Inf(1)
		for _, sample := range samples {
			if away := sketch.Dot(sample.At-at, sample.At-at); away < least {
				least, pitch = away, sample.Pitch
			}
		}
		return pitch
	}
}
