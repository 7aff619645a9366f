package codec

import (
	"bytes"
	"io"
	"slices"
)

// pngHeaderSize is the length of a PNG's signature and first chunk.
const pngHeaderSize = 8 + 12 + 13

func titleChunk(title string) []byte { return appendChunk(nil, "tEXt", []byte("Title\x00"+title)) }

// WithTitle returns a writer that adds a title to the PNG that is written to it.
func WithTitle(w io.Writer, title string) io.Writer {
	return &inserter{w: w, before: pngHeaderSize, insert: titleChunk(title)}
}

// HasTitle reports whether a file is a PNG that WithTitle gave the title.
func HasTitle(file io.ReaderAt, title string) bool {
	want := titleChunk(title)
	got := make([]byte, len(want))
	n, _ := file.ReadAt(got, pngHeaderSize)
	return bytes.Equal(got[:n], want)
}

// inserter adds some bytes to a stream, once so many have gone before them.
type inserter struct {
	w      io.Writer
	before int
	insert []byte
}

func (i *inserter) Write(p []byte) (int, error) {
	out := p
	if i.before > 0 && i.before <= len(p) {
		out = slices.Concat(p[:i.before], i.insert, p[i.before:])
	}
	i.before = max(i.before-len(p), 0)
	if _, err := i.w.Write(out); err != nil {
		return 0, err
	}
	return len(p), nil
}
