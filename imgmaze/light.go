package imgmaze

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// blackLevel keeps the noise in a nearly black area from counting as contrast.
const blackLevel = 24

// inkLevels returns the plane's level on walls and on floor, judged near edges so that the surroundings have no say.
func inkLevels(plane *image.Gray, edges *raster.Mask) (wall, floor float64) {
	var levels raster.Histogram
	for cell := range edges.Grown(edgeReach).Points() {
		levels[plane.Pix[cell.Y*plane.Stride+cell.X]]++
	}
	wall, floor = levels.Split()
	clear(levels[:int(wall+floor)/2])
	return wall, float64(levels.Quantile(0.6))
}

func negative(g *image.Gray) *image.Gray {
	out := image.NewGray(g.Rect)
	for i, v := range g.Pix {
		out.Pix[i] = ^v
	}
	return out
}

// evenOut divides tones by the light that falls on the floor round each cell, which removes shade, tables and tinted paper.
func evenOut(tones *image.Gray, radius int) *image.Gray {
	return divide(tones, raster.FillDark(tones, max(radius, 2)))
}

// divide returns tones as a share of light, which it overwrites.
func divide(tones, light *image.Gray) *image.Gray {
	var inverse [256]uint32
	for level := range inverse {
		inverse[level] = 255 << 16 / uint32(level+blackLevel)
	}
	for i, level := range light.Pix {
		light.Pix[i] = uint8(((uint32(tones.Pix[i])+blackLevel)*inverse[level] + 1<<15) >> 16)
	}
	return light
}

// fitLight takes out light that changes from one corridor to the next, and brings walls that are faint
// or under glare to the strength of the rest. It needs the maze's own units, and so a plan of it.
func fitLight(tones *image.Gray, p *plan) *image.Gray {
	light := raster.FillDark(tones, whole(max(2*p.wall, 0.75*p.corridor))+1)
	// What has under two fifths of the light a little farther off is a mass of wall, and no shadow.
	for i, broad := range raster.FillDark(tones, p.widths(ornamentSpan)).Pix {
		light.Pix[i] = max(light.Pix[i], broad/5*2)
	}
	return evenWalls(divide(tones, light), p)
}

// evenWalls stretches each part of an evenly lit plane until its walls are black.
func evenWalls(plane *image.Gray, p *plan) *image.Gray {
	// maxGain bounds how much fainter than the usual a wall may be, which keeps bare paper from turning into walls.
	const maxGain = 5
	depth := negative(plane)
	var onWalls, onFloor raster.Histogram
	strength := raster.FillDark(depth, p.widths(1.25)+1)
	for cell := range scatter(p.box, planSamples) {
		if p.holds(cell) {
			onWalls[strength.GrayAt(cell.X, cell.Y).Y]++
			if p.floor.Has(cell) {
				onFloor[depth.GrayAt(cell.X, cell.Y).Y]++
			}
		}
	}
	// Noise lifts the floor's depth a little above nothing.
	paper := onFloor.Quantile(0.5)
	least := max(int(float64(onWalls.Quantile(0.5)-paper)/maxGain), 3*paper, 4)
	var gain [256]int
	for level := range gain {
		gain[level] = 255 << 8 / max(level-paper, least)
	}
	for i, level := range strength.Pix {
		plane.Pix[i] = 255 - uint8(min(max(int(depth.Pix[i])-paper, 0)*gain[level]>>8, 255))
	}
	return plane
}

// strongEdges returns the cells where the tone changes far more than noise makes it.
func strongEdges(tones *image.Gray) *raster.Mask {
	const (
		minStep    = 5
		overNoise  = 4   // times the median step, which is noise
		ofSharpest = 0.2 // of the steps that the sharpest edges make
	)
	steps, stride := image.NewGray(tones.Rect), tones.Stride
	var counts raster.Histogram
	for y := range tones.Rect.Dy() - 1 {
		here, below, out := tones.Pix[y*stride:][:stride], tones.Pix[(y+1)*stride:][:stride], steps.Pix[y*stride:][:stride]
		for x := range stride - 1 {
			out[x] = max(here[x], here[x+1], below[x]) - min(here[x], here[x+1], below[x])
		}
		for x := y % 4; x < stride; x += 4 {
			counts[out[x]]++
		}
	}
	sharpest := float64(counts.Quantile(0.997))
	return raster.AtLeast(steps, uint8(max(minStep, ofSharpest*sharpest, min(overNoise*float64(counts.Quantile(0.5)), sharpest/2))))
}
