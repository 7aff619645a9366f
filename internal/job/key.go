package job

import (
	"context"
	"image"
	"io"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/codec/pdf"
	"github.com/mazesolve/mazesolve/render"
)

// Leaf is what an answer key needs of a page besides its routes. It holds neither the reader's work nor, but for a PDF, the file.
type Leaf struct {
	page       pdf.KeyPage
	resolution codec.Resolution
}

// Leaf returns the page's place in a key.
func (p Page) Leaf() Leaf {
	return Leaf{pdf.KeyPage{Original: p.original, Index: max(p.Page, 1) - 1}, p.header.Resolution}
}

// Unread returns the key's page for one that could not be decoded, or nil if there is nothing to keep of it.
func (l Leaf) Unread() *pdf.KeyPage {
	if l.page.Original == nil {
		return nil
	}
	l.page.Damaged = true
	return &l.page
}

// With returns the key's page with the solutions drawn on it. With none it is the bare page or picture, or nil for a text.
func (l Leaf) With(ctx context.Context, picture image.Image, solutions Solutions) (*pdf.KeyPage, error) {
	if len(solutions) == 0 {
		if picture == nil {
			return nil, nil
		}
		return &l.page, l.page.Draw(ctx, render.Layers{Picture: picture, Size: picture.Bounds().Size()}, l.resolution)
	}
	figure, err := solutions.figure(ctx)
	if err != nil {
		return nil, err
	}
	layers, err := figure.Layers(ctx)
	if err != nil {
		return nil, err
	}
	return &l.page, l.page.Draw(ctx, layers, l.resolution)
}

// WriteKey writes an answer key of this page alone.
func (l Leaf) WriteKey(ctx context.Context, w io.Writer, picture image.Image, solutions Solutions) error {
	page, err := l.With(ctx, picture, solutions)
	if err != nil {
		return err
	}
	return pdf.WriteKey(ctx, w, []*pdf.KeyPage{page})
}
