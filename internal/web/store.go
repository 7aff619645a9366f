package web

import (
	"crypto/rand"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/internal/job"
)

const (
	// maxHeld is how many mazes stay decoded: enough for a few tabs.
	maxHeld = 4
	// maxPixels bounds one picture, and all that are held together. Browsers show little more.
	maxPixels = 250_000_000
)

// store holds the mazes that were used last. The page uploads one again if it has been dropped.
type store struct {
	mu   sync.Mutex
	held []held // the most recently used last
}

type held struct {
	id     string
	maze   *source
	pixels int64
}

// source is a maze and the file that it came from, which the page fetches back after a reload.
type source struct {
	*job.Maze
	leaf job.Leaf
	data []byte
	// digest is that of the user's file, for its corrections. listed is set for one of the folder, which needs no data.
	digest string
	listed bool
}

// add returns a name for the maze that no other user of this machine can guess.
func (s *store) add(maze *source, pixels int64) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, total := rand.Text(), pixels
	for _, h := range s.held {
		total += h.pixels
	}
	for len(s.held) >= maxHeld || len(s.held) > 0 && total > maxPixels {
		total -= s.held[0].pixels
		s.held = slices.Delete(s.held, 0, 1)
	}
	s.held = append(s.held, held{id, maze, pixels})
	return id
}

// get returns nil for a maze that is not held.
func (s *store) get(id string) *source {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.held, func(h held) bool { return h.id == id })
	if i < 0 {
		return nil
	}
	h := s.held[i]
	s.held = append(slices.Delete(s.held, i, i+1), h)
	return h.maze
}
