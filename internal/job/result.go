package job

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/corridor"
)

// Status is how a maze came out.
type Status string

// The statuses.
const (
	Solved  Status = "solved"
	NoRoute Status = "no-route"
	Failed  Status = "error"
	// Kept is for a page whose outputs were up to date, with no record of how it came out.
	Kept Status = "kept"
	// Empty is for a page without a maze, in a file that has one.
	Empty Status = "empty"
)

// Point is x and y: a pixel of the upright picture, or a column and row of a text maze.
type Point [2]int

func pointOf(p image.Point) Point { return Point{p.X, p.Y} }

// String returns the point as --start takes it.
func (p Point) String() string { return formatPoint(image.Pt(p[0], p[1])) }

// Result is what is reported of one maze, and is the JSON that --json prints.
type Result struct {
	Input string `json:"input"`
	// Page counts from 1, and is 0 where the input has only one.
	Page int `json:"page,omitempty"`
	// Maze counts from 1 in reading order, and Bounds is its x0, y0, x1, y1. Both are zero where the page has only one.
	Maze   int    `json:"maze,omitempty"`
	Bounds [4]int `json:"bounds,omitzero"`
	Status Status `json:"status"`
	Error  string `json:"error,omitempty"`
	// Doubt is a fixed word for why a picture was declined.
	Doubt imgmaze.Doubt `json:"doubt,omitempty"`
	// Seen lists what might be ends, where they are unclear.
	Seen []Sighting `json:"seen,omitempty"`
	// Try is a command that may settle the error.
	Try    string `json:"try,omitempty"`
	Width  int    `json:"width,omitempty"`
	Height int    `json:"height,omitempty"`
	// Search is nil unless the status is Solved or NoRoute.
	*Search
	// Confidence is from 0 to 1. A declined picture has that of its best answer, and any other error has none.
	Confidence *float64 `json:"confidence,omitempty"`
	// Corrections names the file of them that was applied to this maze.
	Corrections string `json:"corrections,omitempty"`
	// Kept is set where the outputs were up to date, and the result is that of an earlier run.
	Kept    bool     `json:"kept,omitempty"`
	Outputs []string `json:"outputs"`

	// Advice holds the flags that Try adds.
	Advice []Flag `json:"-"`
	// Doubtful is set where a maze was decoded but not understood, and NoMaze where nothing looked like one.
	// A correction may settle either.
	Doubtful bool `json:"-"`
	NoMaze   bool `json:"-"`
}

// confidenceOf rounds down, so that no figure is shown that the answer does not reach.
func confidenceOf(c float64) *float64 { return new(math.Floor(c*100) / 100) }

// Sighting is something in a picture that might be an end.
type Sighting struct {
	At   Point  `json:"at"`
	What string `json:"what"`
}

// Search is the part of a Result that a maze has once it has been read and searched.
type Search struct {
	// Ends says where the ends came from: "markers", "openings", "corners", "words" or "given",
	// or two sources such as "given and marker".
	Ends  string `json:"ends"`
	Start Point  `json:"start"`
	End   Point  `json:"end"`
	// Steps, Cells and Length are -1 if there is no route.
	Steps  int     `json:"steps"`
	Cells  int     `json:"cells"`
	Length float64 `json:"length"`
	// Route is left for callers that want it to fill in from Solution.Route.
	Route     []Point `json:"route,omitempty"`
	Algorithm string  `json:"algorithm"`
	Visited   int     `json:"visited"`
	// Broken holds the middle of each wall that the route breaks.
	Broken []Point `json:"broken,omitempty"`
	// Notes are what a user should know before relying on the answer.
	Notes []string `json:"notes,omitempty"`
	// Stats is nil unless the settings ask for it.
	Stats *corridor.Stats `json:"stats,omitempty"`
}

func describeEnds(start, end string) string {
	switch {
	case start != end:
		return start + " and " + end
	case start == "given":
		return start
	default:
		return start + "s"
	}
}

// sources undoes describeEnds.
func (s *Search) sources() (start, end string) {
	if start, end, differ := strings.Cut(s.Ends, " and "); differ {
		return start, end
	}
	both := strings.TrimSuffix(s.Ends, "s")
	return both, both
}

// Name is the maze's name for a reader: its input, and its page and number if it has them.
func (r *Result) Name() string {
	name := r.Input
	if r.Page > 0 {
		name += fmt.Sprintf(", page %d", r.Page)
	}
	if r.Maze > 0 {
		name += fmt.Sprintf(", maze %d", r.Maze)
	}
	return name
}

// Verdict says in a few words how a search came out.
func (s *Search) Verdict() string {
	if s.Steps < 0 {
		return "no route"
	}
	return "solved in " + Count(s.Steps, "step")
}

// Detail follows the Verdict in a sentence: where the ends are and came from, the breaks, the figures and the notes.
func (s *Search) Detail() string {
	start, end := s.sources()
	detail := "from " + describeEnd(start, s.Start) + " to " + describeEnd(end, s.End)
	if s.Length != float64(s.Steps) {
		detail += fmt.Sprintf(", length %.5f", s.Length)
	}
	if len(s.Broken) > 0 {
		places := make([]string, len(s.Broken))
		for i, wall := range s.Broken {
			places[i] = wall.String()
		}
		detail += ", breaking " + Count(len(places), "wall") + " at " + strings.Join(places, " and ")
	}
	if s.Stats != nil {
		detail += "; " + strings.Join(s.Figures(), ", ")
	}
	return strings.Join(append([]string{detail}, s.Notes...), "; ")
}

func describeEnd(source string, at Point) string {
	if source == "given" {
		return at.String()
	}
	return "the " + source + " at " + at.String()
}

// Count returns "1 step" or "2 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Skip is something in a folder that is not an input, and why.
type Skip struct{ Path, Why string }
