package render

import (
	"bufio"
	"fmt"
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
	number := func(distance float32) string {
		return strconv.FormatFloat(float64(distance)/float64(perStep), 'f', decimals, 32)
	}
	far := farthest(visits)
	width := len(number(far))

	out := bufio.NewWriter(w)
	for y := range grid.Height {
		for x := range grid.Width {
			cell, distance := image.Pt(x, y), distances[y*grid.Width+x]
			if x > 0 && perStep == 1 {
				out.WriteByte(' ')
			}
			if perStep > 1 && (x%2 == 0 || y%2 == 0) {
				out.WriteString(drawingSide(grid, cell, width+2))
				continue
			}
			text, colour := ".", ""
			if !grid.Open(x, y) {
				text = strings.Repeat("#", width)
			} else if distance >= 0 {
				text, colour = number(distance), heatEscape(distance/max(far, 1))
			}
			text = fmt.Sprintf("%*s", width, text)
			if t.Colour && colour != "" {
				text = colour + text + plainRole.escape()
			}
			if perStep > 1 {
				text = " " + text + " "
			}
			out.WriteString(text)
		}
		out.WriteByte('\n')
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
