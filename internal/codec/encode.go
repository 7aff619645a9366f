package codec

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"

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

// Encode writes a picture as PNG, JPEG, BMP or TIFF, with its print resolution and no other metadata.
// JPEG and BMP have no transparency, and show the picture over white.
func Encode(ctx context.Context, w io.Writer, rows Rows, format Format, resolution Resolution) error {
	if rows.Width <= 0 || rows.Height <= 0 {
		return errors.New("a picture with no pixels cannot be written")
	}
	switch format {
	case PNG:
		return writePNG(ctx, w, rows, resolution)
	case JPEG:
		return writeJPEG(ctx, w, rows, resolution)
	case BMP:
		return writeBMP(ctx, w, rows, resolution)
	case TIFF:
		return writeTIFF(ctx, w, rows, resolution)
	}
	return fmt.Errorf("%s files cannot be written", format)
}
