package raster

import (
	"image"
	"iter"
	"sort"
)

// Connectivity says which neighbours are joined.
type Connectivity int32

// Pixels are joined across their Sides only, or across their Corners too.
const (
	Sides Connectivity = iota
	Corners
)

// Components are the connected parts of a mask, numbered from 0 in reading order.
type Components struct {
	Parts    []Part
	width    int
	runs     []run
	rowStart []int32 // row y owns runs[rowStart[y]:rowStart[y+1]]
}

// Part describes one component.
type Part struct {
	Bounds image.Rectangle
	Area   int
}

// Span is the longer side of the part's bounds.
func (p Part) Span() int { return max(p.Bounds.Dx(), p.Bounds.Dy()) }

// run is a row's pixels from x0 up to x1. While runs are being joined, part is an earlier run of the same part, or itself.
type run struct{ x0, x1, part int32 }

// Components finds the connected parts of the set, at a cost that follows its runs rather than its pixels.
func (m *Mask) Components(joined Connectivity) *Components {
	c := &Components{width: m.Width, rowStart: make([]int32, m.Height+1)}
	reach, above := int32(joined), int32(0)
	for y := range m.Height {
		first := c.rowStart[y]
		for x0, x1 := range m.Runs(y) {
			this := run{int32(x0), int32(x1), int32(len(c.runs))}
			c.runs = append(c.runs, this)
			for above < first && c.runs[above].x1+reach <= this.x0 {
				above++
			}
			for i := above; i < first && c.runs[i].x0 < this.x1+reach; i++ {
				a, b := c.root(i), c.root(this.part)
				c.runs[max(a, b)].part = min(a, b)
			}
		}
		above, c.rowStart[y+1] = first, int32(len(c.runs))
	}
	c.number()
	return c
}

func (c *Components) root(i int32) int32 {
	for c.runs[i].part != i {
		c.runs[i].part = c.runs[c.runs[i].part].part
		i = c.runs[i].part
	}
	return i
}

// number turns the links between runs into part numbers. A link always points back, to a run that is numbered already.
func (c *Components) number() {
	for y := range len(c.rowStart) - 1 {
		for i := c.rowStart[y]; i < c.rowStart[y+1]; i++ {
			r := &c.runs[i]
			if r.part == i {
				r.part = int32(len(c.Parts))
				c.Parts = append(c.Parts, Part{Bounds: r.rectangle(y)})
			} else {
				r.part = c.runs[r.part].part
			}
			part := &c.Parts[r.part]
			part.Area += int(r.x1 - r.x0)
			part.Bounds.Min.X = min(part.Bounds.Min.X, int(r.x0))
			part.Bounds.Max = image.Pt(max(part.Bounds.Max.X, int(r.x1)), y+1)
		}
	}
}

func (r run) rectangle(y int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(r.x0), y), Max: image.Pt(int(r.x1), y+1)}
}

func (c *Components) row(y int) []run { return c.runs[c.rowStart[y]:c.rowStart[y+1]] }

// At returns the number of the part that holds p, or -1.
func (c *Components) At(p image.Point) int {
	if p.Y < 0 || p.Y >= len(c.rowStart)-1 {
		return -1
	}
	row := c.row(p.Y)
	if i := sort.Search(len(row), func(i int) bool { return int(row[i].x1) > p.X }); i < len(row) && int(row[i].x0) <= p.X {
		return int(row[i].part)
	}
	return -1
}

// Select returns the pixels of the parts that keep accepts.
func (c *Components) Select(keep func(part int) bool) *Mask {
	kept := make([]bool, len(c.Parts))
	for i := range kept {
		kept[i] = keep(i)
	}
	m := NewMask(c.width, len(c.rowStart)-1)
	for y := range m.Height {
		words := m.Row(y)
		for _, r := range c.row(y) {
			for i := int(r.x0) >> 6; kept[r.part] && i<<6 < int(r.x1); i++ {
				words[i] |= spanBits(i, int(r.x0), int(r.x1))
			}
		}
	}
	return m
}

// Overlaps returns, for each part, how many of its pixels are in m.
func (c *Components) Overlaps(m *Mask) []int {
	counts := make([]int, len(c.Parts))
	for y := range m.Height {
		words := m.Row(y)
		for _, r := range c.row(y) {
			counts[r.part] += countSpan(words, int(r.x0), int(r.x1))
		}
	}
	return counts
}

// Points yields the pixels of one part, row by row.
func (c *Components) Points(part int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		bounds := c.Parts[part].Bounds
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for _, r := range c.row(y) {
				for x := int(r.x0); int(r.part) == part && x < int(r.x1); x++ {
					if !yield(image.Pt(x, y)) {
						return
					}
				}
			}
		}
	}
}
