package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestManual runs each command on the samples that the README and the docs show.
func TestManual(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs a POSIX shell")
	}
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "samples"), os.DirFS("samples")); err != nil {
		t.Fatal(err)
	}
	top, _ := filepath.Glob("*.md")
	docs, _ := filepath.Glob("docs/*.md")
	command := regexp.MustCompile(`(?m)(?:^ *(?:\$ )?|\x60)(?:go run \.|mazesolve) (samples/[^\x60\n]*)`)
	ran := 0
	for _, page := range append(top, docs...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range command.FindAllStringSubmatch(string(text), -1) {
			cmd := exec.Command("sh", "-c", "mazesolve "+match[1]) // TestMain put it on the PATH
			cmd.Dir, cmd.Env = dir, append(os.Environ(), noRaceSleep)
			out, _ := cmd.CombinedOutput()
			want := 0
			if input := strings.Fields(match[1])[0]; (input == "samples/" || input == "samples/locked.png") && !strings.Contains(match[1], "--break-walls") {
				want = 1 // that sample has no route
			}
			if status := cmd.ProcessState.ExitCode(); status != want {
				t.Errorf("%s: mazesolve %s: status %d\n%s", page, match[1], status, out)
			}
			ran++
		}
	}
	if ran == 0 {
		t.Error("found no commands to run")
	}
	t.Logf("ran %d commands", ran)
}
