package raster

import (
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"math/rand/v2"
	"testing"
)

func TestScanAgreesWithAt(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	var pictures []image.Image
	for _, r := range []image.Rectangle{image.Rect(0, 0, 19, 7), image.Rect(3, 5, 22, 12), image.Rect(-7, -3, 12, 4)} {
		noise := image.NewNRGBA(r)
		_, _ = random.Read(noise.Pix)
		for _, img := range []draw.Image{
			image.NewGray(r), image.NewGray16(r), image.NewRGBA(r), image.NewRGBA64(r), image.NewCMYK(r), image.NewPaletted(r, palette.Plan9),
		} {
			draw.Draw(img, r, noise, r.Min, draw.Src)
			pictures = append(pictures, img, struct{ image.Image }{img})
		}
		pictures = append(pictures, noise)
		for ratio := image.YCbCrSubsampleRatio444; ratio <= image.YCbCrSubsampleRatio410; ratio++ {
			img := image.NewYCbCr(r, ratio)
			for _, plane := range [][]uint8{img.Y, img.Cb, img.Cr} {
				_, _ = random.Read(plane)
			}
			pictures = append(pictures, img)
		}
	}
	for _, depth := range []int{1, 2, 4, 8} {
		img := NewPacked(19, 7, depth, palette.Plan9)
		_, _ = random.Read(img.Pix)
		pictures = append(pictures, img)
	}
	for _, img := range pictures {
		scanner, r := NewScanner(img), img.Bounds()
		for y := range r.Dy() {
			row := make([]uint8, 4*(r.Dx()-y))
			scanner.Scan(y, y, row)
			for i := range len(row) / 4 {
				got := color.NRGBA{row[4*i], row[4*i+1], row[4*i+2], row[4*i+3]}
				if want := color.NRGBAModel.Convert(img.At(r.Min.X+y+i, r.Min.Y+y)); got != want {
					t.Fatalf("%T %v: pixel (%d, %d) is %v, want %v", img, r, y+i, y, got, want)
				}
			}
		}
	}
}

func TestScanReadsAMissingPaletteEntryAsBlack(t *testing.T) {
	img := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.White})
	img.Pix[0] = 9
	var got [4]uint8
	NewScanner(img).Scan(0, 0, got[:])
	if want := [4]uint8{0, 0, 0, 255}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
