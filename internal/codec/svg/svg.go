// Package svg draws an SVG through resvg or rsvg-convert. The renderers that are written in Go draw many mazes wrongly, and say nothing.
package svg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"strings"
	"time"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// ErrNoRenderer says what to install.
var ErrNoRenderer = errors.New("an SVG is drawn by resvg or rsvg-convert, and neither is on the PATH: " +
	"install one, as with apt install librsvg2-bin, brew install resvg or cargo install resvg")

// timeLimit is several times what a maze of a million walls takes.
const timeLimit = time.Minute

// Open is a codec.Opener.
func Open(_ context.Context, data []byte, maxPixels int64) (codec.Source, error) {
	d, err := Parse(data, maxPixels)
	if err != nil {
		return codec.Source{}, err
	}
	page := codec.Page{Size: d.Size, Resolution: codec.Resolution{X: d.dpi, Y: d.dpi}, Vectors: d.Markup}
	page.Decode = func(ctx context.Context) (image.Image, error) { return d.draw(ctx, timeLimit) }
	return codec.Source{Pages: 1, Page: func(context.Context, int) (codec.Page, error) { return page, nil }}, nil
}

// renderer returns a command that turns an SVG on standard input into a PNG on standard output.
func renderer(ctx context.Context) (*exec.Cmd, error) {
	for _, line := range [][]string{{"resvg", "--background", "white", "-", "-c"}, {"rsvg-convert", "--background-color", "white"}} {
		if path, err := exec.LookPath(line[0]); err == nil {
			return exec.CommandContext(ctx, path, line[1:]...), nil
		}
	}
	return nil, &codec.OutsideError{Err: ErrNoRenderer}
}

func (d *Drawing) draw(ctx context.Context, limit time.Duration) (image.Image, error) {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd, err := renderer(limited)
	if err != nil {
		return nil, err
	}
	var complaint strings.Builder
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = bytes.NewReader(d.Markup), &complaint, time.Second
	png, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && limited.Err() != nil:
		return nil, &codec.OutsideError{Err: fmt.Errorf("the SVG was not drawn within %v: convert it to a PNG first", limit)}
	case err != nil:
		return nil, &codec.OutsideError{Err: fmt.Errorf("%s could not draw the SVG (%w): %.300s", cmd.Path, err, strings.TrimSpace(complaint.String()))}
	}
	file, err := codec.Decoder{MaxPixels: int64(d.Size.X) * int64(d.Size.Y)}.Open(ctx, png)
	if err != nil {
		return nil, err
	}
	page, err := file.Page(ctx, 0)
	if err != nil {
		return nil, err
	}
	return page.Decode(ctx)
}
