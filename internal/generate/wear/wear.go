// Package wear turns generated mazes into believable puzzle sheets, scans and photos,
// and keeps the truth about each, so that a route through it can be judged.
//
// However worn, each is meant to be a picture in which a person sees the walls and the ends without doubt.
package wear

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// Scene is how a maze came to be a picture.
type Scene string

// The scenes, from the least worn to the most.
const (
	Drawn     Scene = "drawn"     // straight from a drawing program
	Decorated Scene = "decorated" // a puzzle sheet or a screenshot
	Scan      Scene = "scan"
	Photo     Scene = "photo"
)

// Case is a worn maze and the truth about it.
type Case struct {
	Truth
	Picture image.Image
	// JPEG is the file that Picture was decoded from, or nil if it was not compressed.
	JPEG  []byte
	Scene Scene
	// Effects name the maze's shape and what was done to it.
	Effects []string
	// Route is a right answer, or nil if there is none.
	Route []image.Point
}

// Random returns the worn maze for a seed: any shape, in any scene, about 500 to 1400 pixels a side.
func Random(seed uint64) *Case {
	d := newDice(seed, 1)
	scene := pick(d, Drawn, Decorated, Decorated, Scan, Scan, Photo, Photo, Photo, Photo, Photo)
	m, err := generate.New(context.Background(), randomOptions(d, scene))
	if err != nil {
		panic(err) // the options are always valid
	}
	return Apply(m, scene, seed)
}

func randomOptions(d *dice, scene Scene) generate.Options {
	o := generate.Options{
		Shape:    pick(d, generate.Square, generate.Square, generate.Square, generate.Square, generate.Round, generate.Round, generate.Hexagonal, generate.Triangular),
		Ends:     pick(d, generate.Markers, generate.Markers, generate.Markers, generate.Openings, generate.Openings, generate.Openings, generate.Openings, generate.Centre),
		Margin:   new(0),
		Scatter:  d.chance(0.7),
		NoRoute:  d.chance(0.05),
		Freehand: d.chance(0.2),
		Seed:     d.Uint64(),
	}
	// A loop leaves a wide place that could pass for the centre room.
	if o.Ends != generate.Centre && d.chance(0.25) {
		o.Loops = d.between(0.1, 0.5)
	}
	side, pitch := d.between(480, 900), 12*math.Pow(4, d.Float64())
	if scene == Photo {
		// The camera adds room round the sheet, and blurs fine detail.
		side, pitch = d.between(440, 740), max(pitch, 15)
	}
	if o.Ends == generate.Markers && (scene == Photo || scene == Scan) {
		pitch = max(pitch, 19) // or a marker's colour would be lost
	}
	o.Wall = max(2, int(pitch*d.between(0.06, 0.28)))
	switch {
	case o.Shape == generate.Square && !o.Freehand && d.chance(0.15):
		pitch = max(pitch, 20)
		o.Wall = int(pitch * d.between(0.35, 0.5))
	case scene != Photo && d.chance(0.15):
		o.Wall = 1
	}
	o.Corridor = int(pitch) - o.Wall
	if zigzag(o.Shape) {
		side /= 1.4 // their cells are larger than the pitch
	}
	// An odd count puts a cell, and so the centre room, in the very middle.
	o.Width = max(9, int(side/pitch)) | 1
	o.Height = max(9, int(side/pitch*d.between(0.75, 1.2))) | 1
	return o
}

// zigzag reports whether a shape's outline is jagged.
func zigzag(shape generate.Shape) bool {
	return shape == generate.Hexagonal || shape == generate.Triangular
}

// Apply wears a maze with a few effects that the seed picks from those that suit the scene.
// The maze's corridors should be 10 pixels wide or more. Its colours are not used.
func Apply(m *generate.Maze, scene Scene, seed uint64) *Case {
	d := newDice(seed, 2)
	o := m.Options()
	d.note(string(o.Shape))
	d.noteIf(o.Freehand, "freehand")
	d.noteIf(o.Loops > 0, "loops")
	d.noteIf(o.NoRoute, "no route")
	d.noteIf(o.Ends == generate.Centre, "centre room")
	d.noteIf(o.Wall == 1, "hairline walls")
	d.noteIf(2*o.Wall > o.Corridor, "thick walls")

	s := newSheet(m, scene, d)
	s.drawWalls()
	s.drawEnds()
	s.decorate()
	cam := newCamera(s)
	picture := cam.shoot(s)
	if scene == Photo {
		light(s, picture)
	}
	c := &Case{Truth: cam.truth(s), Scene: scene}
	c.Picture, c.JPEG = compress(d, scene, degrade(s, picture))
	c.Effects = d.effects
	for _, p := range m.Route() {
		c.Route = append(c.Route, cam.pixel(p))
	}
	return c
}

func compress(d *dice, scene Scene, picture image.Image) (image.Image, []byte) {
	if !d.effect("JPEG", map[Scene]float64{Drawn: 0.25, Decorated: 0.45, Scan: 0.6, Photo: 0.9}[scene]) {
		return picture, nil
	}
	quality := 70 + d.IntN(25)
	if !d.has(tinyMarkers, faintWalls) && d.effect("low quality", 0.25) {
		quality = 35 + d.IntN(25)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		panic(err) // only a side of 65536 pixels is refused
	}
	decoded, err := jpeg.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		panic(err)
	}
	return decoded, file.Bytes()
}

// Effects that others must make way for, or the picture would be too hard for a person too.
const (
	darkFloor   = "light walls on a dark floor"
	faintWalls  = "faint inner walls"
	tinyMarkers = "tiny markers"
	dullMarkers = "dull markers"
	colouredInk = "coloured walls"
	table       = "table"
)

// dice make the random choices, and keep a list of the effects that were chosen.
type dice struct {
	*rand.Rand
	effects []string
}

func newDice(seed, stream uint64) *dice { return &dice{Rand: rand.New(rand.NewPCG(seed, stream))} }

func (d *dice) chance(p float64) bool { return d.Float64() < p }

func (d *dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// either returns a size between low and high, with either sign.
func (d *dice) either(low, high float64) float64 { return d.between(low, high) * pick(d, -1.0, 1) }

func (d *dice) direction() sketch.Point { return cmplx.Rect(1, d.between(0, 2*math.Pi)) }

// within returns a point in a rectangle.
func (d *dice) within(r image.Rectangle) sketch.Point {
	return sketch.Middle(r.Min) + complex(d.Float64()*float64(r.Dx()), d.Float64()*float64(r.Dy()))
}

func (d *dice) note(name string) { d.effects = append(d.effects, name) }

func (d *dice) noteIf(chosen bool, name string) bool {
	if chosen {
		d.note(name)
	}
	return chosen
}

// effect chooses the named effect with probability p.
func (d *dice) effect(name string, p float64) bool { return d.noteIf(d.chance(p), name) }

// has reports whether any of the effects was chosen.
func (d *dice) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(d.effects, name) })
}

func pick[T any](d *dice, choices ...T) T { return choices[d.IntN(len(choices))] }
