package textmaze

import (
	"bytes"
	"math"
)

// parseCharacters reads lines in which each character is a cell. The header may be nil.
func (s *sheet) parseCharacters(lines []line, h *header) error {
	s.source = lines
	indent := math.MaxInt
	for _, l := range lines {
		cells, err := s.symbols(l, 0, len(l.text))
		if err != nil {
			return err
		}
		if err := s.addRow(cells, l); err != nil {
			return err
		}
		indent = min(indent, len(cells)-len(bytes.TrimLeft(cells, " \t")))
	}
	if h != nil && h.fits(len(s.rows), s.width) {
		return nil // so spaces at the left or between characters are floor
	}
	s.width -= indent
	for i := range s.rows {
		s.rows[i].cells = s.rows[i].cells[indent:]
	}
	if s.isSpacedOut() {
		s.closeUp()
	}
	return nil
}

// isSpacedOut reports whether every second column is only there to make the maze look square: "# # #".
func (s *sheet) isSpacedOut() bool {
	dotted := false
	for _, r := range s.rows {
		for x := 1; x < len(r.cells); x += 2 {
			if r.cells[x] != ' ' {
				return false
			}
		}
		dotted = dotted || bytes.ContainsRune(r.cells, '.')
	}
	first := s.rows[0].cells
	solidTop := len(first) >= len("# # #") && first[0] != ' ' && first[0] == first[len(first)-1] && len(s.rows) > 2
	return s.width > 1 && (dotted || solidTop)
}

func (s *sheet) closeUp() {
	s.pitch, s.width = 2, (s.width+1)/2
	for i, r := range s.rows {
		cells := make([]byte, (len(r.cells)+1)/2)
		for x := range cells {
			cells[x] = r.cells[2*x]
		}
		s.rows[i].cells = cells
	}
}
