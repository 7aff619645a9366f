package batch

import (
	"fmt"
	"os"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// explanationTitle is in every file that --explain writes.
const explanationTitle = "How mazesolve read a maze"

// checkExplanation refuses to replace anything but an earlier explanation. --explain looks like a switch,
// so the name after it is often meant as an input.
func checkExplanation(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // there is nothing to lose
	}
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if codec.HasTitle(file, explanationTitle) {
			return nil
		}
	}
	return fmt.Errorf("--explain would replace %s, which is not an earlier explanation: give it a new name, as in --explain why.png", path)
}
