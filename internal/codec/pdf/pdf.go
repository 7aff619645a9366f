// Package pdf draws the pages of a PDF, each at a resolution that keeps its thinnest walls, and writes answer keys.
// It runs PDFium as WebAssembly, with no access to files or the network, and starts it only when it is given a PDF.
package pdf

import (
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

// Open is a codec.Opener.
func Open(ctx context.Context, data []byte, maxPixels int64) (codec.Source, error) {
	pages, err := withDocument(ctx, data, func(d document) (int, error) {
		count, err := d.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: d.ref})
		if err != nil {
			return 0, err
		}
		return count.PageCount, nil
	})
	return codec.Source{Pages: pages, Page: func(ctx context.Context, index int) (codec.Page, error) {
		page, err := withDocument(ctx, data, func(d document) (codec.Page, error) { return d.header(data, index, maxPixels) })
		if errors.Is(err, pdferrors.ErrPage) {
			err = errors.New("this page cannot be read")
		}
		return page, err
	}}, err
}

func (d document) header(data []byte, index int, maxPixels int64) (codec.Page, error) {
	found, err := d.survey(index)
	if err == nil {
		err = d.checkContent(index)
	}
	if err != nil {
		return codec.Page{}, err
	}
	dpi, smooth := found.resolution(maxPixels)
	size := found.pixels(dpi)
	dpi = math.Round(100*dpi) / 100 // PDFium's single precision leaves 200 as 200.000005
	labels, err := d.labels(index, size)
	return codec.Page{Size: size, Resolution: codec.Resolution{X: dpi, Y: dpi}, Labels: labels, Decode: func(ctx context.Context) (image.Image, error) {
		img, err := withDocument(ctx, data, func(d document) (*image.NRGBA, error) {
			img := image.NewNRGBA(image.Rectangle{Max: size})
			return img, d.withForm(index, func(form references.FPDF_FORMHANDLE) error { return d.draw(img, index, form, smooth) })
		})
		if err != nil {
			return nil, err
		}
		return codec.Compact(ctx, img)
	}}, err
}

// draw renders a page on white, with its annotations and form fields, since someone may have marked the ends in a viewer.
func (d document) draw(img *image.NRGBA, index int, form references.FPDF_FORMHANDLE, smooth bool) error {
	const white, withAlpha = 0xffffffff, 1
	flags := enums.FPDF_RENDER_FLAG_ANNOT | enums.FPDF_RENDER_FLAG_REVERSE_BYTE_ORDER
	if !smooth {
		flags |= enums.FPDF_RENDER_FLAG_RENDER_NO_SMOOTHIMAGE
	}
	size := img.Rect.Size()
	height := min(max(bandPixels/size.X, 1), size.Y)
	band, err := d.FPDFBitmap_Create(&requests.FPDFBitmap_Create{Width: size.X, Height: height, Alpha: withAlpha})
	if err != nil {
		return err
	}
	for top := 0; top < size.Y; top += height {
		if _, err := d.FPDFBitmap_FillRect(&requests.FPDFBitmap_FillRect{Bitmap: band.Bitmap, Width: size.X, Height: height, Color: white}); err != nil {
			return err
		}
		if _, err := d.FPDF_RenderPageBitmap(&requests.FPDF_RenderPageBitmap{
			Bitmap: band.Bitmap, Page: d.page(index), StartY: -top, SizeX: size.X, SizeY: size.Y, Flags: flags,
		}); err != nil {
			return err
		}
		if form != "" {
			if _, err := d.FPDF_FFLDraw(&requests.FPDF_FFLDraw{
				FormHandle: form, Bitmap: band.Bitmap, Page: d.page(index), StartY: -top, SizeX: size.X, SizeY: size.Y, Flags: flags,
			}); err != nil {
				return err
			}
		}
		pixels, err := d.FPDFBitmap_GetBuffer(&requests.FPDFBitmap_GetBuffer{Bitmap: band.Bitmap})
		if err != nil {
			return err
		}
		copy(img.Pix[top*img.Stride:], pixels.Buffer)
	}
	return nil
}
