package codec

import (
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"testing"
)

// slowUpright follows Exif's table of where the stored first row and first column belong.
func slowUpright(img image.Image, o orientation) image.Image {
	w, h := img.Bounds().Dx(), img.Bounds().Dy()
	upright := image.NewNRGBA(image.Rect(0, 0, w, h))
	if o >= 5 {
		upright = image.NewNRGBA(image.Rect(0, 0, h, w))
	}
	for y := range h {
		for x := range w {
			r, b := w-1-x, h-1-y
			to := [...]image.Point{1: {x, y}, {r, y}, {r, b}, {x, b}, {y, x}, {b, x}, {b, r}, {y, r}}[o]
			upright.Set(to.X, to.Y, img.At(x, y))
		}
	}
	return upright
}

func TestTurningUpright(t *testing.T) {
	random := seeded(5)
	noise := func(planes ...[]byte) {
		for _, plane := range planes {
			for i := range plane {
				plane[i] = uint8(random.Uint32())
			}
		}
	}
	grey := image.NewGray(image.Rect(0, 0, 141, 75))
	noise(grey.Pix)
	pictures := []image.Image{grey, maze(43, 1), maze(3, 1), patchwork(random, 9, 5, 1, 99, true)}
	for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
		img := image.NewYCbCr(image.Rect(0, 0, 80, 48), ratio).SubImage(image.Rect(0, 0, 70, 38)).(*image.YCbCr)
		noise(img.Y, img.Cb, img.Cr)
		pictures = append(pictures, img)
	}
	for _, img := range pictures {
		for o := orientation(1); o <= 8; o++ {
			checkPixels(t, o.apply(img), slowUpright(img, o), 1)
		}
	}
	if _, ok := orientation(6).apply(gradient(9, 7, image.YCbCrSubsampleRatio420)).(*image.YCbCr); !ok {
		t.Error("a photo did not stay YCbCr")
	}
}

func exifOf(o orientation) []byte {
	return appendDirectory([]byte("II*\x00\x00\x00\x00\x00"), map[uint16]field{
		tagOrientation: shorts(uint32(o)),
		tagXResolution: {typeRational, []uint32{200, 1}},
		tagYResolution: {typeRational, []uint32{100, 1}},
	})
}

func jpegSegment(marker byte, content []byte) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(content)+2)), content...)
}

// withExif returns a file of each format that carries Exif data, without and with it.
func withExif(t testing.TB, exif []byte) map[Format][2][]byte {
	rows := RowsOf(gradient(24, 16, image.YCbCrSubsampleRatio444))
	png, jpeg, webp := mustEncode(t, rows, PNG, Resolution{}), mustEncode(t, rows, JPEG, Resolution{}), testFile(t, "lossless.webp")
	xmp := jpegSegment(markerExif, []byte("http://ns.adobe.com/xap/1.0/\x00<x/>"))
	tagged := slices.Concat(webp, binary.LittleEndian.AppendUint32([]byte("EXIF"), uint32(len(exif))), exif)
	binary.LittleEndian.PutUint32(tagged[4:], uint32(len(tagged)-8))
	return map[Format][2][]byte{
		PNG:  {png, slices.Insert(slices.Clone(png), len(png)-chunkFrame, appendChunk(nil, "eXIf", exif)...)},
		JPEG: {jpeg, slices.Concat(jpeg[:2], xmp, jpegSegment(markerExif, append([]byte(exifPrefix), exif...)), jpeg[2:])},
		WebP: {webp, tagged},
	}
}

func TestExifInEveryFormat(t *testing.T) {
	for o := orientation(1); o <= 8; o++ {
		for format, files := range withExif(t, exifOf(o)) {
			t.Run(fmt.Sprint(format, o), func(t *testing.T) {
				_, stored := mustDecode(t, files[0])
				page, got := mustDecode(t, files[1])
				checkPixels(t, got, slowUpright(stored, o), 1)
				if want := map[bool]Resolution{false: {200, 100}, true: {100, 200}}[o >= 5]; page.Resolution != want {
					t.Errorf("the resolution is %v, want %v", page.Resolution, want)
				}
			})
		}
	}
}

func TestFaultyExifIsPassedOver(t *testing.T) {
	for _, exif := range [][]byte{nil, []byte("MM\x00*\xff\xff\xff\xff"), exifOf(9), exifOf(6)[:30]} {
		for _, files := range withExif(t, exif) {
			_, want := mustDecode(t, files[0])
			_, got := mustDecode(t, files[1])
			checkPixels(t, got, want, 0)
		}
	}
}
