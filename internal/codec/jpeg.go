package codec

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"iter"
)

// The JPEG markers that are read or written. Each follows a byte 0xff.
const (
	markerBaseline   = 0xc0
	markerLossless   = 0xc3
	markerHuffman    = 0xc4
	markerArithmetic = 0xc9 // and the next, if progressive
	markerRestart    = 0xd0 // the first of eight
	markerStart      = 0xd8
	markerEnd        = 0xd9
	markerScan       = 0xda
	markerInterval   = 0xdd
	markerJFIF       = 0xe0
	markerExif       = 0xe1
)

const (
	jfifPrefix = "JFIF\x00"
	// maxJPEGRatio is the most pixels that a byte can stand for: a block of 8×8 takes at least one bit.
	maxJPEGRatio = 8 * 8 * 8
)

func jpegPage(data []byte) (Page, error) {
	var h header
	var exif []byte
	scan, hasTables := len(data), false
	for s := range segments(data) {
		switch content := data[s.start:s.end]; {
		case s.marker == markerJFIF && has(content, 0, jfifPrefix) && len(content) >= 12:
			if unit, ok := map[byte]float64{1: perInch, 2: perCentimetre}[content[7]]; ok {
				h.resolution = resolutionOf(float64(binary.BigEndian.Uint16(content[8:])), float64(binary.BigEndian.Uint16(content[10:])), unit)
			}
		case s.marker == markerExif && has(content, 0, exifPrefix) && exif == nil:
			exif = content
		case s.marker == markerLossless:
			return Page{}, variant("lossless JPEG")
		case s.marker == markerArithmetic || s.marker == markerArithmetic+1:
			return Page{}, variant("arithmetic-coded JPEG")
		case s.marker == markerHuffman:
			hasTables = true
		case s.marker == markerScan && !hasTables:
			return Page{}, variant("webcam (Motion) JPEG")
		case s.marker == markerScan:
			scan = s.end
		}
	}
	h.readExif(exif)
	explain := func(err error) error {
		if !bytes.Contains(data[scan:], []byte{0xff, markerEnd}) {
			return io.ErrUnexpectedEOF
		}
		if feature, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
			return variant(fmt.Sprintf("JPEG (unusual %s)", string(feature)))
		}
		return err
	}
	if err := h.readSize(data, jpeg.DecodeConfig); err != nil {
		return Page{}, explain(err)
	}
	return h.page(func(ctx context.Context) (image.Image, error) {
		if int64(h.size.X)*int64(h.size.Y) > maxJPEGRatio*int64(len(data)-scan) {
			return nil, explain(errTooFewPixels)
		}
		img, err := jpeg.Decode(newStoppable(ctx, data))
		if err != nil {
			return nil, explain(err)
		}
		return img, nil
	}), nil
}

// segment is a JPEG marker and where its content lies.
type segment struct {
	marker     byte
	start, end int
}

// segments yields the whole segments of a JPEG, up to and with the header of its first scan.
func segments(data []byte) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for at := 2; at+4 <= len(data); {
			marker := data[at+1]
			if data[at] != 0xff || marker == 0xff || marker == 0 || marker >= markerRestart && marker <= markerEnd {
				at++ // padding, or a marker without content
				continue
			}
			s := segment{marker, at + 4, at + 2 + int(binary.BigEndian.Uint16(data[at+2:]))}
			if s.end < s.start || s.end > len(data) || !yield(s) || marker == markerScan {
				return
			}
			at = s.end
		}
	}
}
