package network

import (
	"context"
	"image"
	"sync"
)

// An input is cut into tiles of at most tileSide, so that memory stays bounded. Each is seen with tileMargin round it.
const tileSide, tileMargin = 768, 64

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Run returns the maps of an input whose sides are multiples of Multiple. It uses all cores, and its only error is the context's.
func Run(ctx context.Context, in *Input) (*Maps, error) { return embedded().run(ctx, in, tileSide) }

func (m *model) run(ctx context.Context, in *Input, tileSide int) (*Maps, error) {
	all, maps := image.Rect(0, 0, in.Width, in.Height), &Maps{}
	for i := range maps.Fine {
		maps.Fine[i] = image.NewGray(all)
	}
	for i := range maps.Coarse {
		maps.Coarse[i] = image.NewGray(image.Rectangle{Max: all.Max.Div(CoarseStep)})
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	// evenly returns the side of the fewest equal tiles that cover a length.
	evenly := func(length int) int {
		tiles := (length + tileSide - 1) / tileSide
		return (length/Multiple + tiles - 1) / tiles * Multiple
	}
	size := image.Pt(evenly(in.Width), evenly(in.Height))
	for y := 0; y < in.Height; y += size.Y {
		for x := 0; x < in.Width; x += size.X {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			tile := image.Rectangle{Max: size}.Add(image.Pt(x, y)).Intersect(all)
			seen := tile.Inset(-tileMargin).Intersect(all)
			fine, coarse := m.forward(w, in.tensor(w, seen))
			maps.store(fine, coarse, tile, seen.Min)
			w.release(fine)
			w.release(coarse)
		}
	}
	return maps, nil
}

func (in *Input) tensor(w *workspace, part image.Rectangle) *tensor {
	t := w.tensor(part.Dx(), part.Dy(), inputChannels)
	for y := range t.height {
		row := t.row(y)
		for i, v := range in.Pix[inputChannels*((part.Min.Y+y)*in.Width+part.Min.X):][:inputChannels*t.width] {
			row[i] = float32(v) / inputUnit
		}
	}
	return t
}

// store copies a tile's maps from outputs whose corner lies at origin.
func (m *Maps) store(fine, coarse *tensor, tile image.Rectangle, origin image.Point) {
	from := tile.Sub(origin)
	for y := range tile.Dy() {
		values := fine.row((from.Min.Y + y) / 2)[from.Min.X/2*fine.channels+y%2*2*FineMaps:]
		for i, g := range m.Fine {
			row := g.Pix[g.PixOffset(tile.Min.X, tile.Min.Y+y):][:tile.Dx()]
			for x := 0; x < len(row); x += 2 {
				pair := values[x/2*groupChannels+i:]
				row[x], row[x+1] = Level(pair[0]), Level(pair[FineMaps])
			}
		}
	}
	for y := range tile.Dy() / CoarseStep {
		values := coarse.row(from.Min.Y/CoarseStep + y)[from.Min.X/CoarseStep*coarse.channels:]
		for i, g := range m.Coarse {
			row := g.Pix[g.PixOffset(tile.Min.X/CoarseStep, tile.Min.Y/CoarseStep+y):][:tile.Dx()/CoarseStep]
			for x := range row {
				row[x] = Level(values[x*groupChannels+i])
			}
		}
	}
}
