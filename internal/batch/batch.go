// Package batch solves any mix of files and folders on all cores, and writes their outputs.
package batch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/render"
)

// Standard is the name of standard input as an input, and of standard output as an output.
const Standard = "-"

// Options say what is solved and what is written. Most are the flags of the same names.
type Options struct {
	Settings job.Settings
	// Outputs are files, at most one folder and one PDF, or Standard alone.
	Outputs []string
	Explain string
	// Reserved names files that the caller will write, which no input or output may be.
	Reserved []string
	// NoDefault leaves out the output that a picture gets when Outputs is empty.
	NoDefault bool
	// PrintText hands on a text maze's solution to be printed when Outputs is empty.
	PrintText bool
	// Routes and Thumbnails add to each Outcome what costs time and is seldom wanted.
	Routes, Thumbnails     bool
	Pages                  Pages
	Jobs                   int
	MaxPixels              int64
	SkipExisting, Remember bool
	// Disk is where the inputs are, or nil for anywhere. Outputs do not heed it.
	Disk safefile.Disk

	Stdin io.Reader
	// StdinFile is what Stdin reads, if that is known.
	StdinFile fs.FileInfo
	Files     *safefile.Writer
	// Stage is told, from any goroutine, what is being done to a page of so many pixels.
	Stage func(name job.Name, pixels int64, stage string)
}

// Batch is a run whose inputs have been found and whose options have been checked.
type Batch struct {
	opts   Options
	inputs *inputs
	names  namer
	budget int64 // pixels in flight
	// Outputs are sorted into these.
	files    []output
	folder   string
	mirror   *mirror // set with folder
	toStdout bool
	key      *answerKey
}

type output struct {
	path   string
	format render.Format
}

// New finds the inputs, and reports options that cannot go with them or with each other.
func New(args []string, opts Options) (*Batch, error) {
	b := &Batch{opts: opts, inputs: findInputs(cmp.Or[safefile.Disk](opts.Disk, safefile.Anywhere{}), args, opts.StdinFile), budget: pixelBudget}
	b.names = namer{inputs: b.inputs, settings: &b.opts.Settings, claimed: map[string]bool{}}
	for _, path := range opts.Outputs {
		if err := b.addOutput(path); err != nil {
			return nil, err
		}
	}
	switch {
	case opts.Remember && !opts.Settings.SteersReading():
		return nil, errors.New("--remember saves --start, --end, --open and --threshold, and none is given")
	case opts.Remember && slices.Contains(args, Standard):
		return nil, errors.New("--remember saves beside a file, so it cannot go with standard input")
	}
	if err := b.checkExplain(); err != nil {
		return nil, err
	}
	if err := b.opts.Settings.Prepare(b.formats(b.files)...); err != nil {
		return nil, err
	}
	if err := b.checkNames(); err != nil {
		return nil, err
	}
	if len(b.inputs.sources) == 0 {
		return nil, errors.New("found no pictures or PDFs to solve; a text maze is solved only when it is named")
	}
	return b, nil
}

// Inputs is the number of files to be solved.
func (b *Batch) Inputs() int { return len(b.inputs.sources) }

// Skipped lists the things in folders that are not inputs.
func (b *Batch) Skipped() []job.Skip { return b.inputs.skipped }

// Several reports whether a folder or more than one file was named.
func (b *Batch) Several() bool { return b.inputs.several }

func (b *Batch) addOutput(path string) error {
	info, _ := os.Stat(path)
	format, unknown := render.FormatOf(path)
	switch {
	case path == "":
		return errors.New("-o needs a file, a folder or -")
	case path == Standard:
		if len(b.opts.Outputs) > 1 || b.Several() {
			return errors.New("-o - writes one maze to standard output, so it takes one input and no other -o")
		}
		b.toStdout = true
	case isFolder(info) || os.IsPathSeparator(path[len(path)-1]) || b.Several() && filepath.Ext(path) == "":
		if b.folder != "" {
			return errors.New("-o takes only one folder")
		}
		if file, _ := os.Stat(filepath.Clean(path)); file != nil && !file.IsDir() {
			return fmt.Errorf("-o %s: that is a file, not a folder", path)
		}
		b.folder, b.mirror = path, newMirror()
	case format == render.PDF && b.key != nil:
		return errors.New("-o takes only one PDF")
	case format == render.PDF && b.opts.SkipExisting:
		return errors.New("--skip-existing cannot go with a PDF, which needs every maze solved")
	case format == render.PDF:
		b.key = &answerKey{path: path}
	case b.Several():
		return fmt.Errorf("-o %s is one file, but there are several inputs: name a folder, such as -o solved/, or a PDF", path)
	case unknown != nil:
		return fmt.Errorf("-o %s: %w (a folder's name ends in /)", path, unknown)
	default:
		b.files = append(b.files, output{path: path, format: format})
	}
	return nil
}

func (b *Batch) checkExplain() error {
	switch format, _ := render.FormatOf(b.opts.Explain); {
	case b.opts.Explain == "":
		return nil
	case b.Several():
		return errors.New("--explain writes one file, so it takes one input")
	case format != render.PNG:
		return errors.New("--explain writes a PNG, so the file's name must end in .png")
	}
	return nil
}

// checkNames refuses a chosen name that is an input's or is chosen twice, before any work is done.
func (b *Batch) checkNames() error {
	chosen := append(paths(b.files), b.opts.Reserved...)
	if b.key != nil {
		chosen = append(chosen, b.key.path)
	}
	if b.opts.Explain != "" {
		chosen = append(chosen, b.opts.Explain)
	}
	for _, path := range chosen {
		if _, err := b.names.given(path, 0); err != nil {
			return err
		}
	}
	return checkExplanation(b.opts.Explain)
}

// formats returns those of some outputs, and the key's if there is one.
func (b *Batch) formats(outputs []output) []render.Format {
	var all []render.Format
	if b.key != nil {
		all = append(all, render.PDF)
	}
	for _, o := range outputs {
		all = append(all, o.format)
	}
	return all
}

func paths(outputs []output) []string {
	var all []string
	for _, o := range outputs {
		all = append(all, o.path)
	}
	return all
}
