package segment

import (
	"image"
	"math"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A View is a part of the picture as the network saw it. Its own coordinates are called places.
type View struct {
	// Part of the picture's pixels is shown in the places of Shown.
	Part, Shown image.Rectangle
	// Picture is transparent past the edge of the original.
	Picture *image.NRGBA
	// Fine and Coarse are the network's maps.
	Fine   [network.FineMaps]*image.Gray
	Coarse [network.CoarseMaps]*image.Gray
	// Negative is set if the network saw dark and light swapped. Picture never has them so.
	Negative bool
	// Drawing is set for a picture that never passed through a camera or a scanner.
	Drawing bool
}

// Zoom is how many places wide a pixel is.
func (v *View) Zoom() float64 { return float64(v.Shown.Dx()) / float64(v.Part.Dx()) }

// Pixel returns the pixel under a place.
func (v *View) Pixel(place image.Point) image.Point { return carry(place, v.Shown, v.Part) }

// Place returns the place of a pixel.
func (v *View) Place(pixel image.Point) image.Point { return carry(pixel, v.Part, v.Shown) }

func carry(p image.Point, from, to image.Rectangle) image.Point {
	along := func(at, length, toLength int) int {
		return int(math.Floor((float64(at) + 0.5) * float64(toLength) / float64(length)))
	}
	p = p.Sub(from.Min)
	return to.Min.Add(image.Pt(along(p.X, from.Dx(), to.Dx()), along(p.Y, from.Dy(), to.Dy())))
}

// A shot says what to show the network.
type shot struct {
	part image.Rectangle
	zoom float64
	// negative swaps dark and light. The network reads thick walls only where they are the darker part.
	negative bool
	// after is an earlier view to blend in, or nil.
	after *View
}

func (s shot) places() float64 { return float64(s.part.Dx()) * float64(s.part.Dy()) * s.zoom * s.zoom }

// border is the least room that is left round the picture, from which the network learns where it stops.
const border = 12

// develop returns a view without its maps.
func (s shot) develop(p *picture.Picture) *View {
	// Shrinking by a whole factor is quick, and leaves little for the finer filter.
	factor := max(int(1/s.zoom), 1)
	if scale := p.Scale(); factor > scale {
		factor -= factor % scale
	}
	small := p.Shrunk(factor)
	part := image.Rectangle{s.part.Min.Div(factor), s.part.Max.Add(image.Pt(factor-1, factor-1)).Div(factor)}
	zoomed := func(length int) int { return max(int(float64(length*factor)*s.zoom+0.5), 1) }
	size := image.Pt(zoomed(part.Dx()), zoomed(part.Dy()))
	padded := size.Add(image.Pt(2*border+network.Multiple-1, 2*border+network.Multiple-1)).Div(network.Multiple).Mul(network.Multiple)

	v := &View{Negative: s.negative, Drawing: p.Flat, Picture: image.NewNRGBA(image.Rectangle{Max: padded})}
	v.Part, v.Shown = image.Rectangle{part.Min.Mul(factor), part.Max.Mul(factor)}, image.Rectangle{Max: size}.Add(padded.Sub(size).Div(2))
	resized := imaging.Resize(small.Crop(part), size.X, size.Y, imaging.Linear)
	raster.Strips(size.X, size.Y, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			copy(v.Picture.Pix[v.Picture.PixOffset(v.Shown.Min.X, v.Shown.Min.Y+y):], resized.Pix[y*resized.Stride:][:resized.Stride])
		}
	})
	return v
}

func (s shot) input(v *View) *network.Input {
	if s.negative {
		return network.NewInput(imaging.Invert(v.Picture))
	}
	return network.NewInput(v.Picture)
}
