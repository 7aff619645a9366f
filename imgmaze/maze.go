// Package imgmaze reads a maze from a picture: generated, scanned or photographed.
//
// [Read] takes a plain drawing exactly as it is. In any other picture a small network, which is part of the package,
// tells walls from floor and proposes ends, and the best answer is weighed against the rest.
// It returns a grid for solve.Search, or an error that says what is unclear.
package imgmaze

import (
	"image"
	"image/color"

	"github.com/mazesolve/mazesolve/solve"
)

// Options settle what a picture leaves unclear. The zero value finds everything by itself.
type Options struct {
	Start, End End
	// Floor is the colour that can be walked on, or nil to find it.
	// White stands for whichever side of the threshold is light, and black for the dark side.
	Floor color.Color
	// Threshold is a fixed level of brightness from which a pixel is light, or nil to find one.
	Threshold *uint8
	// Box is the part of the picture to read, in pixels. If it is empty, all is read.
	Box image.Rectangle
	// Strokes put the walls right, in order.
	Strokes []Stroke
}

// End says where a route starts or ends. The zero value has it found in the picture.
type End struct {
	point  image.Point
	placed bool
	colour color.Color
}

// At is the end at a pixel, counted from the picture's top left corner.
func At(x, y int) End { return End{point: image.Pt(x, y), placed: true} }

// Marker is the end at the marker whose colour is most like c.
func Marker(c color.Color) End { return End{colour: c} }

// Source says where an end came from.
type Source string

// The sources of an end.
const (
	Given   Source = "given"
	Marked  Source = "marker"
	Opening Source = "opening"
	Centre  Source = "centre"
)

// Maze is what was read from a picture, ready for solve.Search.
type Maze struct {
	// Maze is in cells, and has one goal.
	solve.Maze
	// Scale is how many pixels wide a cell is: 1, unless a large photo was read at a lower resolution.
	Scale int
	// StartSource and EndSource say where each end came from.
	StartSource, EndSource Source
	// Confidence is from 0 to 1 for how far this answer stands above any other. It is 1 for a picture that was read exactly as drawn.
	Confidence float64
}

// Pixel returns the pixel in the middle of a cell.
func (m *Maze) Pixel(cell image.Point) image.Point {
	return cell.Mul(m.Scale).Add(image.Pt(m.Scale/2, m.Scale/2))
}
