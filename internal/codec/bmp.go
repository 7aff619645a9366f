package codec

import (
	"context"
	"encoding/binary"
	"errors"
	"image"
	"io"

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
	h := header{resolution: resolutionOf(float64(fields.PerMetreX), float64(fields.PerMetreY), perMetre)}
	if err := h.readSize(data, bmp.DecodeConfig); errors.Is(err, bmp.ErrUnsupported) {
		return Page{}, variant(fields.kind() + " BMP")
	} else if err != nil {
		return Page{}, err
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		if int64(h.size.X)*int64(h.size.Y)*int64(fields.Depth)/8 > int64(len(data)) {
			return nil, io.ErrUnexpectedEOF
		}
		img, err := bmp.Decode(newStoppable(ctx, data))
		if err != nil {
			return nil, err
		}
		if img, ok := img.(*image.NRGBA); ok {
			reveal(img)
		}
		return Compact(ctx, img)
	}), nil
}

// kind names what the library finds unusual in a header.
func (h bmpHeader) kind() string {
	switch {
	case h.InfoSize < bmpInfoSize || h.InfoSize == 64:
		return "OS/2"
	case h.Compression == 1 || h.Compression == 2:
		return "run-length encoded"
	case h.Depth == 16:
		return "16-bit"
	case h.Compression == 3:
		return "bit-field"
	}
	return "unusual"
}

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
