package render

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"strconv"

	"github.com/mazesolve/mazesolve/internal/codec"
)

// svg writes the parts of a figure. Its buffer keeps the first error until it is flushed.
type svg struct {
	*bufio.Writer
	*Figure
}

// writeSVG writes the route as one path, over the grid as shapes or over the picture itself.
func (f *Figure) writeSVG(ctx context.Context, w io.Writer) error {
	s, size := svg{bufio.NewWriter(cancellable{ctx, w}), f}, f.view.size()
	width, height, stretch := float64(size.X), float64(size.Y), ""
	switch r := f.opts.Resolution; {
	case min(r.X, r.Y) <= 0:
	case f.opts.Vectors != nil: // it keeps its own size
		width, height = hundredths(width*cssDPI/r.X), hundredths(height*cssDPI/r.Y)
	case r.X != r.Y: // a fax's pixels are not square
		finer := max(r.X, r.Y)
		width, height, stretch = math.Round(width*finer/r.X), math.Round(height*finer/r.Y), ` preserveAspectRatio="none"`
	}
	fmt.Fprintf(s, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%.10g" height="%.10g" viewBox="0 0 %d %d"%s>`+"\n",
		width, height, size.X, size.Y, stretch)
	if f.plain {
		s.writeGrid()
	} else if err := s.writePictures(ctx); err != nil {
		return err
	}
	for i, part := range f.parts() {
		id := "route"
		if f.opts.Vectors != nil {
			id = "mazesolve-route" // the drawing may have a route of its own
		}
		if i > 0 {
			id += "-" + strconv.Itoa(i+1)
		}
		svg{s.Writer, part}.writeStroke(id)
	}
	fmt.Fprint(s, "</svg>\n")
	return s.Flush()
}

// cssDPI is how many of an SVG's own pixels make an inch.
const cssDPI = 96

func (s svg) writeStroke(id string) {
	stroke := s.Stroke()
	if len(stroke.Points) > 1 {
		s.writeRoute(id, stroke)
	}
	for _, mark := range stroke.Marks {
		paint := svgFill(mark.Colour) + s.shield("stroke:none;fill:"+hex(mark.Colour))
		if r := mark.Bounds; mark.Round {
			centre := middle(r)
			fmt.Fprintf(s, `<circle cx="%g" cy="%g" r="%g" %s/>`+"\n", centre.X, centre.Y, float64(r.Dx())/2, paint)
		} else {
			fmt.Fprintf(s, `<rect x="%d" y="%d" width="%d" height="%d" %s/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), paint)
		}
	}
}

// shield returns a style attribute where there are vectors, whose style sheet would outrank any other attribute.
func (s svg) shield(style string) string {
	if s.opts.Vectors == nil {
		return ""
	}
	return ` style="` + style + `"`
}

func (s svg) writeGrid() {
	grid, origin := s.maze.Grid, s.view.origin()
	fmt.Fprintf(s, `<g transform="translate(%d %d) scale(%d)" shape-rendering="crispEdges">`+"\n", origin.X, origin.Y, s.view.unit())
	if !s.opts.PathOnly {
		fmt.Fprintf(s, `<rect id="floor" width="%d" height="%d" %s/>`+"\n", grid.Width, grid.Height, svgFill(white))
		s.writeCells("walls", &wash{colours: []color.RGBA{slate, {}}, cells: grid})
	}
	if w := s.underWash(); w != nil {
		s.writeCells("search", w)
	}
	fmt.Fprint(s, "</g>\n")
}

// writeCells writes a path for each colour of a wash, with a rectangle for each run of cells.
func (s svg) writeCells(id string, w *wash) {
	paths, cells := make([][]byte, len(w.colours)), s.view.crop
	flush := func(level int) {
		fmt.Fprintf(s, `<path %s d="%s"/>`, svgFill(w.colours[level]), paths[level])
		s.endElement(len(paths[level]))
		paths[level] = nil
	}
	fmt.Fprintf(s, "<g id=%q>\n", id)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; {
			start, level := x, w.level(x, y)
			for x < cells.Max.X && w.level(x, y) == level {
				x++
			}
			if w.colours[level].A != 0 {
				path := strconv.AppendInt(append(paths[level], 'M'), int64(start), 10)
				path = strconv.AppendInt(append(path, ' '), int64(y), 10)
				path = strconv.AppendInt(append(path, 'h'), int64(x-start), 10)
				path = strconv.AppendInt(append(path, "v1h"...), int64(start-x), 10)
				if paths[level] = append(path, 'z'); len(path) > svgElementBytes {
					flush(int(level))
				}
			}
		}
	}
	for level, path := range paths {
		if path != nil {
			flush(level)
		}
	}
	fmt.Fprint(s, "</g>\n")
}

// writePictures embeds the picture and the wash, at the picture's own resolution.
func (s svg) writePictures(ctx context.Context) error {
	l, err := s.backdrop(ctx, false)
	if err != nil {
		return err
	}
	l.view.zoom = 1
	switch origin := s.view.origin(); {
	case s.opts.PathOnly:
	case s.opts.Vectors != nil:
		fmt.Fprintf(s, `<g transform="translate(%d %d) scale(%d)">`+"\n%s\n</g>\n", origin.X, origin.Y, s.view.zoom, s.opts.Vectors)
	default:
		format := codec.PNG
		if _, photo := s.picture.(*image.YCbCr); photo {
			format = codec.JPEG
		}
		err = s.embed(ctx, "maze", layers{view: l.view, picture: l.picture, ink: l.ink}, format)
	}
	if l.wash == nil || err != nil {
		return err
	}
	l.picture = s.blank()
	return s.embed(ctx, "search", l, codec.PNG)
}

func (s svg) writeRoute(id string, stroke Stroke) {
	ends, opacity := `stroke-linecap="round" stroke-linejoin="round"`, ""
	if stroke.Square {
		ends = `stroke-linecap="square"`
	}
	if s.opts.Style == Fill {
		stroke.Width, opacity = s.corridorPixels(), fmt.Sprintf(` opacity="%.2f"`, fillAlpha/255.0)
	}
	shades := ramp(stroke.Colours)
	fmt.Fprintf(s, `<g fill="none" stroke="%s" stroke-width="%g" %s%s%s>`+"\n", hex(shades[0]), hundredths(stroke.Width), ends, opacity,
		s.shield(fmt.Sprintf("stroke:%s;stroke-width:%g", hex(shades[0]), hundredths(stroke.Width))))
	var pairs []byte
	for _, p := range stroke.Points {
		pairs = strconv.AppendFloat(append(pairs, ' '), hundredths(p.X), 'f', -1, 64)
		pairs = strconv.AppendFloat(append(pairs, ','), hundredths(p.Y), 'f', -1, 64)
	}
	fmt.Fprintf(s, `<path id=%q d="M%s"%s/>`+"\n", id, pairs,
		s.shield("fill:none;stroke:inherit;stroke-width:inherit;stroke-linecap:inherit;stroke-linejoin:inherit"))
	// SVG has no gradient along a path, so each further shade is one dash of a linked copy, which follows any edit.
	length := lineLength(stroke.Points)
	dash := length / float64(len(shades))
	for i, shade := range shades[1:] {
		fmt.Fprintf(s, `<use xlink:href="#%s" stroke="%s" stroke-dasharray="%.2f %.0f" stroke-dashoffset="%.2f"/>`+"\n",
			id, hex(shade), dash, 2*length, -dash*float64(i+1))
	}
	fmt.Fprint(s, "</g>\n")
}

func hundredths(v float64) float64 { return math.Round(v*100) / 100 }

func hex(c color.RGBA) string {
	straight := color.NRGBAModel.Convert(c).(color.NRGBA)
	return fmt.Sprintf("#%02x%02x%02x", straight.R, straight.G, straight.B)
}

func svgFill(c color.RGBA) string {
	if c.A == 255 {
		return fmt.Sprintf("fill=%q", hex(c))
	}
	return fmt.Sprintf(`fill=%q fill-opacity="%.2f"`, hex(c), float64(c.A)/255)
}
