package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/adler32"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/klauspost/compress/flate"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// slowPaeth is the predictor as the PNG specification gives it.
func slowPaeth(a, b, c uint8) uint8 {
	distance := func(v uint8) int { d := int(a) + int(b) - int(c) - int(v); return max(d, -d) }
	switch {
	case distance(a) <= distance(b) && distance(a) <= distance(c):
		return a
	case distance(b) <= distance(c):
		return b
	}
	return c
}

func TestPaethIsTheSpecifications(t *testing.T) {
	for i := range 1 << 24 {
		if a, b, c := uint8(i), uint8(i>>8), uint8(i>>16); paeth(a, b, c) != slowPaeth(a, b, c) {
			t.Fatalf("paeth(%d, %d, %d) = %d, want %d", a, b, c, paeth(a, b, c), slowPaeth(a, b, c))
		}
	}
}

// buildPNG wraps rows that already have their filters, in two IDAT chunks after the given ones.
func buildPNG(width, height, depth, colourType int, chunks, filtered []byte) []byte {
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	file := appendChunk([]byte(pngSignature), "IHDR", append(header, byte(depth), byte(colourType), 0, 0, 0))
	z := bytes.NewBufferString(zlibHeader)
	_ = flate.StatelessDeflate(z, filtered, true, nil)
	_ = binary.Write(z, binary.BigEndian, adler32.Checksum(filtered))
	file = appendChunk(append(file, chunks...), "IDAT", z.Next(z.Len()/2))
	return appendChunk(appendChunk(file, "IDAT", z.Bytes()), "IEND", nil)
}

// filterRows applies to each row the filter that choose gives.
func filterRows(rows [][]byte, pixel int, choose func() byte) (out []byte) {
	above := make([]byte, len(rows[0]))
	for _, row := range rows {
		filter := choose()
		out = append(out, filter)
		for i, v := range row {
			var left, corner uint8
			if i >= pixel {
				left, corner = row[i-pixel], above[i-pixel]
			}
			out = append(out, v-[]uint8{0, left, above[i], uint8((int(left) + int(above[i])) / 2), slowPaeth(left, above[i], corner)}[filter])
		}
		above = row
	}
	return out
}

var pngKinds = []struct{ colourType, depth, channels int }{
	{pngGrey, 1, 1}, {pngGrey, 2, 1}, {pngGrey, 4, 1}, {pngGrey, 8, 1},
	{pngPaletted, 1, 1}, {pngPaletted, 2, 1}, {pngPaletted, 4, 1}, {pngPaletted, 8, 1},
	{pngGreyAlpha, 8, 2}, {pngRGB, 8, 3}, {pngRGBA, 8, 4},
}

func TestPNGReaderAgreesWithTheStandardLibrary(t *testing.T) {
	random := seeded(2)
	for round := range 600 {
		kind := pngKinds[round%len(pngKinds)]
		width, height := 1+random.IntN(70), 1+random.IntN(40)
		if round < len(pngKinds) {
			width, height = 1500, 1500 // several batches, at 8 bits a sample
		}
		source := patchwork(random, width, height, 1+random.IntN(9), 1<<random.IntN(11)+random.IntN(2), false)
		rows := make([][]byte, height)
		for y := range rows {
			for x := range (width*kind.depth + 7) / 8 {
				rows[y] = append(rows[y], source.Pix[source.PixOffset(x, y):][:kind.channels]...)
			}
		}
		var chunks []byte
		switch entries := 1 + random.IntN(1<<kind.depth); kind.colourType { // often fewer than are used
		case pngPaletted:
			palette := patchwork(random, 256, 1, 1, 256, false).Pix
			chunks = appendChunk(appendChunk(nil, "PLTE", palette[:3*entries]), "tRNS", palette[:random.IntN(entries+1)])
		case pngGrey:
			chunks = appendChunk(nil, "tRNS", []byte{0, byte(entries - 1)})
		}
		filter := byte(0)
		file := buildPNG(width, height, kind.depth, kind.colourType, chunks, filterRows(rows, kind.channels, func() byte {
			if random.IntN(3) == 0 {
				filter = byte(random.IntN(5))
			}
			return filter
		}))
		want, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		_, got := mustDecode(t, file)
		checkPixels(t, got, want, 0)
		checkPalette(t, got)
	}
}

func checkPalette(t *testing.T, img image.Image) {
	t.Helper()
	if p, ok := img.(*raster.Packed); ok {
		for i := range p.Width * p.Height {
			if index := p.ColorIndexAt(i%p.Width, i/p.Width); int(index) >= len(p.Palette) {
				t.Fatalf("index %d is not in a palette of %d", index, len(p.Palette))
			}
		}
	}
}

func TestPNGSuite(t *testing.T) {
	names, _ := filepath.Glob("../../../shared/corpus/pngsuite/*.png")
	if len(names) == 0 {
		t.Skip("PngSuite is not beside the checkout")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			file, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			want, wantErr := png.Decode(bytes.NewReader(file))
			_, got, err := decodePage(t, Decoder{}, file, 0)
			if (err != nil) != (wantErr != nil) {
				t.Fatalf("got error %v, and image/png gives %v", err, wantErr)
			}
			if err == nil {
				checkPixels(t, got, want, 0)
			}
		})
	}
}

func TestFewColoursComeBackInTheFewestBits(t *testing.T) {
	for colours, depth := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 4, 16: 4, 17: 8, 256: 8, 257: 0} {
		img := image.NewNRGBA(image.Rect(0, 0, 3, colours))
		for i := range 3 * colours {
			img.SetNRGBA(i%3, i/3, color.NRGBA{uint8(i / 3), uint8(i / 3 >> 8), 7, 0xff})
		}
		for _, format := range []Format{PNG, BMP, TIFF} {
			_, got := mustDecode(t, mustEncode(t, RowsOf(img), format, Resolution{}))
			checkPixels(t, got, img, 0)
			if packed, ok := got.(*raster.Packed); ok != (depth > 0) || ok && packed.Depth != depth {
				t.Errorf("%s of %d colours: got %T, want depth %d", format, colours, got, depth)
			}
		}
	}
}

func TestAChangedByteInAPNGIsNoticed(t *testing.T) {
	file := mustEncode(t, RowsOf(maze(21, 1)), PNG, Resolution{})
	for i := 4; i < len(file)-4; i++ { // past the bytes that say PNG, up to IEND's checksum
		changed := slices.Clone(file)
		changed[i] ^= 0x10
		if _, _, err := decodePage(t, Decoder{}, changed, 0); !errors.Is(err, ErrDamaged) {
			t.Errorf("byte %d: got %v", i, err)
		}
	}
}
