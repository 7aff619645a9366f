// Package safefile writes files whole or not at all.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

var (
	errClosed   = errors.New("interrupted")
	errReadOnly = errors.New("it is read-only")
)

// Writer writes each file under a temporary name and renames it when it is complete.
// The zero value is ready, and is safe for concurrent use.
type Writer struct {
	// Disk is nil for Anywhere.
	Disk Disk

	mu         sync.Mutex
	unfinished map[*os.File]string // the paths of the temporary files
	closed     bool
}

func (w *Writer) disk() Disk { return cmp.Or[Disk](w.Disk, Anywhere{}) }

// Write makes the file at path, and the folders above it, from what fill writes.
// If anything fails, an earlier file of that name stays as it was. So does one that is read-only.
func (w *Writer) Write(path string, fill func(io.Writer) error) error {
	return Failure(path, w.write(path, fill))
}

// WriteBytes is Write for content that is at hand.
func (w *Writer) WriteBytes(path string, data []byte) error {
	return w.Write(path, func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	})
}

// Remove deletes the file at path if there is one, unless it is read-only.
func (w *Writer) Remove(path string) error {
	info, err := w.disk().Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && w.isReadOnly(path, info):
		err = errReadOnly
	case err == nil:
		err = w.disk().Remove(path)
	}
	if err != nil {
		return fmt.Errorf("cannot remove %s: %w", path, Cause(err))
	}
	return nil
}

// Failure words an error of the file system as a failure to write path. Other errors, and nil, pass through.
func Failure(path string, err error) error {
	if cause := Cause(err); !errors.Is(cause, err) {
		return fmt.Errorf("cannot write %s: %w", path, cause)
	}
	return err
}

func (w *Writer) write(path string, fill func(io.Writer) error) error {
	earlier, err := w.disk().Stat(path)
	exists := err == nil
	if exists && !earlier.Mode().IsRegular() {
		// Renaming would replace a device or a named pipe, where the user meant to feed it.
		file, err := w.disk().OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return fillAndClose(file, fill)
	}
	if exists && w.isReadOnly(path, earlier) { // a rename would not ask
		return &fs.PathError{Op: "write", Path: path, Err: errReadOnly}
	}
	file, temporary, err := w.scratch(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer w.forget(file)
	if exists {
		// A private file stays private. File systems without modes refuse, which loses nothing.
		_ = file.Chmod(earlier.Mode().Perm())
	}
	if err = fillAndClose(file, fill); err == nil {
		err = w.disk().Rename(temporary, path)
	}
	if err != nil {
		_ = w.disk().Remove(temporary) // the first error is the one to report
	}
	return err
}

// isReadOnly goes by the mode too, since root may open anything.
func (w *Writer) isReadOnly(path string, info fs.FileInfo) bool {
	file, err := w.disk().OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return errors.Is(err, fs.ErrPermission) || info.Mode().Perm()&0o222 == 0
}

func fillAndClose(file *os.File, fill func(io.Writer) error) error {
	if err := fill(file); err != nil {
		file.Close()
		return err
	}
	return file.Close()
}

// Scratch opens a hidden file in dir that lasts until Close. Unlike os.CreateTemp, it leaves the mode to the umask.
func (w *Writer) Scratch(dir string) (*os.File, error) {
	file, _, err := w.scratch(dir)
	return file, err
}

func (w *Writer) scratch(dir string) (*os.File, string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return nil, "", errClosed
	}
	path := filepath.Join(dir, fmt.Sprintf(".mazesolve-%x.tmp", rand.Uint64()))
	file, err := Create(w.disk(), path)
	if err != nil {
		return nil, "", err
	}
	if w.unfinished == nil {
		w.unfinished = map[*os.File]string{}
	}
	w.unfinished[file] = path
	return file, path, nil
}

// Create makes a file that does not exist yet, and the folders above it.
func Create(disk Disk, path string) (*os.File, error) {
	create := func() (*os.File, error) { return disk.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666) }
	if file, err := create(); err == nil || errors.Is(err, fs.ErrExist) {
		return file, err
	}
	if err := disk.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return create()
}

func (w *Writer) forget(file *os.File) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.unfinished, file)
}

// Close removes the files being written and refuses new ones,
// so that the process can exit without waiting for its work to stop.
func (w *Writer) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	for file, path := range w.unfinished {
		file.Close()              // Windows does not remove an open file
		_ = w.disk().Remove(path) // there is no one left to tell
	}
}

// Cause strips the operation and path from an error of package os,
// for messages that name the file in their own way.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
