package render

import (
	"bufio"
	"image"
	"io"
	"strings"
	"unicode"

	"github.com/mazesolve/mazesolve/solve"
)

// Layout says how a maze is written as text. A *textmaze.Maze is one.
type Layout interface {
	// Lines returns the maze as text.
	Lines() []string
	// Locate returns the line (Y) and the character in it (X) that stand for a cell of the grid.
	Locate(cell image.Point) image.Point
	// CellsPerStep is 2 for a +--+ drawing, whose grid has cells for the sides and posts too, and otherwise 1.
	CellsPerStep() int
}

// Text writes a search through a maze as text.
type Text struct {
	Maze   solve.Maze
	Result *solve.Result
	// Layout may be nil, for a character a cell: # for a wall and . for floor.
	Layout Layout
	// Colour adds the escape codes that colour a terminal.
	Colour bool
}

// WriteRoute writes the maze with its route marked *, or with + where the maze has a * of its own.
// A broken wall is X, and ends that the maze does not mark become S and E.
func (t Text) WriteRoute(w io.Writer) error {
	s := t.sheet()
	s.markRoute()
	return s.write(w, image.Point{})
}

// A role is what a character stands for, and picks its colour.
type role uint8

const (
	plainRole role = iota
	visitedRole
	routeRole
	startRole
	endRole
	brokenRole
)

// escape returns the code for a role. It uses the terminal's own colours, which suit its background.
func (r role) escape() string {
	return [...]string{"\x1b[0m", "\x1b[0;36m", "\x1b[0;1;31m", "\x1b[0;1;7;32m", "\x1b[0;1;7;34m", "\x1b[0;1;7;33m"}[r]
}

// A sheet is a maze's text and the marks made on it.
type sheet struct {
	Text
	lines []string
	// marked holds the lines that have marks, and nil for the others.
	marked [][]glyph
}

type glyph struct {
	char rune
	role role
}

func (t Text) sheet() *sheet {
	if t.Layout == nil {
		t.Layout = gridLayout{t.Maze.Grid}
	}
	lines := t.Layout.Lines()
	s := &sheet{Text: t, lines: lines, marked: make([][]glyph, len(lines))}
	goals := t.Maze.Goals
	if path := t.Result.Path; len(path) > 0 {
		goals = path[len(path)-1:]
	}
	for _, goal := range goals {
		s.markEnd(goal, 'E', endRole)
	}
	s.markEnd(t.Maze.Start, 'S', startRole)
	return s
}

// at returns the character at a place in the text, ready to be marked.
func (s *sheet) at(place image.Point) *glyph {
	if s.marked[place.Y] == nil {
		line := make([]glyph, 0, len(s.lines[place.Y]))
		for _, char := range s.lines[place.Y] {
			line = append(line, glyph{char: char})
		}
		s.marked[place.Y] = line
	}
	return &s.marked[place.Y][place.X]
}

// markEnd keeps the maze's own mark for an end, and uses letter where there is only floor.
func (s *sheet) markEnd(cell image.Point, letter rune, r role) {
	g := s.at(s.Layout.Locate(cell))
	if s.Maze.Grid.Open(cell.X, cell.Y) && strings.ContainsRune(" .01", g.char) {
		g.char = letter
	}
	g.role = r
}

// mark changes the character at a place, unless it is one of the ends.
func (s *sheet) mark(place image.Point, char rune, r role) {
	if g := s.at(place); g.role != startRole && g.role != endRole {
		*g = glyph{char, r}
	}
}

// unused returns the first of some characters that the maze does not hold, or else the last.
func (s *sheet) unused(choices string) (char rune) {
next:
	for _, char = range choices {
		for _, line := range s.lines {
			if strings.ContainsRune(line, char) {
				continue next
			}
		}
		break
	}
	return char
}

func (s *sheet) markRoute() {
	route, broken := s.unused("*+~"), s.unused("X%!")
	var last image.Point
	for i, cell := range s.Result.Path {
		place := s.Layout.Locate(cell)
		if s.Maze.Grid.Open(cell.X, cell.Y) {
			s.mark(place, route, routeRole)
		} else {
			s.mark(place, broken, brokenRole)
		}
		// A drawing's cells are several characters wide.
		if i > 0 && place.Y == last.Y && s.Layout.CellsPerStep() > 1 {
			for x := min(place.X, last.X) + 1; x < max(place.X, last.X); x++ {
				s.mark(image.Pt(x, place.Y), route, routeRole)
			}
		}
		last = place
	}
}

// write writes the sheet, or as many columns and lines of it as a window that is not zero has.
func (s *sheet) write(w io.Writer, window image.Point) error {
	out := bufio.NewWriter(w)
	for y, line := range s.lines {
		if window.Y > 0 && y == window.Y {
			break
		}
		current, column := plainRole, 0
		put := func(g glyph) {
			if column++; window.X > 0 && column > window.X {
				return
			}
			if s.Colour && g.role != current {
				current = g.role
				out.WriteString(current.escape())
			}
			if unicode.IsControl(g.char) { // the maze's text must not drive the terminal
				g.char = unicode.ReplacementChar
			}
			out.WriteRune(g.char)
		}
		if s.marked[y] == nil {
			for _, char := range line {
				put(glyph{char: char})
			}
		}
		for _, g := range s.marked[y] {
			put(g)
		}
		if current != plainRole {
			out.WriteString(plainRole.escape())
		}
		out.WriteByte('\n')
	}
	return out.Flush()
}

// gridLayout writes a grid at a character a cell.
type gridLayout struct{ grid *solve.Grid }

func (l gridLayout) Locate(cell image.Point) image.Point { return cell }
func (l gridLayout) CellsPerStep() int                   { return 1 }

func (l gridLayout) Lines() []string {
	lines, line := make([]string, l.grid.Height), make([]byte, l.grid.Width)
	for y := range lines {
		for x := range line {
			if line[x] = '#'; l.grid.Open(x, y) {
				line[x] = '.'
			}
		}
		lines[y] = string(line)
	}
	return lines
}
