package codec

import (
	"context"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/bmp"
)

// bmpHeader is a BMP file's header, and the part of the picture's header that all Windows versions share.
type bmpHeader struct {
	Signature                 [2]byte
	FileSize, _, PixelsOffset uint32
	InfoSize                  uint32
	Width, Height             int32
	Planes, Depth             uint16
	Compression, PixelsSize   uint32
	PerMetreX, PerMetreY      uint32
	Colours, ImportantColours uint32
}

// bmpInfoSize is the InfoSize of the header that ends where bmpHeader does.
const bmpInfoSize = 40

func bmpPage(data []byte) (Page, error) {
	var fields bmpHeader
	if _, err := binary.Decode(data, binary.LittleEndian, &fields); err != nil {
		return Page{}, io.ErrUnexpectedEOF
	}
	if fields.InfoSize < bmpInfoSize { // OS/2's, which has other fields
		fields = bmpHeader{Depth: 1}
	}
	h := header{resolution: resolutionOf(float64(fields.PerMetreX), float64(fields.PerMetreY), perMetre)}
	// The first library is the quicker, and takes the largest pictures. The second knows the rarer kinds.
	decode, err := bmp.Decode, h.readSize(data, bmp.DecodeConfig)
	if errors.Is(err, bmp.ErrUnsupported) {
		decode, err = gobmp.Decode, h.readSize(data, gobmp.DecodeConfig)
	}
	if _, ok := errors.AsType[gobmp.UnsupportedError](err); ok {
		return Page{}, variant("unusual BMP")
	} else if err != nil {
		return Page{}, err
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		runLength := fields.Compression == 1 || fields.Compression == 2
		if !runLength && int64(h.size.X)*int64(h.size.Y)*int64(fields.Depth)/8 > int64(len(data)) {
			return nil, io.ErrUnexpectedEOF
		}
		// gobmp would take the end of the file for the end of the runs.
		img, err := decode(io.MultiReader(newStoppable(ctx, data), cutOff{}))
		if err != nil {
			return nil, err
		}
		if img, ok := img.(*image.NRGBA); ok {
			reveal(img)
		}
		return Compact(ctx, img)
	}), nil
}

// cutOff is a reader that is always past the end of a file.
type cutOff struct{}

func (cutOff) Read([]byte) (int, error) { return 0, io.ErrUnexpectedEOF }

// reveal makes a wholly transparent picture opaque: its writer meant the fourth byte as padding.
func reveal(img *image.NRGBA) {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 0xff
	}
}
