package generate

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// A block is one square of a square maze's plan, in which cells, walls and corner posts each take one.
// Its value is its index in a crisp picture's palette.
type block = uint8

const (
	wallBlock block = iota
	floorBlock
	startBlock
	endBlock
)

// markerShare is a marker's width as a share of the corridor's.
const markerShare = 0.7

// Picture draws the maze. A square maze that is not freehand comes as a *raster.Packed with no anti-aliasing.
func (m *Maze) Picture() image.Image {
	picture, _ := m.PictureContext(context.Background())
	return picture
}

// PictureContext is Picture for a maze that may be huge. It fails only if the context ends.
func (m *Maze) PictureContext(ctx context.Context) (image.Image, error) {
	paint := m.smoothPicture
	if m.options.crisp() {
		paint = m.crispPicture
	}
	picture := paint(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return picture, nil
}

func (m *Maze) smoothPicture(ctx context.Context) image.Image {
	o := m.options
	picture, walls := image.NewRGBA(m.Bounds()), sketch.NewStencil(m.Bounds())
	draw.Draw(picture, picture.Rect, image.NewUniform(o.FloorColour), image.Point{}, draw.Src)
	if o.Ends == Markers {
		// A triangle's inner circle is narrower than its corridor, so the walls go on top.
		sketch.Line(markerShare*float64(o.Corridor), sketch.Middle(m.Start)).Print(picture, o.StartColour)
		sketch.Line(markerShare*float64(o.Corridor), sketch.Middle(m.End)).Print(picture, o.EndColour)
	}
	for edge := range m.Edges() {
		if ctx.Err() != nil {
			return nil
		}
		if edge.Wall {
			walls.Stroke(float64(o.Wall), edge.Line...)
		}
	}
	walls.Print(picture, o.WallColour)
	return picture
}

func (m *Maze) crispPicture(ctx context.Context) image.Image {
	o, size := m.options, m.Bounds().Max
	depth, palette := 1, color.Palette{wallBlock: o.WallColour, floorBlock: o.FloorColour}
	if o.Ends == Markers {
		depth, palette = 2, append(palette, o.StartColour, o.EndColour)
	}
	picture := raster.NewPacked(size.X, size.Y, depth, palette)
	set := func(row []byte, x int, b block) {
		shift := 8 - depth - x*depth&7
		row[x*depth>>3] = row[x*depth>>3]&^((1<<depth-1)<<shift) | b<<shift
	}
	floor := make([]byte, picture.Stride)
	for x := range size.X {
		set(floor, x, floorBlock)
	}
	for y := range size.Y {
		copy(picture.Row(y), floor)
	}

	widths := [2]int{o.Wall, o.Corridor}
	blocks, y := make([]block, 2*o.Width+1), *o.Margin
	for planY := range 2*o.Height + 1 {
		if ctx.Err() != nil {
			return nil
		}
		m.planRow(planY, blocks)
		row, x := picture.Row(y), *o.Margin
		for planX, b := range blocks {
			for end := x + widths[planX&1]; x < end; x++ {
				set(row, x, b)
			}
		}
		for range widths[planY&1] {
			copy(picture.Row(y), row)
			y++
		}
	}

	if o.Ends == Markers {
		inset := int(float64(o.Corridor) * (1 - markerShare) / 2)
		for i, centre := range []image.Point{m.Start, m.End} {
			corner := centre.Sub(image.Pt(o.Corridor/2, o.Corridor/2))
			for y := inset; y < o.Corridor-inset; y++ {
				for x := inset; x < o.Corridor-inset; x++ {
					set(picture.Row(corner.Y+y), corner.X+x, startBlock+block(i))
				}
			}
		}
	}
	return picture
}

// planRow fills one row of a square maze's plan with wall and floor.
func (m *Maze) planRow(y int, row []block) {
	width, height := m.options.Width, m.options.Height
	cells, side := m.open[min(y/2, height-1)*width:][:width], north
	if y == 2*height {
		side = south
	}
	clear(row)
	if y%2 == 1 {
		for x, open := range cells {
			row[2*x], row[2*x+1], row[2*x+2] = open>>west&1, floorBlock, open>>east&1
		}
		return
	}
	for x, open := range cells {
		row[2*x+1] = open >> side & 1
		if 0 < x && 0 < y && side == north {
			// A post that no wall touches is left out.
			diagonal := m.open[(y/2-1)*width+x-1]
			row[2*x] = (open >> north) & (open >> west) & (diagonal >> south) & (diagonal >> east) & 1
		}
	}
}

// Text writes a square maze as lines of # for wall and . for floor, with S at the start and E at the end.
func (m *Maze) Text() ([]byte, error) {
	if !m.options.crisp() {
		return nil, errors.New("only a square maze with straight walls can be written as text")
	}
	stride := 2*m.options.Width + 2
	text := make([]byte, stride*(2*m.options.Height+1))
	for y := range len(text) / stride {
		row := text[y*stride:][:stride]
		m.planRow(y, row)
		for x, b := range row {
			row[x] = "#."[b]
		}
		row[stride-1] = '\n'
	}
	for i, end := range m.ends {
		x, y := end.cell%m.options.Width, end.cell/m.options.Width
		at := (2*y+1)*stride + 2*x + 1
		if end.side != middle {
			at += [...]int{north: -stride, east: 1, south: stride, west: -1}[end.side]
		}
		text[at] = "SE"[i]
	}
	return text, nil
}
