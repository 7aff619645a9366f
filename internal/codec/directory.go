package codec

import (
	"encoding/binary"
	"math"
	"slices"
)

// The TIFF tags that are read or written. Exif data is a TIFF file without pixels.
const (
	tagSubfileType     = 254
	tagWidth           = 256
	tagHeight          = 257
	tagBitsPerSample   = 258
	tagCompression     = 259
	tagPhotometric     = 262
	tagFillOrder       = 266
	tagStripOffsets    = 273
	tagOrientation     = 274
	tagSamplesPerPixel = 277
	tagRowsPerStrip    = 278
	tagStripByteCounts = 279
	tagXResolution     = 282
	tagYResolution     = 283
	tagPlanar          = 284
	tagT4Options       = 292
	tagResolutionUnit  = 296
	tagPredictor       = 317
	tagColourMap       = 320
	tagTileWidth       = 322
	tagSubDirectories  = 330
	tagExtraSamples    = 338
	tagOldJPEGOffset   = 513
)

// The types of a tag's values.
const (
	typeShort    = 3
	typeLong     = 4
	typeRational = 5
)

// The values of tagResolutionUnit.
const (
	tiffNoUnit     = 1
	tiffInch       = 2
	tiffCentimetre = 3
)

const (
	tiffHeaderSize = 8
	entrySize      = 12
)

// directory is one table of tags in a TIFF file.
type directory struct {
	file    []byte
	order   binary.ByteOrder
	offset  uint32
	entries []byte
	next    uint32 // the offset of the next directory, or 0
}

func firstDirectory(file []byte) (_ directory, ok bool) {
	dir := directory{file: file, order: binary.LittleEndian}
	if len(file) < tiffHeaderSize || !has(file, 0, "II", "MM") {
		return dir, false
	}
	if file[0] == 'M' {
		dir.order = binary.BigEndian
	}
	return dir.at(dir.order.Uint32(file[4:]))
}

// at returns another directory of the same file, and whether its entries lie inside the file.
func (d directory) at(offset uint32) (_ directory, ok bool) {
	dir := directory{file: d.file, order: d.order, offset: offset}
	count, ok := d.bytes(offset, 2)
	if !ok {
		return dir, false
	}
	size := entrySize * uint32(d.order.Uint16(count))
	if dir.entries, ok = d.bytes(offset+2, size); !ok {
		return dir, false
	}
	if next, ok := d.bytes(offset+2+size, 4); ok {
		dir.next = d.order.Uint32(next)
	}
	return dir, true
}

func (d directory) bytes(offset, size uint32) (_ []byte, ok bool) {
	if int64(offset)+int64(size) > int64(len(d.file)) {
		return nil, false
	}
	return d.file[offset:][:size], true
}

// entry returns a tag's entry, or nil: the tag, its type, a count, and the values or their offset.
func (d directory) entry(tag uint16) []byte {
	for entry := range slices.Chunk(d.entries, entrySize) {
		if d.order.Uint16(entry) == tag {
			return entry
		}
	}
	return nil
}

// numbers returns the whole numbers that a tag holds.
func (d directory) numbers(tag uint16) []uint32 {
	entry := d.entry(tag)
	if entry == nil {
		return nil
	}
	size := map[uint16]int{typeShort: 2, typeLong: 4}[d.order.Uint16(entry[2:])]
	values, length := entry[8:], int64(size)*int64(d.order.Uint32(entry[4:]))
	if length > int64(len(values)) {
		values = d.file[min(int64(d.order.Uint32(values)), int64(len(d.file))):]
	}
	if length == 0 || length > int64(len(values)) {
		return nil
	}
	var numbers []uint32
	for value := range slices.Chunk(values[:length], size) {
		if size == 2 {
			numbers = append(numbers, uint32(d.order.Uint16(value)))
		} else {
			numbers = append(numbers, d.order.Uint32(value))
		}
	}
	return numbers
}

// number returns the first value of a tag that has one, or otherwise.
func (d directory) number(tag uint16, otherwise float64) float64 {
	if numbers := d.numbers(tag); numbers != nil {
		return float64(numbers[0])
	}
	if entry := d.entry(tag); entry != nil && d.order.Uint16(entry[2:]) == typeRational {
		if ratio, ok := d.bytes(d.order.Uint32(entry[8:]), 8); ok && d.order.Uint32(ratio[4:]) != 0 {
			return float64(d.order.Uint32(ratio)) / float64(d.order.Uint32(ratio[4:]))
		}
	}
	return otherwise
}

// whole is number for a count or a set of flags.
func (d directory) whole(tag uint16, otherwise int) int {
	return int(min(d.number(tag, float64(otherwise)), math.MaxInt32))
}

// with returns a copy of d in which the given tags, where it has them, hold other numbers.
func (d directory) with(numbers map[uint16]uint32) directory {
	d.entries = slices.Clone(d.entries)
	for tag, number := range numbers {
		if entry := d.entry(tag); entry != nil {
			d.order.PutUint16(entry[2:], typeLong)
			d.order.PutUint32(entry[4:], 1)
			d.order.PutUint32(entry[8:], number)
		}
	}
	return d
}
