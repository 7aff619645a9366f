package codec

import (
	"bufio"
	"context"
	"errors"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// maxDeflateRatio is the most that deflate can expand: 258 bytes from two bits.
	maxDeflateRatio = 1032
	// batchSize is how many bytes are inflated at a time: enough to be worth a hand-over between
	// cores, and few enough to be still in their cache.
	batchSize = 256 << 10
	// batchesAhead is how many batches may be in hand at once, which evens out the two cores' pace.
	batchesAhead = 4
	// sharedSize is the most bytes that are not worth the hand-overs, least of all when a folder keeps every core busy.
	sharedSize = 2 << 20
)

// decode reads a picture that is not interlaced and has at most 8 bits a sample.
func (f *pngFile) decode(ctx context.Context) (image.Image, error) {
	stride := 1 + (int64(f.size.X)*int64(f.depth*f.channels())+7)/8 // a row starts with its filter
	if int64(f.size.Y) > int64(len(f.body))*maxDeflateRatio/stride {
		return nil, errTooFewPixels
	}
	in := inflaters.Get().(*inflater)
	defer in.release()
	if err := in.open(f.body); err != nil {
		return nil, err
	}
	if f.channels() == 1 {
		return f.decodeIndices(ctx, in, int(stride))
	}
	return f.decodeColours(ctx, in, int(stride))
}

// decodeIndices inflates straight into the picture, where each row's filter byte stays as padding.
func (f *pngFile) decodeIndices(ctx context.Context, in *inflater, stride int) (image.Image, error) {
	palette, err := f.colours()
	if err != nil {
		return nil, err
	}
	pix := make([]byte, stride*f.size.Y+1)
	above := make([]byte, stride-1)
	place := func(_, start, size int) []byte { return pix[start:][:size] }
	err = in.eachRow(ctx, stride, f.size.Y, place, func(filter byte, row []byte) error {
		err := unfilterBytes(filter, row, above, 1)
		above = row
		return err
	})
	if err != nil {
		return nil, err
	}
	img := &raster.Packed{Pix: pix[1:], Stride: stride, Depth: f.depth, Width: f.size.X, Height: f.size.Y, Palette: palette}
	clearPadding(img)
	completePalette(img)
	return img, nil
}

// decodeColours works only on rows that differ from the one above, and keeps no RGB unless it must.
func (f *pngFile) decodeColours(ctx context.Context, in *inflater, stride int) (image.Image, error) {
	picture := NewCollector(f.size)
	rows := newUnfilterer(f.size.X, f.channels())
	err := in.eachRow(ctx, stride, f.size.Y, in.batch, func(filter byte, row []byte) error {
		if rows.repeats(filter, row) {
			picture.repeat()
			return nil
		}
		pixels, err := rows.next(filter, row)
		if err == nil {
			picture.add(pixels)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return picture.Image(), nil
}

// inflater holds what reading one PNG needs and the next can use again.
type inflater struct {
	compressed *bufio.Reader
	flate      io.ReadCloser
	batches    [batchesAhead][]byte
}

var inflaters = sync.Pool{New: func() any {
	compressed := bufio.NewReader(nil)
	return &inflater{compressed: compressed, flate: flate.NewReader(compressed)}
}}

func (in *inflater) release() {
	in.compressed.Reset(nil)
	inflaters.Put(in)
}

// open starts on the IDAT chunks in body. Their CRCs are checked, so the zlib stream's own checksum,
// which would cost a pass over every inflated byte to guard the same data, is not.
func (in *inflater) open(body []byte) error {
	for rest := body; len(rest) > 0; {
		var c chunk
		c, rest = nextChunk(rest)
		if err := c.check(); err != nil {
			return err
		}
	}
	in.compressed.Reset(&pixelData{chunks: body})
	const deflated, presetDictionary = 8, 0x20
	var z [2]byte
	if _, err := io.ReadFull(in.compressed, z[:]); err != nil || z[0]&0x0f != deflated || z[1]&presetDictionary != 0 {
		return errors.New("its pixels are not a zlib stream")
	}
	return in.flate.(flate.Resetter).Reset(in.compressed, nil)
}

// pixelData reads the content of IDAT chunks as one stream.
type pixelData struct{ content, chunks []byte }

func (d *pixelData) Read(p []byte) (int, error) {
	for len(d.content) == 0 {
		if len(d.chunks) == 0 {
			return 0, io.EOF
		}
		var c chunk
		if c, d.chunks = nextChunk(d.chunks); c.name() == "IDAT" {
			d.content = c.content()
		}
	}
	n := copy(p, d.content)
	d.content = d.content[n:]
	return n, nil
}

// batch returns room for the nth batch that stays untouched until it has been used.
func (in *inflater) batch(n, _, size int) []byte {
	room := &in.batches[n%batchesAhead]
	*room = resized(*room, size)
	return *room
}

// eachRow calls use for each row in turn. In a large picture, another goroutine inflates the next rows meanwhile.
// place gives room for the nth batch, which is size bytes from start in the inflated stream.
func (in *inflater) eachRow(ctx context.Context, stride, height int, place func(n, start, size int) []byte, use func(filter byte, row []byte) error) error {
	inflate := func(batch []byte) ([]byte, error) {
		_, err := io.ReadFull(in.flate, batch)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errTooFewPixels
		}
		return batch, err
	}
	step, total := max(batchSize/stride, 1)*stride, stride*height
	if total <= sharedSize {
		// A row at a time, in the same room, stays in the core's nearest cache.
		for y := range height {
			row, err := inflate(place(0, y*stride, stride))
			if err == nil {
				err = use(row[0], row[1:])
			}
			if err != nil {
				return err
			}
		}
		return ctx.Err()
	}
	produce := func(n int) ([]byte, error) { return inflate(place(n, n*step, min(step, total-n*step))) }
	return pipeline(ctx, (total+step-1)/step, batchesAhead, produce, func(batch []byte) error {
		for row := range slices.Chunk(batch, stride) {
			if err := use(row[0], row[1:]); err != nil {
				return err
			}
		}
		return nil
	})
}
