package job

import (
	"context"
	"errors"
	"strconv"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/textmaze"
)

// guessError is an error with flags that are known to give a route, though perhaps not the one that is meant.
type guessError struct {
	error
	flags []Flag
	// words put the guess in the error's sentence.
	words string
}

func (e *guessError) Unwrap() error { return e.error }

// withGuess returns a maze's error, with the guess that it suggests if that gives a route.
func (m *Maze) withGuess(ctx context.Context, s *Settings, failed Found) error {
	guess := guessFor(failed.Err)
	if guess.flags == nil {
		return failed.Err
	}
	trial := *s
	trial.stats, trial.search.Record, trial.draw = false, false, render.Options{} // it is only searched
	for _, f := range guess.flags {
		if trial.Set(f.Name, f.Value) != nil {
			return failed.Err
		}
	}
	if solution, err := m.findAt(ctx, &trial, failed.bounds).Search(ctx); err != nil || solution.Result.Status != Solved {
		return failed.Err
	}
	return guess
}

func guessFor(err error) *guessError {
	guess := &guessError{error: err}
	add := func(name, value string) { guess.flags = append(guess.flags, Flag{name, value}) }
	if syntax, ok := errors.AsType[*textmaze.SyntaxError](err); ok {
		guess.words = "it occurs once, so a guess is that it marks an end"
		if syntax.Start != 0 {
			add("start", string(syntax.Start))
		}
		if syntax.End != 0 {
			add("end", string(syntax.End))
		}
	}
	if unclear, ok := errors.AsType[*imgmaze.UnclearError](err); ok {
		try := unclear.Try
		guess.words = "a guess gives a route, which may not be the one that is meant"
		if try.Start != nil {
			add("start", formatPoint(*try.Start))
		}
		if try.End != nil {
			add("end", formatPoint(*try.End))
		}
		if try.Floor != "" {
			add("open", try.Floor)
		}
		if try.Threshold != nil {
			add("threshold", strconv.Itoa(int(*try.Threshold)))
		}
	}
	return guess
}
