package codec

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Rows is a picture whose rows are made as an encoder asks for them, so that it is never held whole.
type Rows struct {
	Width, Height int
	// With a Palette, a row holds indices of Depth bits, as a raster.Packed's does.
	// Without one it holds non-premultiplied RGBA bytes, as a raster.Scanner gives them.
	Palette color.Palette
	Depth   int
	// Opaque promises that RGBA rows have no transparency, which spares the file an alpha channel.
	Opaque bool
	// Fill writes all of row y to dst, which is exactly one row long and holds rubbish.
	// It is called from several goroutines at once, in any order, and for some rows twice.
	Fill func(y int, dst []byte)
	// Repeats, if not nil, spares PNG the filling of rows. It may be true only if row y is the same as row y-1.
	Repeats func(y int) bool
	// Planes, if not nil, speeds up JPEG by sparing it the way through RGB. It holds the same picture
	// as Fill gives, except in the rectangles for which Changed is true.
	Planes *image.YCbCr
	// Changed may be nil if nothing is. It is asked about blocks of 16×16 pixels, from several goroutines.
	Changed func(block image.Rectangle) bool
}

// RowsOf returns the rows of a picture.
func RowsOf(img image.Image) Rows {
	size := img.Bounds().Size()
	rows := Rows{Width: size.X, Height: size.Y}
	switch img := img.(type) {
	case *raster.Packed:
		rows.Palette, rows.Depth = img.Palette, img.Depth
		rows.Fill = func(y int, dst []byte) { copy(dst, img.Row(y)) }
		return rows
	case *image.Paletted:
		return RowsOf(packedOf(img))
	case *image.Gray:
		return RowsOf(&raster.Packed{Pix: img.Pix, Stride: img.Stride, Depth: 8, Width: size.X, Height: size.Y, Palette: greys(8)})
	case *image.YCbCr:
		rows.Planes, rows.Opaque = img, true
	case interface{ Opaque() bool }:
		rows.Opaque = img.Opaque()
	}
	scanner := raster.NewScanner(img)
	rows.Fill = func(y int, dst []byte) { scanner.Scan(0, y, dst) }
	return rows
}

func (r Rows) pixels() int64 { return int64(r.Width) * int64(r.Height) }

// storedSize is the size of a row as PNG and TIFF store it.
func (r Rows) storedSize() int {
	switch {
	case r.Palette != nil:
		return (r.Width*r.Depth + 7) / 8
	case r.Opaque:
		return 3 * r.Width
	}
	return 4 * r.Width
}

// stored writes row y to dst as PNG and TIFF store it. It keeps its working room in scratch.
func (r Rows) stored(y int, dst []byte, scratch *[]byte) {
	if r.Palette != nil || !r.Opaque {
		r.Fill(y, dst)
		return
	}
	*scratch = resized(*scratch, 4*r.Width)
	r.Fill(y, *scratch)
	narrowRGBA(dst, *scratch)
}

// unpaletted returns the same picture in RGBA rows.
func (r Rows) unpaletted() Rows {
	if r.Palette == nil {
		return r
	}
	// Each goroutine scans a packed picture of one row.
	type line struct {
		indices []byte
		scanner *raster.Scanner
	}
	lines := &sync.Pool{New: func() any {
		row := raster.NewPacked(r.Width, 1, r.Depth, r.Palette)
		return &line{row.Pix, raster.NewScanner(row)}
	}}
	return Rows{Width: r.Width, Height: r.Height, Opaque: r.opaquePalette(), Fill: func(y int, dst []byte) {
		l := lines.Get().(*line)
		defer lines.Put(l)
		r.Fill(y, l.indices)
		l.scanner.Scan(0, 0, dst)
	}}
}

func (r Rows) opaquePalette() bool {
	return !slices.ContainsFunc(r.colours(), func(c color.NRGBA) bool { return c.A != 0xff })
}

// onPaper returns the picture as it looks over white.
func (r Rows) onPaper() Rows {
	if r.Palette != nil {
		var palette color.Palette
		for _, c := range r.colours() {
			rgba := []byte{c.R, c.G, c.B, c.A}
			overWhite(rgba)
			palette = append(palette, color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]})
		}
		r.Palette = palette
	} else if fill := r.Fill; !r.Opaque {
		r.Opaque, r.Fill = true, func(y int, dst []byte) {
			fill(y, dst)
			overWhite(dst)
		}
	}
	return r
}

// colours returns the palette's entries that the depth can reach.
func (r Rows) colours() []color.NRGBA {
	colours := make([]color.NRGBA, min(len(r.Palette), 1<<r.Depth))
	for i := range colours {
		colours[i] = color.NRGBAModel.Convert(r.Palette[i]).(color.NRGBA)
	}
	return colours
}

// deepened returns the same paletted picture at a greater depth.
func (r Rows) deepened(depth int) Rows {
	deeper, deepen := r, raster.Deepener(r.Depth, depth)
	deeper.Depth, deeper.Fill = depth, func(y int, dst []byte) {
		row := make([]byte, r.storedSize())
		r.Fill(y, row)
		deepen(dst, row)
	}
	return deeper
}
