// Package heic reads HEIC photos with libheif, which runs as WebAssembly and is compiled for the first one.
package heic

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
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

// Open is a codec.Opener. The one page is the file's primary picture.
func Open(_ context.Context, data []byte, _ int64) (codec.Source, error) {
	h, err := readHeader(data)
	if err != nil {
		return codec.Source{}, err
	}
	if h.hasAlpha { // which the library drops, leaving a transparent floor as dark as the walls
		return codec.Source{}, unread("transparent")
	}
	// libheif turns the picture as its boxes say. Exif counts only where they say nothing.
	page := codec.ExifPage(h.size, h.exif, h.turned, func(context.Context) (image.Image, error) { return decode(data, h) })
	return codec.Source{Pages: 1, Page: func(context.Context, int) (codec.Page, error) { return page, nil }}, nil
}

func decode(data []byte, h header) (image.Image, error) {
	img, err := heic.Decode(bytes.NewReader(data))
	switch {
	case err == nil:
	case h.cutOff:
		return nil, io.ErrUnexpectedEOF
	case strings.HasPrefix(err.Error(), "unsupported"):
		return nil, unread("monochrome or unusual")
	default:
		return nil, errors.New("its picture cannot be decoded")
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
		return nil, unread("very small")
	}
	*first = slices.Clone(*first) // lets go of all the decoder's memory, which the planes point into
	copy((*first)[:spoiltBytes], (*first)[stride:])
	if planes, ok := img.(*image.YCbCr); ok && h.videoLevels {
		codec.StretchLevels(planes)
	}
	return img, nil
}

func unread(kind string) error {
	return &codec.UnsupportedError{Kind: kind + " HEIC", Command: "heif-convert IN maze.png"}
}
