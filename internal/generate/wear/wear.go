// Package wear makes believable drawings, puzzle sheets, scans and photos of mazes from seeds, and keeps the truth about each.
// Whole scenes test the reader, and windows on them train its network.
package wear

import (
	"image"
	"math"
	"math/cmplx"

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

// Case is a worn maze and the truth about it. Where the picture has several mazes, the truth is about the first.
type Case struct {
	Truth
	Picture image.Image
	// JPEG is the file that Picture was decoded from, or nil if there is none.
	JPEG  []byte
	Scene Scene
	// Effects name the maze's shape and what was done to it.
	Effects []string
	// Route is a right answer, or nil if there is none.
	Route []image.Point
}

func (k *Kit) newSheet(seed uint64) *sheet {
	d := newDice(seed)
	d.mercy = pick(d, 0.1, 0.4, 0.7, 0.8)
	return &sheet{dice: d, kit: k, scene: pick(d, Drawn, Drawn, Decorated, Decorated, Decorated, Decorated, Scan, Photo, Photo, Photo)}
}

// Random returns the worn maze for a seed: any shape, in any scene, some hundreds of pixels a side.
func Random(seed uint64) *Case {
	s := basicKit().newSheet(seed)
	cells := s.scale(5, 32)
	s.pitch = max(12, s.between(300, 700)/cells)
	s.compose(int(cells))
	return s.whole()
}

// Example is like Random, but at about the size at which the network reads a maze, which is quicker. Some have no ends to find.
func (k *Kit) Example(seed uint64) *Case {
	s := k.newSheet(seed)
	cells := s.scale(4.5, 24)
	s.unmarked, s.pinpoints = s.chance(0.1), s.scene == Drawn && s.chance(0.2)
	s.pitch = min(max(250/cells, 15), 24) * s.scale(0.9, 1.15)
	s.compose(int(cells))
	return s.whole()
}

// Printout returns a photo of a plain square maze with two openings, of so many cells a side and pixels a cell.
func Printout(seed uint64, cells int, pitch float64) *Case {
	s := basicKit().newSheet(seed)
	s.scene, s.tame, s.pitch = Photo, true, pitch
	s.compose(cells)
	return s.whole()
}

// Other returns a picture of something that is no maze.
func Other(seed uint64) image.Image {
	s := basicKit().newSheet(seed)
	s.pitch = s.scale(12, 40)
	s.composeOther(int(500 / s.pitch))
	c := newCamera(s)
	picture, _ := s.finish(c.shoot(s, c.frame))
	return picture
}

func (s *sheet) whole() *Case {
	// reach is how many pitches from an end its mark may lie.
	const reach = 2
	c, m := newCamera(s), s.mazes[0]
	f := c.shoot(s, c.frame)
	pixel := func(p point) image.Point {
		at := sketch.Pixel(c.project(p))
		return image.Pt(min(max(at.X, 0), c.frame.Max.X-1), min(max(at.Y, 0), c.frame.Max.Y-1))
	}
	result := &Case{Scene: s.scene}
	line, _ := m.route(m.ends[0].cell, m.ends[1].cell)
	for _, p := range line {
		result.Route = append(result.Route, pixel(p))
	}
	wall, mask := f.labels(s.mazes[:1])
	for i, inside := range mask.Pix {
		mask.Pix[i] = 0
		if inside > 0xc0 && wall.Pix[i] < 0x60 {
			mask.Pix[i] = 0xff
		}
	}
	start, end := m.cells[m.ends[0].cell].at, m.cells[m.ends[1].cell].at
	mouth := max(cmplx.Abs(m.ends[0].at-start), cmplx.Abs(m.ends[1].at-end))
	result.Truth = Truth{
		Mask: mask, Start: pixel(start), End: pixel(end),
		Radius:   math.Ceil(max(reach, mouth+reach/2, m.ends[0].room, m.ends[1].room) * max(c.zoom(start), c.zoom(end))),
		Corridor: m.corridor() * s.pitch,
		Marked:   m.ends[0].kind == Mark || m.ends[1].kind == Mark, Directed: m.directed, Solvable: line != nil,
	}
	result.Picture, result.JPEG = s.finish(f)
	result.Effects = s.effects
	return result
}
