package render

import (
	"bufio"
	"image"
	"io"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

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
	// roles has, for each line, a role for each character up to the last that is marked.
	roles [][]role
	marks [brokenRole + 1]rune
}

func (t Text) sheet() *sheet {
	if t.Layout == nil {
		t.Layout = gridLayout{t.Maze.Grid}
	}
	lines := t.Layout.Lines()
	s := &sheet{Text: t, lines: lines, roles: make([][]role, len(lines))}
	s.marks = [...]rune{visitedRole: s.unused("@&?"), routeRole: s.unused("*+~"), startRole: 'S', endRole: 'E', brokenRole: s.unused("X%!")}
	goals := t.Maze.Goals
	if path := t.Result.Path; len(path) > 0 {
		goals = path[len(path)-1:]
	}
	s.mark(t.Layout.Locate(t.Maze.Start), startRole)
	for _, goal := range goals {
		s.mark(t.Layout.Locate(goal), endRole)
	}
	return s
}

// mark gives a role to the character at a place, unless it is one of the ends.
func (s *sheet) mark(place image.Point, r role) {
	roles := s.roles[place.Y]
	if missing := place.X + 1 - len(roles); missing > 0 {
		roles = append(roles, make([]role, missing)...)
		s.roles[place.Y] = roles
	}
	if !roles[place.X].isEnd() {
		roles[place.X] = r
	}
}

func (r role) isEnd() bool { return r == startRole || r == endRole }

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
	var last image.Point
	for i, cell := range s.Result.Path {
		place := s.Layout.Locate(cell)
		if s.Maze.Grid.Open(cell.X, cell.Y) {
			s.mark(place, routeRole)
		} else {
			s.mark(place, brokenRole)
		}
		// A drawing's cells are several characters wide.
		if i > 0 && place.Y == last.Y && s.Layout.CellsPerStep() > 1 {
			for x := min(place.X, last.X) + 1; x < max(place.X, last.X); x++ {
				s.mark(image.Pt(x, place.Y), routeRole)
			}
		}
		last = place
	}
}

// write writes the sheet, or as many columns and lines of it as a window that is not zero has.
func (s *sheet) write(w io.Writer, window image.Point) error {
	if window == (image.Point{}) {
		window = image.Pt(math.MaxInt, len(s.lines))
	}
	out := bufio.NewWriter(w)
	var line []byte
	for y := range window.Y {
		line = s.appendLine(line[:0], y, window.X)
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (s *sheet) appendLine(line []byte, y, columns int) []byte {
	roles, current, x := s.roles[y], plainRole, 0
	for _, char := range s.lines[y] {
		if x == columns {
			break
		}
		r := plainRole
		if x < len(roles) {
			r = roles[x]
		}
		// An end keeps the maze's own mark, if it has one.
		if r != plainRole && (!r.isEnd() || strings.ContainsRune(" .01", char)) {
			char = s.marks[r]
		}
		if r != current && s.Colour {
			line, current = append(line, r.escape()...), r
		}
		if unicode.IsControl(char) { // the maze's text must not drive the terminal
			char = unicode.ReplacementChar
		}
		line = utf8.AppendRune(line, char)
		x++
	}
	if current != plainRole {
		line = append(line, plainRole.escape()...)
	}
	return append(line, '\n')
}

// gridLayout writes a grid at a character a cell.
type gridLayout struct{ grid *solve.Grid }

func (l gridLayout) Locate(cell image.Point) image.Point { return cell }
func (l gridLayout) CellsPerStep() int                   { return 1 }

func (l gridLayout) Lines() []string {
	lines, line := make([]string, l.grid.Height), make([]byte, l.grid.Width)
	for y := range lines {
		words := l.grid.Row(y)
		for x := range line {
			line[x] = "#."[words[x>>6]>>(x&63)&1]
		}
		lines[y] = string(line)
	}
	return lines
}
