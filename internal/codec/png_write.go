package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
)

// writePNG compresses strips of rows apart, and joins them into one zlib stream.
func writePNG(ctx context.Context, w io.Writer, rows Rows, resolution Resolution) error {
	out := pngHeader(rows, resolution)
	strips := newStrips(rows)
	sum := emptyAdler
	return inStrips(ctx, strips.count, func(n int) (deflated, error) {
		d := deflaters.Get().(*deflater)
		defer deflaters.Put(d)
		top, bottom := strips.rows(n)
		d.filter(rows, top, bottom)
		return d.compress(rows, n == 0, n == strips.count-1)
	}, func(n int, strip deflated) error {
		defer release(strip.Buffer)
		sum = sum.then(strip.sum)
		if n < strips.count-1 {
			out = appendChunk(out, "IDAT", strip.Bytes())
		} else {
			out = appendChunk(out, "IDAT", binary.BigEndian.AppendUint32(strip.Bytes(), sum.value()))
			out = appendChunk(out, "IEND", nil)
		}
		_, err := w.Write(out)
		out = out[:0]
		return err
	})
}

// pngHeader returns all that comes before the pixels.
func pngHeader(rows Rows, resolution Resolution) []byte {
	depth, colourType := 8, byte(pngRGBA)
	if rows.Palette != nil {
		depth, colourType = rows.Depth, pngPaletted
	} else if rows.Opaque {
		colourType = pngRGB
	}
	pair := func(x, y uint32, more ...byte) []byte {
		return append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, x), y), more...)
	}
	out := appendChunk([]byte(pngSignature), "IHDR", pair(uint32(rows.Width), uint32(rows.Height), byte(depth), colourType, 0, 0, 0))
	if rows.Palette != nil {
		var rgb, alpha []byte
		for _, c := range rows.colours() {
			rgb, alpha = append(rgb, c.R, c.G, c.B), append(alpha, c.A)
		}
		out = appendChunk(out, "PLTE", rgb)
		for len(alpha) > 0 && alpha[len(alpha)-1] == 0xff {
			alpha = alpha[:len(alpha)-1]
		}
		if len(alpha) > 0 {
			out = appendChunk(out, "tRNS", alpha)
		}
	}
	if resolution.valid() {
		const metre = 1
		x, y := resolution.in(perMetre)
		out = appendChunk(out, "pHYs", pair(x, y, metre))
	}
	return out
}

// filter fills d.raw with rows top to bottom-1, each after its filter's number.
func (d *deflater) filter(rows Rows, top, bottom int) {
	size := rows.storedSize()
	row, above := d.start((bottom-top)*(size+1), size)
	blank := adlerOfZeros(filterUp, size)
	if top > 0 {
		rows.stored(top-1, above, &d.rgba)
	}
	for y := top; y < bottom; y++ {
		repeats := y > 0 && rows.Repeats != nil && rows.Repeats(y)
		if !repeats {
			rows.stored(y, row, &d.rgba)
		}
		out := d.raw[(y-top)*(size+1):][:size+1]
		if repeats || y > 0 && bytes.Equal(row, above) {
			clear(out)
			out[0] = filterUp
			d.sum = d.sum.then(blank)
			continue
		}
		switch {
		case y > 0 && rows.Palette == nil:
			out[0] = filterPaeth
			applyPaeth(out[1:], row, above, size/rows.Width)
		case y > 0 && rows.pixels() > smallPixels && alike(row, above): // careful matching does better on plain rows
			out[0] = filterUp
			subtractBytes(out[1:], row, above)
		default:
			out[0] = filterNone
			copy(out[1:], row)
		}
		d.sum = d.sum.then(adlerOf(out))
		row, above = above, row
	}
}

// alike reports whether two rows of indices agree in most places, so that their difference is mostly zero.
func alike(row, above []byte) bool {
	const samples, most = 64, 0.75
	same, seen := 0, 0
	for i := 0; i < len(row); i += len(row)/samples | 1 {
		if seen++; row[i] == above[i] {
			same++
		}
	}
	return float64(same) > most*float64(seen)
}
