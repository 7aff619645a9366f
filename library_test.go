package main

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestLibraryExample runs the program in docs/library.md, which must draw what the command draws.
func TestLibraryExample(t *testing.T) {
	page, err := os.ReadFile("docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(page), "```go")
	program, _, _ := strings.Cut(rest, "```")
	// Outside the checkout, the program cannot import internal packages.
	source := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(source, []byte(program), 0o644); err != nil {
		t.Fatal(err)
	}
	maze, err := os.ReadFile("samples/square.png")
	if err != nil {
		t.Fatal(err)
	}
	solve := func(name string, args ...string) []byte {
		cmd := exec.Command(name, args...)
		cmd.Stdin, cmd.Stderr, cmd.Env = bytes.NewReader(maze), t.Output(), append(os.Environ(), noRaceSleep)
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v", cmd, err)
		}
		return out
	}
	got := solve("go", "run", source)
	if _, err := png.Decode(bytes.NewReader(got)); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, solve("mazesolve", "-", "-o", "-")) { // TestMain put it on the PATH
		t.Error("the example and the command drew different pictures")
	}
}
