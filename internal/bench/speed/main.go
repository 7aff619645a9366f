//go:build unix

// Speed builds mazesolve and its peers, times whole processes in turn, and prints a Markdown table.
// Run it from the top of the checkout, on a quiet machine.
//
//	go run ./internal/bench/speed                              against the peers
//	go run ./internal/bench/speed -wide                        alone, at two sizes, over every feature
//	go run ./internal/bench/speed -rows 'rgb|folder' -runs 9 -inputs inputs
//
// The peers need a C compiler with libpng, Python with OpenCV and scikit-image, and pdftoppm.
// The exit status is 1 if a row could not be run or its answers disagree; a missed target is only shown.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A suite is one run of the benchmark.
type suite struct {
	rows *regexp.Regexp
	runs int
	seed uint64
	// Folders. Scratch holds programs and outputs, and is removed at the end.
	peers, corpus, inputs, scratch string
	// solver is the path of the built command.
	solver string
}

func main() {
	log.SetFlags(0)
	s := suite{rows: new(regexp.Regexp)}
	flag.TextVar(s.rows, "rows", regexp.MustCompile(""), "run only the rows whose names match this `pattern`")
	flag.IntVar(&s.runs, "runs", 5, "timed runs of each process")
	flag.Uint64Var(&s.seed, "seed", 1, "the seed of the generated inputs")
	flag.StringVar(&s.peers, "peers", "../shared/bench", "the `folder` that holds baseline.c and scikit.py")
	flag.StringVar(&s.corpus, "corpus", "../shared/corpus", "a `folder` of other people's mazes, used if it is there")
	flag.StringVar(&s.inputs, "inputs", "", "a `folder` in which to keep the generated inputs between runs")
	wide := flag.Bool("wide", false, "time mazesolve alone on every feature, at two sizes")
	stopwatch := flag.Bool(stopwatchFlag, false, "used by the benchmark itself, to time one run")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if *stopwatch {
		err = runStopwatch()
	} else {
		err = s.run(ctx, *wide)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func (s *suite) run(ctx context.Context, wide bool) (err error) {
	if s.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	if s.scratch, err = os.MkdirTemp("", "mazesolve-speed"); err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)
	if s.inputs == "" {
		s.inputs = s.scratch
	}
	s.inputs = filepath.Join(s.inputs, fmt.Sprint("seed", s.seed))
	if err := os.MkdirAll(s.inputs, 0o755); err != nil {
		return err
	}
	s.solver = filepath.Join(s.scratch, "mazesolve")
	if _, err := output(ctx, "go", "build", "-o", s.solver, "github.com/mazesolve/mazesolve"); err != nil {
		return err
	}

	fmt.Printf("Medians of %d runs of whole processes; %s/%s, %d cores, %s.\n\n", s.runs, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	if wide {
		return s.print(ctx, s.wideTable())
	}
	return s.print(ctx, s.peerTable())
}

// A table is a list of measurements that are yet to be taken.
type table struct {
	// columns are the headings after the row's name.
	columns []string
	rows    []row
}

type row struct {
	name    string
	measure func(context.Context) (cells []string, err error)
}

// errSkipped marks a row that needs a file or a converter that this machine lacks.
var errSkipped = errors.New("skipped")

// print measures and prints the chosen rows. A row that fails does not stop the rest.
func (s *suite) print(ctx context.Context, t table) error {
	printRow := func(first string, cells []string) { fmt.Printf("| %s | %s |\n", first, strings.Join(cells, " | ")) }
	printRow("Row", t.columns)
	fmt.Println(strings.Repeat("|---", 1+len(t.columns)) + "|")
	var faults, skips []error
	var names []string
	for _, r := range t.rows {
		if names = append(names, r.name); !s.rows.MatchString(r.name) {
			continue
		}
		cells, err := r.measure(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if cells != nil {
			printRow(r.name, cells)
		}
		if errors.Is(err, errSkipped) {
			skips = append(skips, fmt.Errorf("%s: %w", r.name, err))
		} else if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	if !slices.ContainsFunc(names, s.rows.MatchString) {
		return fmt.Errorf("-rows matches none of: %s", strings.Join(names, ", "))
	}
	if skips != nil {
		log.Print(errors.Join(skips...))
	}
	return errors.Join(faults...)
}
