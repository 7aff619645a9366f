package codec

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"golang.org/x/image/tiff"
)

// The values of tagCompression that need telling apart.
const (
	tiffGroup3  = 3
	tiffGroup4  = 4
	tiffOldJPEG = 6
	tiffJPEG    = 7
	tiffDeflate = 8
)

// The values of tagPhotometric.
const (
	tiffWhiteIsZero = 0
	tiffBlackIsZero = 1
	tiffRGB         = 2
	tiffPaletted    = 3
	tiffCMYK        = 5
)

// openTIFF follows the chain of directories. One that cannot be reached still counts as a page,
// so that its loss is reported.
func openTIFF(_ context.Context, data []byte, _ int64) (Source, error) {
	const thumbnailOrMask = 1 | 4
	var pages []directory
	seen := map[uint32]bool{}
	dir, whole := firstDirectory(data)
	for ; whole && !seen[dir.offset]; dir, whole = dir.at(dir.next) {
		seen[dir.offset] = true
		if int(dir.number(tagSubfileType, 0))&thumbnailOrMask == 0 {
			pages = append(pages, dir)
		} else if dir.number(tagSubDirectories, 0) != 0 { // a preview in front of a sensor's data
			return Source{}, variant("camera raw")
		}
		if len(seen) > 2*MaxPages { // a page may have a thumbnail
			return Source{}, &LimitError{Unit: "pages", Limit: MaxPages}
		}
		if dir.next == 0 {
			break
		}
	}
	source := Source{Pages: len(pages), Page: func(_ context.Context, index int) (Page, error) {
		if index == len(pages) {
			return Page{}, io.ErrUnexpectedEOF
		}
		return tiffPage(pages[index])
	}}
	if !whole {
		source.Pages++
	}
	return source, nil
}

func tiffPage(dir directory) (Page, error) {
	if kind := unreadTIFF(dir); kind != "" {
		return Page{}, variant(kind + " TIFF")
	}
	if isPacked(dir) {
		return packedTIFFPage(dir)
	}
	config, err := tiff.DecodeConfig(pageReader(context.Background(), dir))
	if err != nil {
		return Page{}, tiffError(err)
	}
	h := header{size: image.Pt(config.Width, config.Height)}
	h.readTags(dir)
	return h.page(func(ctx context.Context) (image.Image, error) {
		img, err := tiff.Decode(pageReader(ctx, dir))
		if err != nil {
			return nil, tiffError(err)
		}
		// The library shows a fax's "white" runs as white, though the file may say that they stand for black.
		if grey, ok := img.(*image.Gray); ok && isFax(dir) && dir.number(tagPhotometric, 0) == tiffBlackIsZero {
			for i := range grey.Pix {
				grey.Pix[i] ^= 0xff
			}
		}
		return Compact(ctx, img)
	}), nil
}

func isFax(dir directory) bool {
	compression := dir.number(tagCompression, 0)
	return compression == tiffGroup3 || compression == tiffGroup4
}

// unreadTIFF names the variants that the library would misread, or refuse in terms that help nobody.
func unreadTIFF(dir directory) string {
	switch compression := dir.number(tagCompression, 0); {
	case compression == tiffJPEG || compression == tiffOldJPEG:
		return "JPEG-compressed"
	case compression == tiffGroup3 && dir.number(tagT4Options, 0) != 0:
		return "two-dimensional or padded Group 3"
	case dir.number(tagPhotometric, 0) == tiffCMYK:
		return "CMYK"
	case dir.number(tagPlanar, 1) == 2 && dir.number(tagSamplesPerPixel, 1) > 1:
		return "planar"
	case dir.number(tagFillOrder, 1) == 2 && !isFax(dir):
		return "bit-reversed"
	}
	return ""
}

func tiffError(err error) error {
	if feature, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return variant(fmt.Sprintf("TIFF (unusual %s)", string(feature)))
	}
	return err
}

// pageReader returns the file as if dir were its first directory, the only one that the library reads.
func pageReader(ctx context.Context, dir directory) io.Reader {
	return io.NewSectionReader(redirected{ctx, dir}, 0, int64(len(dir.file)))
}

// redirected is a TIFF file whose header points at a directory, and which holds that directory's entries as they are now.
type redirected struct {
	ctx context.Context
	dir directory
}

func (r redirected) ReadAt(p []byte, offset int64) (int, error) {
	overlay := func(at int64, patch []byte) {
		if at < offset+int64(len(p)) && offset < at+int64(len(patch)) {
			copy(p[max(at-offset, 0):], patch[max(offset-at, 0):])
		}
	}
	var first [4]byte
	r.dir.order.PutUint32(first[:], r.dir.offset)
	n := copy(p, r.dir.file[offset:])
	overlay(4, first[:])
	overlay(int64(r.dir.offset)+2, r.dir.entries)
	return n, r.ctx.Err()
}
