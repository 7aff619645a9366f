// Accuracy scores the reader on folders of labelled pictures, and writes such folders.
//
//	go run ./internal/bench/accuracy FOLDER...                   scores by part, kind, cue and confidence threshold
//	go run ./internal/bench/accuracy -n 500 -seed 1 -o worn      worn mazes, from seeds 1 to 500
//	go run ./internal/bench/accuracy -o variants FOLDER...       variants/KIND/FOLDER for each kind
//
// A variant is the same maze turned, mirrored, rescaled or recompressed. A verdict that changes shows a brittle rule.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/disintegration/imaging"
	"golang.org/x/sync/errgroup"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "the `folder` to write")
	count := flag.Uint64("n", 100, "how many worn mazes to write")
	seed := flag.Uint64("seed", 1, "the first worn maze's seed")
	given := flag.Bool("given", false, "tell the reader the ends, to score its walls alone")
	flag.Parse()

	var err error
	switch {
	case *out == "" && flag.NArg() == 0:
		err = errors.New("name folders to score, or one to write with -o")
	case *out == "":
		err = score(context.Background(), os.Stdout, flag.Args(), *given)
	case flag.NArg() == 0:
		err = writeWorn(*out, *seed, *count)
	default:
		err = writeVariants(*out, flag.Args())
	}
	if err != nil {
		log.Fatal(err)
	}
}

func newWorkers() *errgroup.Group {
	workers := new(errgroup.Group)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	return workers
}

func writeWorn(folder string, first, count uint64) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	workers := newWorkers()
	for i := range count {
		workers.Go(func() error {
			return writeCase(filepath.Join(folder, fmt.Sprintf("worn-%04d", first+i)), wear.Random(first+i))
		})
	}
	return workers.Wait()
}

func writeCase(stem string, c *wear.Case) error {
	label := bench.Label{
		Kind: string(c.Scene), Ends: "openings", Directed: c.Directed, Solvable: c.Solvable,
		Start: [2]int{c.Start.X, c.Start.Y}, End: [2]int{c.End.X, c.End.Y},
		Radius: c.Radius, Steps: c.Steps(), Note: strings.Join(c.Effects, ", "),
	}
	if c.Marked {
		label.Ends = "markers"
	}
	if c.JPEG != nil {
		return errors.Join(os.WriteFile(stem+".jpg", c.JPEG, 0o644), writeTruth(stem, ".jpg", label, c.Mask))
	}
	return errors.Join(imaging.Save(c.Picture, stem+".png"), writeTruth(stem, ".png", label, c.Mask))
}

// writeTruth writes the label and mask of the picture stem+extension.
func writeTruth(stem, extension string, label bench.Label, mask *image.Gray) error {
	label.File = filepath.Base(stem) + extension
	return errors.Join(imaging.Save(mask, stem+".mask.png"), label.Write(stem+".json"))
}
