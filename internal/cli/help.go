package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// groupKey is the annotation that holds the heading under which a flag is listed.
const groupKey = "group"

// group adds flags to a command, to be listed in this order under a heading.
func group(cmd *cobra.Command, heading string, add func(*pflag.FlagSet)) {
	flags := cmd.Flags()
	flags.SortFlags = false
	add(flags)
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Annotations[groupKey] == nil {
			_ = flags.SetAnnotation(f.Name, groupKey, []string{heading}) // fails only for an unknown flag
		}
	})
}

// offer has the shell complete a flag's value from a list.
func offer(cmd *cobra.Command, flag string, values ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // as above
}

// printHelp replaces cobra's template, which puts the examples late and all the flags in one list.
func printHelp(cmd *cobra.Command, _ []string) {
	w := cmd.OutOrStdout()
	about := cmd.Long
	if about == "" {
		about = cmd.Short + "."
	}
	fmt.Fprintln(w, strings.TrimSpace(about))
	section(w, "Examples", cmd.Example)

	usage := []string{"  " + cmd.UseLine()}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			usage = append(usage, fmt.Sprintf("  %s %-11s %s", cmd.CommandPath(), sub.Name(), sub.Short))
		}
	}
	section(w, "Usage", strings.Join(usage, "\n"))

	var headings []string
	groups := map[string]*pflag.FlagSet{}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		heading := "Other"
		if named := f.Annotations[groupKey]; named != nil {
			heading = named[0]
		}
		if groups[heading] == nil {
			headings = append(headings, heading)
			groups[heading] = &pflag.FlagSet{}
		}
		groups[heading].AddFlag(f)
	})
	for _, heading := range headings {
		section(w, heading, groups[heading].FlagUsagesWrapped(helpWidth))
	}
	if !cmd.HasParent() {
		section(w, "Exit status", "  0 solved, 1 no route, 2 an error, 130 interrupted; over several inputs, the highest")
	}
}

// helpWidth is the column at which the flags' descriptions wrap.
const helpWidth = 100

func section(w io.Writer, heading, body string) {
	if body != "" {
		fmt.Fprintf(w, "\n%s:\n%s\n", heading, strings.TrimRight(body, "\n"))
	}
}
