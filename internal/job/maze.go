package job

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// Maze is a decoded page. It keeps what it learns of a picture, so that reading it again
// with other ends is quick. It is safe for concurrent use.
type Maze struct {
	Name
	// Picture is nil for a text maze.
	Picture    image.Image
	reader     *imgmaze.Picture
	resolution codec.Resolution
	labels     []codec.Label
	vectors    []byte
	text       []byte
}

// Reading is a maze's walls and ends. It holds none of the analysis that led to them.
type Reading struct {
	name     Name
	settings Settings
	maze     solve.Maze
	// Either picture and pixels are set, or text is.
	picture image.Image
	pixels  *imgmaze.Maze
	text    *textmaze.Maze
}

func (m *Maze) reading(s *Settings, pixels *imgmaze.Maze) *Reading {
	r := &Reading{name: m.Name, settings: *s, maze: pixels.Maze, picture: m.Picture, pixels: pixels}
	r.settings.draw.Resolution, r.settings.draw.Vectors = m.resolution, m.vectors
	return r
}

func (m *Maze) readText(s *Settings) (*Reading, error) {
	opts, err := s.textOptions()
	if err != nil {
		return nil, err
	}
	text, err := textmaze.Read(bytes.NewReader(m.text), opts)
	if errors.Is(err, textmaze.ErrNoMaze) {
		return nil, fmt.Errorf("%w, nor a text maze", codec.ErrNotPicture)
	}
	if err != nil {
		return nil, err
	}
	r := &Reading{name: m.Name, settings: *s, maze: text.Maze, text: text}
	r.settings.search.BreakWalls = text.BreakWalls
	return r, nil
}
