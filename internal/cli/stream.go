package cli

import (
	"io"
	"os"

	"golang.org/x/term"
)

// stream is standard output or standard error.
type stream struct {
	io.Writer
	file             *os.File
	terminal, colour bool
}

func newStream(file *os.File) *stream {
	terminal := term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
	return &stream{Writer: file, file: file, terminal: terminal, colour: terminal && os.Getenv("NO_COLOR") == ""}
}

// look is the number that turns a terminal's colour or weight on.
type look string

const (
	bold   look = "1"
	red    look = "31"
	green  look = "32"
	yellow look = "33"
)

func (s *stream) paint(l look, text string) string {
	if !s.colour {
		return text
	}
	return "\x1b[" + string(l) + "m" + text + "\x1b[0m"
}
