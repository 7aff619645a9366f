package imgmaze

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// The errors of Decode, for errors.Is. Any other error is the reader's own.
var (
	// ErrEmpty means that there was nothing to read.
	ErrEmpty = codec.ErrEmpty
	// ErrNotPicture means that the content is in no known picture format. It may be a text maze.
	ErrNotPicture = codec.ErrNotPicture
	// ErrUnsupported means a kind of picture that is not read. The message names it and a command that converts it.
	ErrUnsupported = codec.ErrUnsupported
	// ErrDamaged means that the file is corrupt or cut off.
	ErrDamaged = codec.ErrDamaged
	// ErrTooLarge means that the picture has over 500 megapixels, or its file over 2 GiB.
	ErrTooLarge = codec.ErrTooLarge
	// ErrSeveralPages means a TIFF of more than one page, which one image cannot stand for.
	ErrSeveralPages = errors.New("the file has several pages")
)

// Decode reads a PNG, JPEG, GIF, BMP, TIFF, WebP or Netpbm picture, and turns it upright as its Exif data says.
// The content decides the format. A picture that is too large is refused from its header.
//
// Read takes any image.Image, but is quickest on those from Decode, which keeps a picture of few colours packed.
func Decode(r io.Reader) (image.Image, error) {
	data, err := codec.ReadAll(r)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	file, err := codec.Decoder{}.Open(ctx, data)
	if err != nil {
		return nil, err
	}
	if file.Pages > 1 {
		return nil, fmt.Errorf("%w (%d); split it first: magick IN page-%%d.png", ErrSeveralPages, file.Pages)
	}
	page, err := file.Page(ctx, 0)
	if err != nil {
		return nil, err
	}
	return page.Decode(ctx)
}
