package heif

import (
	"bytes"
	"context"
	"image"
	"image/draw"

	"github.com/gen2brain/avif"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// OpenAVIF is a codec.Opener. The one page is the file's primary picture.
func OpenAVIF(_ context.Context, data []byte, _ int64) (codec.Source, error) {
	h, err := readHeader(data, codec.AVIF)
	if err != nil {
		return codec.Source{}, err
	}
	// The library neither crops nor turns.
	return onePage(codec.ExifPage(h.crop.Size(), h.exif, h.orientation(), func(ctx context.Context) (image.Image, error) {
		stored, err := avif.Decode(bytes.NewReader(h.boxes))
		if err != nil || stored.Bounds().Size() != h.stored {
			return nil, h.failure(codec.AVIF)
		}
		// The copy also lets go of the decoder's memory, which the pixels point into.
		img := image.NewRGBA(image.Rectangle{Max: h.crop.Size()})
		draw.Draw(img, img.Rect, stored, h.crop.Min, draw.Src)
		if isUnfilled(img, h.hasAlpha) {
			return nil, h.failure(codec.AVIF)
		}
		return codec.Compact(ctx, img)
	})), nil
}

// isUnfilled reports whether the library failed, as it does without an error: it then returns memory
// that is zeros, but for what it left at the start.
func isUnfilled(img *image.RGBA, hasAlpha bool) bool {
	if !hasAlpha {
		return !img.Opaque()
	}
	const leftOver = 2048 // bytes; a few hundred are usual
	half := len(img.Pix) / 2
	return len(bytes.TrimRight(img.Pix, "\x00")) <= half && half-bytes.Count(img.Pix[:half], []byte{0}) < leftOver
}
