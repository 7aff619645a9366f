package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/report"
)

const solveExamples = `  mazesolve maze.png                              write maze.solved.png
  mazesolve photo.jpg --start 40,35 --end red     say where the ends are
  mazesolve maze.txt                              print a text maze with its route
  mazesolve scans/ -o solved/ --report all.html   solve every maze under a folder
  mazesolve book.pdf -o key.pdf --stats           make an answer key, and check each maze
  mazesolve maze.png -o slide.svg -o search.gif   make a figure and an animation
  mazesolve serve                                 click the ends in a browser
  mazesolve serve scans/                          put a folder's doubtful mazes right`

func (a *app) solveCommand() *cobra.Command {
	var flags solveFlags
	cmd := &cobra.Command{
		Use:     "mazesolve [flags] INPUT...",
		Long:    "Solve a picture of a maze, a PDF, a text maze, a folder of them, or - for standard input.",
		Example: solveExamples,
		Args:    cobra.ArbitraryArgs,
		// Without this, cobra completes only the names of subcommands.
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := flags.check(cmd); err != nil {
				return a.refuse(flags.json, err)
			}
			return a.solve(cmd, args, &flags)
		},
	}
	cmd.Flags().SetNormalizeFunc(respell)
	flags.register(cmd)
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		// Parsing stopped at the fault, perhaps before --json.
		return a.refuse(slices.Contains(os.Args, "--json"), fmt.Errorf("%w (see %s --help)", reword(err), cmd.CommandPath()))
	})
	return cmd
}

// refuse returns an error that stops the run before it starts, having given it to a reader of JSON too.
func (a *app) refuse(json bool, err error) error {
	if json {
		_ = printJSON(a.stdout, &job.Result{Status: job.Failed, Error: err.Error(), Outputs: []string{}}) // err matters more
	}
	return err
}

// check reports flags that cannot go together, and reports of an unknown kind.
func (o *solveFlags) check(cmd *cobra.Command) error {
	var rivals []string
	if o.json {
		rivals = append(rivals, "--json")
	}
	if o.answer != "" {
		rivals = append(rivals, "--answer")
	}
	if slices.Contains(o.Outputs, batch.Standard) {
		rivals = append(rivals, "-o -")
	}
	for _, name := range []string{"trace", "distances"} {
		if cmd.Flags().Changed(name) && len(o.Outputs) == 0 {
			rivals = append(rivals, "--"+name)
		}
	}
	if len(rivals) > 1 {
		return fmt.Errorf("%s and %s cannot go together: each takes all of standard output", rivals[0], rivals[1])
	}
	if o.answer != "" && o.SkipExisting {
		return errors.New("--answer and --skip-existing cannot go together: a maze that is kept has no answer")
	}
	if o.answer != "" && cmd.Flags().Changed("stats") && o.Reserved == nil {
		return errors.New("--answer prints one number, so --stats needs --report to go with it")
	}
	for _, path := range o.Reserved {
		if err := report.Check(path); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) solve(cmd *cobra.Command, args []string, flags *solveFlags) error {
	stdin := bufio.NewReader(os.Stdin)
	if len(args) == 0 {
		name, err := a.unnamedInput(stdin)
		if err != nil {
			return a.refuse(flags.json, err)
		}
		args = []string{name}
	}
	progress := &progress{app: a}
	opts := flags.Options
	opts.Stdin, opts.Files, opts.Stage = stdin, &a.files, progress.stage
	opts.Routes, opts.NoDefault, opts.PrintText = flags.json, flags.answer != "", !flags.json && flags.answer == ""
	opts.Thumbnails = slices.ContainsFunc(opts.Reserved, report.IsContactSheet)
	opts.StdinFile, _ = os.Stdin.Stat() // a closed one is no file
	if flags.answer != "" {
		opts.Settings.Repeat("answer", flags.answer) // without it, a command to try would write a picture
	}
	work, err := batch.New(args, opts)
	if err != nil {
		return a.refuse(flags.json, err)
	}
	p := &printer{app: a, flags: flags, several: work.Several(), serve: serveLine(args), visited: cmd.Flags().Changed("algorithm")}
	p.meant, p.missing = meant(cmd, args), args[len(args)-1]
	for _, path := range opts.Reserved {
		r, err := report.New(&a.files, path)
		if err != nil {
			return a.refuse(flags.json, err)
		}
		p.reports = append(p.reports, r)
	}
	return a.run(cmd.Context(), work, p, progress)
}

func (a *app) run(ctx context.Context, work *batch.Batch, p *printer, progress *progress) error {
	if work.Several() {
		progress.start(work.Inputs())
	}
	err := work.Run(ctx, func(o batch.Outcome) error {
		progress.advance(o.Finished)
		return p.print(ctx, &o)
	})
	progress.stop()
	if err != nil {
		return err
	}
	a.status = p.tally.status()
	return cmp.Or(work.WriteKey(ctx), p.finish(work.Skipped()))
}
