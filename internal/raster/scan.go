package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Scanner reads the rows of a picture of any pixel format as non-premultiplied RGBA bytes.
// It is safe for concurrent use.
type Scanner struct {
	img    image.Image
	origin image.Point
	// palette holds each entry's four bytes. An index that the picture's palette lacks is
	// opaque black, as image/png has it.
	palette [256]uint32
}

// NewScanner returns a Scanner for img.
func NewScanner(img image.Image) *Scanner {
	s := &Scanner{img: img, origin: img.Bounds().Min}
	if palette, ok := img.ColorModel().(color.Palette); ok {
		for i := range s.palette {
			s.palette[i] = pixel(0, 0, 0, 0xff)
			if i < len(palette) {
				s.palette[i] = pixelOf(palette[i])
			}
		}
	}
	return s
}

// Scan fills dst with len(dst)/4 pixels of row y, from column x on.
// Both count from the picture's top left corner, and the pixels must lie inside it.
func (s *Scanner) Scan(x, y int, dst []uint8) {
	x, y = x+s.origin.X, y+s.origin.Y
	n := len(dst) / 4
	if n == 0 {
		return
	}
	switch img := s.img.(type) {
	case *Packed:
		s.scanIndices(img.Row(y), x, img.Depth, dst)
	case *image.Paletted:
		s.scanIndices(img.Pix[img.PixOffset(x, y):], 0, 8, dst)
	case *image.Gray:
		for i, v := range img.Pix[img.PixOffset(x, y):][:n] {
			put(dst, i, uint32(v)*0x010101|0xff<<24)
		}
	case *image.NRGBA:
		copy(dst, img.Pix[img.PixOffset(x, y):][:4*n])
	case *image.RGBA:
		copy(dst, img.Pix[img.PixOffset(x, y):][:4*n])
		unpremultiply(dst)
	case *image.YCbCr:
		scanYCbCr(img, x, y, dst)
	case *image.NRGBA64:
		src := img.Pix[img.PixOffset(x, y):][:8*n]
		for i := range 4 * n {
			dst[i] = src[2*i]
		}
	case image.RGBA64Image: // spares the allocation that At makes for each pixel
		for i := range n {
			put(dst, i, straight(img.RGBA64At(x+i, y).RGBA()))
		}
	default:
		for i := range n {
			put(dst, i, pixelOf(img.At(x+i, y)))
		}
	}
}

func (s *Scanner) scanIndices(row []uint8, x, depth int, dst []uint8) {
	n := len(dst) / 4
	if depth == 8 {
		for i, index := range row[x:][:n] {
			put(dst, i, s.palette[index])
		}
		return
	}
	for i, bit := 0, x*depth; i < n; i, bit = i+1, bit+depth {
		put(dst, i, s.palette[row[bit>>3]<<(bit&7)>>((8-depth)&7)])
	}
}

func scanYCbCr(img *image.YCbCr, x, y int, dst []uint8) {
	shift := 0 // log2 of the pixels in a row that share a chroma sample
	switch img.SubsampleRatio {
	case image.YCbCrSubsampleRatio422, image.YCbCrSubsampleRatio420:
		shift = 1
	case image.YCbCrSubsampleRatio411, image.YCbCrSubsampleRatio410:
		shift = 2
	}
	luma := img.Y[img.YOffset(x, y):][:len(dst)/4]
	if img.Rect.Min.X < 0 { // COffset rounds towards zero, which a shift does not
		for i, v := range luma {
			c := img.COffset(x+i, y)
			r, g, b := color.YCbCrToRGB(v, img.Cb[c], img.Cr[c])
			put(dst, i, pixel(r, g, b, 0xff))
		}
		return
	}
	first := img.COffset(x, y) - x>>shift
	for i, v := range luma {
		// This is color.YCbCrToRGB, which is too large to be inlined.
		c := first + (x+i)>>(shift&3)
		light, cb, cr := int32(v)*0x10101, int32(img.Cb[c])-128, int32(img.Cr[c])-128
		put(dst, i, pixel(clamp(light+91881*cr), clamp(light-22554*cb-46802*cr), clamp(light+116130*cb), 0xff))
	}
}

// clamp turns a 16.16 fixed-point level into a byte.
func clamp(v int32) uint8 { return uint8(min(max(v>>16, 0), 0xff)) }

func unpremultiply(pix []uint8) {
	for ; len(pix) >= 4; pix = pix[4:] {
		if pix[3] != 0xff {
			put(pix, 0, straight(color.RGBA{pix[0], pix[1], pix[2], pix[3]}.RGBA()))
		}
	}
}

func pixelOf(c color.Color) uint32 {
	if c, ok := c.(color.NRGBA); ok {
		return pixel(c.R, c.G, c.B, c.A)
	}
	return straight(c.RGBA())
}

// straight undoes the premultiplication of a 16-bit colour.
func straight(r, g, b, a uint32) uint32 {
	if a == 0 {
		return 0
	}
	if a != 0xffff {
		r, g, b = r*0xffff/a, g*0xffff/a, b*0xffff/a
	}
	return pixel(uint8(r>>8), uint8(g>>8), uint8(b>>8), uint8(a>>8))
}

func pixel(r, g, b, a uint8) uint32 {
	return uint32(r) | uint32(g)<<8 | uint32(b)<<16 | uint32(a)<<24
}

func put(dst []uint8, i int, pixel uint32) { binary.LittleEndian.PutUint32(dst[4*i:4*i+4], pixel) }
