package codec

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"

	"github.com/hhrutter/tiff"
)

// The values of tagCompression that need telling apart.
const (
	tiffHuffman = 2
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
	tiffYCbCr       = 6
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
	switch compression := dir.number(tagCompression, 0); {
	case compression == tiffGroup3 && dir.entry(tagTileWidth) == nil:
		return group3Page(dir)
	case compression == tiffOldJPEG && dir.entry(tagOldJPEGOffset) != nil:
		return oldJPEGPage(dir)
	case isPacked(dir):
		return packedTIFFPage(dir)
	case hasAlphaBeside(dir):
		return alphaTIFFPage(dir)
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

func tiffHeader(dir directory) header {
	h := header{size: image.Pt(dir.whole(tagWidth, 0), dir.whole(tagHeight, 0))}
	h.readTags(dir)
	return h
}

// oldJPEGPage reads what office scanners write: a whole JPEG file, with a TIFF directory that points at it.
func oldJPEGPage(dir directory) (Page, error) {
	h, unread := tiffHeader(dir), variant("old-style JPEG TIFF")
	page, err := jpegPage(dir.file[min(dir.whole(tagOldJPEGOffset, 0), len(dir.file)):])
	if err != nil || page.Size != h.size {
		return Page{}, unread
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		img, err := page.Decode(ctx)
		if err != nil && ctx.Err() == nil && !errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, unread // its strips may lie apart from its tables
		}
		return img, err
	}), nil
}

func isFax(dir directory) bool {
	compression := dir.number(tagCompression, 0)
	return compression == tiffGroup3 || compression == tiffGroup4
}

// unreadTIFF names the variants that the library would misread, or refuse in terms that help nobody.
func unreadTIFF(dir directory) string {
	compression, samples := dir.number(tagCompression, 0), dir.whole(tagSamplesPerPixel, 1)
	colours := map[int]int{tiffRGB: 3, tiffYCbCr: 3, tiffCMYK: 4}[dir.whole(tagPhotometric, 0)]
	switch {
	case (compression == tiffJPEG || compression == tiffOldJPEG) && (colours == 4 || samples == 2):
		return "JPEG-compressed CMYK or grey-with-alpha"
	case compression == tiffGroup3 && dir.number(tagT4Options, 0) != 0 && dir.entry(tagTileWidth) != nil:
		return "tiled Group 3"
	case samples > min(max(colours, 1)+1, 4):
		return "many-channel"
	case dir.number(tagPlanar, 1) == 2 && samples > 1:
		return "planar"
	case dir.number(tagFillOrder, 1) == 2 && !isFax(dir) && compression != tiffHuffman:
		return "bit-reversed"
	}
	return ""
}

func tiffError(err error) error {
	if feature, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return variant(fmt.Sprintf("TIFF (unusual %s)", string(feature)))
	}
	if feature, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		return variant(fmt.Sprintf("TIFF (unusual JPEG %s)", string(feature)))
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
