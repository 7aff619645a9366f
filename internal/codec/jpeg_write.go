package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"math"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// jpegQuality leaves no visible ringing round a thin line.
	jpegQuality = 90
	// jpegBlock is the side of the blocks that image/jpeg writes a colour picture in.
	jpegBlock = 16
	// jpegStripPixels is about how many pixels are encoded together, so that they stay in a core's cache.
	jpegStripPixels = 128 << 10
)

// writeJPEG has image/jpeg encode strips of opaque RGBA rows on all cores, each as a file of its own.
// They share their tables, so the first one's header and all their scans, parted by restart markers, make one file.
func writeJPEG(ctx context.Context, w io.Writer, rows Rows, resolution Resolution) error {
	if max(rows.Width, rows.Height) > math.MaxUint16 {
		return fmt.Errorf("the picture is %d×%d, and a JPEG file holds at most %d pixels a side", rows.Width, rows.Height, math.MaxUint16)
	}
	across := (rows.Width + jpegBlock - 1) / jpegBlock
	down := max(jpegStripPixels/(across*jpegBlock*jpegBlock), 1)
	strips := stripsOf(down*jpegBlock, rows.Height)
	var scratch sync.Pool
	return inStrips(ctx, strips.count, func(n int) (*bytes.Buffer, error) {
		strip, ok := scratch.Get().(*jpegStrip)
		if !ok {
			strip = &jpegStrip{}
		}
		defer scratch.Put(strip)
		top, bottom := strips.rows(n)
		out := buffers.Get().(*bytes.Buffer)
		return out, jpeg.Encode(flushless{out}, strip.fill(rows, top, bottom), &jpeg.Options{Quality: jpegQuality})
	}, func(n int, strip *bytes.Buffer) error {
		defer release(strip)
		file := strip.Bytes()
		var scan int
		for s := range segments(file) {
			if scan = s.end; s.marker == markerBaseline {
				binary.BigEndian.PutUint16(file[s.start+1:], uint16(rows.Height))
			}
		}
		if n < strips.count-1 {
			file[len(file)-1] = markerRestart + byte(n%8)
		}
		if file = file[scan:]; n == 0 {
			file = append(jpegHeader(resolution, across*down), strip.Bytes()[2:]...)
		}
		_, err := w.Write(file)
		return err
	})
}

// flushless spares image/jpeg a buffer of its own.
type flushless struct{ *bytes.Buffer }

func (flushless) Flush() error { return nil }

// jpegHeader returns the start of a file that restarts after every interval blocks.
func jpegHeader(resolution Resolution, interval int) []byte {
	unit, x, y := byte(0), uint32(1), uint32(1)
	if resolution.valid() {
		unit = 1
		x, y = resolution.in(perInch)
	}
	out := append([]byte{0xff, markerStart, 0xff, markerJFIF, 0, 16}, jfifPrefix...)
	out = append(out, 1, 1, unit, byte(x>>8), byte(x), byte(y>>8), byte(y), 0, 0)
	return append(out, 0xff, markerInterval, 0, 4, byte(interval>>8), byte(interval))
}

// jpegStrip is the room for one strip's pixels.
type jpegStrip struct{ rgba, y, cb, cr []byte }

// fill returns rows top to bottom-1 in the form that is quickest to encode.
func (s *jpegStrip) fill(rows Rows, top, bottom int) image.Image {
	bounds := image.Rect(0, top, rows.Width, bottom)
	if rows.Planes == nil || rows.Planes.Rect.Min != (image.Point{}) {
		return s.fillRGBA(rows, bounds)
	}
	planes := rows.Planes.SubImage(bounds).(*image.YCbCr)
	var rgba *image.RGBA
	for y := top; y < bottom && rows.Changed != nil; y += jpegBlock {
		for x := 0; x < rows.Width; x += jpegBlock {
			block := image.Rect(x, y, x+jpegBlock, y+jpegBlock).Intersect(bounds)
			if !rows.Changed(block) {
				continue
			}
			if rgba == nil {
				rgba = s.fillRGBA(rows, bounds)
				s.copyPlanes(planes)
			}
			paintBlock(planes, rgba, block)
		}
	}
	return planes
}

func (s *jpegStrip) fillRGBA(rows Rows, bounds image.Rectangle) *image.RGBA {
	s.rgba = resized(s.rgba, 4*bounds.Dx()*bounds.Dy())
	img := &image.RGBA{Pix: s.rgba, Stride: 4 * bounds.Dx(), Rect: bounds}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		rows.Fill(y, img.Pix[img.PixOffset(0, y):][:img.Stride])
	}
	return img
}

// copyPlanes moves img's pixels to s, where they may be changed.
func (s *jpegStrip) copyPlanes(img *image.YCbCr) {
	last := img.Rect.Max.Sub(image.Pt(1, 1))
	luma, chroma := img.YOffset(last.X, last.Y)+1, img.COffset(last.X, last.Y)+1
	s.y, s.cb, s.cr = append(s.y[:0], img.Y[:luma]...), append(s.cb[:0], img.Cb[:chroma]...), append(s.cr[:0], img.Cr[:chroma]...)
	img.Y, img.Cb, img.Cr = s.y, s.cb, s.cr
}

// paintBlock copies a block from src, giving each chroma sample the mean of its pixels.
func paintBlock(dst *image.YCbCr, src *image.RGBA, block image.Rectangle) {
	step := raster.ChromaStep(dst.SubsampleRatio)
	for top := block.Min.Y; top < block.Max.Y; top += step.Y {
		for left := block.Min.X; left < block.Max.X; left += step.X {
			var blue, red, count int
			for y := top; y < min(top+step.Y, block.Max.Y); y++ {
				for x := left; x < min(left+step.X, block.Max.X); x++ {
					p := src.Pix[src.PixOffset(x, y):]
					luma, cb, cr := color.RGBToYCbCr(p[0], p[1], p[2])
					dst.Y[dst.YOffset(x, y)] = luma
					blue, red, count = blue+int(cb), red+int(cr), count+1
				}
			}
			at := dst.COffset(left, top)
			dst.Cb[at], dst.Cr[at] = uint8((blue+count/2)/count), uint8((red+count/2)/count)
		}
	}
}
