package heif

import (
	"image"
	"io"
	"iter"
	"math"
	"strings"

	"github.com/mazesolve/mazesolve/internal/codec"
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

// header is what a file's boxes say of its primary picture. The libraries' DecodeConfig will not do:
// it compiles the decoder first, and libheif's sees only the first 32 KiB, which need not hold these boxes.
type header struct {
	stored image.Point
	crop   image.Rectangle
	// After cropping, the picture is turned anticlockwise and then mirrored.
	quarterTurns int
	mirror       mirror
	turned       bool // whether the boxes say which way is up
	videoLevels  bool
	hasAlpha     bool
	exif         []byte
	boxes        []byte // the file, without what follows its last whole box
	cutOff       bool   // whether anything does
}

type mirror int

const (
	unmirrored mirror = iota
	topToBottom
	leftToRight
)

// orientation returns Exif's number for the turns and the mirror, or 0 if the boxes give neither.
func (h header) orientation() int {
	if !h.turned {
		return 0
	}
	return [4][3]int{{1, 4, 2}, {8, 5, 7}, {3, 2, 4}, {6, 7, 5}}[h.quarterTurns][h.mirror]
}

func readHeader(data []byte, format codec.Format) (header, error) {
	file, whole := cursor{rest: data}, 0
	for range file.boxes() {
		whole = len(data) - len(file.rest)
	}
	meta, ok := (&cursor{rest: data}).children()["meta"]
	switch {
	case !ok && file.short:
		return header{}, io.ErrUnexpectedEOF
	case !ok:
		return header{}, unread("animated", format)
	}
	meta.versionAndFlags()
	boxes := meta.children()
	pitm, iprp := boxes["pitm"], boxes["iprp"]
	version, _ := pitm.versionAndFlags()
	h := header{boxes: data[:whole], cutOff: file.short}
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
		h.stored = image.Pt(side(c.number(4)), side(c.number(4)))
		h.crop = image.Rectangle{Max: h.stored}
	case "clap": // a size, and how far its middle is from the picture's
		ratio := func() float64 { return float64(int32(c.number(4))) / float64(max(c.number(4), 1)) }
		size := image.Pt(int(math.Round(ratio())), int(math.Round(ratio())))
		corner := image.Pt(int(ratio()+float64(h.stored.X-size.X)/2), int(ratio()+float64(h.stored.Y-size.Y)/2))
		h.crop = h.crop.Intersect(image.Rectangle{corner, corner.Add(size)})
	case "irot":
		h.turned, h.quarterTurns = true, int(c.number(1)%4)
	case "imir":
		h.turned, h.mirror = true, topToBottom+mirror(c.number(1)%2)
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
