package job

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazesolve/mazesolve/internal/shell"
)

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
	stem := strings.TrimSuffix(n.word(), filepath.Ext(n.Input))
	if n.Input == "-" {
		stem = "stdin"
	}
	path := stem + ext
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil && path != n.word() {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, number, ext)
	}
}
