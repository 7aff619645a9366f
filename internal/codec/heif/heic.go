package heif

import (
	"bytes"
	"context"
	"image"
	"slices"
	"strings"

	"github.com/gen2brain/heic"

	"github.com/mazesolve/mazesolve/internal/codec"
)

const (
	// spoiltBytes is how much of its first row the library hands back after freeing it.
	spoiltBytes = 24
	// minStride is libheif's shortest row. The library scrambles a picture whose rows it takes to be shorter.
	minStride = 64
)

// OpenHEIC is a codec.Opener. The one page is the file's primary picture.
func OpenHEIC(_ context.Context, data []byte, _ int64) (codec.Source, error) {
	h, err := readHeader(data, codec.HEIC)
	if err != nil {
		return codec.Source{}, err
	}
	if h.hasAlpha { // which the library drops, leaving a transparent floor as dark as the walls
		return codec.Source{}, unread("transparent", codec.HEIC)
	}
	// libheif crops and turns the picture as its boxes say. Exif counts only where they say nothing.
	size, stored := h.crop.Size(), min(h.orientation(), 1)
	if h.quarterTurns%2 == 1 {
		size.X, size.Y = size.Y, size.X
	}
	return onePage(codec.ExifPage(size, h.exif, stored, func(context.Context) (image.Image, error) { return decodeHEIC(h) })), nil
}

func decodeHEIC(h header) (image.Image, error) {
	// The library goes by the first brand alone, where a file may name itself only as HEIF.
	const brand = 8
	img, err := heic.Decode(bytes.NewReader(slices.Concat(h.boxes[:brand], []byte("heic"), h.boxes[brand+4:])))
	switch {
	case err == nil:
	case strings.HasPrefix(err.Error(), "unsupported"):
		return nil, unread("monochrome or unusual", codec.HEIC)
	default:
		return nil, h.failure(codec.HEIC)
	}
	var first *[]byte // the plane at the start of the library's buffer
	var stride, narrowest int
	switch img := img.(type) {
	case *image.YCbCr:
		first, stride, narrowest = &img.Y, img.YStride, img.CStride
		img.Cb, img.Cr = slices.Clone(img.Cb), slices.Clone(img.Cr)
	case *image.Gray:
		first, stride, narrowest = &img.Pix, img.Stride, img.Stride
	case *image.NRGBA:
		first, stride, narrowest = &img.Pix, img.Stride, img.Stride
	case *image.RGBA:
		first, stride, narrowest = &img.Pix, img.Stride, img.Stride
	}
	if narrowest < minStride || img.Bounds().Dy() < 2 {
		return nil, unread("very small", codec.HEIC)
	}
	*first = slices.Clone(*first) // lets go of all the decoder's memory, which the planes point into
	copy((*first)[:spoiltBytes], (*first)[stride:])
	if planes, ok := img.(*image.YCbCr); ok && h.videoLevels {
		codec.StretchLevels(planes)
	}
	return img, nil
}
