package wear

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

type point = sketch.Point

func times(p point, k float64) point { return sketch.Scale(p, k) }

// A box is an upright rectangle.
type box struct{ min, max point }

func boxOf(points ...point) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b.min = complex(min(real(b.min), real(p)), min(imag(b.min), imag(p)))
		b.max = complex(max(real(b.max), real(p)), max(imag(b.max), imag(p)))
	}
	return b
}

func boxAround(middle, size point) box { return box{middle - size/2, middle + size/2} }

func (b box) union(c box) box { return boxOf(b.min, b.max, c.min, c.max) }

func (b box) grown(by float64) box { return box{b.min - complex(by, by), b.max + complex(by, by)} }

func (b box) middle() point { return (b.min + b.max) / 2 }

func (b box) size() point { return b.max - b.min }

// span is the longer side.
func (b box) span() float64 { return max(real(b.size()), imag(b.size())) }

// at returns the place that lies the given shares of the way across and down.
func (b box) at(x, y float64) point { return b.min + complex(x*real(b.size()), y*imag(b.size())) }

func (b box) corners() []point { return []point{b.min, b.at(1, 0), b.max, b.at(0, 1)} }

func (b box) overlaps(c box) bool {
	return real(b.min) < real(c.max) && real(c.min) < real(b.max) && imag(b.min) < imag(c.max) && imag(c.min) < imag(b.max)
}

// A shape is the area inside some polygons. Those that run clockwise add up, and the others cut holes in them.
type shape [][]point

// polygon returns the area inside the corners, whichever way round they run.
func polygon(corners ...point) shape {
	area, last := 0.0, corners[len(corners)-1]
	for _, p := range corners {
		area, last = area+sketch.Dot(last*1i, p), p
	}
	if area < 0 {
		corners = slices.Clone(corners)
		slices.Reverse(corners)
	}
	return shape{corners}
}

// regular returns the corners of a regular polygon, given the step from its middle to the first.
func regular(middle, corner point, sides int) []point {
	corners := make([]point, sides)
	for i := range corners {
		corners[i] = middle + corner*cmplx.Rect(1, 2*math.Pi*float64(i)/float64(sides))
	}
	return corners
}

const circleSides = 18

func disc(middle point, radius float64) shape {
	return shape{regular(middle, complex(radius, 0), circleSides)}
}

func star(middle point, radius float64) shape {
	corners := regular(middle, complex(0, -radius), 10)
	for i := 1; i < len(corners); i += 2 {
		corners[i] = sketch.Between(middle, corners[i], 0.45)
	}
	return shape{corners}
}

// A tip is the way that a stroke ends.
type tip int

const (
	flatTip tip = iota
	squareTip
	roundTip
)

// stroke returns the area that a pen covers along a line of two or more different points.
func stroke(width float64, t tip, line ...point) shape {
	n := len(line)
	var left, right []point
	for i, p := range line {
		before, after := sketch.Unit(line[max(i, 1)]-line[max(i, 1)-1]), sketch.Unit(line[min(i+1, n-1)]-line[min(i+1, n-1)-1])
		// The mitre is cut short at sharp corners.
		ahead := times(before+after, width/2/max(1+sketch.Dot(before, after), 0.5))
		if i == 0 {
			left = append(left, t.corners(p, -ahead)...)
		}
		left, right = append(left, p-ahead*1i), append(right, p+ahead*1i)
		if i == n-1 {
			left = append(left, t.corners(p, ahead)...)
		}
	}
	slices.Reverse(right)
	return shape{append(left, right...)}
}

// corners returns those that close a stroke at its end p, clockwise.
func (t tip) corners(p, ahead point) []point {
	switch t {
	case squareTip:
		return []point{p + ahead*(1-1i), p + ahead*(1+1i)}
	case roundTip:
		return []point{p + ahead*(0.7-0.7i), p + ahead, p + ahead*(0.7+0.7i)}
	}
	return nil
}

// outline returns the stroke round a polygon.
func outline(width float64, corners []point) shape {
	return stroke(width, squareTip, append(slices.Clone(corners), corners[0])...)
}

// moved returns the shape with every corner mapped.
func (s shape) moved(move func(point) point) shape {
	moved := make(shape, len(s))
	for i, corners := range s {
		moved[i] = make([]point, len(corners))
		for j, p := range corners {
			moved[i][j] = move(p)
		}
	}
	return moved
}

func (s shape) shifted(by point) shape { return s.moved(func(p point) point { return p + by }) }

func (s shape) bounds() box { return boxOf(slices.Concat(s...)...) }

// divided returns a line with points added, so that none is over step from the next.
func divided(line []point, step float64) []point {
	fine := []point{line[0]}
	for i, to := range line[1:] {
		n := math.Ceil(cmplx.Abs(to-line[i]) / step)
		for k := 1.0; k <= n; k++ {
			fine = append(fine, sketch.Between(line[i], to, k/n))
		}
	}
	return fine
}

func midpoint(line []point) point { return (line[len(line)/2] + line[(len(line)-1)/2]) / 2 }
