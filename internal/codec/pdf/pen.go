package pdf

import (
	"image"
	"image/color"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// mark adds a key page's drawing to a page of the document. A page with none is left just as it is.
func (d *document) mark(index int, page *KeyPage) error {
	if page.picture == nil && page.strokes == nil {
		return nil
	}
	frame, err := d.frame(index, page.size)
	if err != nil {
		return err
	}
	p := &pen{document: d, on: d.page(index), frame: frame}
	for _, layer := range []*stored{page.picture, page.tint} {
		if layer != nil {
			p.picture(layer, page.size)
		}
	}
	for _, stroke := range page.strokes {
		if len(stroke.Points) > 1 {
			p.line(stroke)
		}
		for _, mark := range stroke.Marks {
			p.mark(mark)
		}
	}
	call(p, d.FPDFPage_GenerateContent, requests.FPDFPage_GenerateContent{Page: p.on})
	return p.err
}

// pen draws on a page in pixels. It keeps its first error, and does nothing after that.
type pen struct {
	*document
	on requests.Page
	frame
	err error
}

// call makes a request of PDFium, and returns a zero response once the pen has failed.
func call[Request, Response any](p *pen, method func(*Request) (*Response, error), request Request) (response Response) {
	if p.err == nil {
		var got *Response
		if got, p.err = method(&request); p.err == nil {
			response = *got
		}
	}
	return response
}

// place puts an object on top of the page.
func (p *pen) place(object references.FPDF_PAGEOBJECT) {
	call(p, p.FPDFPageObj_Transform, requests.FPDFPageObj_Transform{PageObject: object, Transform: p.matrix()})
	call(p, p.FPDFPage_InsertObject, requests.FPDFPage_InsertObject{Page: p.on, PageObject: object})
}

func (p *pen) line(s render.Stroke) {
	path := call(p, p.FPDFPageObj_CreateNewPath, requests.FPDFPageObj_CreateNewPath{X: float32(s.Points[0].X), Y: float32(s.Points[0].Y)}).PageObject
	for _, to := range s.Points[1:] {
		call(p, p.FPDFPath_LineTo, requests.FPDFPath_LineTo{PageObject: path, X: float32(to.X), Y: float32(to.Y)})
	}
	ends, corners := enums.FPDF_LINECAP_ROUND, enums.FPDF_LINEJOIN_ROUND
	if s.Square {
		ends, corners = enums.FPDF_LINECAP_PROJECTING_SQUAR, enums.FPDF_LINEJOIN_MITER
	}
	call(p, p.FPDFPageObj_SetLineCap, requests.FPDFPageObj_SetLineCap{PageObject: path, LineCap: ends})
	call(p, p.FPDFPageObj_SetLineJoin, requests.FPDFPageObj_SetLineJoin{PageObject: path, LineJoin: corners})
	call(p, p.FPDFPageObj_SetStrokeWidth, requests.FPDFPageObj_SetStrokeWidth{PageObject: path, StrokeWidth: float32(s.Width)})
	call(p, p.FPDFPageObj_SetStrokeColor, requests.FPDFPageObj_SetStrokeColor{PageObject: path, StrokeColor: colourOf(s.Colours[0])})
	call(p, p.FPDFPath_SetDrawMode, requests.FPDFPath_SetDrawMode{PageObject: path, FillMode: enums.FPDF_FILLMODE_NONE, Stroke: true})
	p.place(path)
}

func (p *pen) mark(m render.Mark) {
	r := m.Bounds
	if m.Round {
		// A disc is a line with round ends, too short to see. One of no length is left out by some viewers.
		const length = 0.01
		centre := solve.Point{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
		p.line(render.Stroke{Points: []solve.Point{centre, {X: centre.X + length, Y: centre.Y}}, Width: float64(r.Dx()), Colours: []color.RGBA{m.Colour}})
		return
	}
	box := call(p, p.FPDFPageObj_CreateNewRect, requests.FPDFPageObj_CreateNewRect{X: float32(r.Min.X), Y: float32(r.Min.Y), W: float32(r.Dx()), H: float32(r.Dy())}).PageObject
	call(p, p.FPDFPageObj_SetFillColor, requests.FPDFPageObj_SetFillColor{PageObject: box, FillColor: colourOf(m.Colour)})
	call(p, p.FPDFPath_SetDrawMode, requests.FPDFPath_SetDrawMode{PageObject: box, FillMode: enums.FPDF_FILLMODE_WINDING})
	p.place(box)
}

// picture stretches one over a page of some size.
func (p *pen) picture(s *stored, size image.Point) {
	object := call(p, p.FPDFPageObj_NewImageObj, requests.FPDFPageObj_NewImageObj{Document: p.ref}).PageObject
	if s.photo {
		call(p, p.FPDFImageObj_LoadJpegFileInline, requests.FPDFImageObj_LoadJpegFileInline{ImageObject: object, FileData: s.data})
	} else {
		p.setPixels(object, s)
	}
	// An image is a unit square, with its first row at the top.
	stretch := structs.FPDF_FS_MATRIX{A: float32(size.X), D: -float32(size.Y), F: float32(size.Y)}
	call(p, p.FPDFPageObj_Transform, requests.FPDFPageObj_Transform{PageObject: object, Transform: stretch})
	p.place(object)
}

func (p *pen) setPixels(object references.FPDF_PAGEOBJECT, s *stored) {
	request := requests.FPDFBitmap_Create{Width: s.size.X, Height: s.size.Y}
	if !s.opaque {
		request.Alpha = 1
	}
	bitmap := call(p, p.FPDFBitmap_Create, request).Bitmap
	// The buffer is PDFium's own memory, not a copy.
	if pixels := call(p, p.FPDFBitmap_GetBuffer, requests.FPDFBitmap_GetBuffer{Bitmap: bitmap}).Buffer; p.err == nil {
		p.err = s.unpack(pixels)
	}
	call(p, p.FPDFImageObj_SetBitmap, requests.FPDFImageObj_SetBitmap{ImageObject: object, Bitmap: bitmap})
	call(p, p.FPDFBitmap_Destroy, requests.FPDFBitmap_Destroy{Bitmap: bitmap})
}

func colourOf(c color.RGBA) structs.FPDF_COLOR {
	straight := color.NRGBAModel.Convert(c).(color.NRGBA)
	return structs.FPDF_COLOR{R: uint(straight.R), G: uint(straight.G), B: uint(straight.B), A: uint(straight.A)}
}
