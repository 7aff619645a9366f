package web

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/render"
)

// answer is what the page shows of a solution, or of the reason that there is none.
type answer struct {
	job.Result
	Verdict string `json:"verdict,omitempty"`
	Detail  string `json:"detail,omitempty"`
	// Unclear is set where pointing at the ends may settle the error.
	Unclear bool `json:"unclear"`
	// NoMaze is set where nothing looks like a maze. Both ends and a threshold have it read all the same.
	NoMaze bool `json:"noMaze"`
	// Suggestion holds the values of controls that may settle it.
	Suggestion map[string]string `json:"suggestion,omitempty"`
	Command    string            `json:"command"`
	// Stem is the name of a download, but for its extension.
	Stem string `json:"stem"`
	Line *line  `json:"line,omitempty"`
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
	a := answer{Stem: stemOf(r.maze.Name)}
	var output []job.Flag
	if r.maze.Page == 0 { // a page gets this name by default, and would add its number to one that is given
		output = []job.Flag{{Name: "output", Value: a.Stem + ".png"}}
	}
	a.Command = r.settings.Command(r.maze.Name, output...)
	unscaled := *r
	if err := unscaled.settings.Set("scale", "1"); err != nil {
		return reply{}, err
	}
	solved, err := unscaled.solve(ctx)
	if err != nil {
		a.Result, a.Suggestion = r.settings.Failure(r.maze.Name, err), map[string]string{}
		a.NoMaze = errors.Is(err, imgmaze.ErrNoMaze)
		a.Unclear = a.Doubtful || a.NoMaze
		for _, flag := range a.Advice {
			if flag.Value != job.AnyPoint {
				a.Suggestion[flag.Name] = flag.Value
			}
		}
		return jsonReply(a)
	}
	a.Result = solved.Result
	a.Verdict, a.Detail = a.Search.Verdict(), a.Search.Detail()
	if a.Status == job.Solved {
		figure, err := solved.Figure(ctx)
		if err != nil {
			return reply{}, err
		}
		stroke := figure.Stroke()
		a.Line = lineOf(stroke)
		for _, mark := range stroke.Marks[:len(a.Broken)] {
			sum := mark.Bounds.Min.Add(mark.Bounds.Max)
			a.Breaks = append(a.Breaks, [2]float64{float64(sum.X) / 2, float64(sum.Y) / 2})
		}
	}
	return jsonReply(a)
}

func stemOf(name job.Name) string {
	stem := strings.TrimSuffix(name.Input, path.Ext(name.Input))
	if name.Page > 0 {
		stem += fmt.Sprintf(".p%d", name.Page)
	}
	return stem + ".solved"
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
