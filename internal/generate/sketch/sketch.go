// Package sketch does arithmetic on points of the plane, and draws anti-aliased lines and shapes for generated mazes.
package sketch

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

// Point is a place x+yi in the plane, so that points add, scale and turn with Go's own operators.
// Pixel (0, 0) covers the square from 0 to 1+1i.
type Point = complex128

// Pixel returns the pixel that holds p.
func Pixel(p Point) image.Point {
	return image.Pt(int(math.Floor(real(p))), int(math.Floor(imag(p))))
}

// Middle returns the middle of a pixel.
func Middle(p image.Point) Point { return complex(float64(p.X)+0.5, float64(p.Y)+0.5) }

// Scale returns p times k.
func Scale(p Point, k float64) Point { return complex(real(p)*k, imag(p)*k) }

// Between returns the point that lies the share t of the way from a to b.
func Between(a, b Point, t float64) Point { return a + Scale(b-a, t) }

// Unit returns the direction of p, which must not be 0.
func Unit(p Point) Point { return Scale(p, 1/cmplx.Abs(p)) }

// Dot is the dot product.
func Dot(a, b Point) float64 { return real(a)*real(b) + imag(a)*imag(b) }

// Box returns the pixels that lie within reach of the points' bounding box.
func Box(reach float64, points ...Point) image.Rectangle {
	var box image.Rectangle
	corner := complex(reach, reach)
	for _, p := range points {
		box = box.Union(image.Rectangle{Min: Pixel(p - corner), Max: Pixel(p + corner + 1 + 1i)})
	}
	return box
}

// Stencil is ink that has no colour yet. Strokes that overlap on it do not darken each other.
type Stencil struct{ *image.Alpha }

// NewStencil returns a stencil with no ink on it.
func NewStencil(bounds image.Rectangle) Stencil { return Stencil{image.NewAlpha(bounds)} }

// Stroke adds a line through the points, with round ends and corners. One point gives a disc.
func (s Stencil) Stroke(width float64, points ...Point) {
	for i := min(1, len(points)-1); i < len(points); i++ {
		s.segment(points[max(i-1, 0)], points[i], width/2)
	}
}

func (s Stencil) segment(a, b Point, radius float64) {
	box, run := Box(radius+1, a, b).Intersect(s.Rect), b-a
	length2 := max(Dot(run, run), math.SmallestNonzeroFloat64)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := Middle(image.Pt(x, y)) - a
			off := p - Scale(run, min(max(Dot(p, run)/length2, 0), 1))
			if cover := radius + 0.5 - math.Sqrt(Dot(off, off)); cover > 0 {
				ink := &s.Pix[s.PixOffset(x, y)]
				*ink = max(*ink, uint8(255*min(cover, 1)))
			}
		}
	}
}

// Print lays the stencil on dst in one colour.
func (s Stencil) Print(dst draw.Image, c color.Color) {
	draw.DrawMask(dst, s.Rect, image.NewUniform(c), image.Point{}, s.Alpha, s.Rect.Min, draw.Over)
}

// Line returns a stencil that holds one stroke.
func Line(width float64, points ...Point) Stencil {
	s := NewStencil(Box(width/2+1, points...))
	s.Stroke(width, points...)
	return s
}

// Enclosed returns a stencil that holds the area inside the lines.
// They may come in any order, but must join up and all run the same way round.
func Enclosed(lines ...[]Point) Stencil {
	var box image.Rectangle
	for _, line := range lines {
		box = box.Union(Box(1, line...))
	}
	s, r := NewStencil(box), vector.NewRasterizer(box.Dx(), box.Dy())
	for _, line := range lines {
		to := r.MoveTo
		for _, p := range line {
			to(float32(real(p)-float64(box.Min.X)), float32(imag(p)-float64(box.Min.Y)))
			to = r.LineTo
		}
	}
	r.Draw(s.Alpha, box, image.Opaque, image.Point{})
	return s
}

// Arc returns points on a circle from one angle to another, close enough together to look round.
func Arc(centre Point, radius, from, to float64) []Point {
	const step = math.Pi / 36
	n := 1 + int(math.Abs(to-from)/step)
	points := make([]Point, n+1)
	for i := range points {
		points[i] = centre + cmplx.Rect(radius, from+(to-from)*float64(i)/float64(n))
	}
	return points
}
