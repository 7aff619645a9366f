package imgmaze

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze/internal/decide"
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
	// Doubt is the kind of doubt, and Reason says it in words.
	Doubt  Doubt
	Reason string
	// Confidence is that of the best answer, which was too low.
	Confidence float64
	// Guess is that answer, or nil if there was none.
	Guess *Maze
	// Seen lists what could be an end.
	Seen []Candidate
	// Try holds the options most likely to settle the doubt.
	Try Suggestion
}

// Doubt is a fixed word for what is least sure about a picture.
type Doubt string

// The doubts.
const (
	DoubtEnds    = Doubt(decide.Ends)    // which places are the start and the end
	DoubtWalls   = Doubt(decide.Walls)   // whether a place on the route is wall or floor
	DoubtNoRoute = Doubt(decide.NoRoute) // whether the maze has no route, or was misread
	DoubtSide    = Doubt(decide.Side)    // whether the dark or the light is the floor
	DoubtOutside = Doubt(decide.Outside) // the route never enters the maze
	DoubtBridges = Doubt(decide.Bridges) // corridors pass over each other
)

var reasons = map[Doubt]string{
	DoubtEnds:    "cannot tell which are the start and the end",
	DoubtWalls:   "the route depends on a place that may be a wall",
	DoubtNoRoute: "found no route, but the picture is not clear enough to be sure that there is none",
	DoubtSide:    "cannot tell the walls from the floor",
	DoubtOutside: "the route between these ends never enters the maze",
	DoubtBridges: "the maze has bridges, where one corridor passes over another, and those are not understood",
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

// Apply returns opts with the suggested values in place of their own.
func (s Suggestion) Apply(opts Options) Options {
	if s.Start != nil {
		opts.Start = At(s.Start.X, s.Start.Y)
	}
	if s.End != nil {
		opts.End = At(s.End.X, s.End.Y)
	}
	if floor, ok := map[string]color.Color{"light": color.White, "dark": color.Black}[s.Floor]; ok {
		opts.Floor = floor
	}
	opts.Threshold = cmp.Or(s.Threshold, opts.Threshold)
	return opts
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
