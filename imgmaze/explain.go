package imgmaze

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/mazesolve/mazesolve/internal/raster"
	"github.com/mazesolve/mazesolve/solve"
)

// inspect returns a reading to look at, whether or not it gave an answer. Its only error is the context's.
func (p *Picture) inspect(ctx context.Context, opts Options) (*reading, error) {
	r := p.read(ctx, opts, false)[0]
	return r, ctx.Err()
}

// Doubtful returns the places that may be either wall or floor, in a mask that is to be stretched over the whole picture.
// Its only error is the context's.
func (p *Picture) Doubtful(ctx context.Context, opts Options) (*image.Alpha, error) {
	r, err := p.inspect(ctx, opts)
	if err != nil || r.walls == nil {
		return image.NewAlpha(image.Rect(0, 0, 1, 1)), err
	}
	mask, doubtful := image.NewAlpha(r.grid.Floor.Bounds()), r.walls.Doubtful()
	for cell := range r.walls.Cells(r.grid, doubtful.And(r.walls.Region)).Points() {
		mask.SetAlpha(cell.X, cell.Y, color.Alpha{A: 0xff})
	}
	return mask, nil
}

// Walls returns the walls as they were read, black on white, at one pixel a cell.
// It works where Read is unsure. Its error is the context's, or says why no walls were read at all.
func (p *Picture) Walls(ctx context.Context, opts Options) (image.Image, error) {
	r, err := p.inspect(ctx, opts)
	if err != nil || r.grid == nil {
		return nil, cmp.Or(err, r.err)
	}
	walls := raster.NewPacked(r.grid.Floor.Width, r.grid.Floor.Height, 1, color.Palette{color.White, color.Black})
	for cell := range r.grid.Floor.Clone().Invert().Points() {
		if r.grid.Holds(cell) {
			walls.Row(cell.Y)[cell.X>>3] |= 0x80 >> (cell.X & 7)
		}
	}
	return walls, nil
}

// The layout of Explain's picture, in pixels.
const (
	panelSize   = 720
	panelGap    = 12
	captionSize = 26
)

// The colours of Explain's picture.
var (
	inkColour     = color.NRGBA{32, 32, 40, 255}
	paperColour   = color.NRGBA{255, 255, 255, 255}
	outsideColour = color.NRGBA{232, 232, 236, 255}
	routeColour   = color.NRGBA{213, 94, 0, 255}
	ringColour    = color.NRGBA{0, 114, 178, 255}
)

// Explain returns one picture of the stages of reading: the maze, its walls, the candidate ends and the decision.
// Where Read fails, a caption says why. Its only error is the context's.
func (p *Picture) Explain(ctx context.Context, opts Options) (image.Image, error) {
	r, err := p.inspect(ctx, opts)
	if err != nil {
		return nil, err
	}
	if r.grid == nil {
		return sheet([]*image.NRGBA{imaging.Fit(p.img, panelSize, panelSize, imaging.Box)}, []string{r.err.Error()}), nil
	}
	var route solve.Path
	if r.ends[0].Source != "" {
		found, err := solve.Search(ctx, r.maze().Maze, solve.Options{})
		if err != nil {
			return nil, err
		}
		route = found.Path
	}
	captions := []string{
		fmt.Sprintf("1. Maze (blue), with a pitch of %.0f pixels", r.grid.Pitch*float64(r.grid.Scale)),
		"2. Walls (orange: in doubt)", "3. Candidate ends (orange: chosen)", fmt.Sprintf("4. Route, with confidence %.2f", r.confidence),
	}
	if r.walls == nil {
		captions[1] = "2. Walls, exactly as drawn"
	}
	if r.err != nil {
		captions[3] = "4. No answer: " + r.err.Error()
	} else if len(route) == 0 {
		captions[3] = fmt.Sprintf("4. No route, with confidence %.2f", r.confidence)
	}
	size := p.sampled().Bounds.Max
	zoom := panelSize / float64(max(size.X, size.Y))
	v := panels{r, zoom, image.Pt(max(int(zoom*float64(size.X)), 1), max(int(zoom*float64(size.Y)), 1))}
	original := v.paint(func(pixel image.Point) color.NRGBA {
		c := p.sampled().At(pixel)
		return color.NRGBA{uint8(c.R), uint8(c.G), uint8(c.B), 255}
	})
	return sheet([]*image.NRGBA{v.outline(original), v.doubts(), v.choices(original), v.route(route)}, captions), nil
}

// panels draws the stages of a reading, each fitted into a panel.
type panels struct {
	*reading
	zoom float64
	size image.Point
}

// paint draws a panel at twice its size and shrinks it, which keeps most hairlines in sight at a cost that ignores the picture's size.
func (v panels) paint(colourOf func(pixel image.Point) color.NRGBA) *image.NRGBA {
	panel := image.NewNRGBA(image.Rectangle{Max: v.size.Mul(2)})
	for p := range raster.Pixels(panel.Rect) {
		panel.SetNRGBA(p.X, p.Y, colourOf(image.Pt(int(float64(p.X)/2/v.zoom), int(float64(p.Y)/2/v.zoom))))
	}
	return imaging.Resize(panel, v.size.X, v.size.Y, imaging.Box)
}

// ring draws the band that lies between two radii round a pixel of the picture.
func (v panels) ring(panel *image.NRGBA, pixel image.Point, inner, outer float64, c color.NRGBA) {
	centre := image.Pt(int((float64(pixel.X)+0.5)*v.zoom), int((float64(pixel.Y)+0.5)*v.zoom))
	for p := range raster.Pixels(raster.Around(centre, int(outer))) {
		if away := raster.Distance(p, centre); away >= inner && away <= outer {
			panel.SetNRGBA(p.X, p.Y, c)
		}
	}
}

func (v panels) outline(original *image.NRGBA) *image.NRGBA {
	return imaging.Overlay(original, v.paint(func(pixel image.Point) color.NRGBA {
		if v.grid.Holds(pixel.Div(v.grid.Scale)) {
			return ringColour
		}
		return color.NRGBA{}
	}), image.Point{}, 0.3)
}

// cellColour shows the grid.
func (v panels) cellColour(pixel image.Point) color.NRGBA {
	switch cell := pixel.Div(v.grid.Scale); {
	case v.grid.Floor.Has(cell):
		return paperColour
	case v.grid.Holds(cell):
		return inkColour
	}
	return outsideColour
}

func (v panels) doubts() *image.NRGBA {
	if v.walls == nil {
		return v.paint(v.cellColour)
	}
	doubtful := v.walls.Doubtful()
	return v.paint(func(pixel image.Point) color.NRGBA {
		switch place := v.walls.Place(pixel); {
		case !v.walls.Region.Has(place):
			return outsideColour
		case doubtful.Has(place):
			return routeColour
		case v.walls.Floor.Has(place):
			return paperColour
		}
		return inkColour
	})
}

func (v panels) choices(original *image.NRGBA) *image.NRGBA {
	panel := imaging.Overlay(imaging.New(v.size.X, v.size.Y, paperColour), original, image.Point{}, 0.5)
	for _, c := range v.candidates {
		v.ring(panel, c.At, 10, 12, ringColour)
	}
	for _, e := range v.ends {
		if e.Source != "" {
			v.ring(panel, e.At.Mul(v.grid.Scale), 14, 18, routeColour)
		}
	}
	return panel
}

func (v panels) route(route solve.Path) *image.NRGBA {
	panel := v.paint(v.cellColour)
	for _, cell := range route {
		v.ring(panel, cell.Mul(v.grid.Scale), 0, 1.5, routeColour)
	}
	return panel
}

// sheet lays panels out two abreast, each under its caption.
func sheet(panels []*image.NRGBA, captions []string) *image.NRGBA {
	face := inconsolata.Bold8x16
	pitch := image.Pt(max(panels[0].Rect.Dx(), panelSize/2)+panelGap, panels[0].Rect.Dy()+captionSize+panelGap)
	out := imaging.New(min(len(panels), 2)*pitch.X+panelGap, (len(panels)+1)/2*pitch.Y, outsideColour)
	for i, panel := range panels {
		corner := image.Pt(i%2*pitch.X+panelGap, i/2*pitch.Y+captionSize)
		out = imaging.Paste(out, panel, corner)
		pen := font.Drawer{Dst: out, Src: image.NewUniform(inkColour), Face: face, Dot: fixed.P(corner.X, corner.Y-face.Descent-2)}
		pen.DrawString(captions[i])
	}
	return out
}
