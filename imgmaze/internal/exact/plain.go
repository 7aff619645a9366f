package exact

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// sampleRows is enough rows to measure corridors that are all alike.
const sampleRows = 12

// gauge returns the commonest widths of a corridor and of a wall, along a few rows of the box, and whether the floor
// comes in whole cells of that size. Outlined tubes do not: the space between them has a width of its own.
func gauge(floor *raster.Mask, box image.Rectangle) (corridor, wall int, whole bool) {
	// Runs that make up under one rare of the whole are specks, as in a dithered marker.
	const longest, rare = 4096, 200
	corridors, walls := map[int]int{}, map[int]int{}
	for i := range sampleRows {
		last := -1
		for from, to := range floor.Runs(box.Min.Y + box.Dy()*(2*i+1)/(2*sampleRows)) {
			if from > box.Min.X && to < box.Max.X {
				corridors[to-from]++
				if last >= 0 {
					walls[from-last]++
				}
				if last = to; to > box.Min.X+longest {
					break
				}
			}
		}
	}
	// A run may lie along several cells, so the shorter of two that are about as common is the width.
	commonest := func(counts map[int]int) (width int) {
		total := totalLength(counts)
		for run, count := range counts {
			if rare*count*run < total {
				continue
			}
			if width == 0 || count*width > counts[width]*run || count*width == counts[width]*run && run < width {
				width = run
			}
		}
		return max(width, 1)
	}
	corridor, wall = commonest(corridors), commonest(walls)
	odd := 0
	for run, count := range corridors {
		// Rounding may leave a run a pixel out.
		if corridor > 2 && (run+wall+1)%(corridor+wall) > 2 {
			odd += count * run
		}
	}
	return corridor, wall, 4*odd <= totalLength(corridors)
}

func totalLength(counts map[int]int) (total int) {
	for run, count := range counts {
		total += run * count
	}
	return total
}

// isRegular reports whether the box holds nothing but corridors of one width. Letters, arrows, dashes and slanted walls
// all leave some gap that is much less high than a corridor, and a grid of tiles has lines that run right across.
func isRegular(floor *raster.Mask, box image.Rectangle, corridor int) bool {
	least := corridor * 2 / 3
	if least <= 1 {
		return true
	}
	// The gaps that began in each of the last few rows where anything changed.
	type opening struct {
		y     int
		begun []uint64
	}
	var recent []opening
	inBox := raster.NewMask(floor.Width, 1)
	inBox.Fill(image.Rect(box.Min.X, 0, box.Max.X, 1), true)
	shutRows := 0
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		above, row := floor.Row(y-1), floor.Row(y)
		if slices.Equal(above, row) {
			continue
		}
		if floor.CountIn(image.Rect(box.Min.X, y, box.Max.X, y+1)) == 0 {
			shutRows++
		}
		recent = slices.DeleteFunc(recent, func(o opening) bool { return y-o.y >= least })
		begun := make([]uint64, len(row))
		for i := range row {
			begun[i] = row[i] &^ above[i] & inBox.Bits[i]
			for _, o := range recent {
				if o.begun[i]&^row[i] != 0 {
					return false
				}
			}
		}
		recent = append(recent, opening{y, begun})
	}
	// The bottom wall may run right across.
	return shutRows <= 1
}

// floorShare returns how much of the first few pitches of the box is floor.
func floorShare(floor *raster.Mask, box image.Rectangle, pitch int) float64 {
	box.Max.Y = min(box.Max.Y, box.Min.Y+sampleRows*pitch)
	return float64(floor.CountIn(box)) / float64(box.Dx()*box.Dy())
}

// maxMarkers is more than could be ends.
const maxMarkers = 8

// markersOf returns the markers among the pixels that are neither wall nor floor. It fails if there is anything else:
// something long, grey or large, or a patch that lies partly over a wall.
func markersOf(p *picture.Picture, others, floor *raster.Mask, corridor int) (markers []ends.Candidate, ok bool) {
	parts := others.Components(raster.Sides).Parts
	if len(parts) > maxMarkers {
		return nil, false
	}
	for _, part := range parts {
		b := part.Bounds
		at, short := raster.Middle(b), min(b.Dx(), b.Dy())
		colour := p.At(at)
		if colour.Hue() == picture.Grey || !others.Has(at) || part.Span() > 2*short+1 || 2*short > 3*corridor || floor.CountIn(b) < b.Dx()*b.Dy() {
			return nil, false
		}
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			// A wall that ends against the marker may run on under it.
			beside := b.Add(step)
			if walls := beside.Dx()*beside.Dy() - floor.CountIn(beside); walls != 0 && walls != b.Dx()*step.Y*step.Y+b.Dy()*step.X*step.X {
				return nil, false
			}
		}
		markers = append(markers, ends.Candidate{At: at, Source: ends.Marker, Mark: 1, Colour: colour, Coloured: true})
	}
	return markers, true
}
