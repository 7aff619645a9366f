// Package job takes one input to one result a maze. The command, folders and the web page all call it.
//
// Each step is a type, so that a caller knows what the next will cost: a File has Pages,
// a Page is loaded as a Maze, and that gives a Reading and then a Solution for each maze on it.
package job

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/codec/heif"
	"github.com/mazesolve/mazesolve/internal/codec/pdf"
	"github.com/mazesolve/mazesolve/internal/codec/svg"
	"github.com/mazesolve/mazesolve/render"
)

// HeadSize is how much of a file DefaultFormat needs.
const HeadSize = 1024

// DefaultFormat returns the format in which a maze is written unless another is asked for,
// given the start of its file. It is render.TXT for a text maze and for nothing else.
func (s *Settings) DefaultFormat(head []byte) render.Format {
	switch format, err := codec.Sniff(head); {
	case errors.Is(err, codec.ErrNotPicture):
		return render.TXT
	case (format == codec.JPEG || format == codec.HEIC || format == codec.AVIF) && !s.draw.PathOnly:
		return render.JPEG
	default:
		return render.PNG
	}
}

// File is a picture file or a text maze.
type File struct {
	// Pages is at least 1.
	Pages int
	// Head is the start of the file, for DefaultFormat.
	Head []byte

	name     string
	data     []byte
	picture  *codec.File
	text     []byte
	original *pdf.Original // set for a PDF
}

// Open finds a file's kind and pages from its content. A maxPixels of 0 is the default limit.
func Open(ctx context.Context, name string, data []byte, maxPixels int64) (*File, error) {
	f := &File{Pages: 1, Head: data[:min(len(data), HeadSize)], name: name, data: data}
	if _, err := codec.Sniff(data); errors.Is(err, codec.ErrNotPicture) {
		f.text = data
		return f, nil
	}
	picture, err := codec.Decoder{MaxPixels: maxPixels, PDF: pdf.Open, SVG: svg.Open, HEIC: heif.OpenHEIC, AVIF: heif.OpenAVIF}.Open(ctx, data)
	if err != nil {
		return nil, err
	}
	f.Pages, f.picture = picture.Pages, picture
	if picture.Format == codec.PDF {
		f.original = &pdf.Original{Data: data, Pages: f.Pages}
	}
	return f, nil
}

// Digest returns the SHA-256 of a file's content, in hexadecimal.
func Digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Digest is that of the file's content.
func (f *File) Digest() string { return Digest(f.data) }

// Page is one that has not been decoded yet.
type Page struct {
	Name
	header   codec.Page
	text     []byte
	original *pdf.Original
}

// Page reads the header of a page, counted from 1. The page has its Name even if there is an error.
func (f *File) Page(ctx context.Context, number int) (p Page, err error) {
	p = Page{Name: Name{Input: f.name}, text: f.text}
	if number < 1 || number > f.Pages {
		return p, fmt.Errorf("there is no page %d: the last is page %d", number, f.Pages)
	}
	if p.original = f.original; f.Pages > 1 {
		p.Page = number
	}
	if f.picture != nil {
		p.header, err = f.picture.Page(ctx, number-1)
	}
	return p, err
}

// Pixels is how many pixels the page has, or characters if it is text.
func (p Page) Pixels() int64 { return p.header.Pixels() + int64(len(p.text)) }

// Load decodes the page.
func (p Page) Load(ctx context.Context) (*Maze, error) {
	m := &Maze{Name: p.Name, text: p.text, resolution: p.header.Resolution, labels: p.header.Labels, vectors: p.header.Vectors}
	if p.text != nil {
		return m, nil
	}
	picture, err := p.header.Decode(ctx)
	if err != nil {
		return nil, err
	}
	m.Picture, m.reader = picture, imgmaze.New(picture)
	return m, nil
}

// Guard runs work and returns a panic as an error, so that one file cannot stop the rest.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in mazesolve, which is worth reporting with this file: %v", cause)
		}
	}()
	return work()
}
