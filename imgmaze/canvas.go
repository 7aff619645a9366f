package imgmaze

import (
	"image"
	"image/color"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// canvas is the picture at the resolution at which it is read.
type canvas struct {
	img     image.Image
	scanner *raster.Scanner
	size    image.Point
	scale   int
	inks
}

// newCanvas shrinks img by a whole factor, averaging the pixels of each cell.
func newCanvas(img image.Image, scale int) *canvas {
	if scale > 1 {
		img = raster.Shrink(img, scale)
	}
	c := &canvas{img: img, scanner: raster.NewScanner(img), size: img.Bounds().Size(), scale: scale}
	c.inks = sampleInks(c)
	return c
}

func (c *canvas) bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

// pixel returns the pixel in the middle of a cell.
func (c *canvas) pixel(cell image.Point) image.Point { return (&Maze{Scale: c.scale}).Pixel(cell) }

// at returns the colour of a cell, which must lie in the canvas.
func (c *canvas) at(p image.Point) rgb {
	var pixel [4]uint8
	c.scanner.Scan(p.X, p.Y, pixel[:])
	return over(nrgbaAt(pixel[:], 0), c.backdrop)
}

func nrgbaAt(pixels []uint8, x int) color.NRGBA {
	p := pixels[4*x:][:4]
	return color.NRGBA{p[0], p[1], p[2], p[3]}
}

// where returns the cells whose colour keep accepts.
func (c *canvas) where(keep func(rgb) bool) *raster.Mask {
	return raster.Select(c.img, func(colour color.NRGBA) bool { return keep(over(colour, c.backdrop)) })
}

// plane returns the level, from 0 to 255, that each cell's colour has.
func (c *canvas) plane(level func(rgb) float32) *image.Gray {
	plane := image.NewGray(c.bounds())
	raster.Strips(c.size.X, c.size.Y, func(top, bottom int) {
		pixels := make([]uint8, 4*c.size.X)
		for y := top; y < bottom; y++ {
			c.scanner.Scan(0, y, pixels)
			row := plane.Pix[y*plane.Stride:][:c.size.X]
			for x := range row {
				row[x] = uint8(min(max(int(level(over(nrgbaAt(pixels, x), c.backdrop))+0.5), 0), 255))
			}
		}
	})
	return plane
}

// isLarge reports whether the canvas is too large for a second look to be cheap.
func (c *canvas) isLarge() bool { return float64(c.size.X)*float64(c.size.Y) > photoCells }

// isHuge reports whether the canvas is too large to be read in every way.
func (c *canvas) isHuge() bool { return float64(c.size.X)*float64(c.size.Y) > 3*photoCells }

// tones returns the plane that best tells the two inks apart.
func (c *canvas) tones() *image.Gray { return c.plane(c.tone()) }
