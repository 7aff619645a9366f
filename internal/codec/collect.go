package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// mostColours is what an index of one byte can tell apart.
	mostColours = 256
	// mostGreys fit half a byte. With more, a palette would save nothing.
	mostGreys = 16
)

// Collector builds a picture from RGBA or RGB rows, top to bottom, in the fewest bits a pixel that its colours allow.
type Collector struct {
	packed  *raster.Packed // nil once there are over mostColours
	full    *image.NRGBA
	size    image.Point
	rows    int // so far
	colours colourTable
	indices []byte
}

// NewCollector starts a picture of some size.
func NewCollector(size image.Point) *Collector {
	return &Collector{size: size, packed: &raster.Packed{Width: size.X, Height: size.Y}, indices: make([]byte, size.X+7)}
}

// AddRows adds whole rows of RGBA, and does not keep them.
func (c *Collector) AddRows(rgba []byte) {
	var above []byte
	for row := range slices.Chunk(rgba, 4*c.size.X) {
		if bytes.Equal(row, above) {
			c.repeat()
		} else {
			c.add(row)
		}
		above = row
	}
}

func (c *Collector) add(pixels []byte) {
	if c.packed != nil {
		if c.addPacked(pixels, mostColours) {
			return
		}
		c.unpack()
	}
	if row := c.full.Pix[c.rows*c.full.Stride:][:c.full.Stride]; len(pixels) == len(row) {
		copy(row, pixels)
	} else {
		widenRGB(row, pixels)
	}
	c.rows++
}

// addPacked adds a row, unless that would take the palette past limit colours.
func (c *Collector) addPacked(pixels []byte, limit int) bool {
	if !c.colours.index(c.indices, pixels, len(pixels)/c.size.X) || len(c.colours.palette) > limit {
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
func (c *Collector) repeat() {
	if c.packed == nil {
		copy(c.full.Pix[c.rows*c.full.Stride:], c.full.Pix[(c.rows-1)*c.full.Stride:][:c.full.Stride])
	} else {
		copy(c.packed.Row(c.rows), c.packed.Row(c.rows-1))
	}
	c.rows++
}

// Image returns the picture, once it has all its rows.
func (c *Collector) Image() image.Image {
	if c.packed == nil {
		return c.full
	}
	c.packed.Palette = c.colours.palette
	return c.packed
}

// deepen moves the rows so far to a picture with room for the palette.
func (c *Collector) deepen() {
	depth := 1
	for len(c.colours.palette) > 1<<depth {
		depth *= 2
	}
	c.packed = deepened(c.packed, depth, c.rows)
}

// unpack moves the rows so far to a picture of any colours.
func (c *Collector) unpack() {
	c.full = image.NewNRGBA(image.Rectangle{Max: c.size})
	scanner := raster.NewScanner(c.Image())
	for y := range c.rows {
		scanner.Scan(0, y, c.full.Pix[y*c.full.Stride:][:c.full.Stride])
	}
	c.packed = nil
}

// colourBits sizes a colourTable so that mostColours seldom collide.
const colourBits = 11

// colourTable numbers colours in the order that it meets them.
type colourTable struct {
	palette color.Palette
	// A slot holds a colour's four bytes, above them a bit that says it is in use, and its index in the top byte.
	slots [1 << colourBits]uint64
}

// index writes each pixel's index to dst, which has a word to spare, and reports whether mostColours were enough.
// A pixel is RGBA, or RGB if size is 3.
func (t *colourTable) index(dst, pixels []byte, size int) bool {
	const (
		used, key, golden, everyByte = 1 << 32, 1<<33 - 1, 0x9e3779b1, 0x0101010101010101
		// longRun is how many bytes must repeat the pixel before, for it to pay to find where the run ends.
		longRun = 24
	)
	opaque, x := uint32(4-size)*0xff<<24, 0
	for i := 0; i < len(pixels); i, x = i+size, x+1 {
		var pixel uint32
		if i+4 <= len(pixels) {
			pixel = binary.LittleEndian.Uint32(pixels[i:]) | opaque
		} else {
			pixel = uint32(pixels[i]) | uint32(pixels[i+1])<<8 | uint32(pixels[i+2])<<16 | opaque
		}
		at := pixel * golden >> (32 - colourBits)
		for t.slots[at]&key != uint64(pixel)|used {
			switch {
			case t.slots[at] != 0:
				at = (at + 1) % uint32(len(t.slots))
			case len(t.palette) == mostColours:
				return false
			default:
				t.slots[at] = uint64(pixel) | used | uint64(len(t.palette))<<56
				t.palette = append(t.palette, color.NRGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16), A: uint8(pixel >> 24)})
			}
		}
		index := t.slots[at] >> 56
		dst[x] = uint8(index)
		if i+size+longRun > len(pixels) {
			continue
		}
		here, next := pixels[i:][:longRun], pixels[i+size:][:longRun]
		if (word(here)^word(next))|(word(here[8:])^word(next[8:]))|(word(here[16:])^word(next[16:])) == 0 {
			more := (longRun + matching(pixels[i+size+longRun:], pixels[i+longRun:])) / size
			for n := 1; n <= more; n += 8 {
				binary.LittleEndian.PutUint64(dst[x+n:], index*everyByte)
			}
			i, x = i+more*size, x+more
		}
	}
	clear(dst[x:])
	return true
}

// Compact returns img as a *raster.Packed if it has at most 256 colours, and otherwise as it is.
// It also leaves alone a picture of 16 bits a sample, and a grey one of many levels, which is as small already.
func Compact(ctx context.Context, img image.Image) (image.Image, error) {
	limit := mostColours
	switch img.(type) {
	case *image.Gray:
		limit = mostGreys
	case *image.Paletted, *image.RGBA, *image.NRGBA:
	default:
		return img, nil
	}
	size, scanner := img.Bounds().Size(), raster.NewScanner(img)
	picture := NewCollector(size)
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
	return picture.Image(), nil
}
