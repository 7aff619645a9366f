package generate

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
)

// Shape is the shape of a maze's cells.
type Shape string

// The shapes. A round maze is made of rings; the others fill a rectangle.
const (
	Square     Shape = "square"
	Round      Shape = "round"
	Hexagonal  Shape = "hexagonal"
	Triangular Shape = "triangular"
)

// Shapes lists every shape.
func Shapes() []Shape { return []Shape{Square, Round, Hexagonal, Triangular} }

// Ends says how a picture shows where the route starts and ends.
type Ends string

// The kinds of ends.
const (
	Markers  Ends = "markers"  // two coloured marks inside a closed outer wall
	Openings Ends = "openings" // two gaps in the outer wall
	Centre   Ends = "centre"   // one gap, and a room in the middle
)

// Options describe a maze. The zero value gives a square maze of 20 by 20 cells with markers.
type Options struct {
	// Width and Height are in cells. Either one alone sets both. A round maze is Width cells across.
	Width, Height int
	Shape         Shape
	// Corridor and Wall are widths in pixels. Corridor is 24 unless set, and Wall a sixth of it.
	Corridor, Wall int
	// Margin is the floor round the maze, in pixels. Nil gives a corridor's width, or none to a one-pixel maze.
	Margin *int
	// Loops is the share of dead ends, from 0 to 1, that are opened. At 0 there is exactly one route.
	Loops float64
	Ends  Ends
	// Scatter puts the ends at random places far apart, instead of at the top and the bottom.
	Scatter bool
	// NoRoute walls the start off from the end.
	NoRoute bool
	// Freehand makes the walls waver as if drawn without a ruler.
	Freehand bool
	// The colours, where nil, are near-black walls on white, and a green start and a red end.
	WallColour, FloorColour, StartColour, EndColour color.Color
	// Seed picks the maze: equal options give equal mazes.
	Seed uint64
}

const (
	defaultCells    = 20
	defaultCorridor = 24
	// maxSide keeps products of sizes from overflowing before the real limits are checked.
	maxSide = 1 << 24
	// A crisp picture takes at most two bits a pixel and a smooth one five bytes.
	maxCrispPixels, maxSmoothPixels = 500e6, 100e6
	// minSmoothCorridor is the narrowest corridor that stays open between anti-aliased, slanted walls.
	minSmoothCorridor = 4
	// minCentreCells leaves a way round the centre room in every shape.
	minCentreCells = 7
)

func (o Options) withDefaults() Options {
	o.Width = cmp.Or(o.Width, o.Height, defaultCells)
	o.Height = cmp.Or(o.Height, o.Width)
	o.Shape = cmp.Or(o.Shape, Square)
	if o.Shape == Round {
		o.Height = o.Width
	}
	o.Ends = cmp.Or(o.Ends, Markers)
	o.Corridor = cmp.Or(o.Corridor, defaultCorridor)
	o.Wall = cmp.Or(o.Wall, max(o.Corridor/6, 1))
	if o.Margin == nil {
		o.Margin = new(0)
		if o.Corridor > 1 {
			o.Margin = new(o.Corridor)
		}
	}
	o.WallColour = cmp.Or[color.Color](o.WallColour, color.RGBA{0x1b, 0x1f, 0x2a, 0xff})
	o.FloorColour = cmp.Or[color.Color](o.FloorColour, color.White)
	o.StartColour = cmp.Or[color.Color](o.StartColour, color.RGBA{0x00, 0xb0, 0x50, 0xff})
	o.EndColour = cmp.Or[color.Color](o.EndColour, color.RGBA{0xe6, 0x28, 0x28, 0xff})
	return o
}

// crisp reports whether every wall lies on whole pixels.
func (o Options) crisp() bool { return o.Shape == Square && !o.Freehand }

func (o Options) check() error {
	switch {
	case !slices.Contains(Shapes(), o.Shape):
		return fmt.Errorf("unknown shape %q: use square, round, hexagonal or triangular", o.Shape)
	case o.Ends != Markers && o.Ends != Openings && o.Ends != Centre:
		return fmt.Errorf("unknown ends %q: use markers, openings or centre", o.Ends)
	case min(o.Width, o.Height, o.Corridor, o.Wall, *o.Margin) < 0:
		return errors.New("a maze's size, corridor, wall and margin cannot be negative")
	case max(o.Width, o.Height, o.Corridor, o.Wall, *o.Margin) > maxSide:
		return fmt.Errorf("a maze's size, corridor, wall and margin are each at most %d", maxSide)
	case !(o.Loops >= 0 && o.Loops <= 1):
		return fmt.Errorf("the share of loops is from 0 to 1, not %v", o.Loops)
	case o.Width == 1 && o.Height == 1:
		return errors.New("a maze needs at least two cells")
	case o.Shape != Square && min(o.Width, o.Height) < 4:
		return fmt.Errorf("a %s maze needs at least 4 cells each way", o.Shape)
	case o.Ends == Centre && min(o.Width, o.Height) < minCentreCells:
		return fmt.Errorf("a maze with a centre room needs at least %d cells each way", minCentreCells)
	case !o.crisp() && o.Corridor < max(minSmoothCorridor, o.Wall):
		return fmt.Errorf("slanted or freehand walls need corridors at least %d pixels wide, and as wide as the walls", minSmoothCorridor)
	}
	return nil
}
