// Package pdf draws the pages of a PDF, each at a resolution that keeps its thinnest walls, and writes answer keys.
// It runs PDFium as WebAssembly, with no access to files or the network, and starts it only when it is given a PDF.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"

	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// bandPixels is how much of a page is drawn at a time, since PDFium's own memory is small and copied as it grows.
const bandPixels = 16 << 20

// file is a PDF that is being read.
type file struct {
	data      []byte
	maxPixels int64
	// compressed is set if it has streams that checkContent could find corrupt.
	compressed bool
}

// Open is a codec.Opener.
func Open(ctx context.Context, data []byte, maxPixels int64) (codec.Source, error) {
	f := &file{data: data, maxPixels: maxPixels, compressed: bytes.Contains(data, []byte("/FlateDecode"))}
	source := codec.Source{Page: func(ctx context.Context, index int) (codec.Page, error) {
		page, err := f.page(ctx, index)
		if errors.Is(err, pdferrors.ErrPage) {
			err = errors.New("this page cannot be read")
		}
		return page, err
	}}
	err := withDocument(ctx, data, func(d *document) error {
		count, err := d.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: d.ref})
		if err == nil {
			source.Pages = count.PageCount
		}
		return err
	})
	return source, err
}

func (f *file) page(ctx context.Context, index int) (codec.Page, error) {
	d, err := open(ctx, f.data)
	if err != nil {
		return codec.Page{}, err
	}
	var page codec.Page
	var smooth bool
	if err := d.run(ctx, func() (err error) { page, smooth, err = f.header(d, index); return err }); err != nil {
		return codec.Page{}, err
	}
	reopen := d.park(f.data)
	page.Decode = func(ctx context.Context) (img image.Image, err error) {
		d, err := reopen(ctx)
		if err != nil {
			return nil, err
		}
		err = d.finish(ctx, func() error {
			return d.withForm(index, func(form references.FPDF_FORMHANDLE) (err error) {
				img, err = d.draw(page.Size, index, form, smooth)
				return err
			})
		})
		return img, err
	}
	return page, nil
}

func (f *file) header(d *document, index int) (page codec.Page, smooth bool, err error) {
	found, err := d.survey(index)
	if err == nil && f.compressed {
		err = d.checkContent(index)
	}
	if err != nil {
		return page, false, err
	}
	dpi, smooth := found.resolution(f.maxPixels)
	page.Size = found.pixels(dpi)
	dpi = math.Round(100*dpi) / 100 // PDFium's single precision leaves 200 as 200.000005
	page.Resolution = codec.Resolution{X: dpi, Y: dpi}
	page.Labels, err = d.labels(index, page.Size)
	return page, smooth, err
}

// draw renders a page on white, with its annotations and form fields, since someone may have marked the ends in a viewer.
func (d *document) draw(size image.Point, index int, form references.FPDF_FORMHANDLE, smooth bool) (image.Image, error) {
	const white, withAlpha = 0xffffffff, 1
	flags := enums.FPDF_RENDER_FLAG_ANNOT | enums.FPDF_RENDER_FLAG_REVERSE_BYTE_ORDER
	if !smooth {
		flags |= enums.FPDF_RENDER_FLAG_RENDER_NO_SMOOTHIMAGE
	}
	height := min(max(bandPixels/size.X, 1), size.Y)
	band, err := d.FPDFBitmap_Create(&requests.FPDFBitmap_Create{Width: size.X, Height: height, Alpha: withAlpha})
	if err != nil {
		return nil, err
	}
	picture := codec.NewCollector(size)
	for top := 0; top < size.Y; top += height {
		if _, err := d.FPDFBitmap_FillRect(&requests.FPDFBitmap_FillRect{Bitmap: band.Bitmap, Width: size.X, Height: height, Color: white}); err != nil {
			return nil, err
		}
		if _, err := d.FPDF_RenderPageBitmap(&requests.FPDF_RenderPageBitmap{
			Bitmap: band.Bitmap, Page: d.page(index), StartY: -top, SizeX: size.X, SizeY: size.Y, Flags: flags,
		}); err != nil {
			return nil, err
		}
		if form != "" {
			if _, err := d.FPDF_FFLDraw(&requests.FPDF_FFLDraw{
				FormHandle: form, Bitmap: band.Bitmap, Page: d.page(index), StartY: -top, SizeX: size.X, SizeY: size.Y, Flags: flags,
			}); err != nil {
				return nil, err
			}
		}
		pixels, err := d.FPDFBitmap_GetBuffer(&requests.FPDFBitmap_GetBuffer{Bitmap: band.Bitmap})
		if err != nil {
			return nil, err
		}
		picture.AddRows(pixels.Buffer[:4*size.X*min(height, size.Y-top)])
	}
	return picture.Image(), nil
}
