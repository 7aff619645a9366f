package render

import (
	"context"
	"image"
	"image/color"
)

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
