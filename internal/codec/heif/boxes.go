package heic

import (
	"errors"
	"image"
	"io"
	"iter"
	"strings"
)

// cursor reads big-endian fields. Past the end it gives zeros, and is then short.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) bytes(n uint64) []byte {
	if n > uint64(len(c.rest)) {
		c.rest, c.short = nil, true
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) number(size uint64) (n uint64) {
	for _, b := range c.bytes(size) {
		n = n<<8 | uint64(b)
	}
	return n
}

// wide reads a field of two bytes, or of four if a box's version says so.
func (c *cursor) wide(four bool) uint64 {
	if four {
		return c.number(4)
	}
	return c.number(2)
}

func (c *cursor) versionAndFlags() (version, flags uint64) { return c.number(1), c.number(3) }

// boxes yields the name and content of each whole box that is left.
func (c *cursor) boxes() iter.Seq2[string, *cursor] {
	return func(yield func(string, *cursor) bool) {
		for len(c.rest) > 0 {
			size, name, header := c.number(4), string(c.bytes(4)), uint64(8)
			switch size {
			case 0: // to the end of the file
				size = header + uint64(len(c.rest))
			case 1:
				size, header = c.number(8), 16
			}
			content := c.bytes(size - header)
			if c.short || !yield(name, &cursor{rest: content}) {
				return
			}
		}
	}
}

// children returns the boxes that are left, by name.
func (c *cursor) children() map[string]cursor {
	byName := map[string]cursor{}
	for name, content := range c.boxes() {
		byName[name] = *content
	}
	return byName
}

// header is what a file's boxes say of its primary picture. The library's DecodeConfig will not do:
// it compiles the decoder first, and sees only the first 32 KiB, which need not hold these boxes.
type header struct {
	size        image.Point // after cropping and turning
	turned      bool        // whether the boxes say which way is up
	videoLevels bool
	hasAlpha    bool
	exif        []byte
	cutOff      bool
}

func readHeader(data []byte) (header, error) {
	file := cursor{rest: data}
	meta, ok := file.children()["meta"]
	switch {
	case !ok && file.short:
		return header{}, io.ErrUnexpectedEOF
	case !ok:
		return header{}, errors.New("it holds no still picture")
	}
	meta.versionAndFlags()
	boxes := meta.children()
	pitm, iprp := boxes["pitm"], boxes["iprp"]
	version, _ := pitm.versionAndFlags()
	h := header{cutOff: file.short}
	h.readProperties(iprp.children(), pitm.wide(version > 0))
	if id, ok := findExif(boxes["iinf"]); ok {
		exif := cursor{rest: itemData(boxes["iloc"], id, data)}
		exif.bytes(exif.number(4))
		h.exif = exif.rest
	}
	return h, nil
}

func (h *header) readProperties(boxes map[string]cursor, primary uint64) {
	type property struct {
		name    string
		content cursor
	}
	properties := []property{{}} // counted from 1
	ipco, ipma := boxes["ipco"], boxes["ipma"]
	for name, content := range ipco.boxes() {
		properties = append(properties, property{name, *content})
		if name == "auxC" {
			content.versionAndFlags()
			h.hasAlpha = h.hasAlpha || isAlpha(content.rest)
		}
	}
	version, flags := ipma.versionAndFlags()
	size := 1 + flags&1
	for items := ipma.number(4); items > 0 && !ipma.short; items-- {
		id := ipma.wide(version > 0)
		for range ipma.number(1) {
			index := ipma.number(size) &^ (1 << (8*size - 1)) // the top bit says "essential"
			if id == primary && index < uint64(len(properties)) {
				h.readProperty(properties[index].name, properties[index].content)
			}
		}
	}
}

func (h *header) readProperty(name string, c cursor) {
	side := func(n uint64) int { return int(min(n, 1<<31-1)) }
	switch name {
	case "ispe":
		c.versionAndFlags()
		h.size = image.Pt(side(c.number(4)), side(c.number(4)))
	case "clap":
		ratio := func() int { n, d := c.number(4), max(c.number(4), 1); return side((n + d/2) / d) }
		h.size = image.Pt(min(h.size.X, ratio()), min(h.size.Y, ratio()))
	case "irot":
		if h.turned = true; c.number(1)%2 == 1 { // in quarter turns
			h.size.X, h.size.Y = h.size.Y, h.size.X
		}
	case "imir":
		h.turned = true
	case "colr":
		if string(c.bytes(4)) == "nclx" {
			c.bytes(6) // primaries, transfer and matrix
			h.videoLevels = c.number(1)&0x80 == 0
		}
	}
}

func isAlpha(kind []byte) bool {
	urn, _, _ := strings.Cut(string(kind), "\x00")
	return urn == "urn:mpeg:hevc:2015:auxid:1" || urn == "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"
}

// findExif returns the number of the first item of Exif data.
func findExif(iinf cursor) (id uint64, ok bool) {
	version, _ := iinf.versionAndFlags()
	iinf.wide(version > 0) // how many follow
	for _, infe := range iinf.boxes() {
		version, _ := infe.versionAndFlags()
		id := infe.wide(version > 2)
		infe.bytes(2) // protection
		if string(infe.bytes(4)) == "Exif" {
			return id, true
		}
	}
	return 0, false
}

// itemData returns the first extent of an item that is stored in the file's body, or nil.
func itemData(iloc cursor, wanted uint64, data []byte) []byte {
	version, _ := iloc.versionAndFlags()
	sizes := iloc.number(2)
	offsetSize, lengthSize, baseSize, indexSize := sizes>>12, sizes>>8&15, sizes>>4&15, sizes&15
	if version == 0 {
		indexSize = 0
	}
	for items := iloc.wide(version > 1); items > 0 && !iloc.short; items-- {
		id, inBody := iloc.wide(version > 1), true
		if version > 0 {
			inBody = iloc.number(2)&15 == 0
		}
		iloc.bytes(2) // which file
		base := iloc.number(baseSize)
		extents := cursor{rest: iloc.bytes(iloc.number(2) * (indexSize + offsetSize + lengthSize))}
		if id == wanted && inBody {
			extents.bytes(indexSize)
			file := cursor{rest: data}
			file.bytes(base + extents.number(offsetSize))
			return file.bytes(extents.number(lengthSize))
		}
	}
	return nil
}
