package codec

import (
	"bytes"
	"errors"
	"image/png"
	"strings"
	"testing"
)

// fuzzed keeps each run small.
var fuzzed = Decoder{MaxPixels: 1 << 14}

// checkFile fails if reading a file panics or gives a faulty picture, on its first pages.
func checkFile(t *testing.T, data []byte) {
	file, err := fuzzed.Open(t.Context(), data)
	errs := []error{err}
	for index := 0; err == nil && index < min(file.Pages, 3); index++ {
		_, img, err := decodePage(t, fuzzed, data, index)
		checkPalette(t, img)
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil && strings.Contains(err.Error(), errPanic.Error()) {
		t.Fatal(err)
	}
}

// FuzzFile covers sniffing, JPEG segments, TIFF directories, Exif, fax rows, Netpbm, and the WebP and BMP headers.
func FuzzFile(f *testing.F) {
	for name := range fromOtherEncoders {
		f.Add(testFile(f, name))
	}
	for _, name := range []string{"pages.tif", "alpha.tif", "alpha-tiles.tif"} {
		f.Add(testFile(f, name))
	}
	for _, netpbm := range []string{"P1 2 1 01", "P3 1 1 9 1 2 3", "P4 9 1 ab", "P5 1 1 999 ab"} {
		f.Add([]byte(netpbm))
	}
	f.Add([]byte("\x00\x00\x00\x18ftypavif\x00\x00\x00\x00mif1miaf"))
	for _, format := range written {
		f.Add(mustEncode(f, RowsOf(maze(5, 1)), format, Resolution{300, 300}))
	}
	for _, files := range withExif(f, exifOf(6)) {
		f.Add(files[1])
	}
	f.Fuzz(checkFile)
}

// FuzzPNG makes the checksums and the compression right, so that changes reach the chunks and rows.
// What image/png reads must come out the same.
func FuzzPNG(f *testing.F) {
	for _, kind := range pngKinds {
		rows := bytes.Repeat(append([]byte{filterPaeth}, make([]byte, (8*kind.depth*kind.channels+7)/8)...), 3)
		f.Add(uint8(8), uint8(3), uint8(kind.depth), uint8(kind.colourType), []byte{1, 2, 3}, "tRNS", []byte{0, 1}, rows)
	}
	f.Add(uint8(1), uint8(1), uint8(8), uint8(pngGrey), []byte{}, "eXIf", exifOf(6), []byte{0, 0})
	f.Add(uint8(1), uint8(1), uint8(8), uint8(pngGrey), []byte{}, "pHYs", []byte{0, 0, 9, 9, 0, 0, 9, 9, 1}, []byte{0, 0})
	f.Fuzz(func(t *testing.T, width, height, depth, colourType uint8, palette []byte, name string, content, rows []byte) {
		var chunks []byte
		if colourType == pngPaletted {
			chunks = appendChunk(nil, "PLTE", palette)
		}
		name = (name + "tEXt")[:4]
		file := buildPNG(int(width), int(height), int(depth), int(colourType), appendChunk(chunks, name, content), rows)
		checkFile(t, file)
		want, err := png.Decode(bytes.NewReader(file))
		if err != nil || name == "eXIf" || name == "CgBI" {
			return
		}
		_, got := mustDecode(t, file)
		checkPixels(t, got, want, 0)
	})
}
