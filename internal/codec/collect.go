package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// collector builds a picture from RGBA rows, top to bottom, in the fewest bits a pixel that its colours allow.
type collector struct {
	packed  *raster.Packed // nil once there are over 256 colours
	full    *image.NRGBA
	size    image.Point
	rows    int // so far
	colours colourTable
	indices []byte
}

func newCollector(size image.Point) *collector {
	return &collector{size: size, packed: &raster.Packed{Width: size.X, Height: size.Y}, indices: make([]byte, size.X+7)}
}

func (c *collector) add(rgba []byte) {
	if c.packed != nil {
		if c.addPacked(rgba, 256) {
			return
		}
		c.unpack()
	}
	copy(c.full.Pix[c.rows*c.full.Stride:], rgba)
	c.rows++
}

// addPacked adds a row, unless that would take the palette past limit colours.
func (c *collector) addPacked(rgba []byte, limit int) bool {
	if !c.colours.index(c.indices, rgba) || len(c.colours.palette) > limit {
		return false
	}
	if c.rows == 0 || len(c.colours.palette) > 1<<c.packed.Depth {
		c.deepen()
	}
	packIndices(c.packed.Row(c.rows), c.indices, c.packed.Depth)
	c.rows++
	return true
}

// repeat adds the last row again.
func (c *collector) repeat() {
	if c.packed == nil {
		copy(c.full.Pix[c.rows*c.full.Stride:], c.full.Pix[(c.rows-1)*c.full.Stride:][:c.full.Stride])
	} else {
		copy(c.packed.Row(c.rows), c.packed.Row(c.rows-1))
	}
	c.rows++
}

func (c *collector) image() image.Image {
	if c.packed == nil {
		return c.full
	}
	c.packed.Palette = c.colours.palette
	return c.packed
}

// deepen moves the rows so far to a picture with room for the palette.
func (c *collector) deepen() {
	depth := 1
	for len(c.colours.palette) > 1<<depth {
		depth *= 2
	}
	c.packed = deepened(c.packed, depth, c.rows)
}

// unpack moves the rows so far to a picture of any colours.
func (c *collector) unpack() {
	c.full = image.NewNRGBA(image.Rectangle{Max: c.size})
	scanner := raster.NewScanner(c.image())
	for y := range c.rows {
		scanner.Scan(0, y, c.full.Pix[y*c.full.Stride:][:c.full.Stride])
	}
	c.packed = nil
}

// colourBits sizes a colourTable so that 256 colours seldom collide.
const colourBits = 11

// colourTable numbers colours in the order that it meets them.
type colourTable struct {
	palette color.Palette
	// A slot holds a colour's four bytes, above them a bit that says it is in use, and its index in the top byte.
	slots [1 << colourBits]uint64
}

// index writes each pixel's index to dst, and reports whether 256 were enough.
func (t *colourTable) index(dst, rgba []byte) bool {
	const used, key, golden = 1 << 32, 1<<33 - 1, 0x9e3779b1
	var last uint32
	var index uint8
	for x := 0; len(rgba) >= 4 && x < len(dst); x, rgba = x+1, rgba[4:] {
		pixel := binary.LittleEndian.Uint32(rgba)
		if x > 0 && pixel == last {
			dst[x] = index
			continue
		}
		last = pixel
		at := pixel * golden >> (32 - colourBits)
		for t.slots[at]&key != uint64(pixel)|used {
			switch {
			case t.slots[at] != 0:
				at = (at + 1) % uint32(len(t.slots))
			case len(t.palette) == 256:
				return false
			default:
				t.slots[at] = uint64(pixel) | used | uint64(len(t.palette))<<56
				t.palette = append(t.palette, color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]})
			}
		}
		index = uint8(t.slots[at] >> 56)
		dst[x] = index
	}
	return true
}

// Compact returns img as a *raster.Packed if it has at most 256 colours, and otherwise as it is.
// It also leaves alone a picture of 16 bits a sample, and a grey one of many levels, which is as small already.
func Compact(ctx context.Context, img image.Image) (image.Image, error) {
	limit := 256
	switch img.(type) {
	case *image.Gray:
		limit = 16
	case *image.Paletted, *image.RGBA, *image.NRGBA:
	default:
		return img, nil
	}
	size, scanner := img.Bounds().Size(), raster.NewScanner(img)
	picture := newCollector(size)
	row, above := make([]byte, 4*size.X), make([]byte, 4*size.X)
	for y := range size.Y {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		scanner.Scan(0, y, row)
		if y > 0 && bytes.Equal(row, above) {
			picture.repeat()
		} else if !picture.addPacked(row, limit) {
			return img, nil
		}
		row, above = above, row
	}
	return picture.image(), nil
}
