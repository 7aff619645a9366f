// Gallery remakes the mazes in samples and the figures in docs/gallery. Run it from the top of the checkout:
//
//	go run ./docs/gallery
//
// The figures are made by the commands that the docs show beside them, so the two cannot disagree.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

func main() {
	if err := remake(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
}

func remake(ctx context.Context) error {
	var pages []byte
	for _, name := range []string{"docs/illustrations.md", "docs/reading.md"} {
		page, err := os.ReadFile(name)
		if err != nil {
			return fmt.Errorf("run this from the top of the checkout: %w", err)
		}
		pages = append(pages, page...)
	}
	folder, err := os.MkdirTemp("", "gallery")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := writeSamples(ctx); err != nil {
		return err
	}
	if err := run(ctx, "go", "build", "-o", folder+string(filepath.Separator), "."); err != nil {
		return err
	}
	commands := [][]string{{"samples"}}
	for _, match := range regexp.MustCompile("(?m)^\\|.*`mazesolve (samples/.*)`").FindAllSubmatch(pages, -1) {
		args := strings.Fields(string(match[1]))
		for i := 1; i < len(args); i++ {
			if args[i-1] == "-o" || args[i-1] == "--explain" {
				args[i] = "docs/gallery/" + args[i]
			}
		}
		commands = append(commands, args)
	}
	for _, args := range commands {
		const noRoute = 1
		err := run(ctx, filepath.Join(folder, "mazesolve"), args...)
		if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != noRoute) {
			return err
		}
	}
	return writeBeforeAndAfter()
}

func run(ctx context.Context, program string, args ...string) error {
	command := exec.CommandContext(ctx, program, args...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", filepath.Base(program), strings.Join(args, " "), err)
	}
	return nil
}
