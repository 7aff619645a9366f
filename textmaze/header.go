package textmaze

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/solve"
)

// longestHeader is the most bytes that a size header is taken to have.
const longestHeader = 80

// header is a first line that could give the size: "N", "N M" or "N M K".
type header struct {
	line                      line
	fields                    []string
	rows, columns, breakWalls int
}

func parseHeader(l line) (header, bool) {
	text := bytes.Trim(l.text, " \t,;")
	if len(text) > longestHeader {
		return header{}, false
	}
	h := header{line: l, fields: strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(" \t,;x×\"", r) })}
	if len(h.fields) == 0 || len(h.fields) > 3 {
		return header{}, false
	}
	var numbers [3]int
	for i, field := range h.fields {
		n, err := strconv.ParseUint(field, 10, 31)
		if err != nil || field[0] == '0' && i < 2 {
			return header{}, false
		}
		numbers[i] = int(n)
	}
	h.rows, h.columns, h.breakWalls = numbers[0], numbers[1], numbers[2]
	if len(h.fields) == 1 {
		h.columns = h.rows
	}
	return h, true
}

// fits reports whether the header gives this size, in either order.
func (h *header) fits(rows, columns int) bool {
	return h.rows == rows && h.columns == columns || h.rows == columns && h.columns == rows
}

// couldBeRow reports whether the header's numbers are all cells that a digit grid may hold.
func (h *header) couldBeRow(opts Options) bool {
	return !slices.ContainsFunc(h.fields, func(field string) bool {
		return len(h.fields) > 1 && len(field) > 1 || strings.ContainsFunc(field, func(r rune) bool { return r > '1' && !opts.names(r) })
	})
}

// parseUnderHeader reads lines of which the first may be a header. It is one if the rest has its size.
func (s *sheet) parseUnderHeader(h header, lines []line) error {
	body := s.skipTitle(lines[1:])
	if len(body) == 0 {
		body = lines[1:]
	}
	err := s.parseRows(body, &h)
	if err == nil {
		err = s.checkSize(h)
	}
	loneOne := len(h.fields) == 1 && h.rows == 1 // above one cell, that is the top of a column
	writtenAlike := len(h.fields) == 1 || s.pitch > 1
	if h.couldBeRow(s.opts) && (loneOne || err != nil && writtenAlike) {
		*s = sheet{opts: s.opts, pitch: 1}
		return s.parseRows(lines, nil)
	}
	if err != nil {
		return err
	}
	if h.breakWalls > solve.MaxBreakWalls && s.opts.BreakWalls == nil {
		return h.line.errorAt(bytes.LastIndex(h.line.text, []byte(h.fields[2])), "at most %d walls can be broken, not %d", solve.MaxBreakWalls, h.breakWalls)
	}
	s.headed, s.breakWalls = true, h.breakWalls
	return nil
}

// checkSize holds the rows to a header. Where spaces are floor, rows may lack those at their ends.
func (s *sheet) checkSize(h header) error {
	rows, columns := len(s.rows), s.width
	if s.drawing != nil {
		if h.fits(rows/2, columns/2) || h.fits(len(s.drawing.rows), s.drawing.width) {
			return nil
		}
		return h.line.errorAt(0, "the header says %d by %d, but the drawing has %d rows of %d cells", h.rows, h.columns, rows/2, columns/2)
	}
	if h.rows != rows && h.fits(rows, columns) {
		h.rows, h.columns = h.columns, h.rows
	}
	if h.rows != rows {
		return h.line.errorAt(bytes.IndexAny(h.line.text, "123456789"), "the header says %d rows, but there are %d", h.rows, rows)
	}
	spaced := func(r row) bool { return bytes.ContainsRune(r.cells, ' ') }
	if s.width == h.columns && slices.ContainsFunc(s.rows, spaced) {
		return nil
	}
	return s.checkWidths(h.columns, "the header says")
}

// mapHeaderLines is the length of a Moving AI header: type, height, width, and the word "map".
const mapHeaderLines = 4

// findMap returns the line at which the rows of a Moving AI map start.
func findMap(lines []line) (int, bool) {
	const titleLines = 10
	for i := 0; i < titleLines && i+mapHeaderLines <= len(lines); i++ {
		if bytes.HasPrefix(bytes.TrimSpace(lines[i].text), []byte("type")) && string(bytes.TrimSpace(lines[i+mapHeaderLines-1].text)) == "map" {
			return i + mapHeaderLines, true
		}
	}
	return 0, false
}

func (s *sheet) parseMap(head, body []line) error {
	h := header{line: head[1]}
	for _, l := range head[1:3] {
		text := bytes.TrimSpace(l.text)
		name := bytes.TrimRight(text, "0123456789")
		n, err := strconv.Atoi(string(text[len(name):]))
		switch name := string(bytes.TrimSpace(name)); {
		case err == nil && name == "height":
			h.rows, h.line = n, l
		case err == nil && name == "width":
			h.columns = n
		default:
			return l.errorAt(0, `expected "height" or "width" and a number`)
		}
	}
	if len(body) != h.rows || h.rows == 0 {
		return h.line.errorAt(0, "the header says %d rows, but there are %d", h.rows, len(body))
	}
	s.format = MovingAI
	if err := s.parseCharacters(body, &h); err != nil {
		return err
	}
	return s.checkWidths(h.columns, "the header says")
}
