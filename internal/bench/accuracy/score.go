package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

// An outcome is how the reader did on one picture.
type outcome struct {
	label bench.Label
	// refusal is why it gave no answer. fault is what is wrong with its answer, or with the guess that it kept back.
	refusal, fault error
	// confidence is negative if there was not even a guess.
	confidence float64
}

// score prints how the reader does on the labelled pictures of some folders. With given, it is told the ends.
func score(ctx context.Context, w io.Writer, folders []string, given bool) error {
	var stems []string
	for _, folder := range folders {
		labels, _ := filepath.Glob(filepath.Join(folder, "*.json"))
		if len(labels) == 0 {
			return fmt.Errorf("%s has no labels", folder)
		}
		for _, label := range labels {
			stems = append(stems, strings.TrimSuffix(label, ".json"))
		}
	}
	outcomes, workers := make([]outcome, len(stems)), newWorkers()
	for i, stem := range stems {
		workers.Go(func() (err error) {
			outcomes[i], err = try(ctx, stem, given)
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return report(w, outcomes)
}

func try(ctx context.Context, stem string, given bool) (outcome, error) {
	s, err := readSpecimen(stem)
	if err != nil {
		return outcome{}, err
	}
	l, o := s.label, outcome{label: s.label, confidence: -1}
	var opts imgmaze.Options
	if given || l.Ends == "given" {
		opts.Start, opts.End = imgmaze.At(l.Start[0], l.Start[1]), imgmaze.At(l.End[0], l.End[1])
	}
	var maze *imgmaze.Maze
	maze, o.refusal = imgmaze.Read(ctx, s.picture, opts)
	if unclear, ok := errors.AsType[*imgmaze.UnclearError](o.refusal); ok {
		maze = unclear.Guess
	}
	if maze == nil {
		return o, nil
	}
	found, err := solve.Search(ctx, maze.Maze, solve.Options{})
	if err != nil {
		return o, err
	}
	figure, err := render.New(ctx, s.picture, maze.Maze, found, render.Options{})
	if err != nil {
		return o, err
	}
	truth := wear.Truth{
		Mask: s.mask, Start: image.Pt(l.Start[0], l.Start[1]), End: image.Pt(l.End[0], l.End[1]),
		Radius: l.Radius, Corridor: corridorWidth(s.mask), Directed: l.Directed, Solvable: l.Solvable,
	}
	o.fault, o.confidence = truth.Judge(figure.Route()), maze.Confidence
	return o, nil
}

// A tally counts outcomes.
type tally struct{ right, declined, wrong int }

func (t tally) with(answered bool, fault error) tally {
	switch {
	case !answered:
		t.declined++
	case fault != nil:
		t.wrong++
	default:
		t.right++
	}
	return t
}

// report names the failures, except among the pictures that are set aside, and then breaks the totals down.
func report(w io.Writer, outcomes []outcome) error {
	rows := map[string]tally{}
	for _, o := range outcomes {
		l := o.label
		groups := []string{"all", "part: set aside"}
		if !l.SetAside() {
			groups = []string{"all", "part: development", "kind: " + l.Kind}
			if l.Cue != "" {
				groups = append(groups, "cue: "+l.Cue)
			}
			if o.refusal != nil {
				fmt.Fprintf(w, "declined %s: %v [%s]\n", l.File, o.refusal, l.Note)
			} else if o.fault != nil {
				fmt.Fprintf(w, "wrong    %s: %v [%s]\n", l.File, o.fault, l.Note)
			}
		}
		for _, group := range groups {
			rows[group] = rows[group].with(o.refusal == nil, o.fault)
		}
		for tenths := range 10 {
			row := fmt.Sprintf("threshold: 0.%d", tenths)
			rows[row] = rows[row].with(o.confidence >= float64(tenths)/10, o.fault)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tright\tdeclined\twrong")
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\n", name, rows[name].right, rows[name].declined, rows[name].wrong)
	}
	return table.Flush()
}
