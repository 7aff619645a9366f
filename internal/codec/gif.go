package codec

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/gif"
	"io"
)

// gifPage reads the first frame.
func gifPage(data []byte) (Page, error) {
	var h header
	if err := h.readSize(data, gif.DecodeConfig); err != nil {
		return Page{}, gifError(data, err)
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		frame, err := gif.Decode(newStoppable(ctx, data))
		if err != nil {
			return nil, gifError(data, err)
		}
		if screen := (image.Rectangle{Max: h.size}); frame.Bounds() != screen {
			whole := image.NewNRGBA(screen)
			draw.Draw(whole, screen, frame, image.Point{}, draw.Src)
			frame = whole
		}
		return Compact(ctx, frame)
	}), nil
}

// gifError tells a cut-off file by its missing end, since image/gif's errors do not.
func gifError(data []byte, err error) error {
	if !bytes.HasSuffix(data, []byte("\x00;")) {
		return io.ErrUnexpectedEOF
	}
	return err
}
