package codec

import (
	"context"
	"image"
	"image/color"
	"slices"
)

// The values of tagExtraSamples.
const (
	tiffPremultiplied = 1
	tiffStraightAlpha = 2
)

// hasAlphaBeside reports whether each pixel is a grey level or a palette's index, and an alpha.
// The library would take the two for two pixels.
func hasAlphaBeside(dir directory) bool { return dir.number(tagSamplesPerPixel, 1) == 2 }

func alphaTIFFPage(dir directory) (Page, error) {
	h, depth := tiffHeader(dir), dir.whole(tagBitsPerSample, 1)
	predictor, extra := dir.whole(tagPredictor, 1), dir.whole(tagExtraSamples, 0)
	// At one bit, ImageMagick writes black for white, and nothing tells its files from others.
	if !slices.Contains([]int{2, 4, 8, 16}, depth) || predictor > 2 || depth > 8 && dir.number(tagPhotometric, 0) == tiffPaletted {
		return Page{}, variant("unusual grey-with-alpha TIFF")
	}
	kept := min(depth, 8) // of a sample's bits
	palette, err := tiffPalette(dir, kept)
	colours := Rows{Palette: palette, Depth: kept}.colours()
	return h.page(func(ctx context.Context) (image.Image, error) {
		rows, err := storedRows(ctx, dir, 2*depth)
		if err != nil {
			return nil, err
		}
		picture, rgba := NewCollector(h.size), make([]byte, 4*h.size.X)
		samples, perBlock := make([]uint16, 2*h.size.X), 2*max(dir.whole(tagTileWidth, h.size.X), 1)
		for y := range h.size.Y {
			row := rows.Pix[y*rows.Stride:]
			for i := range samples {
				if depth == 16 {
					samples[i] = dir.order.Uint16(row[2*i:])
				} else {
					samples[i] = uint16(row[i*depth/8] << (i * depth % 8) >> (8 - depth))
				}
				if predictor == 2 && i%perBlock >= 2 { // it is the difference from the pixel before
					samples[i] = (samples[i] + samples[i-2]) & (1<<depth - 1)
				}
			}
			for x := range h.size.X {
				c := colours[samples[2*x]>>(depth-kept)]
				if extra == tiffPremultiplied || extra == tiffStraightAlpha {
					c.A = uint8(int(samples[2*x+1]) * 0xff / (1<<depth - 1))
				}
				if extra == tiffPremultiplied {
					c = color.NRGBAModel.Convert(color.RGBA{min(c.R, c.A), min(c.G, c.A), min(c.B, c.A), c.A}).(color.NRGBA)
				}
				copy(rgba[4*x:], []byte{c.R, c.G, c.B, c.A})
			}
			picture.add(rgba)
		}
		return picture.Image(), ctx.Err()
	}), err
}
