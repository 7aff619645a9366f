package walls

import (
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Tone is the colour of the floor and of the walls at some place.
type Tone struct{ Floor, Wall picture.RGB }

// HasLightFloor reports whether the floor is the lighter of the two.
func (t Tone) HasLightFloor() bool { return t.Floor.Luma() > t.Wall.Luma() }

// tones has a Tone for each square block of a view, since light and ink vary across a picture.
type tones struct {
	blocks        []Tone
	side, columns int
	overall       Tone
	// usual is the contrast that a third of the maze's blocks are under, which a bold outer wall does not sway.
	usual float32
}

// Tone returns the colours near a place within the view.
func (w *Walls) Tone(place image.Point) Tone {
	return w.tones.blocks[place.Y/w.tones.side*w.tones.columns+place.X/w.tones.side]
}

// Colour returns that of a place within the view.
func (w *Walls) Colour(place image.Point) picture.RGB {
	return picture.RGBAt(w.Picture.Pix[w.Picture.PixOffset(place.X, place.Y):])
}

// OverallTone returns the mean colours of the whole maze.
func (w *Walls) OverallTone() Tone { return w.tones.overall }

// A mean is a sum of colours.
type mean struct {
	sum   picture.RGB
	count float32
}

func (m *mean) add(other mean) { m.sum, m.count = m.sum.Plus(other.sum), m.count+other.count }

// or returns the mean, drawn towards a fallback as if that were one more sample.
func (m mean) or(fallback picture.RGB) picture.RGB {
	return m.sum.Plus(fallback).Times(1 / (m.count + 1))
}

func measureTones(w *Walls) *tones {
	const floor, wall, sureWall = 0, 1, network.Even + network.Unit
	side := w.Pitches(1)
	blocks := image.Rectangle{Max: w.Picture.Rect.Max.Div(side).Add(image.Pt(1, 1))}
	t := &tones{side: side, columns: blocks.Dx()}
	means := make([][2]mean, blocks.Dx()*blocks.Dy())
	var all [2]mean
	for y := w.Bounds.Min.Y; y < w.Bounds.Max.Y; y++ {
		row := means[y/side*t.columns:]
		for from, to := range w.Region.Runs(y) {
			for x := from + (from+y)%2; x < to; x += 2 {
				i := y*w.Barrier.Stride + x
				if sample := (mean{picture.RGBAt(w.Picture.Pix[4*i:]), 1}); w.Barrier.Pix[i] < Sure {
					row[x/side][floor].add(sample)
				} else if w.Fine[network.Wall].Pix[i] > sureWall {
					row[x/side][wall].add(sample)
				}
			}
		}
	}
	var contrasts []float32
	for _, m := range means {
		if m[floor].count > 0 && m[wall].count > 0 {
			contrasts = append(contrasts, m[floor].sum.Times(1/m[floor].count).Minus(m[wall].sum.Times(1/m[wall].count)).Length())
		}
		all[floor].add(m[floor])
		all[wall].add(m[wall])
	}
	t.overall = Tone{all[floor].or(picture.White), all[wall].or(picture.RGB{})}
	if slices.Sort(contrasts); len(contrasts) > 0 {
		t.usual = contrasts[len(contrasts)/3]
	}
	for block := range raster.Pixels(blocks) {
		var near [2]mean
		for other := range raster.Pixels(raster.Around(block, 1).Intersect(blocks)) {
			near[floor].add(means[other.Y*t.columns+other.X][floor])
			near[wall].add(means[other.Y*t.columns+other.X][wall])
		}
		t.blocks = append(t.blocks, Tone{near[floor].or(t.overall.Floor), near[wall].or(t.overall.Wall)})
	}
	return t
}
