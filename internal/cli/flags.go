package cli

import (
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/job"
)

// maxJobs is far past any gain, and keeps a slip of the finger from reserving gigabytes.
const maxJobs = 1024

// solveFlags holds the flags of the root command.
type solveFlags struct {
	batch.Options
	json   bool
	answer string
}

func (o *solveFlags) register(cmd *cobra.Command) {
	set := func(name string) func(string) error {
		return func(value string) error { return o.Settings.Set(name, value) }
	}
	setting := func(name, usage string, choices ...string) {
		cmd.Flags().Func(name, usage, set(name))
		offer(cmd, name, choices...)
	}
	toggle := func(name, usage string) { cmd.Flags().BoolFunc(name, usage, set(name)) }

	group(cmd, "Output", func(f *pflag.FlagSet) {
		f.StringArrayVarP(&o.Outputs, "output", "o", nil,
			"write to `PATH`: a .png, .jpg, .bmp, .tif, .svg, .gif or .txt file (repeatable), one .pdf for all the pages, a folder/, or - for standard output (default NAME.solved.png beside the input)")
		f.BoolVar(&o.json, "json", false, "print one JSON object for each maze")
		toggle("stats", "count solutions, loops, dead ends and junctions, and rate the difficulty")
		answers := []string{"steps", "cells", "length"}
		f.Func("answer", "print only `WHAT`: steps, cells or length; -1 for no route", func(value string) error {
			if o.answer = value; !slices.Contains(answers, value) {
				return errors.New("want steps, cells or length")
			}
			return nil
		})
		offer(cmd, "answer", answers...)
	})
	group(cmd, "Reading the maze", func(f *pflag.FlagSet) {
		setting("start", "start at `WHERE`: X,Y from the top left, row=R,col=C, a marker's colour, or a character")
		setting("end", "end at `WHERE`")
		setting("open", "the `FLOOR`: light, dark or a colour; in text 0, 1 or characters", "light", "dark", "0", "1")
		setting("threshold", "part light from dark at level `N`, from 0 to 255")
		f.BoolVar(&o.Remember, "remember", false, "save those four flags beside the picture, for every later run")
		f.Func("page", "solve only these `PAGES` of a PDF or TIFF, such as 3 or 1,4-6,9-", func(value string) (err error) {
			o.Pages, err = batch.ParsePages(value)
			return err
		})
		f.StringVar(&o.Explain, "explain", "", "write a PNG `FILE` of the walls, outline and ends that were seen")
	})
	group(cmd, "Searching", func(*pflag.FlagSet) {
		setting("algorithm", "search by `NAME`: bfs (default), dfs, dijkstra, astar or backtrack", "bfs", "dfs", "dijkstra", "astar", "backtrack")
		toggle("diagonal", "move in eight directions, cutting no corners")
		setting("break-walls", "let the route break through at most `K` walls")
		toggle("trace", "print the search of a text maze as it goes")
		toggle("distances", "print each cell's distance from the start")
	})
	group(cmd, "Drawing", func(*pflag.FlagSet) {
		setting("color", "the line's `COLOUR`: a name, a hex value, or a gradient such as gold,crimson")
		setting("width", "the line's width in `PIXELS` (default a third of a corridor)")
		setting("style", "the route's `STYLE`: line (default), exact or fill", "line", "exact", "fill")
		setting("show", "draw the `SEARCH` too: visited, distance for a heat map, or routes for every solution", "visited", "distance", "routes")
		setting("scale", "enlarge `N` times, with crisp pixels")
		toggle("crop", "trim the picture to the maze")
		toggle("path-only", "draw the line alone, on transparency")
	})
	group(cmd, "Folders and limits", func(f *pflag.FlagSet) {
		o.Jobs = runtime.GOMAXPROCS(0) + 1 // the spare one fills the waits for the disk
		numberFlag(f, "jobs", "solve `N` mazes at once (default one more than the cores)", maxJobs, &o.Jobs)
		f.BoolVar(&o.SkipExisting, "skip-existing", false, "keep outputs that are newer than their inputs, and whose corrections are unchanged")
		f.StringArrayVar(&o.Reserved, "report", nil, "list the results in `FILE`: .csv, or .html with thumbnails (repeatable)")
		f.Func("max-pixels", "refuse a picture of more than `N` pixels, such as 2000000 or 900M (default 500M)", func(value string) (err error) {
			o.Settings.Repeat("max-pixels", value)
			o.MaxPixels, err = parsePixels(value)
			return err
		})
	})
}

// numberFlag adds a flag that takes a whole number from 1 to most.
func numberFlag(f *pflag.FlagSet, name, usage string, most int, into *int) {
	f.Func(name, usage, func(value string) (err error) {
		*into, err = job.ParseInt(value, 1, most)
		return err
	})
}

// parsePixels reads a number of pixels, in which M stands for a million.
func parsePixels(text string) (int64, error) {
	const most = 1e12 // leaves room to count bytes in an int64
	digits, millions := strings.CutSuffix(strings.ToUpper(text), "M")
	n, err := strconv.ParseFloat(digits, 64)
	if millions {
		n *= 1e6
	}
	if err != nil || !(n >= 1 && n <= most) {
		return 0, errors.New("want a number of pixels, such as 2000000 or 900M")
	}
	return int64(n), nil
}
