package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrTaken is returned by WriteFor for a file that was made from another input.
var ErrTaken = errors.New("the name belongs to another input")

// WriteFor is Write for a file that is made from an input, in a folder that other processes may share.
// It labels the file with the input's path, and never replaces one that has another input's label.
func (w *Writer) WriteFor(input, path string, fill func(io.Writer) error) error {
	input, err := filepath.Abs(input)
	if err != nil {
		return err
	}
	return Failure(path, w.write(path, fill, func(scratch, path string) error {
		_ = setLabel(scratch, input) // some file systems keep no labels
		// Unlike a rename, a link fails if the name is in use, so of two processes only one gets it.
		switch err := os.Link(scratch, path); {
		case err == nil:
			return os.Remove(scratch)
		case errors.Is(err, fs.ErrExist) && OtherOwner(path, input) != "":
			return ErrTaken
		}
		return os.Rename(scratch, path)
	}))
}

// OtherOwner returns the file that path was made from, if that still exists and is not input, or else "".
func OtherOwner(path, input string) string {
	owner := label(path)
	theirs, err := os.Stat(owner)
	if err != nil {
		return ""
	}
	if ours, err := os.Stat(input); err != nil || os.SameFile(theirs, ours) {
		return ""
	}
	return owner
}
