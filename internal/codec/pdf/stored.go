package pdf

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/klauspost/compress/flate"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// maxStoredPixels keeps a bitmap, and the copy that PDFium makes of it, within WebAssembly's memory.
const maxStoredPixels = 150e6

// stored is a picture that waits to go into a key: a photo as a JPEG, and any other as deflated rows of BGRA.
type stored struct {
	data          []byte
	size          image.Point
	photo, opaque bool
}

func store(ctx context.Context, img image.Image) (*stored, error) {
	s := &stored{size: img.Bounds().Size(), opaque: true}
	var packed bytes.Buffer
	if _, s.photo = img.(*image.YCbCr); s.photo {
		err := codec.Encode(ctx, &packed, codec.RowsOf(img), codec.JPEG, codec.Resolution{})
		s.data = packed.Bytes()
		return s, err
	}
	if float64(s.size.X)*float64(s.size.Y) > maxStoredPixels {
		return nil, fmt.Errorf("a picture in a PDF may have %.0f megapixels, and this is %d×%d: write a PNG", maxStoredPixels/1e6, s.size.X, s.size.Y)
	}
	deflater, _ := flate.NewWriter(&packed, flate.BestSpeed) // fails only for an unknown level
	scanner, row := raster.NewScanner(img), make([]byte, 4*s.size.X)
	for y := 0; y < s.size.Y && ctx.Err() == nil; y++ {
		scanner.Scan(0, y, row)
		for p := row; len(p) > 0; p = p[4:] {
			p[0], p[2], s.opaque = p[2], p[0], s.opaque && p[3] == math.MaxUint8
		}
		_, _ = deflater.Write(row) // a buffer does not fail
	}
	deflater.Close()
	s.data = packed.Bytes()
	return s, ctx.Err()
}

func (s *stored) unpack(pixels []byte) error {
	_, err := io.ReadFull(flate.NewReader(bytes.NewReader(s.data)), pixels)
	return err
}
