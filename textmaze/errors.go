package textmaze

import (
	"errors"
	"fmt"
)

// Read's errors wrap one of these, are a *SyntaxError, or come from the reader.
var (
	// ErrNoMaze is for input that is empty, is not text, or holds only prose.
	ErrNoMaze = errors.New("not a maze")
	// ErrTooLarge is for input past MaxBytes or MaxRows.
	ErrTooLarge = errors.New("text maze too large")
	// ErrUnclearOpen is for a grid in which either digit could be the open one. Options.Open settles it.
	ErrUnclearOpen = errors.New("cannot tell whether 0 or 1 is open")
	// ErrUnclearEnds is for a maze that does not show its ends. Options.Start and Options.End settle it.
	ErrUnclearEnds = errors.New("cannot tell where the ends are")
	// ErrBadEnd is for a given end that is outside the maze, or a marker that is not in it.
	ErrBadEnd = errors.New("bad end")
)

// SyntaxError is a fault at one place in the text.
type SyntaxError struct {
	Line, Column int // from 1; a column is a character
	Reason       string
	// Unknown is the character at fault, if Options would settle what it means, and otherwise 0.
	Unknown rune
	// Once is set if Unknown stands in only one place, and so is more likely an end than floor or wall.
	Once bool
	// Start and End are a guess at which unknown characters mark the ends that nothing else does, or 0.
	Start, End rune
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
}
