package codec

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
)

// writeTIFF writes deflated strips. Unlike x/image/tiff it works on all cores, needs no copy of the
// picture, keeps the resolution, and allows sides of over 65,535 pixels.
func writeTIFF(ctx context.Context, w io.Writer, rows Rows, resolution Resolution) error {
	switch {
	case rows.Palette == nil:
	case !rows.opaquePalette(): // a TIFF palette has no alpha
		rows = rows.unpaletted()
	case rows.Depth == 2 || rows.Depth == 4: // which not every program reads
		rows = rows.deepened(8)
	}
	strips := newStrips(rows)
	// The header points past the strips, so nothing can be written until their size is known.
	file := []byte("II*\x00\x00\x00\x00\x00")
	var offsets, sizes []uint32
	err := inStrips(ctx, strips.count, func(n int) (deflated, error) {
		d := deflaters.Get().(*deflater)
		defer deflaters.Put(d)
		top, bottom := strips.rows(n)
		d.predict(rows, top, bottom)
		return d.compress(rows, true, true)
	}, func(_ int, strip deflated) error {
		defer release(strip.Buffer)
		offsets, sizes = append(offsets, uint32(len(file))), append(sizes, uint32(strip.Len()+4))
		file = binary.BigEndian.AppendUint32(append(file, strip.Bytes()...), strip.sum.value())
		return nil
	})
	if err != nil {
		return err
	}
	tags := tiffTags(rows, resolution)
	tags[tagRowsPerStrip] = field{typeLong, []uint32{uint32(strips.each)}}
	tags[tagStripOffsets] = field{typeLong, offsets}
	tags[tagStripByteCounts] = field{typeLong, sizes}
	if file = appendDirectory(file, tags); int64(len(file)) > math.MaxUint32 {
		return errors.New("the picture is too large for a TIFF file, which holds 4 GiB")
	}
	_, err = w.Write(file)
	return err
}

// predict fills d.raw with rows top to bottom-1, a colour pixel as its difference from the one to its left.
func (d *deflater) predict(rows Rows, top, bottom int) {
	size := rows.storedSize()
	row, _ := d.start((bottom-top)*size, size)
	for y := top; y < bottom; y++ {
		rows.stored(y, row, &d.rgba)
		out := d.raw[(y-top)*size:][:size]
		copy(out, row)
		if rows.Palette == nil {
			pixel := size / rows.Width
			subtractBytes(out[pixel:], row[pixel:], row)
		}
	}
	d.sum = adlerOf(d.raw)
}

// field is a tag's type and values. A rational takes two values.
type field struct {
	kind   uint16
	values []uint32
}

func shorts(values ...uint32) field { return field{typeShort, values} }

func tiffTags(rows Rows, resolution Resolution) map[uint16]field {
	const hundredths, differenced = 100, 2
	unit := uint32(tiffInch)
	if !resolution.valid() {
		unit, resolution = tiffNoUnit, Resolution{72, 72} // square pixels, and a usual size where the unit is ignored
	}
	x, y := resolution.in(hundredths)
	tags := map[uint16]field{
		tagWidth:          {typeLong, []uint32{uint32(rows.Width)}},
		tagHeight:         {typeLong, []uint32{uint32(rows.Height)}},
		tagCompression:    shorts(tiffDeflate),
		tagXResolution:    {typeRational, []uint32{x, hundredths}},
		tagYResolution:    {typeRational, []uint32{y, hundredths}},
		tagResolutionUnit: shorts(unit),
	}
	if rows.Palette != nil {
		entries := 1 << rows.Depth
		levels := make([]uint32, 3*entries)
		for i, c := range rows.colours() {
			levels[i], levels[entries+i], levels[2*entries+i], _ = c.RGBA()
		}
		tags[tagPhotometric], tags[tagBitsPerSample], tags[tagColourMap] = shorts(tiffPaletted), shorts(uint32(rows.Depth)), shorts(levels...)
		return tags
	}
	samples := rows.storedSize() / rows.Width
	tags[tagPhotometric], tags[tagPredictor] = shorts(tiffRGB), shorts(differenced)
	tags[tagSamplesPerPixel], tags[tagBitsPerSample] = shorts(uint32(samples)), shorts(slices.Repeat([]uint32{8}, samples)...)
	if !rows.Opaque {
		tags[tagExtraSamples] = shorts(tiffStraightAlpha)
	}
	return tags
}

// appendDirectory adds the only directory of a little-endian file, and points the header at it.
func appendDirectory(file []byte, tags map[uint16]field) []byte {
	order := binary.LittleEndian
	file = append(file, make([]byte, len(file)%2)...) // offsets are even
	entries := order.AppendUint16(nil, uint16(len(tags)))
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		f := tags[tag]
		var value []byte
		for _, v := range f.values {
			if f.kind == typeShort {
				value = order.AppendUint16(value, uint16(v))
			} else {
				value = order.AppendUint32(value, v)
			}
		}
		count := len(f.values)
		if f.kind == typeRational {
			count /= 2
		}
		if len(value) > 4 { // too long for the entry, which points at it instead
			file, value = append(file, value...), order.AppendUint32(nil, uint32(len(file)))
		}
		entries = order.AppendUint32(order.AppendUint16(order.AppendUint16(entries, tag), f.kind), uint32(count))
		entries = append(entries, append(value, 0, 0)[:4]...)
	}
	order.PutUint32(file[4:], uint32(len(file)))
	return order.AppendUint32(append(file, entries...), 0)
}
