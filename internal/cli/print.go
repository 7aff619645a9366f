package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/report"
	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/render"
)

// printer tells the user of each outcome, and of the run as a whole.
type printer struct {
	*app
	flags   *solveFlags
	several bool
	visited bool // say how many cells the search of a picture visited
	// meant is the command to try, if any, when the input called missing fails.
	meant, missing string
	serve          string // the command that opens the page
	reports        []*report.Report
	tally          tally
}

func (p *printer) print(ctx context.Context, o *batch.Outcome) error {
	if p.meant != "" && o.Input == p.missing {
		o.Try = p.meant
	}
	p.tally.add(o)
	for _, r := range p.reports {
		if err := r.Add(&o.Result, o.Thumbnail); err != nil {
			return err
		}
	}
	if o.Status == job.Failed {
		p.printFailure(&o.Result)
	}
	return safefile.Failure("standard output", p.printResult(ctx, o))
}

func (p *printer) printResult(ctx context.Context, o *batch.Outcome) (err error) {
	switch {
	case p.flags.json:
		return printJSON(p.stdout, &o.Result)
	case o.Status == job.Failed, o.Kept, o.Status == job.Empty:
		return nil
	case p.flags.answer != "":
		if o.Corrections != "" {
			fmt.Fprintln(p.stderr, shell.Printable(o.Name()+": "+corrected(&o.Result)))
		}
		_, err = fmt.Fprintln(p.stdout, answer(o.Search, p.flags.answer))
		return err
	}
	to := p.stdout
	if o.Solutions != nil {
		if err := p.printSolution(ctx, o); err != nil {
			return err
		}
	}
	if o.Format != "" && len(p.flags.Outputs) > 0 { // -o - has standard output to itself
		to = p.stderr
	}
	_, err = fmt.Fprintln(to, p.line(to, o))
	return err
}

func printJSON(w io.Writer, result *job.Result) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

func answer(s *job.Search, what string) string {
	switch {
	case what == "steps" || s.Steps < 0:
		return strconv.Itoa(s.Steps)
	case what == "cells":
		return strconv.Itoa(s.Cells)
	default:
		return fmt.Sprintf("%.5f", s.Length)
	}
}

var errPictureOnTerminal = errors.New("-o - would write a picture to the terminal: redirect it, or name a file")

func (p *printer) printSolution(ctx context.Context, o *batch.Outcome) error {
	if o.Format == render.TXT {
		screen := job.Terminal{Colour: p.stdout.colour}
		if p.stdout.terminal && !p.several {
			screen.Columns, screen.Rows, _ = term.GetSize(int(p.stdout.file.Fd())) // without a size, nothing is redrawn
		}
		return o.Solutions.Print(ctx, p.stdout, screen)
	}
	if p.stdout.terminal {
		return errPictureOnTerminal
	}
	buffered := bufio.NewWriter(p.stdout)
	if err := o.Solutions.Write(ctx, buffered, o.Format); err != nil {
		return err
	}
	return buffered.Flush()
}

// line is the sentence for a maze that was searched.
func (p *printer) line(to *stream, o *batch.Outcome) string {
	colour := green
	if o.Status == job.NoRoute {
		colour = yellow
	}
	line := shell.Printable(o.Name()) + ": " + to.paint(colour, o.Verdict()) + " " + o.Detail()
	if p.visited || o.Format == render.TXT {
		line += fmt.Sprintf(" (%s visited %s)", o.Algorithm, job.Count(o.Visited, "cell"))
	}
	if o.Corrections != "" {
		line += "; " + shell.Printable(corrected(&o.Result))
	}
	if len(o.Outputs) > 0 {
		line += " → " + to.paint(bold, shell.Printable(strings.Join(o.Outputs, ", ")))
	}
	return line
}

func corrected(r *job.Result) string { return "corrected by " + r.Corrections }

func (p *printer) printFailure(r *job.Result) {
	message := fmt.Sprintf("%s %s: %s\n", p.stderr.paint(red, "mazesolve:"), shell.Printable(r.Name()), shell.Printable(r.Error))
	if r.Corrections != "" {
		message += "  " + shell.Printable(corrected(r)) + "\n"
	}
	lead := "  "
	if r.Try != "" {
		message, lead = message+"  try: "+p.stderr.paint(bold, r.Try)+"\n", "  or "
	}
	if r.Doubtful || r.NoMaze && r.Page == 0 {
		message += lead + "put it right in a browser: " + p.serve + "\n"
	}
	if len(r.Outputs) > 0 {
		message += "  wrote " + shell.Printable(strings.Join(r.Outputs, ", ")) + "\n"
	}
	fmt.Fprint(p.stderr, message)
}

// finish prints the summary of a run that needs one, and writes the reports.
func (p *printer) finish(skipped []job.Skip) error {
	summary := p.tally.summary(len(skipped))
	if p.several || p.tally.kept > 0 || p.tally.mazes() > 1 || p.tally.empty != nil {
		fmt.Fprintln(p.stderr, p.stderr.paint(bold, summary))
		for _, name := range p.tally.failed {
			fmt.Fprintln(p.stderr, " ", p.stderr.paint(red, "failed:"), shell.Printable(name))
		}
		for _, file := range p.tally.empty {
			fmt.Fprintln(p.stderr, "  empty:", shell.Printable(file.String()))
		}
	}
	var err error
	for _, r := range p.reports {
		err = errors.Join(err, r.Finish(summary, skipped))
	}
	return err
}
