package pdf

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/klippa-app/go-pdfium/requests"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/render"
)

// Original is a PDF whose pages go into a key.
type Original struct {
	Data  []byte
	Pages int
}

// KeyPage is one page of an answer key: a page of an Original or else a picture, and what is drawn on it.
// It holds pictures compressed, so that a whole book can wait in memory.
type KeyPage struct {
	Original *Original
	Index    int // from 0
	// Damaged is set for a page that could not be read.
	Damaged bool

	picture, tint *stored
	// width and height are those of a picture's page, in points.
	width, height float64
	size          image.Point
	strokes       []render.Stroke
}

const (
	// usualSide is the longer side, in points, of the page for a picture that has no print resolution: 11 inches.
	usualSide = 792
	// A page's longer side is at least an inch, and at most what the format allows.
	leastSide, mostSide = pointsPerInch, 14400
)

// Draw sets what the page shows. The picture and its resolution are used only if there is no Original.
func (p *KeyPage) Draw(ctx context.Context, l render.Layers, r codec.Resolution) (err error) {
	p.size, p.strokes = l.Size, l.Strokes
	if l.Tint != nil {
		if p.tint, err = store(ctx, l.Tint); err != nil {
			return err
		}
	}
	if p.Original != nil {
		return nil
	}
	p.width, p.height = float64(l.Size.X), float64(l.Size.Y)
	side := float64(usualSide)
	if r.X > 0 && r.Y > 0 {
		p.width, p.height = p.width*pointsPerInch/r.X, p.height*pointsPerInch/r.Y
		side = min(max(p.width, p.height, leastSide), mostSide)
	}
	fit := side / max(p.width, p.height)
	p.width, p.height = p.width*fit, p.height*fit
	p.picture, err = store(ctx, l.Picture)
	return err
}

// WriteKey writes the pages as one PDF. If they are the whole of one Original, the key is that document,
// with its bookmarks, links and forms.
func WriteKey(ctx context.Context, w io.Writer, pages []*KeyPage) error {
	first, data := pages[0].Original, []byte(nil)
	whole := first != nil && first.Pages == len(pages) && !slices.ContainsFunc(pages, func(p *KeyPage) bool { return p.Original != first })
	if whole {
		data = first.Data
	} else {
		pages = slices.DeleteFunc(slices.Clone(pages), func(p *KeyPage) bool { return p.Damaged })
	}
	// The buffer keeps the file's own error, which PDFium would not pass on.
	buffered := bufio.NewWriter(w)
	err := withDocument(ctx, data, func(d *document) error {
		if !whole {
			if err := d.gather(pages); err != nil {
				return err
			}
		}
		for index, page := range pages {
			if err := d.mark(index, page); err != nil {
				return fmt.Errorf("cannot draw page %d of the key: %w", index+1, err)
			}
		}
		_, err := d.FPDF_SaveAsCopy(&requests.FPDF_SaveAsCopy{Document: d.ref, Flags: requests.SaveFlagNoIncremental, FileWriter: buffered})
		return err
	})
	if failed := buffered.Flush(); failed != nil {
		return failed
	}
	return err
}

// gather gives a new document its pages. Those of one Original are copied together, so that they still share their fonts.
func (d *document) gather(pages []*KeyPage) (err error) {
	for next := 0; next < len(pages) && err == nil; {
		at, page := next, pages[next]
		if page.Original == nil {
			err, next = d.addBlank(at, page), next+1
			continue
		}
		var indices []int
		for ; next < len(pages) && pages[next].Original == page.Original; next++ {
			indices = append(indices, pages[next].Index)
		}
		err = d.addCopies(at, page.Original, indices)
	}
	return err
}

func (d *document) addBlank(at int, page *KeyPage) error {
	added, err := d.FPDFPage_New(&requests.FPDFPage_New{Document: d.ref, PageIndex: at, Width: page.width, Height: page.height})
	if err == nil {
		_, err = d.FPDF_ClosePage(&requests.FPDF_ClosePage{Page: added.Page})
	}
	return err
}

func (d *document) addCopies(at int, from *Original, indices []int) error {
	opened, err := d.OpenDocument(&requests.OpenDocument{File: &from.Data})
	if err != nil {
		return err
	}
	if _, err := d.FPDF_ImportPagesByIndex(&requests.FPDF_ImportPagesByIndex{Source: opened.Document, Destination: d.ref, PageIndices: indices, Index: at}); err != nil {
		return err
	}
	_, err = d.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: opened.Document})
	return err
}
