package codec

import (
	"context"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"regexp"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// netpbmStart tells a PBM, PGM or PPM file from a text whose title starts with "P1".
var netpbmStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^P[1-6]((\s|#[^\r\n]*[\r\n])+\d+\b){2}`) })

func isNetpbm(head []byte) bool {
	return has(head, 0, "P1", "P2", "P3", "P4", "P5", "P6") && netpbmStart().Match(head)
}

// netpbm reads a PBM, PGM or PPM file. The Go libraries for these take dark first pixels for white space.
type netpbm struct {
	rest          []byte
	err           error // the first
	plain, bitmap bool  // samples are written as text; they are bits, with 1 for black
	channels      int
	white         int // the largest sample
}

func netpbmPage(data []byte) (Page, error) {
	kind := int(data[1] - '1')
	n := netpbm{rest: data[2:], plain: kind < 3, bitmap: kind%3 == 0, channels: [...]int{1, 1, 3}[kind%3], white: 1}
	h := header{size: image.Pt(n.number(math.MaxInt32), n.number(math.MaxInt32))}
	if !n.bitmap {
		if n.white = n.number(math.MaxUint16); n.white == 0 {
			n.fail(errors.New("its white is 0"))
		}
	}
	if !n.plain {
		n.skipComment()
		n.take(1) // one white space, after which any byte is a pixel
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		reader := n // a page may be decoded twice
		return reader.decode(ctx, h.size)
	}), n.err
}

func (n *netpbm) decode(ctx context.Context, size image.Point) (image.Image, error) {
	if n.bitmap && !n.plain {
		stride := (size.X + 7) / 8
		packed := &raster.Packed{
			Pix: append([]byte(nil), n.take(stride*size.Y)...), Stride: stride, Depth: 1,
			Width: size.X, Height: size.Y, Palette: color.Palette{color.White, color.Black},
		}
		if n.err != nil {
			return nil, n.err
		}
		clearPadding(packed)
		return packed, nil
	}
	if int64(size.X)*int64(size.Y)*int64(n.channels) > int64(len(n.rest)) {
		return nil, io.ErrUnexpectedEOF
	}
	picture := NewCollector(size)
	levels, rgba := make([]byte, n.channels*size.X), make([]byte, 4*size.X)
	for range size.Y {
		n.readLevels(levels)
		if err := errors.Join(n.err, ctx.Err()); err != nil {
			return nil, err
		}
		if n.channels == 3 {
			widenRGB(rgba, levels)
		} else {
			for x, level := range levels {
				copy(rgba[4*x:], []byte{level, level, level, 0xff})
			}
		}
		picture.add(rgba)
	}
	return picture.Image(), nil
}

// readLevels reads a row of samples, scaled to a byte each.
func (n *netpbm) readLevels(levels []byte) {
	if !n.plain && n.white == 0xff {
		copy(levels, n.take(len(levels)))
		return
	}
	for i := range levels {
		sample := 0
		switch {
		case n.bitmap: // whose digits need nothing between them
			sample = 1 - n.digits(1, 1)
		case n.plain:
			sample = n.number(n.white)
		default:
			for _, b := range n.take(1 + min(n.white>>8, 1)) {
				sample = sample<<8 | int(b)
			}
		}
		levels[i] = uint8((min(sample, n.white)*0xff + n.white/2) / n.white)
	}
}

func (n *netpbm) number(most int) int { return n.digits(len(n.rest), most) }

// digits reads a number of up to so many digits, after any white space and comments.
func (n *netpbm) digits(count, most int) int {
	for n.skipComment(); len(n.rest) > 0 && (n.rest[0] == ' ' || n.rest[0] >= '\t' && n.rest[0] <= '\r'); n.skipComment() {
		n.rest = n.rest[1:]
	}
	var value int64
	length := 0
	for ; length < min(count, len(n.rest)) && n.rest[length]-'0' <= 9 && value <= int64(most); length++ {
		value = 10*value + int64(n.rest[length]-'0')
	}
	switch {
	case len(n.rest) == 0:
		n.fail(io.ErrUnexpectedEOF)
	case length == 0 || value > int64(most):
		n.fail(errors.New("a number is missing or too large"))
	}
	n.rest = n.rest[length:]
	return int(min(value, int64(most)))
}

func (n *netpbm) skipComment() {
	if len(n.rest) > 0 && n.rest[0] == '#' {
		for len(n.rest) > 0 && n.rest[0] != '\n' && n.rest[0] != '\r' {
			n.rest = n.rest[1:]
		}
	}
}

func (n *netpbm) take(count int) []byte {
	if count > len(n.rest) {
		n.fail(io.ErrUnexpectedEOF)
		return nil
	}
	taken := n.rest[:count]
	n.rest = n.rest[count:]
	return taken
}

func (n *netpbm) fail(err error) {
	if n.err == nil {
		n.err = err
	}
}
