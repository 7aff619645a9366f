package codec

import (
	"errors"
	"fmt"
	"image"
	"io"
)

// The kinds of failure, for errors.Is.
var (
	ErrEmpty       = errors.New("the file is empty")
	ErrNotPicture  = errors.New("the file is not a picture (PNG, JPEG, GIF, BMP, TIFF, WebP, Netpbm, HEIC, AVIF, SVG or PDF)")
	ErrUnsupported = errors.New("this kind of picture is not read") // an *UnsupportedError
	ErrDamaged     = errors.New("the file is damaged")              // or cut off
	ErrTooLarge    = errors.New("the picture is too large")         // a *LimitError
)

var errTooFewPixels = errors.New("it holds fewer pixels than its header says")

// UnsupportedError reports a sound file of a kind that is not read.
type UnsupportedError struct {
	Kind    string // as in "KIND files"
	Command string // converts it, with IN standing for the file's name and OUT for a new one, less its extension
}

func (e *UnsupportedError) Error() string {
	return fmt.Sprintf("%s files are not read; convert this one first: %s", e.Kind, e.Command)
}

// Is makes the error match ErrUnsupported.
func (e *UnsupportedError) Is(target error) bool { return target == ErrUnsupported }

// LimitError reports a file that is past a limit.
type LimitError struct {
	Unit  string // "pixels", "bytes" or "pages"
	Limit int64
	Size  image.Point // of the page, when Unit is "pixels"
}

func (e *LimitError) Error() string {
	switch e.Unit {
	case "pixels":
		return fmt.Sprintf("the picture is %d×%d, which is over the limit of %d pixels", e.Size.X, e.Size.Y, e.Limit)
	case "bytes":
		return fmt.Sprintf("the file is over the limit of %.0f GiB", float64(e.Limit)/(1<<30))
	}
	return fmt.Sprintf("the file is over the limit of %d %s", e.Limit, e.Unit)
}

// Is makes the error match ErrTooLarge.
func (e *LimitError) Is(target error) bool { return target == ErrTooLarge }

// OutsideError is the failure of another program that a format needs, which says nothing against the file.
type OutsideError struct{ Err error }

func (e *OutsideError) Error() string { return e.Err.Error() }
func (e *OutsideError) Unwrap() error { return e.Err }

type damagedError struct {
	format Format
	cause  error
}

func (e *damagedError) Error() string {
	if errors.Is(e.cause, io.ErrUnexpectedEOF) || errors.Is(e.cause, io.EOF) {
		return fmt.Sprintf("the %s file is cut off: it ends before the picture does", e.format)
	}
	return fmt.Sprintf("the %s file is damaged: %v", e.format, e.cause)
}

func (e *damagedError) Is(target error) bool { return target == ErrDamaged }

// magick converts nearly anything.
const magick = "magick IN OUT.png"

// variant is the error for a rare kind of a format that is otherwise read.
func variant(kind string) error { return &UnsupportedError{Kind: kind, Command: magick} }

// unlinked is the error for a format whose Opener the Decoder was not given.
func unlinked(format Format) error {
	switch format {
	case PDF:
		return &UnsupportedError{Kind: "PDF", Command: "pdftoppm -r 300 -png IN OUT"}
	case SVG:
		return &UnsupportedError{Kind: "SVG", Command: "rsvg-convert -b white -o OUT.png IN"}
	}
	return variant(string(format))
}
