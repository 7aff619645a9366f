package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/internal/shell"
	"github.com/mazesolve/mazesolve/render"
)

const generateExamples = `  mazesolve generate -o maze.png
  mazesolve generate -o round.png --shape round --ends centre --seed 7
  mazesolve generate -o pixels.png --size 500 --corridor 1 --wall 1 --ends openings
  mazesolve generate --size 12x6 --loops 0.2 | mazesolve`

// seeds is how many seeds a random one is drawn from: plenty, yet short enough to type again.
const seeds = 1_000_000

func (a *app) generateCommand() *cobra.Command {
	var (
		opts    generate.Options
		outputs []string
	)
	cmd := &cobra.Command{
		Use:     "generate",
		Short:   "Make a maze, as a picture or as text",
		Example: generateExamples,
		Args:    noArguments("name the file with -o"),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				opts.Seed = rand.Uint64N(seeds)
			}
			if opts.Ends == "center" {
				opts.Ends = "centre"
			}
			return a.generate(cmd.Context(), opts, outputs)
		},
	}
	group(cmd, "Flags", func(f *pflag.FlagSet) {
		f.StringArrayVarP(&outputs, "output", "o", nil, "write to `FILE`: .png, .jpg, .bmp, .tif or .txt (repeatable; default text on standard output)")
		f.Func("size", "`CELLS` across, or across and down as in 30x20 (default 20)", func(value string) (err error) {
			opts.Width, opts.Height, err = parseSize(value)
			return err
		})
		f.StringVar((*string)(&opts.Shape), "shape", "", "the cells' `SHAPE`: square (default), round, hexagonal or triangular")
		numberFlag(f, "corridor", "a corridor's width in `PIXELS` (default 24)", math.MaxInt32, &opts.Corridor)
		numberFlag(f, "wall", "a wall's width in `PIXELS` (default a sixth of a corridor)", math.MaxInt32, &opts.Wall)
		f.Float64Var(&opts.Loops, "loops", 0, "open this `SHARE` of the dead ends, from 0 to 1")
		f.StringVar((*string)(&opts.Ends), "ends", "", "the `KIND` of ends: markers (default), openings or centre")
		f.Uint64Var(&opts.Seed, "seed", 0, "the same `N` makes the same maze (default random)")
	})
	offer(cmd, "shape", "square", "round", "hexagonal", "triangular")
	offer(cmd, "ends", "markers", "openings", "centre")
	return cmd
}

func parseSize(text string) (width, height int, err error) {
	across, down, both := strings.Cut(strings.ToLower(text), "x")
	if !both {
		down = across
	}
	width, errAcross := job.ParseInt(across, 1, math.MaxInt32)
	height, errDown := job.ParseInt(down, 1, math.MaxInt32)
	if errAcross != nil || errDown != nil {
		return 0, 0, errors.New("want a number of cells, or two as in 30x20")
	}
	return width, height, nil
}

func (a *app) generate(ctx context.Context, opts generate.Options, outputs []string) error {
	if len(outputs) == 0 {
		outputs = []string{batch.Standard}
	}
	stills := map[render.Format]codec.Format{render.PNG: codec.PNG, render.JPEG: codec.JPEG, render.BMP: codec.BMP, render.TIFF: codec.TIFF}
	formats := make([]codec.Format, len(outputs)) // empty for text
	for i, path := range outputs {
		format, _ := render.FormatOf(path)
		formats[i] = stills[format]
		if formats[i] == "" && format != render.TXT && path != batch.Standard {
			return fmt.Errorf("-o %s: a maze is generated as .png, .jpg, .bmp, .tif or .txt", path)
		}
	}
	maze, err := generate.New(ctx, opts)
	if err != nil {
		return err
	}
	var text []byte
	if slices.Contains(formats, "") {
		if text, err = maze.Text(); err != nil {
			return err
		}
	}
	var picture image.Image
	if slices.ContainsFunc(formats, func(f codec.Format) bool { return f != "" }) {
		if picture, err = maze.PictureContext(ctx); err != nil {
			return err
		}
	}
	for i, path := range outputs {
		write := func(w io.Writer) (err error) {
			if formats[i] == "" {
				_, err = w.Write(text)
				return err
			}
			return codec.Encode(ctx, w, codec.RowsOf(picture), formats[i], codec.Resolution{})
		}
		if path == batch.Standard {
			err = safefile.Failure("standard output", write(a.stdout))
		} else {
			err = a.files.Write(path, write)
		}
		if err != nil {
			return err
		}
	}
	if slices.Contains(outputs, batch.Standard) {
		return nil
	}
	made := maze.Options()
	_, err = fmt.Fprintf(a.stdout, "made a %s maze of %d×%d cells with seed %d → %s\n",
		made.Shape, made.Width, made.Height, made.Seed, a.stdout.paint(bold, shell.Printable(strings.Join(outputs, ", "))))
	return safefile.Failure("standard output", err)
}
