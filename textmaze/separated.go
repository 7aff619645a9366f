package textmaze

import (
	"bytes"
	"math"
	"strconv"
	"unicode/utf8"
)

// separators may stand between the cells of a row.
const separators = " \t,;[]{}"

func isSeparator(b byte) bool {
	switch b {
	case ' ', '\t', ',', ';', '[', ']', '{', '}':
		return true
	}
	return false
}

// isSeparated reports whether a first row has separators between its cells. Spaces alone count only among
// digits, since elsewhere they may be floor.
func isSeparated(text []byte) bool {
	text = bytes.TrimSpace(text)
	return bytes.ContainsAny(text, separators[1:]+`"`) || isRowOfWords(text) ||
		bytes.ContainsRune(text, ' ') && bytes.ContainsAny(text, "01") && !bytes.ContainsRune(text, '#')
}

// parseSeparated reads a row from each line.
func (s *sheet) parseSeparated(lines []line) error {
	s.source, s.pitch = lines, 2
	for _, l := range lines {
		cells, err := s.appendCells(make([]byte, 0, min(s.width, len(l.text))), l, 0, len(l.text))
		if err != nil {
			return err
		}
		if len(cells) == 0 {
			continue
		}
		if err := s.addRow(cells, l); err != nil {
			return err
		}
	}
	return nil
}

// appendCells appends the separated cells in bytes from to to of a line.
func (s *sheet) appendCells(cells []byte, l line, from, to int) ([]byte, error) {
	text := l.text[:from+len(bytes.TrimRight(l.text[from:to], separators))]
	for i := from; i < len(text); i++ {
		b := text[i]
		if b-'0' <= 9 && (i+1 == len(text) || text[i+1] == ' ' || text[i+1] == ',') { // nearly every cell
			cells = append(cells, b)
			i++
			continue
		}
		if isSeparator(b) {
			if (b == ',' || b == ';') && i > from && text[i-1] == b {
				return nil, l.errorAt(i, "a cell is empty")
			}
			continue
		}
		end := i + 1
		if (b == '"' || b == '\'') && i+2 < len(text) && text[i+2] == b {
			end = i + 3 // the character in quotes may be a space
		}
		for end < len(text) && !isSeparator(text[end]) {
			end++
		}
		symbol, err := s.parseCell(l, i, end)
		if err != nil {
			return nil, err
		}
		cells, i = append(cells, symbol), end
	}
	return cells, nil
}

// parseCell reads one character, or another spelling of a digit such as 1.0 or True, perhaps in quotes.
func (s *sheet) parseCell(l line, from, to int) (byte, error) {
	if quote := l.text[from]; to-from > 2 && (quote == '"' || quote == '\'') && l.text[to-1] == quote {
		from, to = from+1, to-1
	}
	text := l.text[from:to]
	if utf8.RuneCount(text) == 1 {
		symbols, err := s.symbols(l, from, to)
		if err != nil {
			return 0, err
		}
		return symbols[0], nil
	}
	if string(text) == "..." {
		return 0, l.errorAt(from, `"..." stands for cells that NumPy left out; write the array with numpy.savetxt`)
	}
	if truth, err := strconv.ParseBool(string(text)); err == nil {
		if truth {
			return '1', nil
		}
		return '0', nil
	}
	// Without a point or exponent, "01" is more likely two cells run together than a number.
	if n, err := strconv.ParseFloat(string(text), 64); err == nil && bytes.ContainsAny(text, ".eE") && n == math.Trunc(n) && n >= 0 && n <= 9 {
		return '0' + byte(n), nil
	}
	return 0, l.errorAt(from, "%.20q is not a single digit or character", text)
}
