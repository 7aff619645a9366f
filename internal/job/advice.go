package job

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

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
	r.Error, r.NoMaze = err.Error(), errors.Is(err, imgmaze.ErrNoMaze)
	var (
		unclear     *imgmaze.UnclearError
		unsupported *codec.UnsupportedError
		limit       *codec.LimitError
		syntax      *textmaze.SyntaxError
	)
	guess, guessed := errors.AsType[*guessError](err)
	switch {
	case errors.As(err, &unclear):
		r.Doubtful, r.Doubt, r.Confidence = true, unclear.Doubt, confidenceOf(unclear.Confidence)
		if r.Doubt != imgmaze.DoubtWalls && r.Doubt != imgmaze.DoubtSide && r.Doubt != imgmaze.DoubtBridges { // which no ends would settle
			r.Advice = []Flag{{"start", AnyPoint}, {"end", AnyPoint}}
		}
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
		r.Try = s.Command(name, append(s.ownOutput(name), r.Advice...)...)
	}
	return r
}

// ownOutput names a picture for one maze of several. Ends select that maze alone,
// so under the page's name its route would replace those of the others.
func (s *Settings) ownOutput(name Name) []Flag {
	path := name.Solved() + ".png"
	switch i := slices.IndexFunc(s.flags, func(f Flag) bool { return f.Name == "output" }); {
	case name.Number == 0, i < 0 && s.given("answer"), i >= 0 && s.flags[i].Value == "-":
		return nil
	case i >= 0:
		path = filepath.Join(filepath.Dir(s.flags[i].Value), filepath.Base(name.Solved())+filepath.Ext(s.flags[i].Value))
	}
	return []Flag{{"output", path}}
}

// AnyPoint stands in advice for a point that only the user can know.
const AnyPoint = "X,Y"
