package textmaze

import (
	"bytes"
	"slices"
)

// arrayReach is how many bytes of title, declaration and comment may come before an array.
const arrayReach = 4096

// place is a byte in a list of lines.
type place struct{ line, offset int }

func opens(b byte) bool { return b == '[' || b == '{' }

// findArray finds where an array of arrays starts: at two like brackets with only space between them.
func findArray(lines []line) (place, bool) {
	var previous byte
	var at place
	read := 0
	for i, l := range lines {
		for offset, b := range uncommented(l.text) {
			if read++; read > arrayReach {
				return place{}, false
			}
			if opens(b) && b == previous {
				return at, true
			}
			if b != ' ' && b != '\t' {
				previous, at = b, place{i, offset}
			}
		}
	}
	return place{}, false
}

func uncommented(text []byte) []byte {
	text, _, _ = bytes.Cut(text, []byte("//"))
	return text
}

// parseArray reads a JSON, C or NumPy array. Each inner array is a row, however the lines fall.
func (s *sheet) parseArray(lines []line, first place) error {
	s.pitch = 2
	var current row
	depth := 0
	for i, from := first.line, first.offset; i < len(lines); i, from = i+1, 0 {
		l := line{uncommented(lines[i].text), lines[i].number}
		// Blanking what comes before the array keeps error messages from pointing into it.
		s.source = append(s.source, line{slices.Concat(bytes.Repeat([]byte(" "), from), l.text[from:]), l.number})
		for from < len(l.text) {
			to := len(l.text)
			if n := bytes.IndexAny(l.text[from:], "[]{}"); n >= 0 {
				to = from + n
			}
			before := len(current.cells)
			var err error
			if current.cells, err = s.appendCells(current.cells, l, from, to); err != nil {
				return err
			}
			if depth != 2 && len(current.cells) > before {
				return l.errorAt(to-len(bytes.TrimLeft(l.text[from:to], separators)), "this cell is not in a row")
			}
			switch from = to + 1; {
			case to == len(l.text):
			case opens(l.text[to]) && depth == 2:
				return l.errorAt(to, "the array has more than two dimensions")
			case opens(l.text[to]):
				depth++
			case depth == 2:
				if err := s.addRow(current.cells, line{l.text[:to], l.number}); err != nil {
					return err
				}
				depth, current = 1, row{cells: make([]byte, 0, s.width)}
			default:
				return checkAlone(lines, first, place{i, from})
			}
		}
	}
	last := lines[len(lines)-1]
	return last.errorAt(len(last.text), "the array is not closed")
}

// checkAlone refuses a second array, or a JSON object's other members. They may well hold the ends, and
// passing over them would answer another question than the file asks.
func checkAlone(lines []line, first, end place) error {
	const advice = "there is more here than the grid; give the grid alone"
	members := 0
	for i, l := range lines {
		text := uncommented(l.text)
		if i <= first.line {
			before := text
			if i == first.line {
				before = text[:first.offset]
			}
			if members += bytes.Count(before, []byte(`":`)); members > 1 {
				return l.errorAt(bytes.LastIndex(before, []byte(`":`)), advice)
			}
		}
		if i >= end.line {
			from := 0
			if i == end.line {
				from = end.offset
			}
			if n := bytes.IndexAny(text[from:], "[{:"); n >= 0 {
				return l.errorAt(from+n, advice)
			}
		}
	}
	return nil
}
