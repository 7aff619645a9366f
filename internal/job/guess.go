package job

import (
	"context"
	"errors"

	"github.com/mazesolve/mazesolve/textmaze"
)

// guessError is an error with flags that are known to give a route, though perhaps not the one that is meant.
type guessError struct {
	error
	flags []Flag
}

func (e *guessError) Unwrap() error { return e.error }

// withGuess tries taking a text maze's unknown characters for its ends, and adds that to err if it gives a route.
func (m *Maze) withGuess(ctx context.Context, s Settings, err error) error {
	syntax, ok := errors.AsType[*textmaze.SyntaxError](err)
	if !ok {
		return err
	}
	var flags []Flag
	if syntax.Start != 0 {
		s.start = string(syntax.Start)
		flags = append(flags, Flag{"start", s.start})
	}
	if syntax.End != 0 {
		s.end = string(syntax.End)
		flags = append(flags, Flag{"end", s.end})
	}
	if flags == nil {
		return err
	}
	if reading, failed := m.readText(&s); failed == nil {
		if solution, failed := reading.Search(ctx); failed == nil && solution.Result.Status == Solved {
			return &guessError{err, flags}
		}
	}
	return err
}
