// Package textmaze reads a maze that is written as text, ready for solve.Search.
//
// [Read] tells the formats apart by itself: mazes of characters, grids of 0 and 1 (bare, separated, or as
// JSON, C and NumPy arrays), drawings of +--+ or of _ and |, and Moving AI maps. It is safe for concurrent
// use, and so is the [Maze] that it returns.
package textmaze

import (
	"image"

	"github.com/mazesolve/mazesolve/solve"
)

// Options settle what a text leaves unclear. The zero value finds everything by itself.
type Options struct {
	Start, End End
	// Open lists the characters that can be walked on, besides the ends. All others are then walls.
	// A drawing's lines say where its walls are, so there these are only characters to overlook.
	Open string
	// BreakWalls is how many walls the route may break, or nil to take that from the header, if any.
	BreakWalls *int
}

// End says where a route starts or ends. The zero value has it found in the text.
type End struct {
	point  image.Point
	placed bool
	marker rune
}

// At is the end in column x and row y of the maze, counted from 0. In a drawing it counts whole cells.
func At(x, y int) End { return End{point: image.Pt(x, y), placed: true} }

// Marker is the end at a character. A goal's character may stand in several places.
func Marker(character rune) End { return End{marker: character} }

// Source says where an end came from.
type Source string

// The sources of an end.
const (
	Given   Source = "given"
	Marked  Source = "marker"
	Opening Source = "opening"
	Corner  Source = "corner"
)

// Format is a way of writing a maze.
type Format string

// The formats that Read knows.
const (
	Characters Format = "characters"
	Digits     Format = "digits"
	Drawing    Format = "drawing"
	MovingAI   Format = "movingai"
)

// Maze is what was read from a text.
type Maze struct {
	// Maze has a cell for each character or number. For a drawing it has one for each of the drawing's
	// cells, sides and posts, so use Position and Steps to give results in the drawing's own terms.
	solve.Maze
	Format Format
	// StartSource and EndSource say where each end came from.
	StartSource, EndSource Source
	// BreakWalls is for solve.Options: Options.BreakWalls if that was set, or else K of a header "N M K".
	BreakWalls int
	// OpenDigit is "0" or "1" if Read decided which digit is open, and otherwise empty.
	OpenDigit string
	// Blocked says why there can be no route, if the ends alone show that: "the start is a wall".
	// A search then finds none.
	Blocked string

	sheet *sheet
}

// Position returns the column and row of a grid cell, as At counts them.
func (m *Maze) Position(cell image.Point) image.Point {
	if m.Format != Drawing {
		return cell
	}
	return image.Pt(min(cell.X, m.sheet.width-2)/2, min(cell.Y, len(m.sheet.rows)-2)/2)
}

// CellsPerStep is how many grid cells one move in the maze covers: 2 in a drawing and otherwise 1.
func (m *Maze) CellsPerStep() int {
	if m.Format == Drawing {
		return 2
	}
	return 1
}

// Steps is the number of moves that a path makes in the maze, or -1 for an empty path.
func (m *Maze) Steps(path solve.Path) int {
	if len(path) == 0 {
		return -1
	}
	return path.Steps() / m.CellsPerStep()
}

// Length is the length of a path in moves, with √2 for a diagonal one, or -1 for an empty path.
func (m *Maze) Length(path solve.Path) float64 {
	if len(path) == 0 {
		return -1
	}
	return path.Length() / float64(m.CellsPerStep())
}

// Lines returns the maze as text, without title, header or indentation. Separated cells and arrays come
// back as a row a line, with a space between cells, and a drawing of _ and | as a +--+ drawing.
// Every grid cell has a character in it.
func (m *Maze) Lines() []string { return m.sheet.text() }

// Locate returns where a grid cell is in Lines: Y is the line and X the character (not the byte), from 0.
func (m *Maze) Locate(cell image.Point) image.Point { return m.sheet.locate(cell) }
