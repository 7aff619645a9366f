package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/render"
)

// typingSlips is how many letters a word may be from a subcommand's name and still be taken for it.
const typingSlips = 2

// meant returns the command line that was probably meant by arguments whose last names no file, or "".
func meant(cmd *cobra.Command, args []string) string {
	last := args[len(args)-1]
	if last == "" || last == batch.Standard || !isMissing(last) {
		return ""
	}
	if _, err := render.FormatOf(last); err == nil && len(args) == 2 && !isMissing(args[0]) && !cmd.Flags().Changed("output") {
		return shell.Join(cmd.Name(), args[0], "-o", last)
	}
	cmd.SuggestionsMinimumDistance = typingSlips
	switch near := cmd.SuggestionsFor(last); {
	case len(args) > 1:
	case last == "version":
		return shell.Join(cmd.Name(), "--version")
	case len(near) > 0:
		return shell.Join(cmd.Name(), near[0])
	}
	return ""
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// noArguments refuses a subcommand's arguments, and says what to do instead.
func noArguments(advice string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("%s takes no argument such as %q: %s", cmd.Name(), args[0], advice)
		}
		return nil
	}
}

// respell lets --color be spelt as the help spells the word.
func respell(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	if name == "colour" {
		return "color"
	}
	return pflag.NormalizedName(name)
}

// reword shortens pflag's error for a bad value, which repeats the value and may name a Go function.
func reword(err error) error {
	bad, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	if _, ok := errors.AsType[*strconv.NumError](err); ok {
		return fmt.Errorf("--%s cannot be %q", bad.GetFlag().Name, bad.GetValue())
	}
	return fmt.Errorf("--%s: %w", bad.GetFlag().Name, bad.Unwrap())
}
