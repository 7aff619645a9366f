package pdf

import (
	"math"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

const (
	// sampleSize is how many of a page's objects are looked at. A drawn maze may have a million, all alike.
	sampleSize = 2000
	// gaugeEvery is how many segments there are to each path whose thickness is measured, once so many paths have been.
	// That takes four times the calls of counting it, and walls have many segments. A prime keeps step with no pattern.
	gaugeEvery = 31
	// maxNesting bounds how deep groups of objects are followed.
	maxNesting = 16
)

// survey is what a page's content says of the detail in it. Lengths are in points.
type survey struct {
	width, height float64
	segments      float64 // in all paths
	thinnest      float64 // the narrowest line or filled shape
	pictures      []picture
}

// picture is a raster image as it is placed on the page.
type picture struct {
	area float64
	dpi  float64
}

func (d *document) survey(index int) (survey, error) {
	page := d.page(index)
	width, err := d.FPDF_GetPageWidthF(&requests.FPDF_GetPageWidthF{Page: page})
	if err != nil {
		return survey{}, err
	}
	height, err := d.FPDF_GetPageHeightF(&requests.FPDF_GetPageHeightF{Page: page})
	if err != nil {
		return survey{}, err
	}
	objects, err := d.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return survey{}, err
	}
	s := surveyor{document: d, found: survey{width: float64(width.PageWidth), height: float64(height.PageHeight), thinnest: math.Inf(1)}}
	err = s.visitAll(objects.Count, group{scale: 1, weight: 1}, func(i int) (references.FPDF_PAGEOBJECT, error) {
		object, err := d.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			return "", err
		}
		return object.PageObject, nil
	})
	return s.found, err
}

type surveyor struct {
	*document
	found survey
	// paths and segments count those that were looked at.
	paths, segments int
}

// group is where objects stand: on the page, or in a form object on it.
type group struct {
	scale  float64 // from the group's lengths to the page's
	weight float64 // how many objects each one that is looked at stands for
	depth  int
}

// visitAll looks at all of a group's objects, or at a sample.
func (s *surveyor) visitAll(count int, g group, get func(int) (references.FPDF_PAGEOBJECT, error)) error {
	step := count/sampleSize | 1 // odd, so as not to see only one of two kinds that take turns
	g.weight *= float64(step)
	for i := 0; i < count; i += step {
		object, err := get(i)
		if err == nil {
			err = s.visit(object, g)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *surveyor) visit(object references.FPDF_PAGEOBJECT, g group) error {
	kind, err := s.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil || kind.Type != enums.FPDF_PAGEOBJ_PATH && kind.Type != enums.FPDF_PAGEOBJ_IMAGE && kind.Type != enums.FPDF_PAGEOBJ_FORM {
		return err
	}
	var segments int
	if kind.Type == enums.FPDF_PAGEOBJ_PATH {
		count, err := s.FPDFPath_CountSegments(&requests.FPDFPath_CountSegments{PageObject: object})
		if err != nil || !s.tally(count.Count, g) {
			return err
		}
		segments = count.Count
	}
	placed, err := s.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: object})
	if err != nil {
		return err
	}
	// What the object's own unit lengths come to on the page.
	m := placed.Matrix
	across, up := g.scale*math.Hypot(float64(m.A), float64(m.B)), g.scale*math.Hypot(float64(m.C), float64(m.D))
	switch {
	case !(across*up > 0): // nothing shows
		return nil
	case kind.Type == enums.FPDF_PAGEOBJ_PATH:
		return s.gauge(object, segments, g, min(across, up))
	case kind.Type == enums.FPDF_PAGEOBJ_IMAGE:
		size, err := s.FPDFImageObj_GetImagePixelSize(&requests.FPDFImageObj_GetImagePixelSize{ImageObject: object})
		if err == nil {
			dpi := pointsPerInch * max(float64(size.Width)/across, float64(size.Height)/up)
			s.found.pictures = append(s.found.pictures, picture{area: g.weight * across * up, dpi: dpi})
		}
		return err
	case g.depth == maxNesting:
		return nil
	}
	objects, err := s.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: object})
	if err != nil {
		return err
	}
	return s.visitAll(objects.Count, group{math.Sqrt(across * up), g.weight, g.depth + 1}, func(i int) (references.FPDF_PAGEOBJECT, error) {
		inner, err := s.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: uint64(i)})
		if err != nil {
			return "", err
		}
		return inner.PageObject, nil
	})
}

// tally counts a path's segments, and reports whether it is one to gauge.
func (s *surveyor) tally(segments int, g group) bool {
	s.found.segments += g.weight * float64(segments)
	s.paths, s.segments = s.paths+1, s.segments+segments
	return s.paths <= gaugeEvery || s.segments%gaugeEvery < segments
}

// gauge notes how thick a path is.
func (s *surveyor) gauge(path references.FPDF_PAGEOBJECT, segments int, g group, scale float64) error {
	mode, err := s.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: path})
	if err != nil {
		return err
	}
	if mode.Stroke {
		stroke, err := s.FPDFPageObj_GetStrokeWidth(&requests.FPDFPageObj_GetStrokeWidth{PageObject: path})
		if err == nil {
			s.found.thinnest = min(s.found.thinnest, scale*float64(stroke.StrokeWidth))
		}
		return err
	}
	box, err := s.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: path})
	if err == nil {
		// A shape of many segments may be the outline of all the walls, and far thinner than its box.
		width, height := g.scale*float64(box.Right-box.Left), g.scale*float64(box.Top-box.Bottom)
		s.found.thinnest = min(s.found.thinnest, width, height, outlineShare*spacing(width*height, float64(segments)))
	}
	return err
}
