package raster

import (
	"image"
	"iter"
	"math"
	"slices"
)

// Distance returns how far apart two pixels are.
func Distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// Around returns the square of pixels that reaches so far past one.
func Around(p image.Point, reach int) image.Rectangle {
	return image.Rect(p.X-reach, p.Y-reach, p.X+reach+1, p.Y+reach+1)
}

// Middle returns the pixel in the middle of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2)) }

// Clamp returns the pixel of r that is nearest to p.
func Clamp(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X-1), min(max(p.Y, r.Min.Y), r.Max.Y-1))
}

// Pixels yields every pixel of r, row by row.
func Pixels(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Draw adds the pixels of a line to the set, each sharing a side with the one before.
func (m *Mask) Draw(from, to image.Point) {
	run := to.Sub(from)
	across, down := max(run.X, -run.X), max(run.Y, -run.Y)
	for x, y := 0, 0; from != to; {
		m.Set(from, true)
		if (2*x+1)*down < (2*y+1)*across {
			from.X, x = from.X+run.X/across, x+1
		} else {
			from.Y, y = from.Y+run.Y/down, y+1
		}
	}
	m.Set(to, true)
}

// WayTo returns a shortest way through the set, from a pixel to the first that isGoal accepts, or nil if there is none.
// The work follows the area that it has to search.
func (m *Mask) WayTo(from image.Point, isGoal func(image.Point) bool) []image.Point {
	type visit struct {
		at     image.Point
		before int
	}
	if isGoal(from) {
		return []image.Point{from}
	}
	unseen := m.Clone()
	for visits, i := []visit{{from, -1}}, 0; i < len(visits); i++ {
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			next := visits[i].at.Add(step)
			if !unseen.Has(next) {
				continue
			}
			if isGoal(next) {
				way := []image.Point{next}
				for ; i >= 0; i = visits[i].before {
					way = append(way, visits[i].at)
				}
				slices.Reverse(way)
				return way
			}
			unseen.Set(next, false)
			visits = append(visits, visit{next, i})
		}
	}
	return nil
}
