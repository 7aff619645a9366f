package render

import (
	"context"
	"image/color"
	"math"
	"slices"
)

// Together returns one figure with the routes of several mazes. They must have been made by [New]
// from one picture, with the same options. Its Route and Stroke are those of the first.
func Together(first *Figure, rest ...*Figure) *Figure {
	if len(rest) == 0 {
		return first
	}
	joint, crop := *first, first.view.crop
	for _, f := range rest {
		crop = crop.Union(f.view.crop)
	}
	for _, f := range append([]*Figure{first}, rest...) {
		part := *f
		part.view.crop = crop
		joint.joined = append(joint.joined, &part)
	}
	joint.view.crop = crop
	return &joint
}

// parts returns a figure for each maze that is drawn.
func (f *Figure) parts() []*Figure {
	if f.joined == nil {
		return []*Figure{f}
	}
	return f.joined
}

// backdrop returns the picture under the parts' washes, with no ink. With fill set they include that style's tint.
func (f *Figure) backdrop(ctx context.Context, fill bool) (_ layers, err error) {
	l := layers{view: f.view, picture: f.picture, ink: noInk(f.view.size().Y)}
	for _, part := range f.parts() {
		w := part.underWash()
		if fill {
			if w, err = part.addFill(ctx, w); err != nil {
				return l, err
			}
		}
		w.spare(part.markers.cells)
		if f.joined == nil {
			l.wash = w
		} else if w != nil {
			l.overlay(w, part.view.cell)
		}
	}
	return l, nil
}

// overlay adds a wash whose cells have some size to one of single pixels, since each maze may have been read at its own scale.
func (l *layers) overlay(w *wash, cell int) {
	size := l.picture.Bounds().Size()
	if l.wash == nil {
		l.wash, l.view.cell = &wash{colours: []color.RGBA{{}}, levels: make([]uint8, size.X*size.Y), width: size.X}, 1
	}
	levels := make([]uint8, len(w.colours))
	for i, c := range w.colours {
		level := slices.Index(l.wash.colours, c)
		if level < 0 {
			level, l.wash.colours = len(l.wash.colours), append(l.wash.colours, c)
		}
		levels[i] = uint8(min(level, math.MaxUint8))
	}
	for y := range size.Y {
		for x := range size.X {
			if level := w.level(x/cell, y/cell); level != 0 {
				l.wash.levels[y*size.X+x] = levels[level]
			}
		}
	}
}
