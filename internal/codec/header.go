package codec

import (
	"bytes"
	"context"
	"image"
	"io"
	"math"
)

// Resolution is a print resolution in pixels per inch. The zero value means that there is none.
type Resolution struct{ X, Y float64 }

// The units that files count pixels in, as inches.
const (
	perInch       = 1
	perCentimetre = 1 / 2.54
	perMetre      = 100 / 2.54
)

// resolutionOf converts pixels per unit. It gives none for values that no printer could mean.
func resolutionOf(x, y, unit float64) Resolution {
	convert := func(v float64) float64 {
		// 300 to the inch is stored as 11811 to the metre, which should not come back as 299.9994.
		if whole := math.Round(v / unit); unit == perMetre && math.Abs(whole*unit-v) < 1 {
			return whole
		}
		return v / unit
	}
	if r := (Resolution{convert(x), convert(y)}); r.valid() {
		return r
	}
	return Resolution{}
}

// valid reports whether every output format can hold r.
func (r Resolution) valid() bool { return min(r.X, r.Y) >= 1 && max(r.X, r.Y) <= math.MaxUint16 }

// in returns r as whole pixels per unit.
func (r Resolution) in(unit float64) (x, y uint32) {
	return uint32(math.Round(r.X * unit)), uint32(math.Round(r.Y * unit))
}

// header describes a picture as it is stored, before it is turned upright.
type header struct {
	size        image.Point
	resolution  Resolution
	orientation orientation
}

// page returns the upright page whose stored pixels come from decode.
func (h header) page(decode func(context.Context) (image.Image, error)) Page {
	page := Page{Size: h.size, Resolution: h.resolution, Decode: func(ctx context.Context) (image.Image, error) {
		img, err := decode(ctx)
		if err != nil {
			return nil, err
		}
		return h.orientation.apply(img), nil
	}}
	if h.orientation.transposes() {
		page.Size, page.Resolution = image.Pt(h.size.Y, h.size.X), Resolution{h.resolution.Y, h.resolution.X}
	}
	return page
}

// readSize takes the size from a library's DecodeConfig.
func (h *header) readSize(data []byte, decodeConfig func(io.Reader) (image.Config, error)) error {
	config, err := decodeConfig(bytes.NewReader(data))
	h.size = image.Pt(config.Width, config.Height)
	return err
}

// readExif takes the orientation from Exif data, and the resolution if the file gives none of its own.
// Faulty Exif data is no reason to refuse a picture, and is passed over.
func (h *header) readExif(exif []byte) {
	exif = bytes.TrimPrefix(exif, []byte(exifPrefix))
	if dir, ok := firstDirectory(exif); ok {
		h.readTags(dir)
	}
}

const exifPrefix = "Exif\x00\x00"

func (h *header) readTags(dir directory) {
	h.orientation = orientation(dir.number(tagOrientation, 1))
	unit, ok := map[float64]float64{tiffInch: perInch, tiffCentimetre: perCentimetre}[dir.number(tagResolutionUnit, tiffInch)]
	if ok && h.resolution == (Resolution{}) {
		h.resolution = resolutionOf(dir.number(tagXResolution, 0), dir.number(tagYResolution, 0), unit)
	}
}

// stoppable is a reader that fails once its context is cancelled, which stops a library's decoder.
type stoppable struct {
	ctx  context.Context
	data *bytes.Reader
}

func newStoppable(ctx context.Context, data []byte) stoppable {
	return stoppable{ctx, bytes.NewReader(data)}
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.data.Read(p)
}

// decodeLossless runs a library's decoder, and packs the picture if it has few colours.
func decodeLossless(ctx context.Context, data []byte, decode func(io.Reader) (image.Image, error)) (image.Image, error) {
	img, err := decode(newStoppable(ctx, data))
	if err != nil {
		return nil, err
	}
	return Compact(ctx, img)
}

// ExifPage returns a page with the resolution in its Exif data. stored is an Exif orientation, or 0 to take that too.
func ExifPage(size image.Point, exif []byte, stored int, decode func(context.Context) (image.Image, error)) Page {
	h := header{size: size}
	if h.readExif(exif); stored != 0 {
		h.orientation = orientation(stored)
	}
	return h.page(decode)
}
