package wear

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A sheet is a maze being laid out on flat paper, in the maze's own coordinates.
type sheet struct {
	*dice
	maze  *generate.Maze
	scene Scene
	// Widths in pixels. The pitch is a corridor plus a wall.
	corridor, wall, pitch float64
	paper, ink            color.NRGBA

	layers []layer
	// content bounds the layers.
	content image.Rectangle
	// truth is the flat maze's.
	truth Truth
}

type layer struct {
	sketch.Stencil
	colour color.Color
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// faded returns c with the given opacity.
func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

func newSheet(m *generate.Maze, scene Scene, d *dice) *sheet {
	o := m.Options()
	s := &sheet{dice: d, maze: m, scene: scene, corridor: float64(o.Corridor), wall: float64(o.Wall), pitch: float64(o.Corridor + o.Wall)}
	s.paper = rgb(pick[uint32](d, 0xffffff, 0xffffff, 0xfbf8ee, 0xf2f2f0))
	s.ink = rgb(pick[uint32](d, 0x000000, 0x1a1a1a, 0x26242e, 0x383838))
	switch {
	// With thick walls it would be hard to say which colour is the floor.
	case 3*s.wall < s.pitch && d.effect(darkFloor, 0.1):
		s.paper = rgb(pick[uint32](d, 0x000000, 0x1c1e26, 0x14233c, 0x2c2a28))
		s.ink = rgb(pick[uint32](d, 0xffffff, 0xe8e8e0, 0xcfe8ff))
	case d.effect(colouredInk, 0.15):
		s.ink = rgb(pick[uint32](d, 0x1d2f8f, 0x5b2a86, 0x5a3a22, 0x14507a))
		s.paper = rgb(pick[uint32](d, 0xffffff, 0xfdf3d0, 0xe6f1fa, 0xf8e8ee))
	}
	return s
}

func (s *sheet) add(stencil sketch.Stencil, colour color.Color) {
	s.layers = append(s.layers, layer{stencil, colour})
	s.content = s.content.Union(stencil.Rect)
}

// onPaper reports whether the maze was ever a real sheet.
func (s *sheet) onPaper() bool { return s.scene == Scan || s.scene == Photo }

// drawWalls also works out where a route may walk.
func (s *sheet) drawWalls() {
	o, bounds := s.maze.Options(), s.maze.Bounds().Inset(-int(s.corridor/2))
	innerWidth, outerWidth, innerInk := s.wall, s.wall, s.ink
	if s.scene != Drawn && s.wall <= s.pitch/6 && s.effect(faintWalls, 0.15) {
		innerWidth, outerWidth = min(s.wall, max(2, s.pitch/15)), max(s.wall, s.pitch/5)
		innerInk = faded(s.ink, s.between(0.42, 0.6))
	}
	// A gap must be far narrower than a corridor and yet wide enough to show.
	// Where there is no route, a person would wonder if one was meant as the way through.
	gaps := s.onPaper() && !o.NoRoute && s.corridor >= 16 && s.wall < s.pitch/4 && s.effect("pen gaps", 0.4)
	pressure := s.onPaper() && o.Freehand && s.wall >= 3 && s.effect("uneven pen", 0.7)
	squareCorners := o.Shape == generate.Square && !o.Freehand

	inner, outer, solid := sketch.NewStencil(bounds), sketch.NewStencil(bounds), sketch.NewStencil(bounds)
	var outline, walls [][]sketch.Point
	for edge := range s.maze.Edges() {
		stencil, width := inner, innerWidth
		if edge.Outer {
			stencil, width, outline = outer, outerWidth, append(outline, edge.Line)
		}
		if !edge.Wall {
			continue
		}
		walls = append(walls, edge.Line)
		solid.Stroke(max(width, minMaskWall), edge.Line...)
		if pressure {
			width *= s.between(0.7, 1.15)
		}
		if squareCorners {
			bar(stencil, width, edge.Line[0], edge.Line[1])
		} else {
			stencil.Stroke(width, edge.Line...)
		}
	}
	if gaps {
		for range 3 + s.IntN(8) {
			line := pick(s.dice, walls...)
			i := s.IntN(len(line) - 1)
			at, across := sketch.Between(line[i], line[i+1], s.between(0.3, 0.7)), sketch.Scale(sketch.Unit(line[i+1]-line[i])*1i, outerWidth)
			erase(sketch.Line(s.corridor*s.between(0.07, 0.15), at-across, at+across), inner, outer)
		}
	}
	if s.onPaper() && s.wall >= 3 && s.effect("pinholes", 0.2) {
		for range len(walls) / 3 {
			line := pick(s.dice, walls...)
			at := sketch.Between(line[0], line[1], s.Float64()) + sketch.Scale(s.direction(), s.wall/3)
			erase(sketch.Line(min(s.wall*0.7, s.corridor/8)*s.between(0.5, 1), at), inner, outer)
		}
	}
	s.add(inner, innerInk)
	s.add(outer, s.ink)
	s.truth.Mask = s.walkable(sketch.Enclosed(outline...), solid)
}

// minMaskWall is the thinnest wall that still has no holes once the camera has resampled the mask.
const minMaskWall = 2.5

// walkable returns the inside of the maze, and a little room round each end, less the walls.
func (s *sheet) walkable(inside, walls sketch.Stencil) *image.Gray {
	mask := image.NewGray(walls.Rect)
	inside.Print(mask, color.White)
	for _, end := range []image.Point{s.maze.Start, s.maze.End} {
		sketch.Line(s.corridor/2, sketch.Middle(end)).Print(mask, color.White)
	}
	for i, level := range mask.Pix {
		mask.Pix[i] = 0
		if level >= 0x80 && walls.Pix[i] < 0x80 {
			mask.Pix[i] = 0xff
		}
	}
	return mask
}

// bar adds a level or upright line with square ends, on whole pixels.
func bar(stencil sketch.Stencil, width float64, a, b sketch.Point) {
	w := math.Round(width)
	// The quarter pixel keeps rounding errors from moving a corner.
	corner := complex(0.25-w/2, 0.25-w/2)
	r := image.Rectangle{Min: sketch.Pixel(a + corner), Max: sketch.Pixel(b + corner)}.Canon()
	r.Max = r.Max.Add(image.Pt(int(w), int(w)))
	draw.Draw(stencil.Alpha, r, image.Opaque, image.Point{}, draw.Src)
}

func erase(eraser sketch.Stencil, stencils ...sketch.Stencil) {
	for _, s := range stencils {
		r := eraser.Rect.Intersect(s.Rect)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				s.SetAlpha(x, y, color.Alpha{min(s.AlphaAt(x, y).A, ^eraser.AlphaAt(x, y).A)})
			}
		}
	}
}

// print returns the finished sheet, on a piece of paper of the given bounds.
func (s *sheet) print(bounds image.Rectangle) *image.RGBA {
	page := image.NewRGBA(bounds)
	draw.Draw(page, bounds, image.NewUniform(s.paper), image.Point{}, draw.Src)
	if s.onPaper() && !s.has(darkFloor, faintWalls) && s.wall >= 2 {
		s.rule(page)
	}
	for _, l := range s.layers {
		l.Print(page, l.colour)
	}
	return page
}

// rule sometimes makes the page lined or squared paper.
func (s *sheet) rule(page *image.RGBA) {
	var directions []sketch.Point
	switch {
	case s.effect("lined paper", 0.1):
		directions = []sketch.Point{1i}
	case s.effect("squared paper", 0.1):
		directions = []sketch.Point{1i, 1}
	default:
		return
	}
	lines, spacing := sketch.NewStencil(page.Rect), max(14, s.pitch*s.between(0.6, 1.6))
	from := sketch.Middle(page.Rect.Min)
	reach := cmplx.Abs(sketch.Middle(page.Rect.Max) - from)
	for _, across := range directions {
		for offset := spacing * s.Float64(); offset < reach; offset += spacing {
			at := from + sketch.Scale(across, offset)
			lines.Stroke(max(1, s.pitch/30), at, at+sketch.Scale(1+1i-across, reach))
		}
	}
	lines.Print(page, faded(rgb(pick[uint32](s.dice, 0x4a78c8, 0x707890, 0x40a0b0)), s.between(0.2, 0.38)))
}
