package imgmaze

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// A Stroke of a square brush paints a wall in, or rubs one out.
type Stroke struct {
	// Points are the pixels that the brush passes through. One outside the picture counts as the nearest within it.
	Points []image.Point
	// Width is that of the brush, in pixels.
	Width int
	Wall  bool
}

// paint returns what some strokes leave as wall and as floor, on a grid that has zoom cells to a pixel.
func paint(strokes []Stroke, grid image.Rectangle, zoom float64, cell func(pixel image.Point) image.Point) (wall, floor *raster.Mask) {
	wall, floor = raster.NewMask(grid.Dx(), grid.Dy()), raster.NewMask(grid.Dx(), grid.Dy())
	for _, s := range strokes {
		line := raster.NewMask(grid.Dx(), grid.Dy())
		for i, p := range s.Points {
			line.Draw(raster.Clamp(cell(s.Points[max(i-1, 0)]), grid), raster.Clamp(cell(p), grid))
		}
		line = line.Grown(min(max(int(float64(s.Width)*zoom/2), 0), max(grid.Dx(), grid.Dy())))
		if s.Wall {
			wall, floor = wall.Or(line), floor.AndNot(line)
		} else {
			wall, floor = wall.AndNot(line), floor.Or(line)
		}
	}
	return wall, floor
}
