package shell

import (
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestBashReadsBackTheSameWords(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs bash")
	}
	words := []string{"a.png", "", "my maze.png", "it's", "#00c800", "*", "~", "$HOME", "`id`", `\`, "{a,b}", "迷路", "a\nb", "\x1b[2J", "\xff", "\u202e!"}
	line := Join(words...)
	if Printable(line) != line {
		t.Errorf("%q is not safe to print", line)
	}
	out, err := exec.Command("bash", "-c", `printf '%s\0' `+line).Output()
	if got := strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00"); err != nil || !slices.Equal(got, words) {
		t.Errorf("%s gave %q, %v", line, got, err)
	}
}

func TestPowerShellQuoting(t *testing.T) {
	for word, want := range map[string]string{`C:\a.png`: `C:\a.png`, "3,4": "'3,4'", "it's $x": "'it''s $x'", "it’s": "'it’’s'"} {
		if got := quotePowerShell(word); got != want {
			t.Errorf("%s is quoted as %s, want %s", word, got, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	if got, want := Printable("é 迷\"\\\n\x1b\u009b\u202e\xff"), `é 迷"\\n\x1b\u009b\u202e\xff`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
