package codec

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	// stripSize is about how many bytes of rows are compressed together: enough that starting afresh costs
	// little, and few enough to stay in a core's cache.
	stripSize = 256 << 10
	// tinySize is the most bytes for which setting up a full compressor would cost more than the work.
	tinySize = 16 << 10
	// smallPixels is the size up to which a picture is compressed with care, since that still takes about a millisecond.
	smallPixels = 128 << 10
	// zlibHeader says deflate, a 32 KiB window, and a fast level.
	zlibHeader = "\x78\x01"
)

// strips divides a picture's rows.
type strips struct{ count, each, height int }

func newStrips(rows Rows) strips {
	return stripsOf(max(stripSize/(rows.storedSize()+1), 1), rows.Height)
}

func stripsOf(each, height int) strips { return strips{(height + each - 1) / each, each, height} }

func (s strips) rows(n int) (top, bottom int) { return n * s.each, min((n+1)*s.each, s.height) }

// deflater holds what compressing one strip needs and the next can use again.
type deflater struct {
	raw     []byte // the strip
	sum     adler  // of raw
	rows    []byte
	rgba    []byte
	writers map[int]*flate.Writer // by level
}

var deflaters = sync.Pool{New: func() any { return &deflater{writers: map[int]*flate.Writer{}} }}

// start makes room for a strip of size bytes, and returns two spare rows.
func (d *deflater) start(size, rowSize int) (row, above []byte) {
	d.raw, d.rows, d.sum = resized(d.raw, size), resized(d.rows, 2*rowSize), emptyAdler
	return d.rows[:rowSize], d.rows[rowSize:]
}

func resized(b []byte, size int) []byte { return slices.Grow(b[:0], size)[:size] }

// deflated is a compressed strip.
type deflated struct {
	*bytes.Buffer
	sum adler
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func release(b *bytes.Buffer) {
	b.Reset()
	buffers.Put(b)
}

// compress returns d.raw, which holds some of rows, as a part of a zlib stream.
// A part ends on a whole byte, so that parts can be joined. The stream's checksum is the caller's to add.
func (d *deflater) compress(rows Rows, first, last bool) (deflated, error) {
	out := deflated{buffers.Get().(*bytes.Buffer), d.sum}
	if first {
		out.WriteString(zlibHeader)
	}
	if first && last && len(d.raw) <= tinySize {
		return out, flate.StatelessDeflate(out, d.raw, true, nil)
	}
	level := chooseLevel(rows, d.raw)
	w := d.writers[level]
	if w == nil {
		w, _ = flate.NewWriter(nil, level) // fails only for a level that does not exist
		d.writers[level] = w
	}
	w.Reset(out.Buffer)
	if _, err := w.Write(d.raw); err != nil {
		return out, err
	}
	if last {
		return out, w.Close()
	}
	return out, w.Flush()
}

// chooseLevel returns the compression that suits a strip of rows.
func chooseLevel(rows Rows, strip []byte) int {
	const (
		dense = 1.0 / 8 // the share of duplicates below which a strip has few long matches
		flat  = 1.0 / 2 // the share from which it is mostly plain ground
		// thorough is the first level that finds the short matches in anti-aliased lines. It takes a few
		// times as long, so it is for small pictures, and for colour drawings that are not large.
		thorough, largePixels = 7, 2 << 20
	)
	switch {
	case rows.Palette != nil && rows.Depth <= 2 && duplicates(strip) < dense:
		return flate.HuffmanOnly // a one-pixel maze: matches take twice the time and save nothing
	case rows.pixels() <= smallPixels, rows.pixels() < largePixels && rows.Palette == nil && duplicates(strip) >= flat:
		return thorough
	}
	return flate.BestSpeed
}

// duplicates returns the share of a sample of data's eight-byte words that repeat another.
func duplicates(data []byte) float64 {
	const samples = 128
	words := make([]uint64, 0, 2*samples)
	for i := 0; i+8 <= len(data); i += len(data)/samples | 1 {
		words = append(words, binary.LittleEndian.Uint64(data[i:]))
	}
	slices.Sort(words)
	return 1 - float64(len(slices.Compact(words)))/float64(max(len(words), 1))
}
