package render

import (
	"context"
	"image"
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

// plus returns two inks of one size as one. k may be nil.
func (k *ink) plus(other *ink) *ink {
	if k == nil {
		return other
	}
	sum := noInk(len(k.starts) - 1)
	for y := range len(k.starts) - 1 {
		sum.runs = append(append(sum.runs, k.row(y)...), other.row(y)...)
		sum.starts[y+1] = len(sum.runs)
	}
	return sum
}

// Layers is a figure taken apart, for a program that would draw it in another format. From the bottom up:
type Layers struct {
	// Picture is the one that was given, or the grid if there was none.
	Picture image.Image
	// Tint lies on the whole of Picture, and is nil if no floor is tinted.
	Tint image.Image
	// Strokes each have one colour: a gradient comes as many.
	Strokes []Stroke
	// Size is that of the output, in whose pixels the strokes are.
	Size image.Point
}

// Layers takes apart a figure that is not cropped.
func (f *Figure) Layers(ctx context.Context) (Layers, error) {
	if err := f.check(PDF); err != nil {
		return Layers{}, err
	}
	all := Layers{Picture: f.picture, Size: f.view.size()}
	for _, part := range f.parts() {
		stroke := part.Stroke()
		if f.opts.Style == Fill {
			stroke.Points = nil
		}
		all.Strokes = append(all.Strokes, stroke.inShades()...)
	}
	l, err := f.backdrop(ctx, true)
	if err == nil && l.wash != nil {
		l.picture, l.view.zoom = f.blank(), 1
		all.Tint, err = imageOf(ctx, l.rows())
	}
	return all, err
}

// inShades cuts a gradient into strokes of one colour and equal length. The last has the marks.
func (s Stroke) inShades() []Stroke {
	if len(s.Colours) < 2 || len(s.Points) < 2 {
		return []Stroke{s}
	}
	var pieces []Stroke
	each, at, ahead := lineLength(s.Points)/gradientShades, s.Points[0], s.Points[1:]
	for _, shade := range ramp(s.Colours) {
		piece := Stroke{Width: s.Width, Square: s.Square, Colours: []color.RGBA{shade}}
		piece.Points = append(piece.Points, at)
		for left := each; left > 0 && len(ahead) > 0; {
			length := at.Distance(ahead[0])
			if length > left {
				at = at.Towards(ahead[0], left/length)
			} else {
				at, ahead = ahead[0], ahead[1:]
			}
			left, piece.Points = left-length, append(piece.Points, at)
		}
		pieces = append(pieces, piece)
	}
	pieces[len(pieces)-1].Marks = s.Marks
	return pieces
}
