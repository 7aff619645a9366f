// Package pdf draws the pages of a PDF.
package pdf

import (
	"context"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// Open is a codec.Opener.
func Open(context.Context, []byte, int64) (codec.Source, error) {
	return codec.Source{}, &codec.UnsupportedError{Kind: "PDF", Command: "pdftoppm -r 300 -png IN maze"}
}
