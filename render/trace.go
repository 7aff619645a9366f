package render

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

const (
	// A trace of the whole floor has a frame for each visit, up to traceFrames, and fewer where they would pass traceCells in all.
	traceFrames = 150
	traceCells  = 20_000_000
	// On a terminal it lasts traceTime, or less if a frame would then stay longer than slowestFrame.
	traceTime    = 5 * time.Second
	slowestFrame = 120 * time.Millisecond
)

// WriteTrace writes the search frame by frame, with @ on the cells that it has visited, and last the
// route. The search must have been recorded.
//
// terminal is the columns and lines of the terminal that w writes to: each frame then stays a moment and is
// drawn over the one before. If it is zero, the frames follow each other at once, with a blank line between.
func (t Text) WriteTrace(ctx context.Context, w io.Writer, terminal image.Point) error {
	if !recorded(t.Result) {
		return errNoRecord
	}
	s, grid, visits := t.sheet(), t.Maze.Grid, t.Result.Visits
	pace := visitsPerFrame(grid, t.Result, min(traceFrames, max(traceCells/(grid.Width*grid.Height), 1)))
	window, between, pause := image.Point{}, "\n", time.Duration(0)
	if terminal.X > 0 && terminal.Y > 1 {
		// The cursor cannot go back to a line that has scrolled away, so a frame is cut to fit.
		window = image.Pt(terminal.X, min(terminal.Y-1, len(s.lines)))
		between, pause = fmt.Sprintf("\x1b[%dA", window.Y), min(traceTime*time.Duration(pace)/time.Duration(mostVisits(grid, t.Result)), slowestFrame)
	}
	for frame := range slices.Chunk(visits, pace) {
		for _, v := range frame {
			if cell := image.Pt(int(v.X), int(v.Y)); grid.Open(cell.X, cell.Y) {
				s.mark(s.Layout.Locate(cell), visitedRole)
			}
		}
		if err := s.write(w, window); err != nil {
			return err
		}
		if pause > 0 {
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := io.WriteString(w, between); err != nil {
			return err
		}
	}
	s.markRoute()
	return s.write(w, image.Point{})
}

// visitsPerFrame is the pace at which a search of the whole floor would take some frames. It is the maze's
// and not the search's, so that the animation of a search that visits less is over sooner.
func visitsPerFrame(grid *solve.Grid, result *solve.Result, frames int) int {
	return ceilDiv(mostVisits(grid, result), frames)
}

// mostVisits is the size of the floor, unless a search that breaks walls has visited more.
func mostVisits(grid *solve.Grid, result *solve.Result) int {
	return max((*raster.Mask)(grid).Count(), len(result.Visits), 1)
}
