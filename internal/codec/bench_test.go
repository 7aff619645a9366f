package codec

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"testing"
)

func photo() *image.YCbCr {
	img, random := gradient(5312, 2988, image.YCbCrSubsampleRatio420), seeded(6)
	for i := range img.Y {
		img.Y[i] += uint8(random.IntN(10)) // grain, without which a JPEG is no work
	}
	return img
}

func BenchmarkDecode(b *testing.B) {
	standard := func(img image.Image) []byte {
		var file bytes.Buffer
		_ = png.Encode(&file, img)
		return file.Bytes()
	}
	jpeg := func(o orientation) []byte {
		file := mustEncode(b, RowsOf(photo()), JPEG, Resolution{})
		return append(append([]byte{0xff, markerStart}, jpegSegment(markerExif, append([]byte(exifPrefix), exifOf(o)...))...), file[2:]...)
	}
	for _, c := range []struct {
		name string
		file func() []byte
	}{
		{"1-bit-41", func() []byte { return standard(maze(41, 1)) }},
		{"1-bit-4001", func() []byte { return standard(maze(4001, 1)) }},
		{"RGB-550", func() []byte { return standard(flattened(maze(550, 10))) }},
		{"RGB-1001-fine", func() []byte { return standard(flattened(maze(1001, 1))) }},
		{"RGB-photo", func() []byte { return standard(flattened(photo().SubImage(image.Rect(0, 0, 1000, 1000)))) }},
		{"RGB-4000", func() []byte { return standard(flattened(maze(4000, 14))) }},
		{"JPEG", func() []byte { return jpeg(1) }},
		{"JPEG-turned", func() []byte { return jpeg(6) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			file := c.file()
			b.ReportAllocs()
			for b.Loop() {
				mustDecode(b, file)
			}
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	for _, c := range []struct {
		name string
		rows Rows
	}{
		{"2-bit-41", RowsOf(deepened(maze(41, 1), 2, 41))},
		{"2-bit-4001", RowsOf(deepened(maze(4001, 1), 2, 4001))},
		{"8-bit-550", RowsOf(deepened(maze(550, 10), 8, 550))},
		{"8-bit-4000", RowsOf(deepened(maze(4000, 14), 8, 4000))},
		{"photo", RowsOf(photo())},
	} {
		for _, format := range written {
			b.Run(c.name+"/"+string(format), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if err := Encode(b.Context(), io.Discard, c.rows, format, Resolution{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
