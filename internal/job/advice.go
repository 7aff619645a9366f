package job

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// Name is an input's name and, where it has several, a page of it counted from 1.
type Name struct {
	Input string
	Page  int
	// Number counts the mazes of a page that has several, from 1, and Bounds are then this one's pixels.
	Number int
	Bounds image.Rectangle
	// Corrected is set for a maze that was read with a correction.
	Corrected bool
}

// result starts the named maze's.
func (n Name) result(status Status) Result {
	r := Result{Input: n.Input, Page: n.Page, Maze: n.Number, Bounds: correction.RectOf(n.Bounds), Status: status, Outputs: []string{}}
	if n.Corrected {
		r.Corrections = n.Input + correction.Suffix
	}
	return r
}

// word is the input's name as an argument that no command takes for a flag.
func (n Name) word() string {
	if len(n.Input) > 1 && n.Input[0] == '-' {
		return "./" + n.Input
	}
	return n.Input
}

// Command returns the command line that solves a maze with these settings, but for the changes.
func (s *Settings) Command(name Name, changes ...Flag) string {
	if name.Page > 0 {
		changes = append([]Flag{{"page", strconv.Itoa(name.Page)}}, changes...)
	}
	kept := slices.DeleteFunc(slices.Clone(s.flags), func(f Flag) bool {
		return slices.ContainsFunc(changes, func(change Flag) bool { return change.Name == f.Name })
	})
	words := []string{"mazesolve", name.word()}
	for _, f := range append(kept, changes...) {
		switch on := s.toggle(f.Name); {
		case on == nil:
			words = append(words, "--"+f.Name, f.Value)
		case *on:
			words = append(words, "--"+f.Name)
		}
	}
	return shell.Join(words...)
}

// Failure is the result for an error, with the command that may settle it.
func (s *Settings) Failure(name Name, err error) Result {
	r := name.result(Failed)
	r.Error = err.Error()
	var (
		unclear     *imgmaze.UnclearError
		unsupported *codec.UnsupportedError
		limit       *codec.LimitError
		syntax      *textmaze.SyntaxError
	)
	guess, guessed := errors.AsType[*guessError](err)
	switch {
	case errors.As(err, &unclear):
		r.Doubtful, r.Advice = true, []Flag{{"start", AnyPoint}, {"end", AnyPoint}}
		r.Doubt, r.Confidence = unclear.Doubt, confidenceOf(unclear.Confidence)
		for _, seen := range unclear.Seen {
			r.Seen = append(r.Seen, Sighting{pointOf(seen.At), seen.What})
		}
	case errors.Is(err, imgmaze.ErrBadEnd), errors.Is(err, textmaze.ErrBadEnd), errors.Is(err, errMissed):
		r.Doubtful = true
	case errors.As(err, &unsupported):
		r.Error = strings.Replace(r.Error, unsupported.Command, name.conversion(unsupported.Command), 1)
	case errors.As(err, &limit) && limit.Unit == "pixels":
		r.Error += "; --max-pixels raises the limit"
	case errors.Is(err, textmaze.ErrUnclearOpen):
		r.Error += "; say which with --open 0 or --open 1"
	case errors.Is(err, textmaze.ErrUnclearEnds):
		r.Error += "; give them with --start and --end"
		r.Doubtful = true
		if s.start == "" {
			r.Advice = append(r.Advice, Flag{"start", AnyPoint})
		}
		if s.end == "" {
			r.Advice = append(r.Advice, Flag{"end", AnyPoint})
		}
	case guessed: // it says more than the advice below
	case errors.As(err, &syntax) && syntax.Once:
		r.Error += "; if it marks an end, give it with --start or --end"
	case errors.As(err, &syntax) && syntax.Unknown != 0:
		r.Error += "; list the characters that can be walked on with --open"
	case errors.Is(err, solve.ErrTooMuchWork):
		r.Advice = []Flag{{"algorithm", solve.BFS.String()}}
	}
	if guessed {
		r.Error, r.Advice = r.Error+"; "+guess.words, guess.flags
	}
	if r.Advice != nil {
		r.Try = s.Command(name, r.Advice...)
	}
	return r
}

// AnyPoint stands in advice for a point that only the user can know.
const AnyPoint = "X,Y"
