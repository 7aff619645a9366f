package imgmaze

import (
	"image/color"
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// inks is what a sample of rows tells of a picture's colours.
// A maze has far more edges than anything round it, so the colours that meet at edges are its walls and floor.
type inks struct {
	dark, light rgb
	// backdrop shows through transparent pixels.
	backdrop rgb
	// flat pictures are mostly runs of one colour, as drawn or generated ones are.
	flat bool
	// crisp pictures have, markers apart, just two colours and no blends of them.
	crisp bool
	// noise is set where a pixel says nothing of its neighbours.
	noise bool
}

const (
	sampleRows  = 40
	sampleWidth = 2048
	// crispColours allows for walls, floor and a few markers.
	crispColours = 8
	// crispShare of the edges in a crisp picture are between its two main colours.
	crispShare = 0.8
	// flatShare of the pixels in a flat picture equal their neighbour, or one of the two main colours.
	flatShare = 0.7
	// lineWeight is how much more a thin line counts than a step.
	lineWeight = 6
	// In noise, neighbours differ by at least noiseShare as much as any two pixels do.
	noiseShare = 0.9
	// inkDepth is how much deeper than its mean at edges the dark ink may be.
	inkDepth = 2
	// edgeReach is how many pixels a blurred edge takes to reach its full contrast.
	edgeReach = 3
)

func sampleInks(c *canvas) inks {
	count := sampleRows
	if packed, ok := c.img.(*raster.Packed); ok && len(packed.Palette) <= crispColours/2 {
		count /= 4 // so few colours hide no surprises
	}
	rows := sampleOfRows(c, count)
	k := inks{backdrop: backdropFor(rows)}
	if a, b, ok := crispPair(rows); ok {
		k.dark, k.light, k.crisp, k.flat = over(a, k.backdrop), over(b, k.backdrop), true, true
		if k.dark.luma() > k.light.luma() {
			k.dark, k.light = k.light, k.dark
		}
		return k
	}
	reach := max(edgeReach, max(c.size.X, c.size.Y)/200)
	var total, repeats, jumps, pixels float32
	add := func(a, b rgb, weight float32) {
		if a.dot(white) > b.dot(white) {
			a, b = b, a
		}
		k.dark, k.light, total = k.dark.plus(a.times(weight)), k.light.plus(b.times(weight)), total+weight
	}
	// How far apart the colours of pixels are: next to each other, with one between, and anywhere.
	var steps [3]float32
	for _, row := range rows {
		at := func(x int) rgb { return over(nrgbaAt(row, x), k.backdrop) }
		for x, width := reach, len(row)/4; x < width-reach; x++ {
			here, left, right := at(x), at(x-reach), at(x+reach)
			if pixels++; nrgbaAt(row, x) == nrgbaAt(row, x-1) {
				repeats++
			} else if here.minus(at(x-1)).length() > 2*minOddness {
				jumps++
			}
			// A thin line counts for more than a step, which may be only the edge of the sheet.
			fromLeft, fromRight := here.minus(left), here.minus(right)
			add(here, left, fromLeft.dot(fromLeft)+lineWeight*max(fromLeft.dot(fromRight), 0))
			for i, other := range [...]rgb{at(x - 1), at(x - 2), at((x + width/2) % width)} {
				steps[i] += here.minus(other).dot(here.minus(other))
			}
		}
	}
	if k.flat = repeats >= flatShare*pixels; total == 0 {
		k.light = white
		return k
	}
	k.dark, k.light = k.dark.times(1/total), k.light.times(1/total)
	k.noise = min(steps[0], steps[1]) > noiseShare*steps[2] && 3*jumps > pixels
	return k
}

// sampleOfRows spreads its rows by the golden ratio, so that they cannot keep step with a maze's own rows.
func sampleOfRows(c *canvas, count int) [][]uint8 {
	width := min(c.size.X, sampleWidth)
	rows := make([][]uint8, min(c.size.Y, count))
	for i := range rows {
		y := i
		if c.size.Y > count {
			y = int(fraction(float64(i+1)*math.Phi) * float64(c.size.Y))
		}
		rows[i] = make([]uint8, 4*width)
		c.scanner.Scan((c.size.X-width)*i/len(rows), y, rows[i])
	}
	return rows
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// backdropFor is white, unless what is drawn on transparency is itself nearly all white.
func backdropFor(rows [][]uint8) rgb {
	var drawn, pale int
	for _, row := range rows {
		for x := range len(row) / 4 {
			if c := nrgbaAt(row, x); c.A >= 128 {
				if drawn++; min(c.R, c.G, c.B) >= 200 {
					pale++
				}
			}
		}
	}
	if pale*10 > drawn*9 {
		return rgb{}
	}
	return white
}

// crispPair returns the two colours that meet at nearly every edge, if there are two.
func crispPair(rows [][]uint8) (a, b color.NRGBA, ok bool) {
	var colours []color.NRGBA
	var edges [crispColours][crispColours]int
	total := 0
	for _, row := range rows {
		last := -1
		for x := range len(row) / 4 {
			c := nrgbaAt(row, x)
			if last >= 0 && c == colours[last] {
				continue
			}
			this := 0
			for this < len(colours) && colours[this] != c {
				this++
			}
			if this == crispColours {
				return a, b, false
			} else if this == len(colours) {
				colours = append(colours, c)
			}
			if last >= 0 {
				edges[min(last, this)][max(last, this)]++
				total++
			}
			last = this
		}
	}
	most := 0
	for i := range colours {
		for j, n := range edges[i] {
			if n > most {
				a, b, most = colours[i], colours[j], n
			}
		}
	}
	return a, b, most > 0 && float64(most) >= crispShare*float64(total)
}

// tone returns the function that best tells the two inks apart: a grey level weighted by the channels in which they differ.
func (k inks) tone() func(rgb) float32 {
	axis := k.light.minus(k.dark)
	falling := -(min(axis.r, 0) + min(axis.g, 0) + min(axis.b, 0))
	scale := 1 / max(axis.r+axis.g+axis.b+2*falling, 1)
	axis, offset := axis.times(scale), 255*falling*scale
	return func(c rgb) float32 { return c.dot(axis) + offset }
}

// oddness returns the part of a colour that neither ink explains, blended, in shade or under glare. Markers have much of it.
func (k inks) oddness(c rgb) rgb {
	if k.crisp {
		odd := c.offBlend(k.dark, k.light)
		// Nothing is blended, so even a grey is a colour of its own.
		if away := min(c.minus(k.dark).length(), c.minus(k.light).length()); odd.length() < minOddness && away > 3*minOddness {
			return white.times(away / white.length())
		}
		return odd
	}
	brightest := k.light.times(255 / max(k.light.r, k.light.g, k.light.b, 1))
	// Thin walls are paler than their ink, which shows in full where they cross and in bold print.
	deepest := k.light.plus(k.dark.minus(k.light).times(inkDepth))
	odd := shorter(c.offBlend(deepest, k.light), c.offBlend(brightest, white))
	return shorter(odd, shorter(c.offBlend(rgb{}, brightest), c.offBlend(rgb{}, k.dark)))
}
