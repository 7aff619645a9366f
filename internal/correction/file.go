package correction

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/mazesolve/mazesolve/internal/safefile"
)

const (
	// Suffix follows the whole name of the picture.
	Suffix = ".mazesolve.json"
	// MaxBytes holds hours of painting.
	MaxBytes = 8 << 20
	// version is the one that is written, and the latest that is read.
	version = 1
)

type file struct {
	Version int    `json:"version"`
	SHA256  string `json:"sha256"`
	Mazes   List   `json:"mazes"`
}

// Load returns the corrections beside a picture, or none if there is no such file.
// digest gives the picture's SHA-256 in hexadecimal, and is called only if there is.
func Load(disk safefile.Disk, picture string, digest func() string) (List, error) {
	path := picture + Suffix
	data, err := read(disk, path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENAMETOOLONG) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the corrections in %s: %w", path, safefile.Cause(err))
	}
	f, err := decode(data)
	switch {
	case f.Version > version:
		return nil, fmt.Errorf("the corrections in %s are of version %d, which needs a newer mazesolve", path, f.Version)
	case err != nil:
		return nil, fmt.Errorf("the corrections in %s are damaged (%w): mend or delete that file", path, err)
	case f.SHA256 != digest():
		return nil, fmt.Errorf("the picture has changed since the corrections in %s were made: restore it, or delete that file", path)
	}
	return f.Mazes, nil
}

func read(disk safefile.Disk, path string) ([]byte, error) {
	info, err := disk.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > MaxBytes { // opening a named pipe would wait
		return nil, fmt.Errorf("it is not a plain file of at most %d MiB", MaxBytes>>20)
	}
	opened, err := disk.OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, MaxBytes))
}

// decode gives the version even where it fails on the rest, which a later version may have changed.
func decode(data []byte) (f file, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff")) // as some editors save it
	if err := json.Unmarshal(data, &f); err != nil {
		return f, err
	}
	strict := json.NewDecoder(bytes.NewReader(data))
	strict.DisallowUnknownFields() // a misspelt key would be passed over in silence
	if err := strict.Decode(&f); err != nil {
		return f, err
	}
	if f.Version < 1 || f.SHA256 == "" {
		return f, errors.New(`"version" or "sha256" is missing`)
	}
	return f, f.Mazes.Check()
}

// Encode returns the file for a picture whose SHA-256 is digest, with a line for each maze.
func (l List) Encode(digest string) ([]byte, error) {
	lines := make([][]byte, len(l))
	for i, m := range l {
		line, err := json.Marshal(m)
		if err != nil {
			return nil, err
		}
		lines[i] = append([]byte("\n    "), line...)
	}
	data := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"sha256\": %q,\n  \"mazes\": [%s\n  ]\n}\n", version, digest, bytes.Join(lines, []byte(",")))
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the corrections are over the limit of %d MiB", MaxBytes>>20)
	}
	return data, l.Check()
}

// Save writes the corrections beside a picture. With none, it removes that file.
func (l List) Save(files *safefile.Writer, picture, digest string) error {
	if len(l) == 0 {
		return files.Remove(picture + Suffix)
	}
	data, err := l.Encode(digest)
	if err != nil {
		return err
	}
	return files.WriteBytes(picture+Suffix, data)
}
