// Package codec turns the bytes of a picture file into upright pages, and pictures back into bytes.
//
// Reading has three steps, so that a caller knows what a page will cost before it pays:
// [Decoder.Open] counts the pages, [File.Page] reads one's header, and [Page.Decode] its pixels.
// Every error is a sentence for the user, and everything is safe for concurrent use.
package codec

import (
	"context"
	"errors"
	"image"
	"io"
)

// The limits on what is read.
const (
	// DefaultMaxPixels is twice the largest mazes that people share, which have 225 megapixels.
	DefaultMaxPixels = 500_000_000
	// MaxFileSize has room for DefaultMaxPixels at four bytes each, uncompressed.
	MaxFileSize = 2<<30 - 1
	// MaxPages is far more than a puzzle book has.
	MaxPages = 10_000
)

// Decoder opens picture files. The zero value reads everything but PDF, SVG, HEIC and AVIF.
type Decoder struct {
	// MaxPixels is the most pixels that a page may have. Zero means DefaultMaxPixels.
	MaxPixels int64
	// These are the Openers of packages pdf, svg and heif, in a program that can afford their size.
	PDF, SVG, HEIC, AVIF Opener
}

// An Opener finds the pages in a file of one format.
// maxPixels is for formats that are free to choose a page's size; the Decoder enforces it.
type Opener func(ctx context.Context, data []byte, maxPixels int64) (Source, error)

// Source is what an Opener found.
type Source struct {
	Pages int
	Page  func(ctx context.Context, index int) (Page, error)
}

// File is an opened picture file. It holds nothing that needs closing.
type File struct {
	Format Format
	Pages  int // at least 1

	source    Source
	maxPixels int64
}

// Page is one picture in a file.
type Page struct {
	// Size and Resolution are those of the upright picture.
	Size       image.Point
	Resolution Resolution
	// Decode returns the upright picture, with its top left corner at (0, 0).
	// A lossless picture of few colours is a *raster.Packed (see Compact).
	// An ordinary JPEG is an *image.YCbCr or *image.Gray.
	Decode func(ctx context.Context) (image.Image, error)
	// Labels are the words for ends that a PDF's page has as text.
	Labels []Label
	// Vectors is the svg element that the page is drawn from, if it is.
	Vectors []byte
}

// Label is the word START, or else FINISH, and the pixels that it covers.
type Label struct {
	Start  bool
	Bounds image.Rectangle
}

// Pixels returns how many pixels the page has.
func (p Page) Pixels() int64 { return int64(p.Size.X) * int64(p.Size.Y) }

// Open finds the format and pages of a file from its content. It keeps data, and does not change it.
func (d Decoder) Open(ctx context.Context, data []byte) (*File, error) {
	format, err := Sniff(data)
	if err != nil {
		return nil, err
	}
	if err := CheckFileSize(int64(len(data))); err != nil {
		return nil, err
	}
	open := d.opener(format)
	if open == nil {
		return nil, unlinked(format)
	}
	file := &File{Format: format, maxPixels: d.MaxPixels}
	if file.maxPixels <= 0 {
		file.maxPixels = DefaultMaxPixels
	}
	run := guard[Source]
	if format == PDF { // its engine may have to be compiled
		run = detach[Source]
	}
	file.source, err = run(ctx, format, func(ctx context.Context) (Source, error) { return open(ctx, data, file.maxPixels) })
	if err != nil {
		return nil, err
	}
	switch file.Pages = file.source.Pages; {
	case file.Pages == 0:
		return nil, &damagedError{format, errors.New("it has no pages")}
	case file.Pages > MaxPages:
		return nil, &LimitError{Unit: "pages", Limit: MaxPages}
	}
	return file, nil
}

func (d Decoder) opener(format Format) Opener {
	switch format {
	case PNG:
		return onePage(pngPage)
	case JPEG:
		return onePage(jpegPage)
	case GIF:
		return onePage(gifPage)
	case BMP:
		return onePage(bmpPage)
	case WebP:
		return onePage(webpPage)
	case TIFF:
		return openTIFF
	case Netpbm:
		return onePage(netpbmPage)
	case AVIF:
		return d.AVIF
	case SVG:
		return d.SVG
	case HEIC:
		return d.HEIC
	default:
		return d.PDF
	}
}

func onePage(read func(data []byte) (Page, error)) Opener {
	return func(_ context.Context, data []byte, _ int64) (Source, error) {
		return Source{Pages: 1, Page: func(context.Context, int) (Page, error) { return read(data) }}, nil
	}
}

// Page reads the header of a page, counted from 0, and refuses one of too many pixels.
// One page's error says nothing of the others.
func (f *File) Page(ctx context.Context, index int) (Page, error) {
	page, err := guard(ctx, f.Format, func(ctx context.Context) (Page, error) { return f.source.Page(ctx, index) })
	switch {
	case err != nil:
		return Page{}, err
	case page.Size.X <= 0 || page.Size.Y <= 0:
		return Page{}, &damagedError{f.Format, errors.New("it has no pixels")}
	case int64(page.Size.X) > f.maxPixels/int64(page.Size.Y):
		return Page{}, &LimitError{Unit: "pixels", Limit: f.maxPixels, Size: page.Size}
	}
	decode, run := page.Decode, guard[image.Image]
	if page.Pixels() > quickPixels || f.Format == HEIC || f.Format == AVIF {
		run = detach[image.Image]
	}
	page.Decode = func(ctx context.Context) (image.Image, error) { return run(ctx, f.Format, decode) }
	return page, nil
}

// CheckFileSize refuses a file of more than MaxFileSize bytes. Call it before reading one into memory.
func CheckFileSize(size int64) error {
	if size > MaxFileSize {
		return &LimitError{Unit: "bytes", Limit: MaxFileSize}
	}
	return nil
}

// ReadAll reads a file of unknown length, up to MaxFileSize.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	return data, CheckFileSize(int64(len(data)))
}
