// Package heic reads HEIC photos.
package heic

import (
	"context"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// Open is a codec.Opener.
func Open(context.Context, []byte, int64) (codec.Source, error) {
	return codec.Source{}, &codec.UnsupportedError{Kind: "HEIC", Command: "magick IN maze.png"}
}
