package job

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strconv"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// Settings say how a maze is read, searched and drawn. The zero value has the defaults.
//
// The command and the web page both set them by the names of the flags,
// so that any result can be given as a command line.
type Settings struct {
	start, end, open string // their meaning waits on whether the maze is a picture or text
	threshold        *uint8
	box              image.Rectangle
	strokes          []imgmaze.Stroke
	corrections      correction.List
	breakWalls       *int
	trace, distances bool
	stats            bool
	search           solve.Options
	draw             render.Options
	flags            []Flag
}

// Flag is a flag's long name and its value, which is "true" for a switch that is on.
type Flag struct{ Name, Value string }

// Set gives a flag a value. The error says what was expected, and does not name the flag.
func (s *Settings) Set(name, value string) (err error) {
	switch name {
	case "start":
		s.start, err = value, checkEnd(value)
	case "end":
		s.end, err = value, checkEnd(value)
	case "open":
		s.open = value
	case "threshold":
		var level int
		level, err = ParseInt(value, 0, 255)
		s.threshold = new(uint8(level))
	case "algorithm":
		if s.search.Algorithm, err = solve.ParseAlgorithm(value); err != nil {
			err = errors.New("want bfs, dfs, dijkstra, astar or backtrack")
		}
	case "break-walls":
		s.search.BreakWalls, err = ParseInt(value, 0, solve.MaxBreakWalls)
		s.breakWalls = new(s.search.BreakWalls)
	case "color":
		s.draw.Colours, err = render.ParseColours(value)
	case "width":
		if s.draw.Width, err = strconv.ParseFloat(value, 64); err != nil || !(s.draw.Width > 0) {
			err = errors.New("want a number of pixels above 0")
		}
	case "style":
		s.draw.Style = render.Style(value)
	case "show":
		s.draw.Show = render.Show(value)
	case "scale":
		s.draw.Scale, err = ParseInt(value, 1, render.MaxScale)
	default:
		on := s.toggle(name)
		if on == nil {
			return errors.New("no such setting")
		}
		*on, err = strconv.ParseBool(value)
	}
	s.Repeat(name, value)
	return err
}

// toggle returns the setting behind a flag that takes no value, or nil for any other flag.
func (s *Settings) toggle(name string) *bool {
	return map[string]*bool{
		"diagonal": &s.search.Diagonal, "trace": &s.trace, "distances": &s.distances, "stats": &s.stats,
		"crop": &s.draw.Crop, "path-only": &s.draw.PathOnly,
	}[name]
}

// Repeat adds a flag to the command lines that these settings give, and has no other effect.
func (s *Settings) Repeat(name, value string) {
	s.flags = append(slices.Clip(s.flags), Flag{name, value})
}

// Prepare readies the settings for the formats that will be written, and reports what cannot go together.
func (s *Settings) Prepare(formats ...render.Format) error {
	switch {
	case s.trace && s.distances:
		return errors.New("--trace and --distances cannot go together")
	case (s.trace || s.distances) && len(formats) > 0 && !slices.Contains(formats, render.TXT):
		return errors.New("--trace and --distances write text; for a picture of the search use --show, or -o NAME.gif")
	case slices.Equal(formats, []render.Format{render.TXT}) && !reflect.ValueOf(s.draw).IsZero():
		return errors.New("the drawing flags do not change text: ask for a picture, as with -o NAME.png")
	}
	s.search.Record = s.trace || s.draw.NeedsRecord(formats...)
	return s.draw.Check(formats...)
}

// WantsStats reports whether results are to have Stats.
func (s *Settings) WantsStats() bool { return s.stats }

// ParseInt reads a whole number within bounds.
func ParseInt(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("want a whole number from %d to %d", least, most)
	}
	return n, nil
}
