package batch

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazesolve/mazesolve/internal/codec/pdf"
)

// answerKey gathers the pages of the one PDF that a run writes.
type answerKey struct {
	path  string
	pages []*pdf.KeyPage
	// answered is set once a maze has been searched, and unread once a file or a page could not be decoded.
	answered, unread bool
}

func (k *answerKey) add(p *page) {
	if p.key != nil {
		k.pages = append(k.pages, p.key)
	}
	k.unread = k.unread || p.unread
	for _, o := range p.outcomes {
		k.answered = k.answered || o.Search != nil
	}
}

// WriteKey writes the PDF among the outputs, if there is one, once Run has succeeded.
// An earlier key may hold pages that could not be read this time, so then it is kept, and the new one goes beside it.
func (b *Batch) WriteKey(ctx context.Context) error {
	k := b.key
	if k == nil {
		return nil
	}
	if !k.answered {
		return fmt.Errorf("%s was not written: there is no answer to put in it", k.path)
	}
	write := func(w io.Writer) error { return pdf.WriteKey(ctx, w, k.pages) }
	if earlier, err := os.Stat(k.path); !k.unread || err != nil || earlier.Size() == 0 {
		return b.opts.Files.Write(k.path, write)
	}
	ext := filepath.Ext(k.path)
	beside, err := b.names.given(strings.TrimSuffix(k.path, ext)+".partial"+ext, 0)
	if err == nil {
		err = b.opts.Files.Write(beside, write)
	}
	if err != nil {
		return err
	}
	return fmt.Errorf("some pages could not be read, so the earlier %s is kept; the new key is %s", k.path, beside)
}
