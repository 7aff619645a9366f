package textmaze

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"
)

// sheet is a maze of any format as rows of symbols, a byte a cell. ASCII characters stand for themselves,
// and the others are numbered from 128 as they are met.
type sheet struct {
	opts       Options
	format     Format
	rows       []row
	width      int
	others     []rune    // the characters past ASCII
	present    [256]bool // the symbols in use
	source     []line    // the lines that the rows came from, for error messages
	pitch      int       // characters from one cell to the next, when written back
	headed     bool      // whether there was a size header
	breakWalls int       // from the header
	drawing    *drawing
}

// row is a row of cells, which may be short of the sheet's width, and the line on which it starts.
type row struct {
	cells []byte
	line  line
}

// symbol returns the symbol of a character, or 0 if the sheet has none for it.
func (s *sheet) symbol(r rune) byte {
	if uint32(r) < utf8.RuneSelf {
		return byte(r)
	}
	if i := slices.Index(s.others, r); i >= 0 {
		return byte(utf8.RuneSelf + i)
	}
	return 0
}

func (s *sheet) character(symbol byte) rune {
	if symbol < utf8.RuneSelf {
		return rune(symbol)
	}
	return s.others[symbol-utf8.RuneSelf]
}

func (s *sheet) has(r rune) bool { return s.present[s.symbol(r)] }

// symbols returns the symbols for bytes from to to of a line. For ASCII they are the line's own bytes.
func (s *sheet) symbols(l line, from, to int) ([]byte, error) {
	text := l.text[from:to]
	if isASCII(text) {
		return text, nil
	}
	cells := make([]byte, 0, utf8.RuneCount(text))
	for offset, r := range string(text) {
		switch {
		case r == utf8.RuneError:
			return nil, l.errorAt(from+offset, "the text is not UTF-8")
		case r == '\u00a0': // pasted from a web page
			r = ' '
		case s.symbol(r) != 0:
		case len(s.others) == 256-utf8.RuneSelf:
			return nil, l.errorAt(from+offset, "too many different characters for a maze")
		default:
			s.others = append(s.others, r)
		}
		cells = append(cells, s.symbol(r))
	}
	return cells, nil
}

func isASCII(text []byte) bool {
	var union uint64
	for ; len(text) >= 8; text = text[8:] {
		union |= binary.LittleEndian.Uint64(text)
	}
	for _, b := range text {
		union |= uint64(b)
	}
	return union&0x8080808080808080 == 0
}

func (s *sheet) addRow(cells []byte, l line) error {
	s.rows = append(s.rows, row{cells, l})
	s.width = max(s.width, len(cells))
	if len(s.rows) > MaxRows {
		return errTooManyRows
	}
	return s.checkArea()
}

func (s *sheet) checkArea() error {
	if int64(s.width)*int64(len(s.rows)) > MaxBytes {
		return fmt.Errorf("%w: the limit is %d cells", ErrTooLarge, MaxBytes)
	}
	return nil
}

// survey notes the symbols in use, and settles the format if the parser has not.
func (s *sheet) survey() error {
	if s.width == 0 {
		return fmt.Errorf("%w: there are no cells", ErrNoMaze)
	}
	for _, r := range s.rows {
		for _, symbol := range r.cells {
			s.present[symbol] = true
		}
	}
	if s.format != "" {
		return nil
	}
	s.format = Characters
	if first := s.rows[0].cells; 2*(bytes.Count(first, []byte("0"))+bytes.Count(first, []byte("1"))) > len(first) ||
		(s.has('0') || s.has('1')) && !s.has('#') && !s.has('.') {
		s.format = Digits
	}
	if s.format == Digits || s.pitch > 1 && !s.padsWithFloor() {
		return s.checkWidths(len(s.rows[0].cells), "the first row has")
	}
	return nil
}

// checkWidths reports the first row that is not as wide as something says it should be.
func (s *sheet) checkWidths(width int, says string) error {
	for _, r := range s.rows {
		if len(r.cells) != width {
			at := len(r.line.text)
			if s.pitch == 1 && len(r.cells) == at { // a cell a byte, so the first cell too many can be pointed at
				at = min(width, at)
			}
			return r.line.errorAt(at, "this row has %d cells, but %s %d", len(r.cells), says, width)
		}
	}
	return nil
}

// find returns the cells that hold a character, in reading order.
func (s *sheet) find(character rune) []image.Point {
	var found []image.Point
	symbol := s.symbol(character)
	for y, r := range s.rows {
		for x := 0; ; x++ {
			skipped := bytes.IndexByte(r.cells[x:], symbol)
			if skipped < 0 {
				break
			}
			x += skipped
			found = append(found, image.Pt(x, y))
		}
	}
	return found
}

func (s *sheet) count(character rune) (n int) {
	symbol := []byte{s.symbol(character)}
	for _, r := range s.rows {
		n += bytes.Count(r.cells, symbol)
	}
	return n
}

func (s *sheet) occursOnce(character rune) bool { return s.count(character) == 1 }

// at returns a cell's symbol, which is 0 past the end of a short row.
func (s *sheet) at(cell image.Point) byte {
	if cells := s.rows[cell.Y].cells; cell.X < len(cells) {
		return cells[cell.X]
	}
	return 0
}

func (s *sheet) text() []string {
	rows, width := s.rows, s.width
	if s.drawing != nil {
		rows, width = s.drawing.rows, s.drawing.width
	}
	lines := make([]string, len(rows))
	for y, r := range rows {
		var text strings.Builder
		text.Grow(width * s.pitch)
		for x := range width {
			if x > 0 && s.pitch > 1 {
				text.WriteByte(' ')
			}
			if x < len(r.cells) {
				text.WriteRune(s.character(r.cells[x]))
			} else {
				text.WriteByte(' ')
			}
		}
		lines[y] = text.String()
	}
	return lines
}

func (s *sheet) locate(cell image.Point) image.Point {
	d := s.drawing
	if d == nil {
		return image.Pt(cell.X*s.pitch, cell.Y)
	}
	x, marked := d.markers[cell]
	if !marked {
		x = middle(d.posts.columns, cell.X)
	}
	return image.Pt(x, middle(d.posts.rows, cell.Y))
}
