package render

import (
	"context"
	"image"
	"image/color"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// layers are what a still picture is made of, from the bottom up.
type layers struct {
	view    view
	picture image.Image
	wash    *wash // may be nil
	ink     *ink
}

// rows returns the figure for an encoder.
func (f *Figure) rows(ctx context.Context) (codec.Rows, error) {
	l, err := f.backdrop(ctx, true)
	if err != nil {
		return codec.Rows{}, err
	}
	if f.opts.PathOnly {
		l.picture = f.blank()
	}
	l.ink = nil
	for _, part := range f.parts() {
		k, err := part.inkOf(ctx, part.Stroke(), 1)
		if err != nil {
			return codec.Rows{}, err
		}
		l.ink = l.ink.plus(k)
	}
	return l.rows(), nil
}

// blank returns a transparent picture of the same size as the figure's. It has no stride, so its rows are all one.
func (f *Figure) blank() *raster.Packed {
	size := f.picture.Bounds().Size()
	return &raster.Packed{Pix: make([]byte, ceilDiv(size.X, 8)), Depth: 1, Width: size.X, Height: size.Y, Palette: color.Palette{color.Transparent}}
}

// rows keeps a paletted picture paletted if it can.
func (l layers) rows() codec.Rows {
	if packed, ok := l.picture.(*raster.Packed); ok {
		if rows, ok := l.palettedRows(packed); ok {
			return rows
		}
	}
	return l.fullRows()
}

// untouched reports whether the picture lies under the ink just as it was given.
func (l layers) untouched() bool {
	return l.wash == nil && l.view.zoom == 1 && l.view.crop.Size() == l.picture.Bounds().Size()
}

// fullRows composes the layers as RGBA.
func (l layers) fullRows() codec.Rows {
	source, scanner, size := codec.RowsOf(l.picture), raster.NewScanner(l.picture), l.view.size()
	rows := codec.Rows{Width: size.X, Height: size.Y, Opaque: source.Opaque, Fill: func(y int, dst []byte) {
		l.fillBackdrop(scanner, y, dst)
		l.ink.paint(y, dst)
	}}
	if source.Palette != nil {
		rows.Opaque = isOpaque(source.Palette)
	}
	if source.Planes != nil && l.untouched() {
		rows.Planes, rows.Changed = source.Planes, l.ink.touches(size)
	}
	return rows
}

func isOpaque(palette color.Palette) bool {
	for _, c := range palette {
		if premultiplied(c).A != 255 {
			return false
		}
	}
	return true
}

// fillBackdrop writes row y of the picture and the wash.
func (l layers) fillBackdrop(scanner *raster.Scanner, y int, dst []byte) {
	v, from := l.view, l.view.source(0, y)
	// The picture's pixels go to the end of dst, from where they can be enlarged in place.
	pixels := dst[len(dst)-4*v.crop.Dx():]
	scanner.Scan(from.X, from.Y, pixels)
	if l.wash != nil {
		row := from.Y / v.cell
		for x, column := 0, from.X/v.cell; x < v.crop.Dx(); column++ {
			level, end := l.wash.level(column, row), min((column+1)*v.cell-from.X, v.crop.Dx())
			for ; level != 0 && x < end; x++ {
				paintPixel(pixels[4*x:], l.wash.colours[level])
			}
			x = end
		}
	}
	if v.zoom == 1 {
		return
	}
	for ; len(pixels) > 0; pixels = pixels[4:] {
		pixel := [4]byte(pixels)
		for range v.zoom {
			*(*[4]byte)(dst), dst = pixel, dst[4:]
		}
	}
}

// jpegBlock is the side of the blocks that the JPEG encoder asks about.
const jpegBlock = 16

// touches returns a test of whether there is ink in or near a rectangle.
func (k *ink) touches(size image.Point) func(image.Rectangle) bool {
	across := ceilDiv(size.X, jpegBlock)
	inked := make([]bool, across*ceilDiv(size.Y, jpegBlock))
	for y := range size.Y {
		blocks := inked[y/jpegBlock*across:]
		for _, r := range k.row(y) {
			for x := r.left / jpegBlock; x*jpegBlock < r.right; x++ {
				blocks[x] = true
			}
		}
	}
	return func(r image.Rectangle) bool {
		r = r.Intersect(image.Rectangle{Max: size})
		for y := r.Min.Y / jpegBlock; y*jpegBlock < r.Max.Y; y++ {
			for x := r.Min.X / jpegBlock; x*jpegBlock < r.Max.X; x++ {
				if inked[y*across+x] {
					return true
				}
			}
		}
		return false
	}
}
