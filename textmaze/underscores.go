package textmaze

import (
	"bytes"
	"image"
	"strings"
)

// A drawing of _ and | has a line for each row of cells, which holds their floors and the walls between them:
//
//	 _ _
//	|_  |
//	|_ _|
//
// A route could not be marked in it without hiding walls, so it is redrawn with posts.

// underscorePosts are what may stand where walls meet.
const underscorePosts = "|_. "

// findUnderscores returns the size of a cell in characters and lines, if the rows are such a drawing.
func (s *sheet) findUnderscores() (cell image.Point, ok bool) {
	top := s.rows[0].cells
	if len(s.rows) < 2 || s.opts.names('_') || 4*bytes.Count(top, []byte("_")) < len(bytes.TrimSpace(top)) || !bytes.ContainsRune(top, '_') {
		return cell, false
	}
	var bars, floors, right int // the greatest common divisors of their columns and lines, and the last bar
	for y, r := range s.rows {
		for x, symbol := range r.cells {
			switch symbol {
			case '|':
				bars, right = gcd(bars, x), max(right, x)
			case '_':
				floors = gcd(floors, y)
			case ' ':
			default:
				if character := s.character(symbol); isWall(character) && !s.opts.names(character) {
					return cell, false // a maze of characters, in a frame
				}
			}
		}
	}
	if right < 2 {
		return cell, false
	}
	// Walls may by chance stand only at every second post, so the floors have to agree on the width.
	const widest = 8
	cell = image.Pt(2, 1)
	for width := 2; width <= widest; width++ {
		if bars%width == 0 && s.floorsAreWhole(width) {
			if cell.X = width; bars == right { // with no inner wall, nothing speaks for wider cells
				break
			}
		}
	}
	if cell.X > 2 && floors > 1 && floors < cell.X && (len(s.rows)-1)%floors == 0 {
		cell.Y = floors
	}
	return cell, true
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// floorsAreWhole reports whether no cell of a width has a floor that is partly drawn.
func (s *sheet) floorsAreWhole(width int) bool {
	for y := range s.rows {
		for x := 1; x < s.width; x += width {
			var drawn, blank bool
			for i := range width - 1 {
				symbol := s.at(image.Pt(x+i, y))
				drawn, blank = drawn || symbol == '_', blank || symbol == ' ' || symbol == 0
			}
			if drawn && blank {
				return false
			}
		}
	}
	return true
}

// redrawWithPosts rewrites a drawing of _ and | as a +--+ drawing.
func (s *sheet) redrawWithPosts(cell image.Point) (posts, error) {
	const pitch = len("+--")
	columns, rows := (s.width+cell.X-2)/cell.X, (len(s.rows)-1)/cell.Y
	p := posts{symbol: '+'}
	for x := range columns + 1 {
		p.columns = append(p.columns, pitch*x)
	}
	var redrawn []row
	for y := range rows + 1 {
		if y > 0 {
			redrawn = append(redrawn, row{bytes.Repeat([]byte(" "), pitch*columns+1), s.rows[y*cell.Y].line})
		}
		p.rows = append(p.rows, len(redrawn))
		redrawn = append(redrawn, row{append(bytes.Repeat([]byte("+  "), columns), '+'), s.rows[y*cell.Y].line})
	}
	for y, r := range s.rows {
		down := (y + cell.Y - 1) / cell.Y
		inside, floor := redrawn[max(2*down-1, 1)].cells, redrawn[2*down].cells
		for x, symbol := range r.cells {
			left, onPost := x/cell.X*pitch, x%cell.X == 0
			switch character := s.character(symbol); {
			case symbol == '|' && onPost:
				if y > 0 {
					inside[left] = '|'
				}
			case onPost && strings.ContainsRune(underscorePosts, character), strings.ContainsRune(floorCharacters+s.opts.Open, character):
			case symbol == '_':
				copy(floor[left+1:], "--")
			case s.isMarker(character) && (!onPost || x == 0 || left == pitch*columns):
				at := min(left, pitch*(columns-1)) + 1 // a marker in an opening counts for the cell within
				if inside[at] != ' ' && inside[at] != symbol {
					return p, s.misplaced(r, x)
				}
				inside[at] = symbol
			default:
				return p, s.misplaced(r, x)
			}
		}
	}
	s.rows, s.width = redrawn, pitch*columns+1
	return p, s.checkArea()
}
