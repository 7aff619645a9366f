package network

import (
	"image"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Input is a picture as the network takes it, at four signed bytes a pixel: red, green and blue against
// the mean and contrast of the neighbourhood, and then the brightness itself, which is negative past the picture's edge.
type Input struct {
	Pix           []int8
	Width, Height int
}

const (
	inputChannels = 4
	// inputUnit is the byte that stands for 1.
	inputUnit = 32
	// The neighbourhood is a square of blocks that reaches so many past the pixel's own.
	block, blockReach = 16, 2
	// leastContrast keeps the grain of blank paper from being raised to look like walls.
	leastContrast = 8
)

// moments are the sums over some pixels of red, green, blue, their squares and 1.
type moments [5]float32

// NewInput evens out the light and contrast of a picture whose corner is the origin.
// Its pixels are opaque, or else wholly transparent and past its edge.
func NewInput(picture *image.NRGBA) *Input {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	columns, rows := (width+block-1)/block, (height+block-1)/block
	levels := localLevels(blockMoments(picture, columns, rows), columns, rows)
	in := &Input{make([]int8, inputChannels*width*height), width, height}
	// between returns the two blocks whose middles lie either side of a pixel, and the share of the second.
	between := func(at, blocks int) (int, int, float32) {
		place := max((float32(at)+0.5)/block-0.5, 0)
		return int(place), min(int(place)+1, blocks-1), place - float32(int(place))
	}
	raster.Strips(width*inputChannels, height, func(top, bottom int) {
		row := make([][4]float32, columns)
		for y := top; y < bottom; y++ {
			above, below, down := between(y, rows)
			for i := range row {
				row[i] = mix(&levels[above*columns+i], &levels[below*columns+i], down)
			}
			for x := range width {
				pixel, out := picture.Pix[y*picture.Stride+4*x:][:4], in.Pix[inputChannels*(y*width+x):][:4]
				if pixel[3] == 0 {
					out[3] = -inputUnit
					continue
				}
				left, right, across := between(x, columns)
				level := mix(&row[left], &row[right], across)
				for c := range 3 {
					out[c] = int8(min(max(int32((float32(pixel[c])-level[c])*level[3]), -127), 127))
				}
				out[3] = int8((int(pixel[0]) + int(pixel[1]) + int(pixel[2])) * inputUnit / (3 * 255))
			}
		}
	})
	return in
}

func mix(a, b *[4]float32, share float32) [4]float32 {
	return [4]float32{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share, a[2] + (b[2]-a[2])*share, a[3] + (b[3]-a[3])*share}
}

func blockMoments(picture *image.NRGBA, columns, rows int) []moments {
	blocks := make([]moments, columns*rows)
	for y := range picture.Rect.Dy() {
		for row, i := picture.Pix[y*picture.Stride:][:4*picture.Rect.Dx()], y/block*columns; len(row) > 0; i++ {
			var red, green, blue, squares, count int
			for n := min(len(row), 4*block); n > 0; n, row = n-4, row[4:] {
				if r, g, b := int(row[0]), int(row[1]), int(row[2]); row[3] != 0 {
					red, green, blue, squares, count = red+r, green+g, blue+b, squares+r*r+g*g+b*b, count+1
				}
			}
			for k, sum := range [...]int{red, green, blue, squares, count} {
				blocks[i][k] += float32(sum)
			}
		}
	}
	return blocks
}

// localLevels returns, for each block, the mean colour of its neighbourhood and the gain that evens its contrast.
func localLevels(blocks []moments, columns, rows int) [][4]float32 {
	levels := make([][4]float32, len(blocks))
	for i := range levels {
		var sum moments
		for y := max(i/columns-blockReach, 0); y <= min(i/columns+blockReach, rows-1); y++ {
			for x := max(i%columns-blockReach, 0); x <= min(i%columns+blockReach, columns-1); x++ {
				for k, v := range &blocks[y*columns+x] {
					sum[k] += v
				}
			}
		}
		count := max(sum[4], 1)
		r, g, b := sum[0]/count, sum[1]/count, sum[2]/count
		contrast := math.Sqrt(float64(max(sum[3]/count-r*r-g*g-b*b, 0)) / 3)
		levels[i] = [4]float32{r, g, b, float32(inputUnit / (contrast + leastContrast))}
	}
	return levels
}
