package imgmaze

import (
	"image"
	"image/color"
	"sync"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// series is one way of telling floor from wall, at several thresholds.
type series struct {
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
	// A line is no wall if it is finer than these shares of the longer side, and the walls are bolder.
	ruledLine, hairline = 1.0 / 60, 1.0 / 150
	// smoothFrom is the size, in cells, from which a photo is smoothed: in a smaller one, walls may be as fine as the noise.
	smoothFrom = 700
)

// lightWallTrust is less than 1 because most mazes have dark walls.
const lightWallTrust = 0.85

// reader makes the readings of one canvas as they are needed, and keeps them.
type reader struct {
	*canvas
	ground  func() *ground
	markers func() []*marker
	edges   func() *raster.Mask
	// These are keyed by whether the walls are light. tones are turned so that the floor is the light side.
	tones   map[bool]func() *image.Gray
	painted map[bool]func() *raster.Mask
	all     []*series

	mu   sync.Mutex
	fits map[*plan]*series
}

func newReader(c *canvas) *reader {
	r := &reader{canvas: c, painted: map[bool]func() *raster.Mask{}, fits: map[*plan]*series{}}
	r.ground = sync.OnceValue(func() *ground { return newGround(c) })
	r.markers = sync.OnceValue(func() []*marker { return findMarkers(r.ground()) })
	tones := sync.OnceValue(func() *image.Gray {
		if c.flat || max(c.size.X, c.size.Y) < smoothFrom {
			return c.tones()
		}
		return raster.Smooth(c.tones())
	})
	r.tones = map[bool]func() *image.Gray{false: tones, true: sync.OnceValue(func() *image.Gray { return negative(tones()) })}
	r.edges = sync.OnceValue(func() *raster.Mask { return strongEdges(tones()) })
	for _, lightWalls := range [2]bool{false, true} {
		r.painted[lightWalls] = sync.OnceValue(func() *raster.Mask { return r.ground().paint(r.markers(), lightWalls) })
		r.all = append(r.all, r.seriesOfSide(lightWalls)...)
	}
	return r
}

// seriesOfSide returns the ways of reading walls that are dark, or light, likeliest first.
func (r *reader) seriesOfSide(lightWalls bool) []*series {
	way := func(trust float64, prepare func(tones *image.Gray, radius int) *image.Gray, size float64) *series {
		radius := max(whole(size/2*float64(max(r.size.X, r.size.Y))), 1)
		return r.newSeries(lightWalls, trust*sideTrust(lightWalls), cuts, func() *image.Gray { return prepare(r.tones[lightWalls](), radius) })
	}
	even := way(1, func(tones *image.Gray, _ int) *image.Gray { return tones }, 0)
	if r.crisp {
		return []*series{even}
	}
	ways := []*series{
		way(1, evenOut, broadShade), even, way(0.9, evenOut, fineShade), way(0.95, evenOut, vastShade),
		way(0.7, raster.FillDark, hairline), way(0.7, raster.FillDark, ruledLine),
	}
	if r.flat {
		ways[0], ways[1] = ways[1], ways[0]
	}
	return ways
}

func sideTrust(lightWalls bool) float64 {
	if lightWalls {
		return lightWallTrust
	}
	return 1
}

// fitted returns the series that suits a maze already measured.
func (r *reader) fitted(p *plan) *series {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.fits[p] == nil {
		r.fits[p] = r.newSeries(p.lightWalls, 1, fittedCuts, func() *image.Gray { return fitLight(r.tones[p.lightWalls](), p) })
	}
	return r.fits[p]
}

// seriesFor returns the series that the options allow, likeliest first.
func (r *reader) seriesFor(opts Options) (allowed []*series) {
	side := floorSide(opts.Floor)
	if opts.Floor != nil && side == "" {
		floor := rgbOf(opts.Floor)
		lightWalls := floor.minus(r.dark).length() < floor.minus(r.light).length()
		return []*series{r.newSeries(lightWalls, 1, cuts, func() *image.Gray {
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
		all = []*series{{false, 1, fixed(false)}, {true, lightWallTrust, fixed(true)}}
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
func (r *reader) newSeries(lightWalls bool, trust float64, cuts []float64, makePlane func() *image.Gray) *series {
	return &series{lightWalls, trust, sync.OnceValue(func() []*plan {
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
