package render

import (
	"bufio"
	"image"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazesolve/mazesolve/solve"
)

// WriteDistances writes a table of each cell's distance from the start, with # for a wall and . for a
// cell that the search did not visit. The search must have been recorded; one with no goals visits all it can.
func (t Text) WriteDistances(w io.Writer) error {
	if !recorded(t.Result) {
		return errNoRecord
	}
	grid, visits, perStep := t.Maze.Grid, t.Result.Visits, 1
	if t.Layout != nil {
		perStep = t.Layout.CellsPerStep()
	}
	distances, decimals := slices.Repeat([]float32{-1}, grid.Width*grid.Height), 0
	for _, v := range visits {
		distances[int(v.Y)*grid.Width+int(v.X)] = v.Distance
		if _, fraction := math.Modf(float64(v.Distance)); fraction != 0 {
			decimals = 1
		}
	}
	number := func(text []byte, distance float32) []byte {
		return strconv.AppendFloat(text[:0], float64(distance)/float64(perStep), 'f', decimals, 64)
	}
	far := farthest(visits)
	text := number(nil, far)
	width := len(text)
	wall, gap := strings.Repeat("#", width), ""
	if perStep > 1 {
		gap = " "
	}

	out := bufio.NewWriter(w)
	var line []byte
	for y := range grid.Height {
		line = line[:0]
		for x := range grid.Width {
			if perStep > 1 && (x%2 == 0 || y%2 == 0) {
				line = append(line, drawingSide(grid, image.Pt(x, y), width+2)...)
				continue
			}
			var colour, plain string
			switch distance := distances[y*grid.Width+x]; {
			case !grid.Open(x, y):
				text = append(text[:0], wall...)
			case distance < 0:
				text = append(text[:0], '.')
			default:
				if text = number(text, distance); t.Colour {
					colour, plain = heatEscape(distance/max(far, 1)), plainRole.escape()
				}
			}
			for range width - len(text) + min(x, 1) {
				line = append(line, ' ')
			}
			line = append(append(line, colour...), text...)
			line = append(append(line, plain...), gap...)
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

// drawingSide returns a post or a side of a +--+ drawing whose cells are width characters wide.
func drawingSide(grid *solve.Grid, cell image.Point, width int) string {
	wall := "+"
	switch {
	case cell.X%2 == 1:
		wall = strings.Repeat("-", width)
	case cell.Y%2 == 1:
		wall = "|"
	default:
		return wall
	}
	if grid.Open(cell.X, cell.Y) {
		return strings.Repeat(" ", len(wall))
	}
	return wall
}

// heatEscape returns the terminal's yellow, green, cyan or blue, for a share of the greatest distance.
func heatEscape(share float32) string {
	codes := [...]string{"\x1b[33m", "\x1b[32m", "\x1b[36m", "\x1b[94m"}
	return codes[min(int(share*float32(len(codes))), len(codes)-1)]
}
