package pdf

import (
	"bytes"
	"compress/zlib"
	"encoding/ascii85"
	"errors"
	"io"
	"regexp"
	"sync"

	"github.com/klippa-app/go-pdfium/requests"
)

var errCorruptContent = errors.New("the drawing on this page is corrupt")

// maxChecked is how much of a page's drawing is unpacked to check it: that of some ten million walls.
const maxChecked = 256 << 20

// These match PDFium's own plain way of writing a file, and no other.
var patterns = sync.OnceValue(func() (p struct{ contents, reference, stream *regexp.Regexp }) {
	p.contents, p.reference = regexp.MustCompile(`/Contents\s*(\d+ 0 R|\[[^\]]*\])`), regexp.MustCompile(`(\d+) 0 R`)
	p.stream = regexp.MustCompile(`\A\s*<<[^>]*/Filter\s*\[?\s*(/ASCII85Decode)?\s*/FlateDecode[^>]*>>\s*stream\r\n`)
	return p
})

// checkContent finds a page whose compressed drawing is corrupt. PDFium draws what it can of one and says nothing,
// so that it would pass for a blank page, or for a maze with fewer walls.
func (d *document) checkContent(index int) error {
	file := d.extract(index)
	for _, contents := range patterns().contents.FindAllSubmatch(file, -1) {
		for _, reference := range patterns().reference.FindAllSubmatch(contents[1], -1) {
			_, object, _ := bytes.Cut(file, []byte("\n"+string(reference[1])+" 0 obj"))
			object, _, _ = bytes.Cut(object, []byte("\r\nendstream"))
			if head := patterns().stream.FindSubmatch(object); head != nil && isCorrupt(object[len(head[0]):], head[1] != nil) {
				return errCorruptContent
			}
		}
	}
	return nil
}

// extract returns a file of one page, decrypted and with no object inside another, or nil if that fails.
func (d *document) extract(index int) []byte {
	copied, err := d.FPDF_CreateNewDocument(&requests.FPDF_CreateNewDocument{})
	if err != nil {
		return nil
	}
	if _, err := d.FPDF_ImportPagesByIndex(&requests.FPDF_ImportPagesByIndex{Source: d.ref, Destination: copied.Document, PageIndices: []int{index}}); err != nil {
		return nil
	}
	saved, err := d.FPDF_SaveAsCopy(&requests.FPDF_SaveAsCopy{Document: copied.Document})
	if err != nil {
		return nil
	}
	return *saved.FileBytes
}

// isCorrupt allows a stream that only lacks its end, as some careless programs write them.
func isCorrupt(stream []byte, inASCII bool) bool {
	var r io.Reader = bytes.NewReader(stream)
	if inASCII {
		digits, _, _ := bytes.Cut(stream, []byte("~"))
		r = ascii85.NewDecoder(bytes.NewReader(digits))
	}
	unpacked, err := zlib.NewReader(r)
	if err == nil {
		_, err = io.Copy(io.Discard, io.LimitReader(unpacked, maxChecked))
	}
	return err != nil && !errors.Is(err, io.ErrUnexpectedEOF)
}
