package pdf

import (
	"image"

	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"
)

// frame relates the pixels of a page as it is shown, turned and cropped, to the page's own coordinates.
type frame struct {
	// origin is the top left corner, and across and down are one pixel's steps, each as x+yi.
	origin, across, down complex128
}

func (d *document) frame(index int, size image.Point) (frame, error) {
	var corners [3]complex128
	for i, p := range [3]image.Point{{}, {X: size.X}, {Y: size.Y}} {
		at, err := d.FPDF_DeviceToPage(&requests.FPDF_DeviceToPage{Page: d.page(index), SizeX: size.X, SizeY: size.Y, DeviceX: p.X, DeviceY: p.Y})
		if err != nil {
			return frame{}, err
		}
		corners[i] = complex(at.PageX, at.PageY)
	}
	return frame{corners[0], (corners[1] - corners[0]) / complex(float64(size.X), 0), (corners[2] - corners[0]) / complex(float64(size.Y), 0)}, nil
}

// pixel returns the one that shows a point of the page.
func (f frame) pixel(x, y float64) image.Point {
	from := complex(x, y) - f.origin
	return image.Pt(int(real(from/f.across)), int(real(from/f.down))) // the two steps are at right angles
}

// matrix takes pixels to the page.
func (f frame) matrix() structs.FPDF_FS_MATRIX {
	return structs.FPDF_FS_MATRIX{
		A: float32(real(f.across)), B: float32(imag(f.across)), C: float32(real(f.down)), D: float32(imag(f.down)),
		E: float32(real(f.origin)), F: float32(imag(f.origin)),
	}
}
