package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"io"
	"math"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

func webpPage(data []byte) (Page, error) {
	if int64(binary.LittleEndian.Uint32(data[4:])) > int64(len(data)-8) {
		return Page{}, io.ErrUnexpectedEOF
	}
	var h header
	if err := h.readSize(data, webp.DecodeConfig); err != nil {
		return Page{}, err
	}
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return Page{}, err
	}
	// A faulty chunk ends the search. If the pixels are in it, decoding says so.
	for id, _, content, err := chunks.Next(); err == nil; id, _, content, err = chunks.Next() {
		switch string(id[:]) {
		case "ANIM":
			return Page{}, variant("animated WebP")
		case "EXIF":
			exif, _ := io.ReadAll(content)
			h.readExif(exif)
		}
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		img, err := decodeLossless(ctx, data, webp.Decode)
		switch img := img.(type) {
		case *image.YCbCr:
			StretchLevels(img)
		case *image.NYCbCrA:
			StretchLevels(&img.YCbCr)
		}
		return img, err
	}), nil
}

// StretchLevels converts video levels, in which black is 16 and white 235, to the full range that image.YCbCr means.
func StretchLevels(img *image.YCbCr) {
	stretch := func(plane []uint8, from, to, span float64) {
		var levels [256]uint8
		for v := range levels {
			levels[v] = uint8(min(max(math.Round(to+(float64(v)-from)*255/span), 0), 255))
		}
		for i, v := range plane {
			plane[i] = levels[v]
		}
	}
	stretch(img.Y, 16, 0, 219)
	stretch(img.Cb, 128, 128, 224)
	stretch(img.Cr, 128, 128, 224)
}
