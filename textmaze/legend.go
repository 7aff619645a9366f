package textmaze

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode"

	"github.com/mazesolve/mazesolve/solve"
)

// What characters mean when Options.Open does not say.
const (
	floorCharacters = " .·□⬜"
	wallCharacters  = "#Xx%+-|■⬛" // and Unicode's blocks and box-drawing characters
	// These are walls only in a maze that has no others. Beside others they are floor, as a printed route is.
	spareWalls = "*░"

	mapFloor = ".GS"
	mapWalls = "@OTW"
)

func isWall(r rune) bool {
	return strings.ContainsRune(wallCharacters, r) || r >= '─' && r <= '▟' && r != '░'
}

// legend holds 1 for each symbol that is open.
type legend [256]uint8

// legend works out which symbols are open. Digits that are left to the ends are walls until chooseDigit.
func (s *sheet) legend() (*legend, error) {
	var key legend
	var unknown []rune
	for symbol, present := range s.present {
		if !present {
			continue
		}
		character := s.character(byte(symbol))
		if open, known := s.meaning(character); open {
			key[symbol] = 1
		} else if !known {
			unknown = append(unknown, character)
		}
	}
	if unknown != nil {
		return nil, s.unknownError(unknown)
	}
	if s.padsWithFloor() {
		key[0] = 1
	}
	return &key, nil
}

// meaning says whether a character is open, and whether it means anything.
func (s *sheet) meaning(r rune) (open, known bool) {
	switch {
	case s.format == Drawing:
		return r != '#', true
	case unicode.IsControl(r): // it would reach the terminal when the maze is written back
		return false, false
	case s.opts.names(r), s.marksAnEnd(r):
		return true, true
	case s.opts.Open != "":
		return false, true
	case s.format == MovingAI:
		return strings.ContainsRune(mapFloor, r), strings.ContainsRune(mapFloor+mapWalls, r)
	case s.format == Digits:
		return false, r == '0' || r == '1'
	case strings.ContainsRune(spareWalls, r):
		return s.hasWalls(), true
	}
	open = strings.ContainsRune(floorCharacters, r)
	return open, open || isWall(r)
}

// marksAnEnd reports whether a character does so in this maze. Beside S and E, an o or a B may well be a wall.
func (s *sheet) marksAnEnd(r rune) bool {
	if !s.isMarker(r) {
		return false
	}
	start, goal := s.markers()
	return r == start || r == goal
}

func (s *sheet) hasWalls() bool {
	for symbol, present := range s.present {
		if present && isWall(s.character(byte(symbol))) {
			return true
		}
	}
	return false
}

// starsAreWalls reports whether the maze is built of *, which otherwise marks the goal of an o.
func (s *sheet) starsAreWalls() bool {
	if s.format != Characters || s.has('o') || s.hasWalls() {
		return false
	}
	return s.count('*') > 1
}

// padsWithFloor reports whether spaces are the floor, so that a short row has only lost those at its end.
func (s *sheet) padsWithFloor() bool {
	if s.opts.Open != "" {
		return strings.Contains(s.opts.Open, " ")
	}
	return s.format == Characters && s.has(' ') && !s.has('.')
}

// checkBlankLines refuses one that may be a row of floor: it is in a maze of spaces, where no outer wall rules that out.
// Blank lines that part all the rows alike are only spacing.
func (s *sheet) checkBlankLines(key *legend) error {
	if s.format != Characters || s.headed || s.pitch > 1 || !s.padsWithFloor() {
		return nil
	}
	apart := func(y int) int { return s.rows[y].line.number - s.rows[y-1].line.number }
	spacing := 1
	if len(s.rows) > 2 {
		spacing = min(apart(1), apart(2))
	}
	for y := 1; y < len(s.rows); y++ {
		if apart(y) > spacing && key[s.at(image.Pt(0, y-1))]|key[s.at(image.Pt(0, y))] == 1 {
			return &SyntaxError{Line: s.rows[y-1].line.number + 1, Column: 1, Reason: "this blank line may be a row of floor; remove it, or write the floor as dots"}
		}
	}
	return nil
}

func quote(r rune) string { return strconv.QuoteRune(r) }

// pack returns a bit for each of up to 64 cells.
func (key *legend) pack(cells []byte) (word uint64) {
	x := 0
	for ; x+4 <= len(cells); x += 4 {
		four := cells[x : x+4]
		word |= uint64(key[four[0]]|key[four[1]]<<1|key[four[2]]<<2|key[four[3]]<<3) << (x & 63)
	}
	for ; x < len(cells); x++ {
		word |= uint64(key[cells[x]]) << x
	}
	return word
}

func (s *sheet) grid(key *legend) *solve.Grid {
	g := solve.NewGrid(s.width, len(s.rows))
	for y, r := range s.rows {
		words := g.Row(y)
		for i := range words {
			cells := r.cells[min(i*64, len(r.cells)):min(i*64+64, len(r.cells))]
			word := key.pack(cells)
			if key[0] == 1 {
				word |= 1<<min(s.width-i*64, 64) - 1<<len(cells)
			}
			words[i] = word
		}
	}
	return g
}

// chooseDigit opens the digit under the ends.
func (s *sheet) chooseDigit(m *Maze, key *legend) error {
	if !s.has('0') && !s.has('1') {
		return nil
	}
	start, goal := s.at(m.Start), s.at(m.Goals[0])
	for _, end := range []image.Point{m.Start, m.Goals[0]} {
		if symbol := s.at(end); symbol != '0' && symbol != '1' {
			return fmt.Errorf("%w: an end is marked %s, which hides the digit under it", ErrUnclearOpen, quote(s.character(symbol)))
		}
	}
	switch {
	case start != goal && m.BreakWalls > 0:
		return fmt.Errorf("%w: the start holds %c and the end %c", ErrUnclearOpen, start, goal)
	case start != goal:
		m.Blocked = fmt.Sprintf("the start holds %c and the end %c, so one of them is a wall", start, goal)
	case start == '0' && !s.headed && (m.StartSource == Given || m.EndSource == Given):
		return fmt.Errorf("%w: both ends hold 0, which may be floor or wall", ErrUnclearOpen)
	default:
		m.OpenDigit = string(rune(start))
	}
	key['0'], key['1'] = 0, 0
	key[start] = 1
	return nil
}
