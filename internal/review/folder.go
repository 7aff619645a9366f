// Package review lists the mazes of a folder by how much they need a look, and saves their corrections.
// It reads and writes nothing outside that folder.
package review

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/mazesolve/mazesolve/internal/batch"
	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// Folder is one under review. It is safe for concurrent use.
type Folder struct {
	root      *os.Root
	files     *safefile.Writer
	work      *batch.Batch
	maxPixels int64

	mu       sync.Mutex
	rows     []Row
	finished int
	// saved holds the pages whose rows are newer than any that Solve may yet give.
	saved map[job.Name]bool
}

// Open finds the pictures under a folder, and confines files to it. The caller closes files.
func Open(dir string, files *safefile.Writer, maxPixels int64) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot review the folder %s: %w", dir, safefile.Cause(err))
	}
	files.Disk = root
	f := &Folder{root: root, files: files, maxPixels: maxPixels, saved: map[job.Name]bool{}}
	// One core is left to the page.
	opts := batch.Options{Disk: root, NoDefault: true, Jobs: max(runtime.GOMAXPROCS(0)-1, 1), MaxPixels: maxPixels, Stage: func(job.Name, int64, string) {}}
	if f.work, err = batch.New([]string{"."}, opts); err != nil {
		root.Close()
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return f, nil
}

// Close lets go of the folder.
func (f *Folder) Close() error { return f.root.Close() }

// Solve fills the list, and writes nothing. Its only error is the context's.
func (f *Folder) Solve(ctx context.Context) error {
	return f.work.Run(ctx, func(o batch.Outcome) error {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.finished = o.Finished; o.Status != job.Empty && !f.saved[job.Name{Input: o.Input, Page: o.Page}] {
			f.rows = append(f.rows, rowOf(&o.Result))
		}
		return nil
	})
}

// Read opens a file of the list. If a digest is given, the file must still have it.
func (f *Folder) Read(ctx context.Context, path, digest string) (*job.File, error) {
	f.mu.Lock()
	listed := slices.ContainsFunc(f.rows, func(r Row) bool { return r.Input == path })
	f.mu.Unlock()
	if !listed {
		return nil, errors.New("it is not among the folder's mazes")
	}
	file, err := job.OpenPath(ctx, f.root, path, f.maxPixels)
	if err == nil && digest != "" && file.Digest() != digest {
		return nil, errors.New("the picture has changed since it was opened: choose it from the list again")
	}
	return file, err
}

// Corrections returns those beside a file whose digest is given.
func (f *Folder) Corrections(path, digest string) (correction.List, error) {
	return correction.Load(f.root, path, func() string { return digest })
}

// Save replaces the corrections of one page, and its rows with the results that they give.
// digest is that of the file on which they were made.
func (f *Folder) Save(ctx context.Context, page job.Name, digest string, corrections correction.List, results []job.Result) error {
	if _, err := f.Read(ctx, page.Input, digest); err != nil {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	// A file that cannot be used may hold other pages' work, so it is never replaced.
	earlier, err := f.Corrections(page.Input, digest)
	if err != nil {
		return err
	}
	if err := earlier.WithPage(page.Page, corrections).Save(f.files, page.Input, digest); err != nil {
		return err
	}
	f.saved[page] = true
	// A row of no page may be for a fault of the whole file, which is now gone.
	f.rows = slices.DeleteFunc(f.rows, func(r Row) bool { return r.Input == page.Input && (r.Page == page.Page || r.Page == 0) })
	for i := range results {
		f.rows = append(f.rows, rowOf(&results[i]))
	}
	return nil
}
