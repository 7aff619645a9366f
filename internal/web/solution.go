package web

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// answer is what the page shows of all the mazes on a page.
type answer struct {
	Mazes   []mazeAnswer `json:"mazes"`
	Command string       `json:"command"`
	// NeedsFile is set where no flags stand for the corrections, so that the command needs their file.
	NeedsFile bool `json:"needsFile"`
	// Stem is the name of a download, but for its extension.
	Stem string `json:"stem"`
}

// mazeAnswer is a solution, or the reason that there is none.
type mazeAnswer struct {
	job.Result
	// Place is that of this maze's correction, whether or not it has one yet.
	Place   correction.Place `json:"place"`
	Verdict string           `json:"verdict,omitempty"`
	Detail  string           `json:"detail,omitempty"`
	Figures []string         `json:"figures,omitempty"`
	// Unclear is set where a correction may settle the error.
	Unclear bool `json:"unclear"`
	// NoMaze is set where nothing looks like a maze. Both ends and a threshold have it read all the same.
	NoMaze bool `json:"noMaze"`
	// Suggestion holds the values of controls that may settle it.
	Suggestion map[string]string `json:"suggestion,omitempty"`
	Line       *line             `json:"line,omitempty"`
	// Breaks are where the line goes through walls, in its units.
	Breaks [][2]float64 `json:"breaks,omitempty"`
}

// line is the route for the browser to draw, which spares encoding a picture each time an end moves.
type line struct {
	// Points is the attribute of an SVG polyline, in the units of job.Maze.Layout.
	Points string  `json:"points"`
	Width  float64 `json:"width"`
	Square bool    `json:"square"`
	Colour string  `json:"colour"`
}

func solution(ctx context.Context, r *request) (reply, error) {
	flags, enough := job.FlagsOf(r.Corrections.OnPage(r.maze.Page))
	a := answer{Stem: r.maze.Solved(), NeedsFile: !enough}
	if r.maze.Page == 0 { // a page gets this name by default, and would add its number to one that is given
		flags = append(flags, job.Flag{Name: "output", Value: a.Stem + ".png"})
	}
	a.Command = r.settings.Command(r.maze.Name, flags...)
	if err := cmp.Or(r.settings.Set("scale", "1"), r.settings.Prepare()); err != nil {
		return reply{}, err
	}
	for _, found := range r.maze.ReadAll(ctx, &r.settings) {
		maze, err := solved(ctx, found)
		if err != nil {
			maze = unsolved(r.settings.Failure(found.Name, err))
		}
		maze.Place = found.Correction.Place
		a.Mazes = append(a.Mazes, maze)
	}
	return jsonReply(a)
}

func solved(ctx context.Context, found job.Found) (a mazeAnswer, err error) {
	solution, err := found.Search(ctx)
	if err != nil {
		return a, err
	}
	a.Result = solution.Result
	if a.Stats != nil {
		a.Figures, a.Stats = a.Search.Figures(), nil // which leaves them out of the detail
	}
	a.Verdict, a.Detail = a.Search.Verdict(), a.Search.Detail()
	if a.Status != job.Solved {
		return a, nil
	}
	figure, err := solution.Figure(ctx)
	if err != nil {
		return a, err
	}
	stroke := figure.Stroke()
	a.Line = lineOf(stroke)
	for _, mark := range stroke.Marks[:len(a.Broken)] {
		sum := mark.Bounds.Min.Add(mark.Bounds.Max)
		a.Breaks = append(a.Breaks, [2]float64{float64(sum.X) / 2, float64(sum.Y) / 2})
	}
	return a, nil
}

func unsolved(failure job.Result) mazeAnswer {
	a := mazeAnswer{Result: failure, Unclear: failure.Doubtful || failure.NoMaze, NoMaze: failure.NoMaze, Suggestion: map[string]string{}}
	for _, flag := range a.Advice {
		if flag.Value != job.AnyPoint {
			a.Suggestion[flag.Name] = flag.Value
		}
	}
	return a
}

func lineOf(stroke render.Stroke) *line {
	var points []byte
	for _, p := range stroke.Points {
		points = append(strconv.AppendFloat(points, p.X, 'f', -1, 32), ',')
		points = append(strconv.AppendFloat(points, p.Y, 'f', -1, 32), ' ')
	}
	c := stroke.Colours[0]
	return &line{string(points), stroke.Width, stroke.Square, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)}
}
