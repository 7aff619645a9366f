package pdf

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// document is a PDF that is open in a PDFium of its own.
type document struct {
	pdfium.Pdfium
	ref  references.FPDF_DOCUMENT
	file *bytes.Reader
}

// open opens data, or a new document if that is nil.
func open(ctx context.Context, data []byte) (*document, error) {
	pool, err := engine()
	if err != nil {
		return nil, err
	}
	d := &document{file: bytes.NewReader(data)}
	if d.Pdfium, err = pool.GetInstanceWithContext(ctx); err != nil {
		return nil, err
	}
	return d, d.run(ctx, func() error {
		if data == nil {
			created, err := d.FPDF_CreateNewDocument(&requests.FPDF_CreateNewDocument{})
			if err == nil {
				d.ref = created.Document
			}
			return err
		}
		opened, err := d.OpenDocument(&requests.OpenDocument{FileReader: d.file, FileReaderSize: d.file.Size()})
		if err != nil {
			return openError(data, err)
		}
		d.ref = opened.Document
		return nil
	})
}

// run calls work, which cancelling ctx stops where it stands. Unless it succeeds, the document is closed.
func (d *document) run(ctx context.Context, work func() error) (err error) {
	returned := false
	spare := context.AfterFunc(ctx, func() { _ = d.Kill() })
	defer func() {
		if !spare() {
			err = ctx.Err()
			d.file.Reset(nil) // the library never lets go of a killed instance's reader
		} else if err != nil || !returned {
			d.close()
		}
	}()
	err = work()
	returned = true
	return err
}

// finish is run, and closes the document in any case.
func (d *document) finish(ctx context.Context, work func() error) error {
	err := d.run(ctx, work)
	if err == nil {
		d.close()
	}
	return err
}

// close gives back all of PDFium's memory.
func (d *document) close() {
	_ = d.Close()
	d.file.Reset(nil)
}

// withDocument opens data for the length of a call.
func withDocument(ctx context.Context, data []byte, use func(*document) error) error {
	d, err := open(ctx, data)
	if err != nil {
		return err
	}
	return d.finish(ctx, func() error { return use(d) })
}

// parked is the document whose page was surveyed last. Opening it again to draw that page would cost half as much as the drawing.
var parked atomic.Pointer[document]

// parkingTime is how long a page may wait for its turn before its memory matters more.
const parkingTime = 2 * time.Second

// park keeps the document open for a while, or until another is parked. reopen returns it, or else opens data afresh.
func (d *document) park(data []byte) (reopen func(context.Context) (*document, error)) {
	if earlier := parked.Swap(d); earlier != nil {
		earlier.close()
	}
	time.AfterFunc(parkingTime, func() {
		if parked.CompareAndSwap(d, nil) {
			d.close()
		}
	})
	return func(ctx context.Context) (*document, error) {
		if parked.CompareAndSwap(d, nil) {
			return d, nil
		}
		return open(ctx, data)
	}
}

func openError(data []byte, err error) error {
	const trailerLength = 1024 // how far from the end the format allows its last line to be
	switch {
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return &codec.UnsupportedError{Kind: "password-protected PDF", Command: "qpdf --decrypt --password=PASSWORD IN OUT.pdf"}
	case !bytes.Contains(data[max(len(data)-trailerLength, 0):], []byte("%%EOF")):
		return io.ErrUnexpectedEOF
	case errors.Is(err, pdferrors.ErrFormat):
		return errors.New("its structure is invalid")
	}
	return err
}

// page names a page, which the library loads on first use and keeps.
func (d *document) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: d.ref, Index: index}}
}
