package batch

import (
	"context"
	"sync"
	"time"

	"github.com/mazesolve/mazesolve/internal/correction"
	"github.com/mazesolve/mazesolve/internal/job"
	"github.com/mazesolve/mazesolve/internal/safefile"
)

// input is what the pages of an opened file share. It is safe for concurrent use.
type input struct {
	source
	// digest is that of the content, which is held only until it is called.
	digest   func() string
	modified time.Time

	mu          sync.Mutex
	corrections correction.List
}

// open reads a file and the corrections beside it.
func (b *Batch) open(ctx context.Context, s source) (file *job.File, in *input, err error) {
	switch {
	case s.err != nil:
		err = s.err
	case s.path == Standard:
		file, err = job.OpenStream(ctx, s.path, b.opts.Stdin, b.opts.MaxPixels)
	default:
		file, err = job.OpenPath(ctx, b.inputs.disk, s.path, b.opts.MaxPixels)
	}
	if err != nil {
		return nil, nil, err
	}
	in = &input{source: s, digest: sync.OnceValue(file.Digest)}
	if s.path == Standard {
		return file, in, nil
	}
	if info, err := b.inputs.disk.Stat(s.path); err == nil {
		in.modified = info.ModTime()
	}
	in.corrections, err = correction.Load(b.inputs.disk, s.path, in.digest)
	return file, in, err
}

func (in *input) onPage(page int) correction.List {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.corrections.OnPage(page)
}

// remember adds to the corrections beside the file.
func (in *input) remember(files *safefile.Writer, more correction.List) error {
	in.mu.Lock()
	defer in.mu.Unlock()
	all := in.corrections
	for _, c := range more {
		all = all.With(c)
	}
	err := all.Save(files, in.path, in.digest())
	if err == nil {
		in.corrections = all
	}
	return err
}
