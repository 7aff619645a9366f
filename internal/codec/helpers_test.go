package codec

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/mazesolve/mazesolve/internal/raster"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// decodePage takes one page through all three steps, and checks the header against the pixels.
func decodePage(t testing.TB, d Decoder, data []byte, index int) (Page, image.Image, error) {
	t.Helper()
	ctx := context.Background()
	file, err := d.Open(ctx, data)
	if err != nil {
		return Page{}, nil, err
	}
	page, err := file.Page(ctx, index)
	if err != nil {
		return Page{}, nil, err
	}
	img, err := page.Decode(ctx)
	if err == nil && img.Bounds() != (image.Rectangle{Max: page.Size}) {
		t.Fatalf("the header says %v, and the picture is %v", page.Size, img.Bounds())
	}
	return page, img, err
}

func mustDecode(t testing.TB, data []byte) (Page, image.Image) {
	t.Helper()
	page, img, err := decodePage(t, Decoder{}, data, 0)
	if err != nil {
		t.Fatal(err)
	}
	return page, img
}

func mustEncode(t testing.TB, rows Rows, format Format, resolution Resolution) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := Encode(context.Background(), &out, rows, format, resolution); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// checkPixels fails if any channel of any pixel is off by more than tolerance.
func checkPixels(t testing.TB, got, want image.Image, tolerance int) {
	t.Helper()
	size := want.Bounds().Size()
	if got.Bounds().Size() != size {
		t.Fatalf("the size is %v, want %v", got.Bounds().Size(), size)
	}
	gotRows, wantRows := raster.NewScanner(got), raster.NewScanner(want)
	g, w := make([]byte, 4*size.X), make([]byte, 4*size.X)
	for y := range size.Y {
		gotRows.Scan(0, y, g)
		wantRows.Scan(0, y, w)
		for i := range g {
			if int(max(g[i], w[i])-min(g[i], w[i])) > tolerance {
				t.Fatalf("pixel (%d, %d) is %v, want %v", i/4, y, g[i&^3:][:4], w[i&^3:][:4])
			}
		}
	}
}

// patchwork returns a picture of square patches in random colours from a random palette.
func patchwork(random *rand.Rand, width, height, patch, colours int, opaque bool) *image.NRGBA {
	palette := make([]color.NRGBA, colours)
	for i := range palette {
		v := random.Uint32()
		palette[i] = color.NRGBA{uint8(v), uint8(v >> 8), uint8(v >> 16), uint8(v >> 24)}
		if opaque {
			palette[i].A = 0xff
		}
	}
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		if y%patch != 0 {
			copy(img.Pix[y*img.Stride:], img.Pix[(y-1)*img.Stride:][:img.Stride])
			continue
		}
		var c color.NRGBA
		for x := range width {
			if x%patch == 0 { // later colours appear further down, so that the palette grows
				c = palette[random.IntN(min(colours, 1+2*colours*(y+1)/height))]
			}
			img.SetNRGBA(x, y, c)
		}
	}
	return img
}

// gradient returns a smooth photo-like picture, different at each corner.
func gradient(width, height int, ratio image.YCbCrSubsampleRatio) *image.YCbCr {
	img := image.NewYCbCr(image.Rect(0, 0, width, height), ratio)
	for y := range height {
		for x := range width {
			img.Y[img.YOffset(x, y)] = uint8(60 + 90*x/width + 40*y/height)
			img.Cb[img.COffset(x, y)], img.Cr[img.COffset(x, y)] = uint8(110+30*x/width), uint8(110+30*y/height)
		}
	}
	return img
}

// maze returns a binary-tree maze of 1 bit a pixel, whose walls and corridors are scale pixels wide.
func maze(side, scale int) *raster.Packed {
	img := raster.NewPacked(side, side, 1, color.Palette{color.Black, color.White})
	open := func(column, row int) {
		for y := row * scale; y < (row+1)*scale; y++ {
			for x := column * scale; x < (column+1)*scale; x++ {
				img.Row(y)[x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	random := seeded(1)
	for row := 1; row < side/scale-1; row += 2 {
		for column := 1; column < side/scale-1; column += 2 {
			way := random.IntN(2)
			open(column, row)
			open(column+way, row+1-way)
		}
	}
	return img
}
