package imgmaze

import (
	"errors"
	"fmt"
	"image"
	"strings"
)

// ErrNoMaze means that nothing in the picture looks like a maze.
var ErrNoMaze = errors.New("found no maze in the picture")

// ErrBadEnd is matched by the error for a given end that lies outside the picture,
// lies deep in a wall, or names a colour that no marker has.
var ErrBadEnd = errors.New("bad end")

type badEnd string

func (e badEnd) Error() string { return string(e) }
func (badEnd) Unwrap() error   { return ErrBadEnd }

// UnclearError is returned in place of an answer that might be false.
type UnclearError struct {
	// Reason names the doubt.
	Reason string
	// Seen lists what could be an end.
	Seen []Candidate
	// Try holds the options most likely to settle the doubt.
	Try Suggestion
}

// Candidate is a place that could be an end.
type Candidate struct {
	At   image.Point
	What string // such as "an opening" or "a red marker"
}

// Suggestion holds values for Options. Those that would not help are nil or empty.
type Suggestion struct {
	Start, End *image.Point
	Floor      string // "light" or "dark"
	Threshold  *uint8
}

// maxListed keeps the message to one readable line.
const maxListed = 6

func (e *UnclearError) Error() string {
	var seen []string
	for _, c := range e.Seen[:min(len(e.Seen), maxListed)] {
		seen = append(seen, fmt.Sprintf("%s at %d,%d", c.What, c.At.X, c.At.Y))
	}
	if more := len(e.Seen) - len(seen); more > 0 {
		seen = append(seen, fmt.Sprintf("%d more", more))
	}
	if len(seen) == 0 {
		return e.Reason
	}
	return e.Reason + " (saw " + strings.Join(seen, ", ") + ")"
}
