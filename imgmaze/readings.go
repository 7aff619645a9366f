package imgmaze

import (
	"image"
	"image/color"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// series is one way of telling floor from wall, at several thresholds.
type series struct {
	name       string
	lightWalls bool
	// trust is from 0 to 1 for how often a picture is rightly read this way.
	trust float64
	// plans holds a plan for each threshold, from the one that sees most wall to the one that sees least. Any may be nil.
	plans func() []*plan
}

// cuts are the thresholds of a series, as shares of the way from the wall's level to the floor's.
// In a fitted series every wall is as dark as any other, so the fine steps are where the faintest parts of them fade.
var (
	cuts       = []float64{0.88, 0.76, 0.62, 0.48, 0.32, 0.16}
	fittedCuts = []float64{0.87, 0.82, 0.76, 0.69, 0.61, 0.5, 0.35}
)

// trueCut puts a soft edge where the eye sees it.
const trueCut = 0.5

const (
	// Shade is whatever is darker than its surroundings and wider than these shares of the picture's longer side.
	vastShade, broadShade, fineShade = 1.0 / 4, 1.0 / 12, 1.0 / 60
	// blackLevel keeps the noise in a nearly black area from counting as contrast.
	blackLevel = 24
	// smoothFrom is the size, in cells, from which a photo is smoothed: in a smaller one, walls may be as fine as the noise.
	smoothFrom = 700
)

// reader makes the readings of one canvas as they are needed, and keeps them.
type reader struct {
	*canvas
	ground  func() *ground
	markers func() []*marker
	tones   func() *image.Gray
	edges   func() *raster.Mask
	painted map[bool]func() *raster.Mask // by whether the walls are light
	all     []series

	mu   sync.Mutex
	fits map[*plan]series
}

func newReader(c *canvas) *reader {
	r := &reader{canvas: c, painted: map[bool]func() *raster.Mask{}, fits: map[*plan]series{}}
	r.ground = sync.OnceValue(func() *ground { return newGround(c) })
	r.markers = sync.OnceValue(func() []*marker { return findMarkers(r.ground()) })
	r.tones = sync.OnceValue(func() *image.Gray {
		if tones := c.plane(c.tone()); c.flat || max(c.size.X, c.size.Y) < smoothFrom {
			return tones
		} else {
			return raster.Smooth(tones)
		}
	})
	r.edges = sync.OnceValue(func() *raster.Mask { return strongEdges(r.tones()) })
	radius := func(shade float64) int { return whole(shade / 2 * float64(max(c.size.X, c.size.Y))) }
	for _, lightWalls := range [2]bool{false, true} {
		r.painted[lightWalls] = sync.OnceValue(func() *raster.Mask { return r.ground().paint(r.markers(), lightWalls) })
		// Tones are turned so that the floor is always the light side.
		tones, trust := r.tones, 1.0
		if lightWalls {
			tones, trust = sync.OnceValue(func() *image.Gray { return negative(r.tones()) }), 0.85
		}
		even := r.newSeries("even light", lightWalls, trust, cuts, tones)
		broad := r.newSeries("broad shade", lightWalls, trust, cuts, func() *image.Gray { return evenOut(tones(), radius(broadShade)) })
		vast := r.newSeries("vast shade", lightWalls, 0.95*trust, cuts, func() *image.Gray { return evenOut(tones(), radius(vastShade)) })
		fine := r.newSeries("fine shade", lightWalls, 0.9*trust, cuts, func() *image.Gray { return evenOut(tones(), radius(fineShade)) })
		bold := r.newSeries("bold strokes", lightWalls, 0.7*trust, cuts, func() *image.Gray {
			return raster.FillDark(tones(), max(radius(fineShade), 1))
		})
		if c.crisp {
			r.all = append(r.all, even)
		} else if c.flat {
			r.all = append(r.all, even, broad, fine, vast, bold)
		} else {
			r.all = append(r.all, broad, even, fine, vast, bold)
		}
	}
	return r
}

// seriesFor returns the series that the options allow, likeliest first.
func (r *reader) seriesFor(opts Options) (allowed []series) {
	side := floorSide(opts.Floor)
	if opts.Floor != nil && side == "" {
		floor := rgbOf(opts.Floor)
		lightWalls := floor.minus(r.dark).length() < floor.minus(r.light).length()
		return []series{r.newSeries("floor colour", lightWalls, 1, cuts, func() *image.Gray {
			return r.plane(func(c rgb) float32 { return 255 - c.minus(floor).length()/2 })
		})}
	}
	all := r.all
	if opts.Threshold != nil {
		fixed := func(lightWalls bool) func() []*plan {
			return func() []*plan {
				floor := r.where(func(c rgb) bool { return (c.luma()+0.5 >= float32(*opts.Threshold)) != lightWalls })
				return []*plan{r.survey(floor, lightWalls)}
			}
		}
		all = []series{{"fixed threshold", false, 1, fixed(false)}, {"fixed threshold", true, 0.85, fixed(true)}}
	}
	for _, s := range all {
		if side == "" || s.lightWalls == (side == "dark") {
			allowed = append(allowed, s)
		}
	}
	return allowed
}

// floorSide returns "light" for white, "dark" for black, and nothing for any other colour or none.
func floorSide(floor color.Color) string {
	switch {
	case floor == nil:
	case rgbOf(floor) == white:
		return "light"
	case rgbOf(floor) == rgb{}:
		return "dark"
	}
	return ""
}

// newSeries cuts a plane, in which floor is light, at each threshold.
func (r *reader) newSeries(name string, lightWalls bool, trust float64, cuts []float64, makePlane func() *image.Gray) series {
	return series{name, lightWalls, trust, sync.OnceValue(func() []*plan {
		edges := r.edges()
		if edges.Count() == 0 {
			return nil
		}
		plane := makePlane()
		wall, floor := inkLevels(plane, edges)
		if r.crisp {
			return []*plan{r.survey(raster.AtLeast(plane, uint8((wall+floor)/2+1)), lightWalls)}
		}
		return inParallel(cuts, func(cut float64) *plan {
			p := r.survey(raster.AtLeast(plane, uint8(wall+cut*(floor-wall)+0.5)), lightWalls)
			if p != nil {
				p.cut = cut
			}
			return p
		})
	})}
}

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

// fitted returns the series that suits a maze already measured. It takes out light that changes from one corridor
// to the next, and brings walls that are faint or under glare to the strength of the rest.
func (r *reader) fitted(p *plan) series {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s, ok := r.fits[p]; ok {
		return s
	}
	r.fits[p] = r.newSeries("fitted", p.lightWalls, 1, fittedCuts, func() *image.Gray {
		tones := r.tones()
		if p.lightWalls {
			tones = negative(tones)
		}
		light := raster.FillDark(tones, whole(max(2*p.wall, 0.75*p.corridor))+1)
		// What is far darker than the light a little farther off is a mass of wall, and no shadow.
		for i, broad := range raster.FillDark(tones, p.widths(ornamentSpan)).Pix {
			light.Pix[i] = max(light.Pix[i], broad/5*2)
		}
		return evenWalls(divide(tones, light), p)
	})
	return r.fits[p]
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
