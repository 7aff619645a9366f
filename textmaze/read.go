package textmaze

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on a text maze.
const (
	// MaxBytes bounds the text as UTF-8, and the cells once short rows are filled out: 8192×8192 or so.
	MaxBytes = 64 << 20
	// MaxRows bounds the rows, each of which costs far more memory than a character.
	MaxRows = 1 << 20
)

// Read reads a text maze in UTF-8, or in UTF-16 with a byte-order mark.
func Read(r io.Reader, opts Options) (*Maze, error) {
	var buffer bytes.Buffer
	if sized, ok := r.(interface{ Len() int }); ok {
		buffer.Grow(min(sized.Len(), MaxBytes) + bytes.MinRead) // growing by steps would touch twice the memory
	}
	_, err := buffer.ReadFrom(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	text := buffer.Bytes()
	switch {
	case err != nil:
		return nil, err
	case bytes.IndexByte(text, 0) >= 0:
		return nil, fmt.Errorf("%w: this is not text", ErrNoMaze)
	case len(text) > MaxBytes:
		return nil, fmt.Errorf("%w: the limit is %d MiB", ErrTooLarge, MaxBytes>>20)
	}
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	s := &sheet{opts: opts, pitch: 1}
	var m *Maze
	if err = s.parse(lines); err == nil {
		m, err = s.maze()
	}
	if _, faulty := errors.AsType[*SyntaxError](err); faulty && s.isProse(lines) {
		return nil, fmt.Errorf("%w: most lines are prose", ErrNoMaze)
	}
	return m, err
}

// parse fills the sheet from a text of any format.
func (s *sheet) parse(lines []line) error {
	if first, ok := findArray(lines); ok {
		return s.parseArray(lines, first)
	}
	if body, ok := findMap(lines); ok {
		return s.parseMap(lines[body-mapHeaderLines:body], lines[body:])
	}
	if lines = s.skipTitle(lines); len(lines) == 0 {
		return fmt.Errorf("%w: there are no rows of walls or digits", ErrNoMaze)
	}
	if h, ok := parseHeader(lines[0]); ok && len(lines) > 1 {
		return s.parseUnderHeader(h, lines)
	}
	return s.parseRows(lines, nil)
}

// parseRows reads lines that are all part of the maze. The header may be nil.
func (s *sheet) parseRows(lines []line, h *header) error {
	s.rows = make([]row, 0, len(lines))
	if isSeparated(lines[0].text) {
		return s.parseSeparated(lines)
	}
	if err := s.parseCharacters(lines, h); err != nil {
		return err
	}
	if posts, ok := s.findPosts(); ok {
		return s.parseDrawing(posts)
	}
	if cell, ok := s.findUnderscores(); ok {
		posts, err := s.redrawWithPosts(cell)
		if err != nil {
			return err
		}
		return s.parseDrawing(posts)
	}
	return nil
}

// maze works out the walls and the ends.
func (s *sheet) maze() (*Maze, error) {
	if err := s.survey(); err != nil {
		return nil, err
	}
	m := &Maze{Format: s.format, BreakWalls: s.breakWalls, sheet: s}
	if s.opts.BreakWalls != nil {
		m.BreakWalls = *s.opts.BreakWalls
	}
	key, err := s.legend()
	if err != nil {
		return nil, err
	}
	if err := s.checkBlankLines(key); err != nil {
		return nil, err
	}
	if err := s.findEnds(m, key); err != nil {
		return nil, err
	}
	if s.format == Digits && s.opts.Open == "" && m.OpenDigit == "" {
		if err := s.chooseDigit(m, key); err != nil {
			return nil, err
		}
	}
	m.Grid = s.grid(key)
	if s.format == Drawing {
		m.Crossing = crossSide
	}
	if m.Blocked == "" {
		m.Blocked = walledEnd(m)
	}
	return m, nil
}
