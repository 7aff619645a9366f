// Package picture holds what every stage of reading needs to know of an image: its colours, and smaller copies of it.
package picture

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Picture is an image whose transparent pixels show a backdrop. It is safe for concurrent use.
type Picture struct {
	Image image.Image
	// Bounds has its corner at the origin, wherever the image's own is.
	Bounds image.Rectangle
	Inks

	scanner *raster.Scanner
	mu      sync.Mutex
	shrunk  map[int]*Picture
}

// New samples the colours of an image that is not empty.
func New(img image.Image) *Picture {
	p := with(img, Inks{})
	p.Inks = sampleInks(p)
	return p
}

func with(img image.Image, inks Inks) *Picture {
	return &Picture{Image: img, Bounds: image.Rectangle{Max: img.Bounds().Size()}, Inks: inks, scanner: raster.NewScanner(img), shrunk: map[int]*Picture{}}
}

// Area is the number of pixels.
func (p *Picture) Area() float64 { return float64(p.Bounds.Dx()) * float64(p.Bounds.Dy()) }

// Shrunk returns the picture made smaller by a whole factor. It keeps the copy. Multiples of Scale share one pass over the image.
func (p *Picture) Shrunk(factor int) *Picture {
	if factor == 1 {
		return p
	}
	if scale := p.Scale(); scale > 1 && factor > scale && factor%scale == 0 {
		return p.Shrunk(scale).Shrunk(factor / scale)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shrunk[factor] == nil {
		p.shrunk[factor] = with(raster.Shrink(p.Image, factor), p.Inks)
	}
	return p.shrunk[factor]
}

// Scale returns how many pixels wide a cell of the grid should be at most.
// A drawing keeps its exact steps unless it is huge, and a photo has far more pixels than detail.
func (p *Picture) Scale() int {
	const photoCells, drawingCells = 2.2e6, 20e6
	if p.Flat {
		return int(math.Ceil(math.Sqrt(p.Area() / drawingCells)))
	}
	return int(math.Ceil(math.Sqrt(p.Area() / photoCells)))
}

// Row fills dst with the opaque pixels of row y from column x on, at four bytes each.
func (p *Picture) Row(x, y int, dst []uint8) {
	p.scanner.Scan(x, y, dst)
	for ; len(dst) > 0; dst = dst[4:] {
		if dst[3] != 255 {
			c := Over(nrgbaAt(dst, 0), p.Backdrop)
			dst[0], dst[1], dst[2], dst[3] = uint8(c.R), uint8(c.G), uint8(c.B), 255
		}
	}
}

// At returns the colour of a pixel within the bounds.
func (p *Picture) At(at image.Point) RGB {
	var pixel [4]uint8
	p.Row(at.X, at.Y, pixel[:])
	return RGBAt(pixel[:])
}

// Crop returns an opaque copy of a part within the bounds, with its corner at the origin.
func (p *Picture) Crop(part image.Rectangle) *image.NRGBA {
	crop := image.NewNRGBA(part.Sub(part.Min))
	raster.Strips(part.Dx(), part.Dy(), func(top, bottom int) {
		for y := top; y < bottom; y++ {
			p.Row(part.Min.X, part.Min.Y+y, crop.Pix[y*crop.Stride:][:crop.Stride])
		}
	})
	return crop
}

// Where returns the pixels whose colour keep accepts.
func (p *Picture) Where(keep func(RGB) bool) *raster.Mask {
	return raster.Select(p.Image, func(c color.NRGBA) bool { return keep(Over(c, p.Backdrop)) })
}

func nrgbaAt(pixels []uint8, x int) color.NRGBA {
	p := pixels[4*x:][:4]
	return color.NRGBA{p[0], p[1], p[2], p[3]}
}
