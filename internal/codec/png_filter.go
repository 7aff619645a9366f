package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
)

var errFilter = errors.New("a row has an unknown filter")

// unfilterBytes undoes a row's filter in place, for pixels that are size bytes apart.
func unfilterBytes(filter byte, row, above []byte, size int) error {
	above = above[:len(row)]
	if filter == filterUp {
		addBytes(row, above)
		return nil
	}
	// Each channel is a chain of its own, whose last values stay in registers.
	for channel := range size {
		var left, corner uint8
		switch filter {
		case filterNone:
		case filterSub:
			for i := channel; i < len(row); i += size {
				left += row[i]
				row[i] = left
			}
		case filterAverage:
			for i := channel; i < len(row); i += size {
				left = row[i] + uint8((int(left)+int(above[i]))/2)
				row[i] = left
			}
		case filterPaeth:
			for i := channel; i < len(row); i += size {
				left, corner = row[i]+paeth(left, above[i], corner), above[i]
				row[i] = left
			}
		default:
			return errFilter
		}
	}
	return nil
}

// paeth is PNG's predictor, in a form that needs no branch: left+up-corner is nearest to the greater of
// left and up, to the lesser, or to corner, according to where one threshold falls.
func paeth(left, up, corner uint8) uint8 {
	low, high, nearest := min(int(left), int(up)), max(int(left), int(up)), int(corner)
	threshold := 3*nearest - low - high
	if high <= threshold {
		nearest = low
	}
	if threshold <= low {
		nearest = high
	}
	return uint8(nearest)
}

// unfilterer turns the filtered rows of a picture with 2 to 4 bytes a pixel into RGB or RGBA.
type unfilterer struct {
	size  int    // bytes a pixel
	above []byte // the last row, unfiltered
	rgba  []byte
	// sub is the last row as it came, if its filter was Sub, and otherwise empty.
	sub     []byte
	started bool
}

func newUnfilterer(width, size int) *unfilterer {
	return &unfilterer{size: size, above: make([]byte, width*size)}
}

// repeats reports whether a filtered row plainly stands for the same pixels as the last one.
func (u *unfilterer) repeats(filter byte, row []byte) bool {
	if !u.started {
		return false
	}
	switch filter {
	case filterNone:
		return bytes.Equal(row, u.above)
	case filterSub:
		return bytes.Equal(row, u.sub)
	case filterUp, filterPaeth:
		return allZero(row)
	}
	return false
}

// next unfilters a row in place, and returns its pixels, which last until the next call.
func (u *unfilterer) next(filter byte, row []byte) ([]byte, error) {
	u.started, u.sub = true, u.sub[:0]
	if filter == filterSub {
		u.sub = append(u.sub, row...)
	}
	if filter == filterPaeth && u.size >= 3 {
		unfilterPaeth(row, u.above, u.size)
	} else if err := unfilterBytes(filter, row, u.above, u.size); err != nil {
		return nil, err
	}
	copy(u.above, row)
	if u.size > 2 {
		return row, nil
	}
	u.rgba = resized(u.rgba, 2*len(row))
	for x := range len(row) / 2 {
		binary.LittleEndian.PutUint32(u.rgba[4*x:], uint32(row[2*x])*0x010101|uint32(row[2*x+1])<<24)
	}
	return u.rgba, nil
}

// unfilterPaeth is unfilterBytes for the commonest filter of colour pictures. It runs the channels side by
// side, and skips through stretches that repeat the row above or the pixel before, which are most of a drawing.
func unfilterPaeth(row, above []byte, size int) {
	above = above[:len(row)]
	addBytes(row[:size], above[:size])
	predict := func(i int) {
		for end := i + size; i < end; i++ {
			row[i] += paeth(row[i-size], above[i], above[i-size])
		}
	}
	for i := size; i < len(row); {
		if i+8 > len(row) || word(row[i:]) != 0 {
			predict(i)
			i += size
			continue
		}
		// Up to end, each pixel is just its prediction.
		for end := i + (1+matching(row[i+1:], row[i:]))/size*size; i < end; {
			if matching(row[i-size:], above[i-size:i]) == size {
				i += copy(row[i:end], above[i:])
			} else if run := matching(above[i:end], above[i-size:]) / size * size; run > 0 {
				repeatPixel(row[i-size:i+run], size)
				i += run
			} else {
				predict(i)
				i += size
			}
		}
	}
}

// applyPaeth writes a row of 3 or 4 bytes a pixel to dst with the Paeth filter, which suits colour best.
func applyPaeth(dst, row, above []byte, size int) {
	const stretch = 32 // bytes that are checked together for repeating the row above
	subtractBytes(dst[:size], row, above)
	for start := size; start < len(row); start += stretch {
		end := min(start+stretch, len(row))
		out := dst[start:end]
		if bytes.Equal(row[start-size:end], above[start-size:end]) {
			clear(out)
			continue
		}
		here, left, up, corner := row[start:][:len(out)], row[start-size:][:len(out)], above[start:][:len(out)], above[start-size:][:len(out)]
		for i := range out {
			out[i] = here[i] - paeth(left[i], up[i], corner[i])
		}
	}
}
