package wear

import (
	"image"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// A film is a part of the picture, as the layers are laid on it.
type film struct {
	camera *camera
	view   image.Rectangle
	tones  []tone
	raster vector.Rasterizer
}

func newFilm(c *camera, view image.Rectangle, ground tone) *film {
	return &film{camera: c, view: view, tones: slices.Repeat([]tone{ground}, view.Dx()*view.Dy())}
}

func (f *film) at(x, y int) *tone { return &f.tones[(y-f.view.Min.Y)*f.view.Dx()+x-f.view.Min.X] }

// cover returns how much of each pixel in view a shape covers.
func (f *film) cover(s shape) *image.Alpha {
	// Longer sides are divided, so that they bend with the page and stay within the rasterizer's arithmetic.
	const longest = 48
	view := boxOf(sketch.Middle(f.view.Min), sketch.Middle(f.view.Max)).grown(1)
	reach := view.grown(longest * 3)
	var seen shape
	var bounds image.Rectangle
	for _, corners := range s {
		b := boxOf(corners...)
		if !boxOf(f.camera.project(b.middle())).grown(2 * b.span() * f.camera.pitch).overlaps(view) {
			continue
		}
		if b.span()*f.camera.pitch > longest {
			corners = divided(append(slices.Clone(corners), corners[0]), longest/f.camera.pitch)
		}
		corners = shape{corners}.moved(func(p point) point {
			p = f.camera.project(p)
			return complex(min(max(real(p), real(reach.min)), real(reach.max)), min(max(imag(p), imag(reach.min)), imag(reach.max)))
		})[0]
		if b = boxOf(corners...); b.overlaps(view) {
			seen, bounds = append(seen, corners), bounds.Union(sketch.Box(1, b.min, b.max))
		}
	}
	cover := image.NewAlpha(bounds.Intersect(f.view))
	if cover.Rect.Empty() {
		return cover
	}
	f.raster.Reset(cover.Rect.Dx(), cover.Rect.Dy())
	f.raster.DrawOp = draw.Src
	for _, corners := range seen {
		to := f.raster.MoveTo
		for _, p := range corners {
			to(float32(real(p)-float64(cover.Rect.Min.X)), float32(imag(p)-float64(cover.Rect.Min.Y)))
			to = f.raster.LineTo
		}
		f.raster.ClosePath()
	}
	f.raster.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return cover
}

// each visits the pixels that a shape covers.
func (f *film) each(s shape, visit func(x, y int, share float64)) {
	// faint is the rasterizer's own rounding error.
	const faint = 3
	cover := f.cover(s)
	for y := cover.Rect.Min.Y; y < cover.Rect.Max.Y; y++ {
		for i, share := range cover.Pix[cover.PixOffset(cover.Rect.Min.X, y):][:cover.Rect.Dx()] {
			if share > faint {
				visit(cover.Rect.Min.X+i, y, float64(share)/255)
			}
		}
	}
}

func (f *film) lay(l layer) {
	if l.art != nil {
		f.paste(l.art, l.box)
		return
	}
	f.each(l.shape, func(x, y int, share float64) {
		t := f.at(x, y)
		*t = t.towards(l.paint(complex(float64(x), float64(y))), share*l.opacity)
	})
}

// paste fits a picture into a square of the sheet.
func (f *film) paste(art image.Image, b box) {
	size := art.Bounds().Size()
	middle := f.camera.project(b.middle())
	turn := times(f.camera.project(b.at(1, 0.5))-middle, 2/float64(max(size.X, size.Y)))
	corner := middle - turn*complex(float64(size.X), float64(size.Y))/2
	placed := image.NewRGBA(sketch.Box(b.span()*f.camera.zoom(b.middle()), middle).Intersect(f.view))
	draw.BiLinear.Transform(placed, f64.Aff3{real(turn), -imag(turn), real(corner), imag(turn), real(turn), imag(corner)}, art, art.Bounds(), draw.Src, nil)
	for y := placed.Rect.Min.Y; y < placed.Rect.Max.Y; y++ {
		for x := placed.Rect.Min.X; x < placed.Rect.Max.X; x++ {
			c, behind := placed.RGBAAt(x, y), f.at(x, y)
			t := behind.times(1 - float64(c.A)/255)
			*behind = tone{t.r + float64(c.R), t.g + float64(c.G), t.b + float64(c.B)}
		}
	}
}

// shade replaces every pixel, in reading order.
func (f *film) shade(with func(p point, t tone) tone) {
	i := 0
	for y := f.view.Min.Y; y < f.view.Max.Y; y++ {
		for x := f.view.Min.X; x < f.view.Max.X; x++ {
			f.tones[i] = with(complex(float64(x), float64(y)), f.tones[i])
			i++
		}
	}
}

// develop returns the film as a picture whose corner is the origin.
func (f *film) develop() *image.NRGBA {
	level := func(v float64) uint8 { return uint8(min(max(int(v+0.5), 0), 255)) }
	picture := image.NewNRGBA(image.Rectangle{Max: f.view.Size()})
	for i, t := range f.tones {
		pix := picture.Pix[4*i:][:4]
		pix[0], pix[1], pix[2], pix[3] = level(t.r), level(t.g), level(t.b), 0xff
	}
	return picture
}

// labels returns how much of each pixel is wall, and how much lies within a maze.
func (f *film) labels(mazes []*maze) (wall, inside *image.Gray) {
	wall, inside = image.NewGray(f.view), image.NewGray(f.view)
	set := func(g *image.Gray, s shape, level float64) {
		f.each(s, func(x, y int, share float64) {
			pix := &g.Pix[g.PixOffset(x, y)]
			*pix = uint8(float64(*pix) + (level-float64(*pix))*share)
		})
	}
	for _, m := range mazes {
		set(wall, m.band, 255)
		set(wall, m.opened, 0)
		set(wall, m.blocked, 255)
		set(wall, m.cleared, 0)
		set(inside, m.body, 255)
	}
	return wall, inside
}
