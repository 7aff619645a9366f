package textmaze

import (
	"bytes"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"
)

// posts are the places in a +--+ drawing where walls may meet.
type posts struct {
	symbol        byte
	rows, columns []int
}

// drawing keeps a drawing as it was written, while the sheet holds it as a maze of characters.
type drawing struct {
	posts posts
	rows  []row
	width int
	// markers holds the column of the text for each cell of the grid that has a marker on its middle line.
	markers map[image.Point]int
}

// middle returns the row or column of the text for one of the grid: a post's own, or midway between two.
func middle(posts []int, i int) int { return (posts[i/2] + posts[(i+1)/2]) / 2 }

// findPosts reports whether the rows are a drawing: evenly spaced posts, with more than one cell among them.
func (s *sheet) findPosts() (posts, bool) {
	top := s.rows[0].cells
	if len(top) == 0 || top[0] != '+' && top[0] != 'o' {
		return posts{}, false
	}
	p := posts{symbol: top[0]}
	isPost := make([]bool, s.width)
	lined := false
	for y, r := range s.rows {
		if bytes.ContainsRune(r.cells, '#') {
			return posts{}, false
		}
		dashed := bytes.ContainsRune(r.cells, '-')
		lined = lined || dashed
		if dashed || bytes.HasPrefix(r.cells, top[:1]) || bytes.ContainsRune(r.cells, '+') {
			p.rows = append(p.rows, y)
			for x, symbol := range r.cells {
				isPost[x] = isPost[x] || symbol == p.symbol
			}
		}
	}
	for x, is := range isPost {
		if is {
			p.columns = append(p.columns, x)
		}
	}
	return p, lined && evenlySpaced(p.rows) && evenlySpaced(p.columns) && len(p.rows)+len(p.columns) > 4
}

func evenlySpaced(places []int) bool {
	for i, place := range places {
		if i > 0 && (place != i*places[1] || places[1] < 2) {
			return false
		}
	}
	return len(places) > 1
}

// parseDrawing rewrites the rows with one symbol for each post, side and cell.
func (s *sheet) parseDrawing(p posts) error {
	d := &drawing{p, s.rows, s.width, map[image.Point]int{}}
	s.format, s.drawing, s.width = Drawing, d, 2*len(p.columns)-1
	s.rows = make([]row, 2*len(p.rows)-1)
	for y := range s.rows {
		s.rows[y].cells = bytes.Repeat([]byte(" "), s.width)
		for x := 0; y%2 == 0 && x < s.width; x += 2 {
			s.rows[y].cells[x] = '#'
		}
	}
	for y, r := range d.rows {
		for x, symbol := range r.cells {
			if symbol == ' ' {
				continue
			}
			cell := image.Pt(between(p.columns, x), between(p.rows, y))
			if !s.draw(cell, symbol) {
				s.rows = d.rows
				return s.misplaced(r, x)
			}
			if cell.X&cell.Y&1 == 1 && s.at(cell) == symbol && y == middle(p.rows, cell.Y) {
				d.markers[cell] = x
			}
		}
	}
	return nil
}

// misplaced is the error for a symbol of a drawing.
func (s *sheet) misplaced(r row, x int) error {
	character := s.character(r.cells[x])
	indent := utf8.RuneCount(r.line.text) - len(r.cells)
	err := &SyntaxError{Line: r.line.number, Column: indent + x + 1, Reason: quote(character) + " does not belong here in a drawing"}
	if !unicode.IsControl(character) && !isWall(character) && !s.isMarker(character) && s.occursOnce(character) {
		err.Unknown, err.Once = character, true
	}
	return err
}

// between is the inverse of middle.
func between(posts []int, place int) int {
	pitch := posts[1]
	return place/pitch + (place+pitch-1)/pitch
}

// draw enters one symbol of a drawing, and reports whether it may stand there.
func (s *sheet) draw(at image.Point, symbol byte) bool {
	if at.X >= s.width || at.Y >= len(s.rows) {
		return false
	}
	onRow, onColumn := at.Y%2 == 0, at.X%2 == 0
	character := s.character(symbol)
	switch {
	case symbol == '-' && onRow, symbol == '|' && onColumn, symbol == s.drawing.posts.symbol && onRow && onColumn:
		s.rows[at.Y].cells[at.X] = '#'
	case onRow && onColumn, unicode.IsControl(character):
		return false
	case s.isMarker(character):
		cell := s.inside(at) // a marker in an opening counts for the cell within
		if cell.X%2 == 0 || cell.Y%2 == 0 || s.at(cell) != ' ' && s.at(cell) != symbol {
			return false
		}
		s.rows[cell.Y].cells[cell.X] = symbol
	default:
		return strings.ContainsRune(floorCharacters+s.opts.Open, character)
	}
	return true
}

// inside moves a place on a drawing's outer wall to the cell within.
func (s *sheet) inside(at image.Point) image.Point {
	return image.Pt(min(max(at.X, 1), s.width-2), min(max(at.Y, 1), len(s.rows)-2))
}

// crossSide lets a break go through the side of a drawing's cell, but not through a post.
func crossSide(from, _ image.Point) int { return from.X & from.Y & 1 }
