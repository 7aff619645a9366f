package codec

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
)

// writeBMP writes opaque rows. Unlike x/image/bmp it keeps packed rows packed, and the resolution.
func writeBMP(ctx context.Context, w io.Writer, rows Rows, resolution Resolution) error {
	if rows.Palette != nil && rows.Depth == 2 { // which few programs read
		rows = rows.deepened(4)
	}
	h := bmpHeader{Signature: [2]byte{'B', 'M'}, InfoSize: bmpInfoSize, Width: int32(rows.Width), Height: int32(rows.Height), Planes: 1, Depth: 24}
	var palette []byte
	if rows.Palette != nil {
		for _, c := range rows.colours() {
			palette = append(palette, c.B, c.G, c.R, 0)
		}
		h.Depth, h.Colours = uint16(rows.Depth), uint32(len(palette)/4)
	}
	if resolution.valid() {
		h.PerMetreX, h.PerMetreY = resolution.in(perMetre)
	}
	padded := make([]byte, (rows.storedSize()+3)&^3)
	h.PixelsOffset = uint32(binary.Size(h) + len(palette))
	size := int64(len(padded)) * int64(rows.Height)
	if size > math.MaxUint32-int64(h.PixelsOffset) {
		return errors.New("the picture is too large for a BMP file, which holds 4 GiB")
	}
	h.PixelsSize, h.FileSize = uint32(size), uint32(size)+h.PixelsOffset

	out := bufio.NewWriterSize(w, stripSize)
	err := binary.Write(out, binary.LittleEndian, h)
	if err == nil {
		_, err = out.Write(palette)
	}
	row := padded[:rows.storedSize()]
	var scratch []byte
	for y := rows.Height - 1; y >= 0 && err == nil; y-- {
		if err := ctx.Err(); err != nil {
			return err
		}
		rows.stored(y, row, &scratch)
		for rgb := row; rows.Palette == nil && len(rgb) >= 3; rgb = rgb[3:] {
			rgb[0], rgb[2] = rgb[2], rgb[0]
		}
		_, err = out.Write(padded)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}
