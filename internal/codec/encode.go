package codec

import (
	"context"
	"errors"
	"fmt"
	"io"
)

// Encode writes a picture as PNG, JPEG, BMP or TIFF, with its print resolution and no other metadata.
// JPEG and BMP have no transparency, and show the picture over white.
func Encode(ctx context.Context, w io.Writer, rows Rows, format Format, resolution Resolution) error {
	if rows.Width <= 0 || rows.Height <= 0 {
		return errors.New("a picture with no pixels cannot be written")
	}
	switch format {
	case PNG:
		return writePNG(ctx, w, rows, resolution)
	case JPEG:
		return writeJPEG(ctx, w, rows.onPaper().unpaletted(), resolution)
	case BMP:
		return writeBMP(ctx, w, rows.onPaper(), resolution)
	case TIFF:
		return writeTIFF(ctx, w, rows, resolution)
	}
	return fmt.Errorf("%s files cannot be written", format)
}
