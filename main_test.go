package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// noRaceSleep keeps the race detector from sleeping for a second at every exit of the command.
const noRaceSleep = "GORACE=atexit_sleep_ms=0"

// emulated is set when the mazesolve on the PATH is the one to test, under QEMU or Wine. Those cannot start,
// or cannot delete, the copy of this test that otherwise stands in for it.
var emulated = os.Getenv("MAZESOLVE_EMULATED") != ""

func TestMain(m *testing.M) {
	if emulated {
		os.Exit(m.Run())
	}
	testscript.Main(m, map[string]func(){"mazesolve": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "list": list, "size": size, "backdate": backdate, "interrupt": interrupt, "draw": draw,
		},
		Condition: condition,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, noRaceSleep)
			return nil
		},
	})
}

func condition(name string) (bool, error) {
	switch name {
	case "root":
		return os.Geteuid() == 0, nil
	case "emulated":
		return emulated, nil
	case "links":
		return makesLinks()
	case "race":
		info, ok := debug.ReadBuildInfo()
		return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}), nil
	}
	return false, fmt.Errorf("unknown condition %q", name)
}

// makesLinks stands in for the condition "symlink", which Wine meets by reporting success and making nothing.
func makesLinks() (bool, error) {
	dir, err := os.MkdirTemp("", "links")
	if err != nil {
		return false, err
	}
	link := filepath.Join(dir, "link")
	if err = os.Symlink(dir, link); err == nil {
		_, err = os.Readlink(link)
	}
	return err == nil, os.RemoveAll(dir)
}

// status N PROGRAM ARGS... runs a program that must exit with status N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	checkStatus(ts, ts.Exec(args[1], args[2:]...), args[0])
}

func checkStatus(ts *testscript.TestScript, err error, want string) {
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != want {
		ts.Fatalf("exit status %d, want %s", got, want)
	}
}

// list DIR prints every file under a folder, hidden ones too, but for the records of outputs.
func list(ts *testscript.TestScript, _ bool, args []string) {
	out := ts.Stdout()
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(args[0])), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".mazesolve" {
			return fs.SkipDir
		}
		if err == nil && !entry.IsDir() {
			fmt.Fprintln(out, path)
		}
		return err
	}))
}

// size FILE decodes a picture with the standard decoders, and prints its format and size.
func size(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	picture, format, err := image.Decode(file)
	ts.Check(err)
	fmt.Fprintf(ts.Stdout(), "%s %dx%d\n", format, picture.Bounds().Dx(), picture.Bounds().Dy())
}

// backdate HOURS FILE makes a file look older.
func backdate(ts *testscript.TestScript, _ bool, args []string) {
	age, err := time.ParseDuration(args[0] + "h")
	ts.Check(err)
	ts.Check(os.Chtimes(ts.MkAbs(args[1]), time.Time{}, time.Now().Add(-age)))
}

// interrupt INT|KILL N GLOB ARGS... runs mazesolve, signals it as soon as a file matches, and expects status N.
// Its standard input stays open and empty.
func interrupt(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("mazesolve", args[3:]...)
	cmd.Dir, cmd.Stderr = ts.MkAbs("."), ts.Stderr()
	_, err := cmd.StdinPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	for matches := []string(nil); matches == nil; matches, _ = filepath.Glob(ts.MkAbs(args[2])) {
		select {
		case err := <-exited:
			ts.Fatalf("it ended before anything matched %s: %v", args[2], err)
		case <-time.After(time.Millisecond):
		}
	}
	ts.Check(cmd.Process.Signal(map[string]os.Signal{"INT": os.Interrupt, "KILL": os.Kill}[args[0]]))
	checkStatus(ts, <-exited, args[1])
}
