package codec

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/mazesolve/mazesolve/internal/raster"
)

func plainPage(data []byte, config func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (Page, error) {
	c, err := config(bytes.NewReader(data))
	return Page{Size: image.Pt(c.Width, c.Height), Decode: func(context.Context) (image.Image, error) {
		img, err := decode(bytes.NewReader(data))
		if p, ok := img.(*image.Paletted); ok && err == nil {
			return &raster.Packed{Pix: p.Pix, Stride: p.Stride, Depth: 8, Width: p.Rect.Dx(), Height: p.Rect.Dy(), Palette: p.Palette}, nil
		}
		return img, err
	}}, err
}

func pngPage(data []byte) (Page, error)  { return plainPage(data, png.DecodeConfig, png.Decode) }
func jpegPage(data []byte) (Page, error) { return plainPage(data, jpeg.DecodeConfig, jpeg.Decode) }
func gifPage(data []byte) (Page, error)  { return plainPage(data, gif.DecodeConfig, gif.Decode) }
func bmpPage(data []byte) (Page, error)  { return plainPage(data, bmp.DecodeConfig, bmp.Decode) }
func webpPage(data []byte) (Page, error) { return plainPage(data, webp.DecodeConfig, webp.Decode) }
func openTIFF(ctx context.Context, data []byte, n int64) (Source, error) {
	return onePage(func(data []byte) (Page, error) { return plainPage(data, tiff.DecodeConfig, tiff.Decode) })(ctx, data, n)
}

func (r Rows) image() image.Image {
	if r.Palette != nil {
		p := raster.NewPacked(r.Width, r.Height, r.Depth, r.Palette)
		for y := range r.Height {
			r.Fill(y, p.Row(y))
		}
		return p
	}
	img := image.NewNRGBA(image.Rect(0, 0, r.Width, r.Height))
	for y := range r.Height {
		r.Fill(y, img.Pix[y*img.Stride:][:4*r.Width])
	}
	return img
}

func writePNG(_ context.Context, w io.Writer, r Rows, _ Resolution) error {
	return png.Encode(w, r.image())
}
func writeBMP(_ context.Context, w io.Writer, r Rows, _ Resolution) error {
	return bmp.Encode(w, r.image())
}
func writeTIFF(_ context.Context, w io.Writer, r Rows, _ Resolution) error {
	return tiff.Encode(w, r.image(), nil)
}
func writeJPEG(_ context.Context, w io.Writer, r Rows, _ Resolution) error {
	return jpeg.Encode(w, r.image(), nil)
}
