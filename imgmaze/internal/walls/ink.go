package walls

import (
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

const (
	// lineRadius is that of the widest line that the network may overlook.
	lineRadius = 2
	// A line counts as ink from faintInk of the walls' contrast, and in full from fullInk.
	faintInk, fullInk = 0.06, 0.22
	// leastInk is the contrast, in levels, of the grain of paper and JPEG.
	leastInk = 5
	// Where the network sees floor, full ink takes this share off its margin. Where it sees wall, it adds to the barrier.
	suspicion, confirmation = 0.88, 3.5 * network.Unit
	// Beside walls that are this many times bolder than most, the network overlooks the rest. In a drawing, ink is then wall.
	dazzling = 2.5
	// A place is inked too if it lies within likeWall of the way from the walls' colour to the floor's.
	likeWall = 0.5
)

// weighInk raises the barrier where the picture has a thin line. Ink does not make a wall of what the network takes for clutter,
// but it makes a route prefer any way that crosses none.
func (w *Walls) weighInk(painted *raster.Mask) {
	tone := w.OverallTone()
	axis := tone.Floor.Minus(tone.Wall)
	// Brightness takes part whatever the colours, since a wall in a second colour is still darker, or lighter.
	axis = axis.Plus(picture.White.Times(axis.Dot(picture.White) / picture.White.Dot(picture.White)))
	axis = axis.Times(1 / max(abs(axis.R)+abs(axis.G)+abs(axis.B), 1))
	offset := -255 * (min(axis.R, 0) + min(axis.G, 0) + min(axis.B, 0))
	light := image.NewGray(w.Barrier.Rect)
	for i := range light.Pix {
		light.Pix[i] = uint8(picture.RGBAt(w.Picture.Pix[4*i:]).Dot(axis) + offset)
	}
	paper := raster.FillDark(light, lineRadius)
	const surround = 1.5 // pitches, for the lines by which a gap may be shut
	near := w.Bounds.Inset(-w.Pitches(surround)).Intersect(w.Shown)
	paint := painted.Shrunk(paintMargin) // however dark, it is no ink
	w.Inked = raster.NewMask(w.Open.Width, w.Open.Height)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for i, x := y*light.Stride+near.Min.X, near.Min.X; x < near.Max.X; i, x = i+1, x+1 {
			barrier := float32(w.Barrier.Pix[i])
			depth := float32(paper.Pix[i]) - float32(light.Pix[i]) - leastInk
			if depth <= 0 && barrier < Sure || paint.Has(image.Pt(x, y)) {
				continue
			}
			local := w.Tone(image.Pt(x, y))
			span := local.Floor.Minus(local.Wall)
			contrast := max(span.Dot(axis)*min(w.tones.usual/max(span.Length(), 1), 1), 1)
			ink := raster.Ramp(depth/contrast, faintInk, fullInk)
			if w.Drawing && ink == 1 && span.Length() > dazzling*w.tones.usual {
				barrier = max(barrier, network.Even+network.Unit)
			}
			if barrier < Sure {
				barrier += ink * suspicion * (Sure - barrier)
			} else {
				unlike := picture.RGBAt(w.Picture.Pix[4*i:]).Minus(local.Wall).Length() / max(span.Length(), 1)
				ink = max(ink, 1-raster.Ramp(unlike, likeWall/2, likeWall))
				if ink == 1 && !painted.Has(image.Pt(x, y)) {
					w.Inked.Set(image.Pt(x, y), true)
				}
				barrier += ink * confirmation * raster.Ramp(barrier, Sure, network.Even+network.Unit)
			}
			w.Barrier.Pix[i] = uint8(min(barrier, Impassable))
		}
	}
}

func abs(x float32) float32 { return max(x, -x) }
