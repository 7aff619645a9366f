package wear

import (
	"image"
	"math"
	"math/cmplx"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// decorate adds what a publisher puts round a maze. Each thing goes outside all that came before.
func (s *sheet) decorate() {
	often := map[Scene]float64{Drawn: 0, Decorated: 1, Scan: 0.6, Photo: 0.45}[s.scene]
	// unit is the height of a title.
	unit := float64(s.content.Dx()) / 20
	if !s.has(faintWalls) && s.wall >= 2 && s.effect("watermark", 0.2*often) {
		s.watermark(unit)
	}
	if !s.has(tinyMarkers, dullMarkers) && s.effect("coloured decoys", 0.2*often) {
		s.coins()
	}
	if s.effect("frame", 0.25*often) {
		s.add(outline(s.content.Inset(-int(max(unit/2, s.pitch)*s.between(1, 1.6))), s.between(1.5, 7)), s.ink)
	}
	body := s.content
	if s.effect("title", 0.7*often) {
		title := text(s.font(), pick(s.dice, "Find the way!", "Maze 27", "HELP THE BEE GET HOME", "Puzzle time", "Labyrinth No. 8"), unit*s.between(0.8, 1.3))
		s.add(centred(title, complex(real(centre(body)), float64(body.Min.Y)-1.3*unit)), s.ink)
	}
	if s.effect("caption", 0.5*often) {
		caption := text(s.font(), pick(s.dice, "Name: ______________   Date: ________", "Answers are on page 64", "Free to print for home and school - 20481"), unit*s.between(0.4, 0.6))
		s.add(centred(caption, complex(real(centre(body)), float64(body.Max.Y)+0.9*unit)), s.ink)
	}
	if s.effect("clip art", 0.35*often) {
		s.clipArt(body, unit)
	}
	if s.scene == Decorated && s.effect("screenshot", 0.15) {
		s.window(unit)
	}
}

func (s *sheet) watermark(unit float64) {
	word := text(s.font(), pick(s.dice, "SAMPLE", "preview", "stock picture"), unit*s.between(1.2, 3))
	marks := sketch.NewStencil(s.maze.Bounds())
	turn := cmplx.Rect(1, s.between(-0.7, 0))
	for range 1 + s.IntN(4) {
		at := s.within(marks.Rect.Inset(int(2*unit))) - turn*centre(word.Rect)
		move := f64.Aff3{real(turn), -imag(turn), real(at), imag(turn), real(turn), imag(at)}
		draw.ApproxBiLinear.Transform(marks.Alpha, move, word.Alpha, word.Rect, draw.Over, nil)
	}
	s.add(marks, faded(rgb(0x808080), s.between(0.15, 0.35)))
}

// coins strews things to collect along the corridors: too many and too alike to be the ends.
func (s *sheet) coins() {
	var doorways []sketch.Point
	for edge := range s.maze.Edges() {
		at := (edge.Line[0] + edge.Line[len(edge.Line)-1]) / 2
		clearOf := func(end image.Point) bool { return cmplx.Abs(at-sketch.Middle(end)) > 3*s.pitch }
		if !edge.Wall && clearOf(s.maze.Start) && clearOf(s.maze.End) {
			doorways = append(doorways, at)
		}
	}
	colour := rgb(pick[uint32](s.dice, 0xf5cd1e, 0x40c8e0))
	for _, i := range s.Perm(len(doorways))[:min(len(doorways), 6+s.IntN(6))] {
		s.add(sketch.Line(0.4*s.corridor, doorways[i]), colour)
	}
}

// clipArt puts flowers, suns and stars beside the body's corners, away from the ends.
func (s *sheet) clipArt(body image.Rectangle, unit float64) {
	bright := func() uint32 { return pick[uint32](s.dice, 0xf7b500, 0xf06292, 0x29a8e0, 0xe53935, 0x7cb342, 0x8e5bd0) }
	for i, corner := range corners(body) {
		radius := unit * s.between(0.9, 1.4)
		at := corner + complex(math.Copysign(1.3*radius, real(corner-centre(body))), 0)
		clearOf := func(end image.Point) bool { return cmplx.Abs(at-sketch.Middle(end)) > 6*unit+s.truth.Radius }
		if !clearOf(s.maze.Start) || !clearOf(s.maze.End) || i > 1 && s.chance(0.3) {
			continue
		}
		colour := rgb(bright())
		if s.chance(0.5) {
			s.add(star(at, pick(s.dice, 5, 12), radius, 0.6, s.Float64()), colour)
		} else {
			for petal := range 6 {
				s.add(sketch.Line(0.7*radius, at+cmplx.Rect(0.62*radius, float64(petal)*math.Pi/3)), colour)
			}
		}
		s.add(sketch.Line(0.8*radius, at), rgb(0xffe680))
		face := sketch.Line(radius/16, sketch.Arc(at, 0.4*radius, 0, 2*math.Pi)...)
		face.Stroke(radius/16, sketch.Arc(at, 0.22*radius, 0.4, math.Pi-0.4)...)
		face.Stroke(radius/9, at+sketch.Scale(-1-1i, radius/8))
		face.Stroke(radius/9, at+sketch.Scale(1-1i, radius/8))
		s.add(face, rgb(0x302820))
	}
}

// window puts a program's title bar, with its three coloured buttons, and a side panel round the content.
func (s *sheet) window(unit float64) {
	u := int(unit)
	body := s.content.Inset(-u)
	panel := image.Rect(body.Min.X-4*u, body.Min.Y, body.Min.X, body.Max.Y)
	top := image.Rect(panel.Min.X, body.Min.Y-u, body.Max.X, body.Min.Y)
	s.add(sketch.Polygon(corners(panel)...), rgb(0xdfe2e8))
	s.add(sketch.Polygon(corners(top)...), rgb(0x3a3d45))
	for i, colour := range []uint32{0xff5f57, 0xfebc2e, 0x28c840} {
		s.add(sketch.Line(0.4*unit, sketch.Middle(top.Min)+sketch.Scale(complex(0.6*float64(i+1), 0.5), unit)), rgb(colour))
	}
	typeface := s.font()
	for i, label := range []string{"New", "Print", "Settings", "Help"} {
		s.add(centred(text(typeface, label, unit/2), sketch.Middle(panel.Min)+sketch.Scale(complex(2, float64(i+1)), unit)), rgb(0x202020))
	}
	s.add(outline(body.Union(top), 2), rgb(0x3a3d45))
}

func (s *sheet) font() *opentype.Font {
	f, err := opentype.Parse(pick(s.dice, goregular.TTF, gobold.TTF, goitalic.TTF, gomonobold.TTF))
	if err != nil {
		panic(err) // the fonts are built in
	}
	return f
}

func text(f *opentype.Font, words string, size float64) sketch.Stencil {
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	box, _ := font.BoundString(face, words)
	stencil := sketch.NewStencil(image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()))
	(&font.Drawer{Dst: stencil.Alpha, Src: image.Opaque, Face: face, Dot: fixed.Point26_6{}}).DrawString(words)
	return stencil
}

// centred moves a stencil so that its middle is at p.
func centred(stencil sketch.Stencil, p sketch.Point) sketch.Stencil {
	stencil.Rect = stencil.Rect.Add(sketch.Pixel(p - centre(stencil.Rect)))
	return stencil
}

// star returns a star whose inner corners lie at the share waist of its radius.
func star(at sketch.Point, points int, radius, waist, angle float64) sketch.Stencil {
	tips := make([]sketch.Point, 2*points)
	for i := range tips {
		tips[i] = at + cmplx.Rect([]float64{radius, radius * waist}[i%2], angle+math.Pi*float64(i)/float64(points))
	}
	return sketch.Polygon(tips...)
}

func outline(r image.Rectangle, width float64) sketch.Stencil {
	c := corners(r)
	return sketch.Line(width, append(c, c[0])...)
}

func corners(r image.Rectangle) []sketch.Point {
	left, top, right, bottom := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	return []sketch.Point{complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)}
}

func centre(r image.Rectangle) sketch.Point {
	return complex(float64(r.Min.X+r.Max.X)/2, float64(r.Min.Y+r.Max.Y)/2)
}
