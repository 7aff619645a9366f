package codec

import (
	"context"
	"errors"
	"image"
	"io"
	"math/bits"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// group3Page reads a page of ITU-T T.4 fax rows. The library knows neither the padding nor the
// two-dimensional rows that most writers use.
func group3Page(dir directory) (Page, error) {
	const twoDimensional, shortestRow = 1, 2 // a flag of tagT4Options; in bits
	h := tiffHeader(dir)
	palette, err := tiffPalette(dir, 1)
	return h.page(func(ctx context.Context) (image.Image, error) {
		offsets, lengths := dir.numbers(tagStripOffsets), dir.numbers(tagStripByteCounts)
		perStrip := max(dir.whole(tagRowsPerStrip, h.size.Y), 1)
		if (h.size.Y-1)/perStrip >= min(len(offsets), len(lengths)) || h.size.Y/(8/shortestRow) > len(dir.file) {
			return nil, errTooFewPixels
		}
		picture := raster.NewPacked(h.size.X, h.size.Y, 1, palette)
		var rows *fax
		for y := range h.size.Y {
			if y%perStrip == 0 {
				strip, ok := dir.bytes(offsets[y/perStrip], lengths[y/perStrip])
				if !ok {
					return nil, io.ErrUnexpectedEOF
				}
				if dir.number(tagFillOrder, 1) == 2 {
					strip = slices.Clone(strip)
					for i, b := range strip {
						strip[i] = bits.Reverse8(b)
					}
				}
				rows = &fax{data: strip, width: h.size.X, mixed: dir.whole(tagT4Options, 0)&twoDimensional != 0}
			}
			if err := errors.Join(rows.next(picture.Row(y)), ctx.Err()); err != nil {
				return nil, err
			}
		}
		return picture, nil
	}), err
}

// fax reads the rows of one strip.
type fax struct {
	data  []byte
	at    int // in bits
	width int
	mixed bool // each row starts with a bit that says how it is coded
	// The columns at which the colour changes, from white, in this row and the one above.
	changes, above []int
}

var errFaxRow = errors.New("a row of the fax is garbled")

// next sets the bits of the next row's black runs.
func (f *fax) next(row []byte) error {
	const endOfLine = 11 // zeros, or more as padding, and a one
	if f.peek()>>(longestFaxCode-endOfLine) == 0 {
		for f.at < 8*len(f.data) && f.bit() == 0 { //nolint:revive // bit does the work
		}
	}
	f.changes, f.above = f.above[:0], f.changes
	read := f.readRuns
	if f.mixed && f.bit() == 0 {
		read = f.readDifferences
	}
	if !read() || f.at > 8*len(f.data) {
		return errFaxRow
	}
	for run := range slices.Chunk(append(f.changes, f.width), 2) {
		for x := run[0]; x < run[len(run)-1]; x++ {
			row[x/8] |= 0x80 >> (x % 8)
		}
	}
	return nil
}

// readRuns reads a row as the lengths of its runs, and reports whether it was sound.
func (f *fax) readRuns() (ok bool) {
	for x := 0; x < f.width; {
		if x, ok = f.run(x); !ok {
			return false
		}
	}
	return true
}

// readDifferences reads a row as where its changes lie from those above.
func (f *fax) readDifferences() bool {
	for x, i := -1, 0; x < f.width; {
		for i < len(f.above) && f.above[i] <= x {
			i++
		}
		like := i + (i+len(f.changes))%2 // the next change above to the same colour as the next here
		mode, ok := f.code(faxCodes().modes)
		switch {
		case !ok:
		case mode == faxPass:
			x = f.changeAbove(like + 1)
		case mode == faxHorizontal:
			if x, ok = f.run(max(x, 0)); ok {
				x, ok = f.run(x)
			}
		default:
			to := f.changeAbove(like) + mode - faxVertical
			ok, x = to >= max(x, 0) && f.change(to), to
		}
		if !ok {
			return false
		}
	}
	return true
}

func (f *fax) changeAbove(i int) int {
	if i < len(f.above) {
		return f.above[i]
	}
	return f.width
}

// run reads the length of a run that starts at x, and returns where it ends.
func (f *fax) run(x int) (_ int, ok bool) {
	for codes := faxCodes().runs[len(f.changes)%2]; x <= f.width; {
		length, ok := f.code(codes)
		if x += length; !ok || length < faxMakeUp {
			return x, ok && f.change(x)
		}
	}
	return x, false
}

// change notes a change of colour. Two in one place cancel out.
func (f *fax) change(x int) (ok bool) {
	if n := len(f.changes); n > 0 && f.changes[n-1] == x {
		f.changes = f.changes[:n-1]
	} else {
		f.changes = append(f.changes, x)
	}
	return x <= f.width
}

func (f *fax) code(table *faxTable) (value int, ok bool) {
	entry := table[f.peek()]
	f.at += int(entry.bits)
	return int(entry.value), entry.bits > 0
}

func (f *fax) bit() uint32 {
	bit := f.peek() >> (longestFaxCode - 1)
	f.at++
	return bit
}

// peek returns the next longestFaxCode bits, which are zeros past the end.
func (f *fax) peek() uint32 {
	var window [3]byte
	copy(window[:], f.data[min(f.at/8, len(f.data)):])
	return (uint32(window[0])<<24 | uint32(window[1])<<16 | uint32(window[2])<<8) << (f.at % 8) >> (32 - longestFaxCode)
}
