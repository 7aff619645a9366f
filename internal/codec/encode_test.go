package codec

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

var written = []Format{PNG, JPEG, BMP, TIFF}

func flattened(img image.Image) image.Image {
	flat := image.NewRGBA(img.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, img, flat.Rect.Min, draw.Over)
	return flat
}

func TestLosslessOutputIsReadByOtherDecoders(t *testing.T) {
	random := seeded(3)
	pictures := []image.Image{
		maze(2001, 1), maze(1500, 9), patchwork(random, 400, 500, 3, 999, true), patchwork(random, 70_000, 2, 50, 999, true),
		patchwork(random, 1, 300, 1, 999, false), patchwork(random, 40, 40, 1, 999, false).SubImage(image.Rect(3, 5, 20, 30)),
		&image.Gray{Pix: []byte{0, 90, 200, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 2)},
		&image.Paletted{Pix: []byte{0, 3}, Stride: 2, Rect: image.Rect(0, 0, 2, 1), Palette: color.Palette{color.White}},
	}
	for _, colours := range []int{2, 4, 11, 200} {
		for _, opaque := range []bool{true, false} {
			packed, _ := Compact(t.Context(), patchwork(random, 37, 23, 2, colours, opaque))
			pictures = append(pictures, packed)
		}
	}
	for i, img := range pictures {
		for format, decode := range map[Format]func(io.Reader) (image.Image, error){PNG: png.Decode, BMP: bmp.Decode, TIFF: tiff.Decode} {
			t.Run(fmt.Sprint(format, i), func(t *testing.T) {
				rows := RowsOf(img)
				got, err := decode(bytes.NewReader(mustEncode(t, rows, format, Resolution{})))
				if err != nil {
					t.Fatal(err)
				}
				if format == BMP && !rows.unpaletted().Opaque {
					checkPixels(t, got, flattened(img), 1)
				} else {
					checkPixels(t, got, img, 0)
				}
			})
		}
	}
}

func TestJPEGStripsGiveThePixelsOfOnePass(t *testing.T) {
	for _, img := range []image.Image{
		gradient(1, 1, image.YCbCrSubsampleRatio444), gradient(4099, 301, image.YCbCrSubsampleRatio420),
		gradient(333, 999, image.YCbCrSubsampleRatio440), patchwork(seeded(4), 500, 700, 5, 99, true),
	} {
		var whole bytes.Buffer
		if err := jpeg.Encode(&whole, img, &jpeg.Options{Quality: jpegQuality}); err != nil {
			t.Fatal(err)
		}
		_, want := mustDecode(t, whole.Bytes())
		_, got := mustDecode(t, mustEncode(t, RowsOf(img), JPEG, Resolution{}))
		checkPixels(t, got, want, 0)
	}
}

func TestJPEGTakesChangedBlocksFromFill(t *testing.T) {
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		photo := gradient(603, 301, ratio)
		before := slices.Concat(photo.Y, photo.Cb, photo.Cr)
		patch, painted := image.Rect(576, 192, 603, 301), flattened(photo).(*image.RGBA)
		draw.Draw(painted, patch, image.NewUniform(color.RGBA{200, 30, 30, 255}), image.Point{}, draw.Src)
		rows := RowsOf(painted)
		rows.Planes, rows.Changed = photo, patch.Overlaps
		_, got := mustDecode(t, mustEncode(t, rows, JPEG, Resolution{}))
		checkPixels(t, got, painted, 6)
		if !bytes.Equal(before, slices.Concat(photo.Y, photo.Cb, photo.Cr)) {
			t.Errorf("%v: the photo was drawn on", ratio)
		}
	}
}

func TestJPEGShowsTransparencyAsWhite(t *testing.T) {
	bounds := image.Rect(0, 0, 9, 9)
	for _, img := range []image.Image{image.NewNRGBA(bounds), image.NewPaletted(bounds, color.Palette{color.Transparent})} {
		_, got := mustDecode(t, mustEncode(t, RowsOf(img), JPEG, Resolution{}))
		checkPixels(t, got, flattened(img), 1)
	}
}

func TestResolutionSurvives(t *testing.T) {
	for _, format := range written {
		for _, want := range []Resolution{{}, {300, 300}, {204, 98}} {
			if page, _ := mustDecode(t, mustEncode(t, RowsOf(maze(9, 1)), format, want)); page.Resolution != want {
				t.Errorf("%s: got %v, want %v", format, page.Resolution, want)
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestEncodeFails(t *testing.T) {
	rows := RowsOf(maze(2001, 9))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range written {
		if err := Encode(t.Context(), fullDisk{}, rows, format, Resolution{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s to a full disk: got %v", format, err)
		}
		if err := Encode(cancelled, io.Discard, rows, format, Resolution{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s when cancelled: got %v", format, err)
		}
		if Encode(t.Context(), io.Discard, Rows{}, format, Resolution{}) == nil {
			t.Errorf("%s of no pixels was written", format)
		}
	}
	if Encode(t.Context(), io.Discard, Rows{Width: 70_000, Height: 1}, JPEG, Resolution{}) == nil {
		t.Error("a JPEG too wide for its header was written")
	}
}
