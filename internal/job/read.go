package job

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/safefile"
	"github.com/mazesolve/mazesolve/textmaze"
)

const (
	// largeFile is the size past which a file can only be a picture, and is screened before it is read.
	largeFile = textmaze.MaxBytes
	// screenSize holds the header of nearly any picture, whatever metadata comes before it.
	screenSize = 1 << 20
)

// OpenPath is Open for a file on disk. A large one that is past a limit is refused without reading it all.
func OpenPath(ctx context.Context, disk safefile.Disk, path string, maxPixels int64) (*File, error) {
	file, err := disk.OpenFile(path, os.O_RDONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("no such file or folder")
	}
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(err)
	}
	if !info.Mode().IsRegular() {
		return OpenStream(ctx, path, file, maxPixels)
	}
	if err := codec.CheckFileSize(info.Size()); err != nil {
		return nil, err
	}
	if info.Size() > largeFile {
		head, err := io.ReadAll(io.NewSectionReader(file, 0, screenSize))
		if err != nil {
			return nil, unreadable(err)
		}
		if err := screen(ctx, head, maxPixels); err != nil {
			return nil, err
		}
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unreadable(err)
	}
	return Open(ctx, path, data, maxPixels)
}

// OpenStream is Open for a file of unknown length.
func OpenStream(ctx context.Context, name string, r io.Reader, maxPixels int64) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, largeFile+1))
	if err != nil {
		return nil, unreadable(err)
	}
	if len(data) > largeFile {
		if err := screen(ctx, data[:screenSize], maxPixels); err != nil {
			return nil, err
		}
		if data, err = codec.ReadAll(io.MultiReader(bytes.NewReader(data), r)); err != nil {
			return nil, err
		}
	}
	return Open(ctx, name, data, maxPixels)
}

func unreadable(err error) error { return fmt.Errorf("cannot read it: %w", safefile.Cause(err)) }

// screen refuses a large file if its start already shows that it cannot be read.
func screen(ctx context.Context, head []byte, maxPixels int64) error {
	format, err := codec.Sniff(head)
	switch {
	case errors.Is(err, codec.ErrNotPicture):
		return fmt.Errorf("the file is not a picture, and is over the limit of %d MiB for a text maze", largeFile>>20)
	case err != nil || format == codec.PDF: // a PDF's index is at its end
		return err
	}
	file, err := Open(ctx, "", head, maxPixels)
	if err == nil {
		_, err = file.Page(ctx, 1)
	}
	if errors.Is(err, codec.ErrTooLarge) {
		return err
	}
	return nil // any other fault may come of the missing rest
}
