package render

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// libxml2, which rsvg-convert and Inkscape read SVG with, stops at 10 MB in one element. It also stops at
// 10 MB in a row of elements, unless there is more white space between them than it reads at a time.
const (
	svgElementBytes = 6_000_000 // of a path, or of a picture before base64
	svgPause        = 8192
)

// bandOverlap is how many rows an opaque band runs on under the next, so that no seam shows at any scale.
const bandOverlap = 16

// endElement ends the line of an element of about so many bytes.
func (s svg) endElement(length int) {
	if length > 2*svgPause {
		fmt.Fprint(s, strings.Repeat(" ", svgPause))
	}
	fmt.Fprintln(s)
}

// embed writes a picture as one image, or as a group of bands if it is too large for that.
func (s svg) embed(ctx context.Context, id string, l layers, format codec.Format) error {
	rows := l.rows()
	err := s.writeImage(ctx, fmt.Sprintf(" id=%q", id), rows, 0, format)
	if errors.Is(err, errTooLong) {
		fmt.Fprintf(s, "<g id=%q>\n", id)
		err = s.writeHalves(ctx, rows, 0, rows.Height, format)
		fmt.Fprint(s, "</g>\n")
	}
	return err
}

func (s svg) writeHalves(ctx context.Context, rows codec.Rows, top, bottom int, format codec.Format) error {
	if bottom-top < 2 {
		return errTooLong
	}
	middle := (top + bottom) / 2
	for _, half := range [][2]int{{top, middle}, {middle, bottom}} {
		band := rows
		band.Height, band.Planes, band.Repeats = half[1]-half[0], nil, nil
		band.Fill = func(y int, dst []byte) { rows.Fill(half[0]+y, dst) }
		if rows.Opaque || rows.Palette != nil && isOpaque(rows.Palette) {
			band.Height = min(band.Height+bandOverlap, rows.Height-half[0])
		}
		err := s.writeImage(ctx, "", band, half[0], format)
		if errors.Is(err, errTooLong) {
			err = s.writeHalves(ctx, rows, half[0], half[1], format)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeImage writes the rows of the picture that start at top, or nothing if they are errTooLong.
func (s svg) writeImage(ctx context.Context, attributes string, rows codec.Rows, top int, format codec.Format) error {
	var file elementBuffer
	if err := codec.Encode(ctx, &file, rows, format, codec.Resolution{}); err != nil {
		return err
	}
	if top > 0 {
		attributes += fmt.Sprintf(` y="%d"`, top*s.view.zoom)
	}
	attributes += fmt.Sprintf(` width="%d" height="%d"`, rows.Width*s.view.zoom, rows.Height*s.view.zoom)
	if _, fewColours := s.picture.(*raster.Packed); fewColours || s.view.zoom > 1 {
		attributes += ` image-rendering="optimizeSpeed" style="image-rendering:pixelated"`
	}
	fmt.Fprintf(s, `<image%s xlink:href="data:image/%s;base64,`, attributes, strings.ToLower(string(format)))
	data := base64.NewEncoder(base64.StdEncoding, s)
	if _, err := data.Write(file.held.Bytes()); err != nil {
		return err
	}
	data.Close()
	fmt.Fprint(s, `"/>`)
	s.endElement(file.held.Len())
	return nil
}

var errTooLong = errors.New("the picture is too wide for SVG")

// elementBuffer holds up to svgElementBytes, and stops an encoder that writes more.
type elementBuffer struct{ held bytes.Buffer }

func (b *elementBuffer) Write(p []byte) (int, error) {
	if b.held.Len()+len(p) > svgElementBytes {
		return 0, errTooLong
	}
	return b.held.Write(p)
}
