package pdf

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// engine compiles PDFium for the first PDF. That takes seconds, so the result is kept in the user's cache
// folder. Without a usable one it is slow, and still right.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return start(nil)
	}
	return withCache(filepath.Join(dir, "mazesolve"), start)
})

func start(cache wazero.CompilationCache) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context:  experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal: runtime.GOMAXPROCS(0),
		FSConfig: wazero.NewFSConfig(), // no files at all; nil would mount the whole disk
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithCloseOnContextDone(true). // slower, but nothing else stops a page that takes for ever
			WithCompilationCache(cache),
		Stdout: io.Discard,
		Stderr: io.Discard,
	})
}

// document is a PDF that is open in a PDFium of its own.
type document struct {
	pdfium.Pdfium
	ref references.FPDF_DOCUMENT
}

// withDocument opens data, or a new document if that is nil, for the length of a call. All of PDFium's memory goes when the call ends,
// and cancelling ctx stops it where it stands.
func withDocument[T any](ctx context.Context, data []byte, use func(document) (T, error)) (result T, err error) {
	pool, err := engine()
	if err != nil {
		return result, err
	}
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return result, err
	}
	file := bytes.NewReader(data)
	spare := context.AfterFunc(ctx, func() { _ = instance.Kill() })
	defer func() {
		if spare() {
			_ = instance.Close()
		}
		file.Reset(nil) // the library never lets go of a killed instance's reader
	}()
	if data == nil {
		created, err := instance.FPDF_CreateNewDocument(&requests.FPDF_CreateNewDocument{})
		if err != nil {
			return result, err
		}
		return use(document{instance, created.Document})
	}
	opened, err := instance.OpenDocument(&requests.OpenDocument{FileReader: file, FileReaderSize: file.Size()})
	if err != nil {
		return result, openError(data, err)
	}
	return use(document{instance, opened.Document})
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
func (d document) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: d.ref, Index: index}}
}
