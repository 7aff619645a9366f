package job

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/shell"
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

// stem is the word without its extension.
func (n Name) stem() string {
	if n.Input == "-" {
		return "stdin"
	}
	return strings.TrimSuffix(n.word(), filepath.Ext(n.Input))
}

// Solved is the name of a picture of this page or maze alone, but for its extension.
func (n Name) Solved() string {
	name := n.stem()
	if n.Page > 0 {
		name += fmt.Sprintf(".p%d", n.Page)
	}
	if n.Number > 0 {
		name += fmt.Sprintf(".maze%d", n.Number)
	}
	return name + ".solved"
}

// conversion fills the input's name into a codec.UnsupportedError's command.
func (n Name) conversion(command string) string {
	words := strings.Fields(command)
	for i, word := range words {
		if word == "IN" {
			words[i] = n.word()
		} else if ext, ok := strings.CutPrefix(word, "OUT"); ok {
			words[i] = n.converted(ext)
		}
	}
	return shell.Join(words...)
}

// converted returns the input's name with another extension, and a number if such a file is there already.
func (n Name) converted(ext string) string {
	path := n.stem() + ext
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil && path != n.word() {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", n.stem(), number, ext)
	}
}
