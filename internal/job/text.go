package job

import (
	"context"
	"image"
	"io"

	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// Terminal describes where text is printed. The zero value is a file or a pipe.
type Terminal struct {
	Colour        bool
	Columns, Rows int
}

// print writes the solution as text: the marked route, or the trace or distances if the settings ask for them.
func (s *Solution) print(ctx context.Context, w io.Writer, to Terminal) (err error) {
	r := s.reading
	text := render.Text{Maze: r.maze, Result: s.found, Colour: to.Colour}
	if r.text != nil {
		text.Layout = r.text
	}
	switch {
	case r.settings.trace:
		return text.WriteTrace(ctx, w, image.Pt(to.Columns, to.Rows))
	case r.settings.distances:
		// The route's own search stopped at the goal, and may not have taken the shortest ways.
		everywhere, opts := r.maze, r.settings.search
		everywhere.Goals, opts.Algorithm, opts.Record = nil, solve.BFS, true
		if text.Result, err = solve.Search(ctx, everywhere, opts); err != nil {
			return err
		}
		return text.WriteDistances(w)
	default:
		return text.WriteRoute(w)
	}
}
