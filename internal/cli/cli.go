// Package cli is the mazesolve command: its flags, its help, and what it prints.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/internal/shell"
)

// The exit statuses. The last two are those that a shell gives to SIGINT and SIGPIPE.
const (
	exitSolved      = 0
	exitNoRoute     = 1
	exitError       = 2
	exitInterrupted = 130
	exitClosedPipe  = 141
)

// version is set by a release build, with -ldflags "-X github.com/mazesolve/mazesolve/internal/cli.version=1.2.3".
var version string

// app is one run of the program.
type app struct {
	stdout, stderr *stream
	files          safefile.Writer
	// status is the exit status if no error ends the run.
	status int
}

// Main runs the command that os.Args gives, and returns its exit status.
func Main() int {
	paceCollector()
	signals := watchSignals()
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	a := &app{stdout: newStream(os.Stdout), stderr: newStream(os.Stderr)}
	defer a.files.Close()
	finished := make(chan error, 1)
	go func() { finished <- a.command().ExecuteContext(ctx) }()
	var err error
	select {
	case err = <-finished:
	case <-signals:
		interrupt() // without waiting: a decoder, or a read or write on a pipe, may not notice
	}
	switch {
	case ctx.Err() != nil:
		if a.stderr.terminal {
			fmt.Fprintln(os.Stderr) // past the progress bar, which may still be drawing
		}
		return exitInterrupted
	case isClosedPipe(err):
		return exitClosedPipe
	case err != nil:
		fmt.Fprintln(a.stderr, a.stderr.paint(red, "mazesolve:"), shell.Printable(err.Error()))
		return exitError
	}
	return a.status
}

// watchSignals returns the channel on which the process is asked to stop.
// Dying of a signal at once would leave temporary files.
func watchSignals() <-chan os.Signal {
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stops = append(stops, syscall.SIGHUP)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // the write then fails with EPIPE
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, stops...)
	return signals
}

func (a *app) command() *cobra.Command {
	root := a.solveCommand()
	root.Version = buildVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(a.stdout)
	root.SetHelpFunc(printHelp)
	root.AddCommand(a.generateCommand(), a.serveCommand())
	return root
}

func buildVersion() string {
	v := version
	if info, ok := debug.ReadBuildInfo(); v == "" && ok {
		v = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", v, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func isClosedPipe(err error) bool {
	const windowsNoData = syscall.Errno(232) // ERROR_NO_DATA: "the pipe is being closed"
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && errors.Is(err, windowsNoData)
}
