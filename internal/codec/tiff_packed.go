package codec

import (
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/tiff"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// isPacked reports whether a page has plain strips of 2 or 4 bits a pixel. The library refuses these,
// and they are what ImageMagick makes of a maze of few colours.
func isPacked(dir directory) bool {
	depth := dir.number(tagBitsPerSample, 1)
	return (depth == 2 || depth == 4) && dir.number(tagSamplesPerPixel, 1) == 1 && dir.number(tagPredictor, 1) == 1 && dir.entry(tagTileWidth) == nil
}

// packedTIFFPage has the library read each byte as one grey pixel, which leaves the rows as raster.Packed has them.
func packedTIFFPage(dir directory) (Page, error) {
	side := func(tag uint16) int { return int(min(dir.number(tag, 0), math.MaxInt32)) }
	h, depth := header{size: image.Pt(side(tagWidth), side(tagHeight))}, side(tagBitsPerSample)
	h.readTags(dir)
	palette, err := tiffPalette(dir, depth)
	return h.page(func(ctx context.Context) (image.Image, error) {
		img, err := tiff.Decode(pageReader(ctx, dir.with(map[uint16]uint32{
			tagWidth: uint32((int64(h.size.X)*int64(depth) + 7) / 8), tagHeight: uint32(h.size.Y), tagBitsPerSample: 8, tagPhotometric: tiffBlackIsZero,
		})))
		if err != nil {
			return nil, tiffError(err)
		}
		rows := img.(*image.Gray)
		packed := &raster.Packed{Pix: rows.Pix, Stride: rows.Stride, Depth: depth, Width: h.size.X, Height: h.size.Y, Palette: palette}
		clearPadding(packed)
		return packed, nil
	}), err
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
	if entry := dir.entry(tagColourMap); entry != nil {
		if levels, ok := dir.bytes(dir.order.Uint32(entry[8:]), uint32(3*2*len(palette))); ok {
			for i := range palette {
				level := func(channel int) uint8 { return uint8(dir.order.Uint16(levels[2*(channel*len(palette)+i):]) >> 8) }
				palette[i] = color.NRGBA{R: level(0), G: level(1), B: level(2), A: 0xff}
			}
			return palette, nil
		}
	}
	return nil, errors.New("its palette is missing")
}
