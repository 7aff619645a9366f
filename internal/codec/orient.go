package codec

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/parallel"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// orientation is Exif's number for how a picture is stored. Any but 2 to 8 means upright.
type orientation int

// transposes reports whether stored rows are upright columns.
func (o orientation) transposes() bool { return o >= 5 && o <= 8 }

// reverses reports whether the upright picture's top left corner is at the stored one's right, and at its bottom.
func (o orientation) reverses() (columns, rows bool) {
	return o == 2 || o == 3 || o == 7 || o == 8, o == 3 || o == 4 || o == 6 || o == 7
}

// apply turns a picture upright. Formats made of byte planes keep their format.
func (o orientation) apply(img image.Image) image.Image {
	if o < 2 || o > 8 {
		return img
	}
	size := img.Bounds().Size()
	switch img := img.(type) {
	case *image.Gray:
		p := o.turn(plane{img.Pix, img.Stride, size})
		return &image.Gray{Pix: p.pix, Stride: p.stride, Rect: image.Rectangle{Max: p.size}}
	case *raster.Packed:
		if img.Depth < 8 {
			img = deepened(img, 8, img.Height)
		}
		p := o.turn(plane{img.Pix, img.Stride, size})
		return &raster.Packed{Pix: p.pix, Stride: p.stride, Depth: 8, Width: p.size.X, Height: p.size.Y, Palette: img.Palette}
	case *image.YCbCr:
		if ratio, ok := o.subsampling(img.SubsampleRatio); ok {
			last := img.COffset(size.X-1, size.Y-1)
			chroma := image.Pt(last%img.CStride+1, last/img.CStride+1)
			y, cb, cr := o.turn(plane{img.Y, img.YStride, size}), o.turn(plane{img.Cb, img.CStride, chroma}), o.turn(plane{img.Cr, img.CStride, chroma})
			return &image.YCbCr{Y: y.pix, Cb: cb.pix, Cr: cr.pix, YStride: y.stride, CStride: cb.stride, SubsampleRatio: ratio, Rect: image.Rectangle{Max: y.size}}
		}
	}
	return [...]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}[o](img)
}

// subsampling returns the upright picture's chroma subsampling, and whether image.YCbCr has it.
func (o orientation) subsampling(stored image.YCbCrSubsampleRatio) (_ image.YCbCrSubsampleRatio, ok bool) {
	switch {
	case stored == image.YCbCrSubsampleRatio411 || stored == image.YCbCrSubsampleRatio410:
		return stored, false
	case o.transposes() && stored == image.YCbCrSubsampleRatio422:
		return image.YCbCrSubsampleRatio440, true
	case o.transposes() && stored == image.YCbCrSubsampleRatio440:
		return image.YCbCrSubsampleRatio422, true
	}
	return stored, true
}

// plane is a picture of one byte a pixel.
type plane struct {
	pix    []byte
	stride int
	size   image.Point
}

// turnBand is how many upright rows are made together: one cache line of each stored row.
const turnBand = 64

func (o orientation) turn(src plane) plane {
	// The upright pixel (x, y) is src.pix[origin + x*across + y*down].
	origin, across, down, size := 0, 1, src.stride, src.size
	columns, rows := o.reverses()
	if columns {
		origin, across = origin+size.X-1, -across
	}
	if rows {
		origin, down = origin+(size.Y-1)*src.stride, -down
	}
	if o.transposes() {
		across, down, size = down, across, image.Pt(size.Y, size.X)
	}
	dst := plane{make([]byte, size.X*size.Y), size.X, size}
	parallel.For((size.Y+turnBand-1)/turnBand, func(band int) {
		top, bottom := band*turnBand, min((band+1)*turnBand, size.Y)
		var blocks image.Point // the corner up to which whole blocks were done
		if o.transposes() {
			blocks = image.Pt(size.X&^7, bottom&^7)
			for x := 0; x < blocks.X; x += 8 {
				for y := top; y < blocks.Y; y += 8 {
					transposeBlock(dst.pix[y*dst.stride+x:], dst.stride, src.pix, origin+x*across+y*down, across, down < 0)
				}
			}
		}
		for y := top; y < bottom; y++ {
			row, start := dst.pix[y*dst.stride:][:size.X], origin+y*down
			switch across {
			case 1:
				copy(row, src.pix[start:])
			case -1:
				copy(row, src.pix[start+1-size.X:])
				slices.Reverse(row)
			default:
				x := 0
				if y < blocks.Y {
					x = blocks.X
				}
				for ; x < size.X; x++ {
					row[x] = src.pix[start+x*across]
				}
			}
		}
	})
	return dst
}

// transposeBlock fills 8×8 bytes of dst. Its columns are runs of src that start at from, step apart.
func transposeBlock(dst []byte, stride int, src []byte, from, step int, backwards bool) {
	to := 0
	if backwards {
		from, to, stride = from-7, 7*stride, -stride
	}
	load := func(i int) uint64 { return binary.LittleEndian.Uint64(src[from+i*step:]) }
	store := func(i int, row uint64) { binary.LittleEndian.PutUint64(dst[to+i*stride:], row) }
	// swap exchanges the odd groups of bits in a with the even ones in b.
	swap := func(a, b uint64, bits uint, even uint64) (uint64, uint64) {
		differing := (a>>bits ^ b) & even
		return a ^ differing<<bits, b ^ differing
	}
	const ones, twos, fours = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff
	a, b := swap(load(0), load(1), 8, ones)
	c, d := swap(load(2), load(3), 8, ones)
	e, f := swap(load(4), load(5), 8, ones)
	g, h := swap(load(6), load(7), 8, ones)
	a, c = swap(a, c, 16, twos)
	b, d = swap(b, d, 16, twos)
	e, g = swap(e, g, 16, twos)
	f, h = swap(f, h, 16, twos)
	a, e = swap(a, e, 32, fours)
	b, f = swap(b, f, 32, fours)
	c, g = swap(c, g, 32, fours)
	d, h = swap(d, h, 32, fours)
	for i, row := range [...]uint64{a, b, c, d, e, f, g, h} {
		store(i, row)
	}
}
