package codec

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// highBits are the top bit of each byte in a word. Masking them keeps carries inside their bytes.
const highBits = 0x8080808080808080

// addBytes adds other to dst, byte by byte.
func addBytes(dst, other []byte) {
	for ; len(dst) >= 8 && len(other) >= 8; dst, other = dst[8:], other[8:] {
		a, b := word(dst), word(other)
		binary.LittleEndian.PutUint64(dst, (a&^highBits+b&^highBits)^(a^b)&highBits)
	}
	for i := range dst {
		dst[i] += other[i]
	}
}

// subtractBytes sets dst to x minus y, byte by byte.
func subtractBytes(dst, x, y []byte) {
	for ; len(dst) >= 8 && len(x) >= 8 && len(y) >= 8; dst, x, y = dst[8:], x[8:], y[8:] {
		a, b := word(x), word(y)
		binary.LittleEndian.PutUint64(dst, ((a|highBits)-b&^highBits)^(a^^b)&highBits)
	}
	for i := range dst {
		dst[i] = x[i] - y[i]
	}
}

func allZero(b []byte) bool { return len(b) == 0 || b[0] == 0 && bytes.Equal(b[1:], b[:len(b)-1]) }

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// matching returns how many bytes at the start of a and b are equal.
func matching(a, b []byte) (n int) {
	for ; len(a)-n >= 8 && len(b)-n >= 8; n += 8 {
		if differ := word(a[n:]) ^ word(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// repeatPixel fills pixels with its first size bytes.
func repeatPixel(pixels []byte, size int) {
	for size < len(pixels) {
		size += copy(pixels[size:], pixels[:size])
	}
}

// widenRGB gives each pixel of rgb an opaque alpha.
func widenRGB(rgba, rgb []byte) {
	for ; len(rgb) >= 8 && len(rgba) >= 8; rgba, rgb = rgba[8:], rgb[6:] {
		two := word(rgb)
		binary.LittleEndian.PutUint64(rgba, two&0xffffff|two>>24<<32|0xff000000ff000000)
	}
	for ; len(rgb) >= 3; rgba, rgb = rgba[4:], rgb[3:] {
		rgba[0], rgba[1], rgba[2], rgba[3] = rgb[0], rgb[1], rgb[2], 0xff
	}
}

// narrowRGBA drops each pixel's alpha.
func narrowRGBA(rgb, rgba []byte) {
	for ; len(rgb) >= 8 && len(rgba) >= 8; rgb, rgba = rgb[6:], rgba[8:] {
		two := word(rgba)
		binary.LittleEndian.PutUint64(rgb, two&0xffffff|two>>32<<24)
	}
	for ; len(rgba) >= 4; rgb, rgba = rgb[3:], rgba[4:] {
		rgb[0], rgb[1], rgb[2] = rgba[0], rgba[1], rgba[2]
	}
}

// overWhite makes RGBA pixels opaque, as they look on paper.
func overWhite(rgba []byte) {
	for ; len(rgba) >= 4; rgba = rgba[4:] {
		if alpha := uint32(rgba[3]); alpha != 0xff {
			for i, v := range rgba[:3] {
				rgba[i] = 0xff - uint8((uint32(0xff-v)*alpha+0x7f)/0xff)
			}
			rgba[3] = 0xff
		}
	}
}
