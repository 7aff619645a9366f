package codec

import (
	"context"
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/hhrutter/tiff"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// isPacked reports whether a page has plain rows of 2 or 4 bits a pixel. The library refuses these,
// and they are what ImageMagick makes of a maze of few colours.
func isPacked(dir directory) bool {
	depth := dir.number(tagBitsPerSample, 1)
	return (depth == 2 || depth == 4) && dir.number(tagSamplesPerPixel, 1) == 1 && dir.number(tagPredictor, 1) == 1
}

func packedTIFFPage(dir directory) (Page, error) {
	h, depth := tiffHeader(dir), dir.whole(tagBitsPerSample, 1)
	palette, err := tiffPalette(dir, depth)
	return h.page(func(ctx context.Context) (image.Image, error) {
		rows, err := storedRows(ctx, dir, depth)
		if err != nil {
			return nil, err
		}
		packed := &raster.Packed{Pix: rows.Pix, Stride: rows.Stride, Depth: depth, Width: h.size.X, Height: h.size.Y, Palette: palette}
		clearPadding(packed)
		return packed, nil
	}), err
}

// storedRows only decompresses a page, by having the library take each byte for a grey pixel.
func storedRows(ctx context.Context, dir directory, bitsPerPixel int) (*image.Gray, error) {
	inBytes := func(tag uint16) uint32 { return uint32((int64(dir.whole(tag, 0))*int64(bitsPerPixel) + 7) / 8) }
	img, err := tiff.Decode(pageReader(ctx, dir.with(map[uint16]uint32{
		tagWidth: inBytes(tagWidth), tagTileWidth: inBytes(tagTileWidth), tagHeight: uint32(dir.whole(tagHeight, 0)),
		tagBitsPerSample: 8, tagSamplesPerPixel: 1, tagPhotometric: tiffBlackIsZero, tagPredictor: 1,
	})))
	if err != nil {
		return nil, tiffError(err)
	}
	return img.(*image.Gray), nil
}

func tiffPalette(dir directory, depth int) (color.Palette, error) {
	palette := greys(depth)
	switch dir.number(tagPhotometric, tiffWhiteIsZero) {
	case tiffWhiteIsZero:
		slices.Reverse(palette)
		return palette, nil
	case tiffBlackIsZero:
		return palette, nil
	}
	levels, n := dir.numbers(tagColourMap), len(palette)
	if len(levels) < 3*n {
		return nil, errors.New("its palette is missing")
	}
	for i := range palette {
		palette[i] = color.NRGBA{R: uint8(levels[i] >> 8), G: uint8(levels[n+i] >> 8), B: uint8(levels[2*n+i] >> 8), A: 0xff}
	}
	return palette, nil
}
