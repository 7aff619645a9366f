// Package heif reads HEIC and AVIF pictures, which share a container. Each decoder runs as WebAssembly,
// and is compiled for the first picture that needs it.
package heif

import (
	"context"
	"io"

	"github.com/mazesolve/mazesolve/internal/codec"
)

func onePage(page codec.Page) codec.Source {
	return codec.Source{Pages: 1, Page: func(context.Context, int) (codec.Page, error) { return page, nil }}
}

// failure is the error for a picture that its decoder gives up on. The libraries do not say why.
func (h header) failure(format codec.Format) error {
	if h.cutOff {
		return io.ErrUnexpectedEOF
	}
	return unread("unusual or damaged", format)
}

func unread(kind string, format codec.Format) error {
	return &codec.UnsupportedError{Kind: kind + " " + string(format), Command: "heif-convert IN OUT.png"}
}
