package decide

import (
	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
)

// Evidence is what the earlier stages found.
type Evidence struct {
	*walls.Walls
	Candidates []ends.Candidate
	// Fixed are the ends that the user chose. One that is to be found has no Source.
	Fixed   [2]ends.Candidate
	Bridges float64
	// Fog is the share of the maze that may be either wall or floor.
	Fog float64
}

// unsolvable returns the odds against a maze having a route, before it is looked at. Few people print or build one that has none.
func (e Evidence) unsolvable() float64 {
	if e.Drawing {
		return 0.04
	}
	return 0.005
}

// Gather runs the stages that find the ends.
func Gather(w *walls.Walls, p *picture.Picture) Evidence {
	return Evidence{Walls: w, Candidates: ends.Find(w, p), Bridges: ends.Bridges(w), Fog: w.Fog()}
}
