package codec

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG's colour types.
const (
	pngGrey      = 0
	pngRGB       = 2
	pngPaletted  = 3
	pngGreyAlpha = 4
	pngRGBA      = 6
)

// PNG's row filters.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// chunkFrame is the size of a chunk's length, name and checksum.
const chunkFrame = 12

// pngFile is what the chunks of a PNG say.
type pngFile struct {
	header
	depth, colourType     int
	interlaced            bool
	palette, transparency []byte
	// body runs from the first IDAT chunk to the end of the last.
	body []byte
}

func pngPage(data []byte) (Page, error) {
	file, err := parsePNG(data)
	if err != nil {
		return Page{}, err
	}
	return file.page(func(ctx context.Context) (image.Image, error) {
		if file.interlaced || file.depth == 16 || file.colourType == pngRGB && file.transparency != nil {
			return decodeLossless(ctx, data, png.Decode)
		}
		return file.decode(ctx)
	}), nil
}

func parsePNG(data []byte) (*pngFile, error) {
	if len(data) >= len(pngSignature) && !has(data, 0, pngSignature) {
		return nil, errors.New("its signature was altered, as by a transfer in text mode")
	}
	file := &pngFile{}
	bodyStart := 0
	for at := len(pngSignature); ; {
		if len(data)-at < chunkFrame || int64(binary.BigEndian.Uint32(data[at:])) > int64(len(data)-at-chunkFrame) {
			return nil, io.ErrUnexpectedEOF
		}
		chunk, _ := nextChunk(data[at:])
		content := chunk.content()
		switch name := chunk.name(); {
		case name == "CgBI":
			return nil, &UnsupportedError{Kind: "iOS-optimised PNG", Command: "sips -s format png IN --out OUT.png"}
		case (name == "IHDR") != (at == len(pngSignature)):
			return nil, errors.New("its header is out of place")
		case name == "IDAT": // checked as it is inflated
			if bodyStart == 0 {
				bodyStart = at
			}
			file.body = data[bodyStart : at+len(chunk)]
		case name == "IEND":
			return file, nil
		case name == "IHDR" || name == "PLTE" || name == "tRNS":
			if err := file.readCritical(chunk); err != nil {
				return nil, err
			}
		case name == "pHYs" && len(content) == 9 && content[8] == 1:
			file.resolution = resolutionOf(float64(binary.BigEndian.Uint32(content)), float64(binary.BigEndian.Uint32(content[4:])), perMetre)
		case name == "eXIf":
			file.readExif(content)
		}
		at += len(chunk)
	}
}

// readCritical reads a chunk that the pixels depend on.
func (f *pngFile) readCritical(c chunk) error {
	if err := c.check(); err != nil {
		return err
	}
	content := c.content()
	switch c.name() {
	case "PLTE":
		f.palette = content
		return nil
	case "tRNS":
		f.transparency = content
		return nil
	}
	if len(content) != 13 || content[10] != 0 || content[11] != 0 || content[12] > 1 {
		return errors.New("its header is invalid")
	}
	width, height := binary.BigEndian.Uint32(content), binary.BigEndian.Uint32(content[4:])
	f.size = image.Pt(int(min(width, math.MaxInt32)), int(min(height, math.MaxInt32)))
	f.depth, f.colourType, f.interlaced = int(content[8]), int(content[9]), content[12] == 1
	packed := f.depth == 1 || f.depth == 2 || f.depth == 4
	allowed := f.depth == 8 || packed && f.channels() == 1 || f.depth == 16 && f.colourType != pngPaletted
	if f.channels() == 0 || !allowed {
		return fmt.Errorf("there is no colour type %d of depth %d", f.colourType, f.depth)
	}
	return nil
}

// channels returns how many samples a pixel has, or 0 for a colour type that does not exist.
func (f *pngFile) channels() int {
	switch f.colourType {
	case pngGrey, pngPaletted:
		return 1
	case pngGreyAlpha:
		return 2
	case pngRGB:
		return 3
	case pngRGBA:
		return 4
	}
	return 0
}

// colours returns the palette of a picture with one sample a pixel.
func (f *pngFile) colours() (color.Palette, error) {
	if f.colourType == pngGrey {
		palette := greys(f.depth)
		if len(f.transparency) == 2 && int(f.transparency[1]) < len(palette) {
			level := palette[f.transparency[1]].(color.Gray).Y
			palette[f.transparency[1]] = color.NRGBA{R: level, G: level, B: level}
		}
		return palette, nil
	}
	if len(f.palette) == 0 || len(f.palette)%3 != 0 {
		return nil, errors.New("its palette is missing or invalid")
	}
	palette := make(color.Palette, min(max(len(f.palette)/3, len(f.transparency)), 1<<f.depth))
	for i := range palette {
		c := color.NRGBA{A: 0xff}
		if 3*i < len(f.palette) {
			c.R, c.G, c.B = f.palette[3*i], f.palette[3*i+1], f.palette[3*i+2]
		}
		if i < len(f.transparency) {
			c.A = f.transparency[i]
		}
		palette[i] = c
	}
	return palette, nil
}

// chunk is a whole PNG chunk, from its length to its checksum.
type chunk []byte

// nextChunk splits off the chunk that data starts with, which must be whole.
func nextChunk(data []byte) (_ chunk, rest []byte) {
	end := chunkFrame + int(binary.BigEndian.Uint32(data))
	return data[:end], data[end:]
}

func (c chunk) name() string    { return string(c[4:8]) }
func (c chunk) content() []byte { return c[8 : len(c)-4] }

func (c chunk) check() error {
	if crc32.ChecksumIEEE(c[4:len(c)-4]) != binary.BigEndian.Uint32(c[len(c)-4:]) {
		return errors.New("a checksum does not match")
	}
	return nil
}

// appendChunk frames content as a chunk.
func appendChunk(dst []byte, name string, content []byte) []byte {
	dst = binary.BigEndian.AppendUint32(dst, uint32(len(content)))
	start := len(dst)
	dst = append(append(dst, name...), content...)
	return binary.BigEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}
