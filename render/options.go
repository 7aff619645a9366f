package render

import (
	"errors"
	"fmt"
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazesolve/mazesolve/solve"
)

// Options say how a figure looks. The zero value draws a line that suits the picture.
type Options struct {
	// Colours holds the line's colour, or the stops of a gradient from start to end.
	// With none, a colour is chosen that stands out on the picture.
	Colours []color.Color
	// Width is the line's width in pixels of the output. Zero means about a third of a corridor,
	// kept off the walls; any other width is drawn as it is.
	Width float64
	Style Style
	// Show adds a picture of the search, which must have been recorded: see NeedsRecord.
	Show Show
	// OnRoutes holds the cells that are tinted to show Routes. It is the size of the maze's grid.
	OnRoutes *solve.Grid
	// Scale enlarges the picture by a whole number. Zero leaves a picture at its size,
	// and gives a grid that has no picture a size fit for a page.
	Scale int
	// Crop trims the picture to the maze.
	Crop bool
	// PathOnly leaves out the picture, so that what is drawn lies on transparency.
	PathOnly bool
	// Resolution is the picture's print resolution in pixels per inch, or zero if it has none.
	// Scale multiplies it, so that the output prints at the same size.
	Resolution struct{ X, Y float64 }
	// Vectors is the svg element that the picture was drawn from, of the picture's size, or nil.
	// An SVG has it in place of the picture, just as it is, so it must be safe to show.
	Vectors []byte
}

// The limits on Options.
const (
	MaxScale = 256
	MaxWidth = 1000
)

// ErrOptions matches, by errors.Is, every error that is the fault of a name, a value or a combination of options.
var ErrOptions = errors.New("bad drawing options")

type optionsError string

func (e optionsError) Error() string        { return string(e) }
func (e optionsError) Is(target error) bool { return target == ErrOptions }

func badOptions(format string, args ...any) error { return optionsError(fmt.Sprintf(format, args...)) }

// Style is a way to draw the route. The zero value is Line.
type Style string

// The styles.
const (
	Line  Style = "line"  // along the middle of the corridors
	Exact Style = "exact" // the search's own cells
	Fill  Style = "fill"  // the corridors on the route, tinted
)

// Show is a way to draw the search. The zero value draws nothing of it.
type Show string

// The ways to show a search.
const (
	Visited  Show = "visited"  // every cell that the search looked at, tinted
	Distance Show = "distance" // a heat map of the distance from the start
	Routes   Show = "routes"   // the cells of Options.OnRoutes, tinted; it needs no record
)

// Format is a file format, by its usual extension.
type Format string

// The formats.
const (
	PNG  Format = "png"
	JPEG Format = "jpg"
	BMP  Format = "bmp"
	TIFF Format = "tif"
	SVG  Format = "svg"
	GIF  Format = "gif" // an animation of the search and then the route
	TXT  Format = "txt"
	PDF  Format = "pdf" // not written by Encode: see Figure.Layers
)

var formats = []Format{PNG, JPEG, BMP, TIFF, SVG, GIF, TXT, PDF}

// FormatOf returns the format that a file name's extension stands for.
func FormatOf(name string) (Format, error) {
	switch format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))); {
	case format == "jpeg":
		return JPEG, nil
	case format == "tiff":
		return TIFF, nil
	case slices.Contains(formats, format):
		return format, nil
	}
	return "", badOptions("cannot tell a format from the name %q: end it in .png, .jpg, .bmp, .tif, .svg, .gif, .pdf or .txt", name)
}

// Check reports options that are out of range, or that cannot go with each other or with one of
// the formats to be written. It needs no maze, so a program can call it before any work is done.
func (o Options) Check(outputs ...Format) error {
	switch {
	case !slices.Contains([]Style{"", Line, Exact, Fill}, o.Style):
		return badOptions("unknown style %q: choose line, exact or fill", o.Style)
	case !slices.Contains([]Show{"", Visited, Distance, Routes}, o.Show):
		return badOptions("cannot show %q: choose visited, distance or routes", o.Show)
	case o.Scale < 0 || o.Scale > MaxScale:
		return badOptions("the scale must be from 1 to %d, not %d", MaxScale, o.Scale)
	case o.Width != 0 && !(o.Width >= 1 && o.Width <= MaxWidth):
		return badOptions("the line's width must be from 1 to %d pixels, not %v", MaxWidth, o.Width)
	case o.Width != 0 && o.Style == Fill:
		return badOptions("the fill style is as wide as the corridors, and takes no width")
	case slices.Contains(o.Colours, nil):
		return badOptions("one of the line's colours is nil")
	}
	for _, format := range outputs {
		switch {
		case !slices.Contains(formats, format):
			return badOptions("unknown format %q", format)
		case format == PDF && (o.Crop || o.Scale > 1):
			return badOptions("a PDF keeps its pages whole and at their size, so it cannot be cropped or scaled")
		case o.PathOnly && format != PNG && format != TIFF && format != SVG:
			return badOptions("the path alone needs transparency: write .png, .tif or .svg, not .%s", format)
		}
	}
	return nil
}

// NeedsRecord reports whether the search must be run with solve.Options.Record for these options and formats.
func (o Options) NeedsRecord(outputs ...Format) bool {
	return o.Show != "" && o.Show != Routes || slices.Contains(outputs, GIF)
}
