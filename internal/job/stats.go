package job

import (
	"context"
	"fmt"
	"strconv"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/corridor"
	"github.com/mazesolve/mazesolve/render"
)

// analyse adds what needs the graph of corridors, if the settings ask for any of that.
func (s *Solution) analyse(ctx context.Context) error {
	r := s.reading
	showRoutes := r.settings.draw.Show == render.Routes
	if !r.settings.stats && !showRoutes {
		return nil
	}
	maze := corridor.Maze{Maze: r.maze, Text: r.text != nil}
	start, end := s.Result.sources()
	if isOpening(start) {
		maze.Openings = append(maze.Openings, r.maze.Start)
	}
	if isOpening(end) {
		maze.Openings = append(maze.Openings, r.maze.Goals...)
	}
	graph, err := corridor.New(ctx, maze)
	if err != nil {
		return err
	}
	if r.settings.stats {
		s.Result.Stats = new(graph.Stats())
	}
	if showRoutes {
		s.draw.OnRoutes = graph.Routes()
	}
	return nil
}

// isOpening takes a source of package imgmaze or textmaze, which have one word for it.
func isOpening(source string) bool { return source == string(imgmaze.Opening) }

// Figures gives the Stats in words. The moves come last, as they are long.
func (s *Search) Figures() []string {
	stats := s.Stats
	var parts []string
	joined := s.Steps >= 0 && s.Broken == nil // the figures break no wall
	switch {
	case stats.Unique:
		parts = append(parts, "one solution")
	case joined:
		parts = append(parts, "several solutions")
	}
	parts = append(parts, Count(stats.Loops, "loop"), Count(stats.DeadEnds, "dead end"), Count(stats.Junctions, "junction"))
	if stats.Unreachable > 0 {
		parts = append(parts, strconv.FormatFloat(100*stats.Unreachable, 'g', 3, 64)+"% unreachable")
	}
	if joined {
		parts = append(parts, fmt.Sprint("difficulty ", stats.Difficulty))
	}
	if stats.Grid[0] > 0 {
		parts = append(parts, fmt.Sprintf("%d×%d cells", stats.Grid[0], stats.Grid[1]))
	}
	// longestMoves fills a line. The JSON and the spreadsheet have them all.
	const longestMoves = 80
	if moves := stats.Moves; len(moves) > longestMoves {
		parts = append(parts, Count(len(moves), "move")+" "+moves[:longestMoves]+"…")
	} else if moves != "" {
		parts = append(parts, Count(len(moves), "move")+" "+moves)
	}
	return parts
}
