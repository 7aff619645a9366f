package imgmaze

import (
	"context"
	"image"
	"image/color"

	"github.com/disintegration/imaging"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Walls returns the walls as they were read, black on white, at one pixel a cell. It works where Read fails, too.
func (p *Picture) Walls(ctx context.Context, opts Options) image.Image {
	a, _ := p.read(ctx, opts)
	size := p.img.Bounds().Size()
	if a != nil {
		size = a.canvas.size
	}
	walls := raster.NewPacked(size.X, size.Y, 1, color.Palette{color.White, color.Black})
	if a != nil {
		for cell := range a.floor.Clone().Invert().Points() {
			walls.Row(cell.Y)[cell.X>>3] |= 0x80 >> (cell.X & 7)
		}
	}
	return walls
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
	clutterColour = color.NRGBA{175, 175, 185, 255}
	insideColour  = color.NRGBA{205, 228, 250, 255}
	outsideColour = color.NRGBA{232, 232, 236, 255}
	routeColour   = color.NRGBA{213, 94, 0, 255}
	ringColour    = color.NRGBA{0, 114, 178, 255}
)

// Explain returns one picture of the stages of reading: walls, outline, candidate ends and route. It works where Read fails, too.
func (p *Picture) Explain(ctx context.Context, opts Options) image.Image {
	a, err := p.read(ctx, opts)
	if a == nil {
		return sheet([]*image.NRGBA{imaging.Fit(p.img, panelSize, panelSize, imaging.Box)}, []string{err.Error()})
	}
	last := "4. Route"
	if a.course != nil && a.route == nil {
		a.route, _ = a.course.search(ctx)
	}
	if err != nil {
		last = "4. No answer: " + err.Error()
	} else if len(a.route) == 0 {
		last = "4. No route"
	}
	v := newView(a.canvas.size)
	return sheet([]*image.NRGBA{v.walls(a), v.outline(a), v.ends(a), v.route(a)},
		[]string{"1. Walls", "2. Outline (grey: clutter)", "3. Candidate ends (orange: chosen)", last})
}

// view fits a canvas into a panel.
type view struct {
	zoom float64
	size image.Point
}

func newView(cells image.Point) view {
	zoom := panelSize / float64(max(cells.X, cells.Y))
	return view{zoom, image.Pt(max(whole(zoom*float64(cells.X)), 1), max(whole(zoom*float64(cells.Y)), 1))}
}

// paint draws a panel at twice its size and shrinks it, which keeps most hairlines in sight at a cost that ignores the canvas's size.
func (v view) paint(colourOf func(cell image.Point) color.NRGBA) *image.NRGBA {
	panel := image.NewNRGBA(image.Rectangle{Max: v.size.Mul(2)})
	for p := range cells(panel.Rect) {
		panel.SetNRGBA(p.X, p.Y, colourOf(image.Pt(int(float64(p.X)/2/v.zoom), int(float64(p.Y)/2/v.zoom))))
	}
	return imaging.Resize(panel, v.size.X, v.size.Y, imaging.Box)
}

// ring draws the pixels that lie between two radii round a cell.
func (v view) ring(panel *image.NRGBA, cell image.Point, inner, outer float64, c color.NRGBA) {
	centre := image.Pt(int((float64(cell.X)+0.5)*v.zoom), int((float64(cell.Y)+0.5)*v.zoom))
	for p := range cells(cellAt(centre).Inset(-whole(outer))) {
		if away := distance(p, centre); away >= inner && away <= outer {
			panel.SetNRGBA(p.X, p.Y, c)
		}
	}
}

func (v view) walls(a *attempt) *image.NRGBA {
	return v.paint(func(cell image.Point) color.NRGBA {
		if a.floor.Has(cell) {
			return paperColour
		}
		return inkColour
	})
}

func (v view) outline(a *attempt) *image.NRGBA {
	return v.paint(func(cell image.Point) color.NRGBA {
		switch {
		case !a.bare.Has(cell):
			return inkColour
		case !a.floor.Has(cell):
			return clutterColour
		case a.holds(cell):
			return insideColour
		}
		return paperColour
	})
}

func (v view) ends(a *attempt) *image.NRGBA {
	panel := v.paint(func(cell image.Point) color.NRGBA {
		if !cell.In(a.canvas.bounds()) {
			return paperColour
		}
		pale := a.canvas.at(cell).plus(white).times(0.5)
		return color.NRGBA{uint8(pale.r), uint8(pale.g), uint8(pale.b), 255}
	})
	for _, c := range a.candidates() {
		v.ring(panel, c.At.Div(a.canvas.scale), 10, 12, ringColour)
	}
	for _, e := range a.ends {
		if e.source != "" {
			v.ring(panel, e.at, 14, 18, routeColour)
		}
	}
	return panel
}

func (v view) route(a *attempt) *image.NRGBA {
	panel := v.paint(func(cell image.Point) color.NRGBA {
		switch {
		case a.course != nil && a.course.walk.Has(cell):
			return paperColour
		case a.holds(cell) && !a.floor.Has(cell):
			return inkColour
		}
		return outsideColour
	})
	for _, cell := range a.route {
		v.ring(panel, cell, 0, 1.5, routeColour)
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
