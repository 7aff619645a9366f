package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/mazesolve/mazesolve/internal/batch"
)

// pipePatience is how long a pipe that was not named as - may stay silent. A parent process often leaves
// one open with nothing to send, and the command must not hang on that.
const pipePatience = 2 * time.Second

var errNoInput = errors.New("name a picture, a text maze, a folder, or - for standard input (see mazesolve --help)")

// unnamedInput finds the input when none is named: what is piped in, or the file that a person names.
func (a *app) unnamedInput(stdin *bufio.Reader) (string, error) {
	switch typed := term.IsTerminal(int(os.Stdin.Fd())); {
	case !typed && hasData(stdin):
		return batch.Standard, nil
	case typed && term.IsTerminal(int(os.Stderr.Fd())):
		return a.askForFile(stdin)
	}
	return "", errNoInput
}

// hasData reports whether a byte comes in time. If not, the reader must not be used again.
func hasData(r *bufio.Reader) bool {
	peeked := make(chan error, 1)
	go func() {
		_, err := r.Peek(1)
		peeked <- err
	}()
	select {
	case err := <-peeked:
		return err == nil
	case <-time.After(pipePatience):
		return false
	}
}

func (a *app) askForFile(stdin *bufio.Reader) (string, error) {
	fmt.Fprint(a.stderr, "Maze file: ")
	line, _ := stdin.ReadString('\n') // Ctrl-D ends the name too
	name := strings.TrimSpace(line)
	if isMissing(name) {
		// A file dragged onto a terminal arrives quoted or escaped.
		name = strings.ReplaceAll(strings.Trim(name, `'"`), `\ `, " ")
	}
	if name == "" {
		return "", errNoInput
	}
	return name, nil
}
