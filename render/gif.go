package render

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"github.com/mazesolve/mazesolve/solve"
)

const (
	// An animation is three pictures: the maze, the finished search and the route. Each pixel changes from
	// the first to the second in one of up to searchFrames, and then to the third in one of routeFrames.
	searchFrames = 50
	routeFrames  = gradientShades / 2
	// Delays are in hundredths of a second.
	frameDelay, firstDelay, lastDelay = 4, 40, 200
	// gifSide is the longest side that an animation has; a larger picture is shrunk. Asking for a scale doubles it.
	gifSide = 1280
	// On a shrunken picture the line and a mark are at least so many pixels wide, to stay in sight.
	thinnestShrunk, smallestShrunk = 2, 6
)

func (f *Figure) writeGIF(ctx context.Context, w io.Writer) error {
	size, side := f.view.size(), gifSide
	if f.opts.Scale > 1 {
		side *= 2
	}
	// An animation always shows the search, which bears on the line's colour and the marks.
	var shown []*Figure
	for _, part := range f.parts() {
		part := *part
		part.opts.Show = cmp.Or(f.opts.Show, Distance)
		part.scheme = part.chooseScheme()
		shown = append(shown, &part)
	}
	a := animation{Figure: Together(shown[0], shown[1:]...), shrink: ceilDiv(max(size.X, size.Y), side)}
	a.size = image.Pt(ceilDiv(size.X, a.shrink), ceilDiv(size.Y, a.shrink))
	stills, err := a.stills(ctx)
	if err != nil {
		return err
	}
	searched := slices.Repeat([]uint8{never}, a.size.X*a.size.Y)
	drawn := slices.Clone(searched)
	frames := 1
	for _, part := range shown {
		frames = max(frames, a.of(part).timeSearch(searched))
		if err := a.of(part).timeRoute(ctx, drawn); err != nil {
			return err
		}
	}
	colours, indices := quantise(stills)

	first := &image.Paletted{Pix: indices[0], Stride: a.size.X, Rect: image.Rectangle{Max: a.size}, Palette: colours}
	film := &gif.GIF{Image: []*image.Paletted{first}, Delay: []int{firstDelay}, Config: image.Config{ColorModel: colours, Width: a.size.X, Height: a.size.Y}}
	addChanges(film, indices[0], indices[1], searched, frames)
	addChanges(film, indices[1], indices[2], drawn, routeFrames)
	film.Delay[len(film.Delay)-1] = lastDelay
	film.Disposal = slices.Repeat([]byte{gif.DisposalNone}, len(film.Image))
	return gif.EncodeAll(cancellable{ctx, w}, film)
}

// addChanges adds frames that turn one picture into another. Each holds only the pixels whose time it is.
func addChanges(film *gif.GIF, from, to, times []uint8, count int) {
	first := film.Image[0]
	eachChange := func(do func(x, y int, frame, index uint8)) {
		for i, index := range to {
			if index != from[i] {
				do(i%first.Stride, i/first.Stride, min(times[i], uint8(count-1)), index)
			}
		}
	}
	bounds := make([]image.Rectangle, count)
	eachChange(func(x, y int, frame, _ uint8) { bounds[frame] = bounds[frame].Union(cellRect(image.Pt(x, y))) })
	frames := make([]*image.Paletted, count)
	for i, r := range bounds {
		if r.Empty() {
			film.Delay[len(film.Delay)-1] += frameDelay
			continue
		}
		frames[i] = image.NewPaletted(r, first.Palette) // all transparent
		film.Image, film.Delay = append(film.Image, frames[i]), append(film.Delay, frameDelay)
	}
	eachChange(func(x, y int, frame, index uint8) { frames[frame].SetColorIndex(x, y, index) })
}

// animation is a figure at the size of its GIF.
type animation struct {
	*Figure
	shrink int // pixels of the figure along one of the GIF
	size   image.Point
}

// of returns the animation of one maze alone.
func (a animation) of(part *Figure) animation { return animation{part, a.shrink, a.size} }

// never is the time of a pixel that nothing reaches. Any change to it waits for the last frame.
const never = 255

// timeSearch sets the frame in which the search first reaches each pixel, and returns how many frames it takes.
func (a animation) timeSearch(times []uint8) int {
	visits, pace := a.result.Visits, visitsPerFrame(a.maze.Grid, a.result, searchFrames)
	whole := image.Rectangle{Max: a.view.size()}
	for i, v := range visits {
		r := a.view.cover(cellRect(image.Pt(int(v.X), int(v.Y)))).Intersect(whole)
		frame := uint8(i / pace)
		for y := r.Min.Y / a.shrink; y*a.shrink < r.Max.Y; y++ {
			for x := r.Min.X / a.shrink; x*a.shrink < r.Max.X; x++ {
				times[y*a.size.X+x] = min(times[y*a.size.X+x], frame)
			}
		}
	}
	return ceilDiv(len(visits), pace)
}

// timeRoute sets the frame in which the line reaches each pixel, by drawing it in a gradient of frame numbers.
func (a animation) timeRoute(ctx context.Context, times []uint8) error {
	stroke := a.shrunkStroke()
	switch {
	case a.opts.Style == Fill:
		stroke.Width = max(a.corridorPixels()/float64(a.shrink), 1)
	case !stroke.Square:
		stroke.Width += 2 // so that the solid part holds the line's soft edge
	}
	stroke.Colours, stroke.Marks = []color.RGBA{white, white}, nil
	d := newDrawing(stroke, 0)
	for i := range d.shades {
		d.shades[i] = color.RGBA{R: uint8(i * routeFrames / len(d.shades)), A: 255}
	}
	k, err := d.ink(ctx, a.size, nil)
	if err != nil {
		return err
	}
	for y := range a.size.Y {
		for _, r := range k.row(y) {
			for x := r.left; x < r.right && r.colour.A == 255; x++ {
				times[y*a.size.X+int(x)] = r.colour.R
			}
		}
	}
	return nil
}

// shrunkStroke returns the figure's stroke at the animation's size.
func (a animation) shrunkStroke() Stroke {
	s := a.Stroke()
	if a.shrink == 1 {
		return s
	}
	shrunk := func(p solve.Point) solve.Point { return solve.Point{}.Towards(p, 1/float64(a.shrink)) }
	for i, p := range s.Points {
		s.Points[i] = shrunk(p)
	}
	s.Width = max(s.Width/float64(a.shrink), thinnestShrunk)
	for i, mark := range s.Marks {
		s.Marks[i].Bounds = square(shrunk(middle(mark.Bounds)), max(mark.Bounds.Dx()/a.shrink, smallestShrunk))
	}
	return s
}

// stills returns the maze, the finished search and the route, as opaque RGBA bytes.
func (a animation) stills(ctx context.Context) (stills [3][]byte, err error) {
	l := layers{view: a.view, picture: a.picture, ink: noInk(a.view.size().Y)}
	for i := range stills {
		switch fill := i == 2; {
		case fill && a.opts.Style != Fill:
			stills[i] = slices.Clone(stills[i-1])
			continue
		case i > 0:
			if l, err = a.backdrop(ctx, fill); err != nil {
				return stills, err
			}
		}
		if stills[i], err = a.shrunk(ctx, l); err != nil {
			return stills, err
		}
	}
	for _, part := range a.parts() {
		route := a.of(part).shrunkStroke()
		ends := route
		ends.Points, ends.Marks = nil, route.Marks[len(part.doorways):]
		for i, stroke := range [3]Stroke{ends, ends, route} {
			k, err := part.inkOf(ctx, stroke, a.shrink)
			if err != nil {
				return stills, err
			}
			for y := range a.size.Y {
				k.paint(y, stills[i][4*y*a.size.X:])
			}
		}
	}
	return stills, nil
}

// shrunk returns the layers over white. Each pixel is the mean of those that it stands for.
func (a animation) shrunk(ctx context.Context, l layers) ([]byte, error) {
	full, rows := a.view.size(), l.fullRows()
	pix, row, sums := make([]byte, 0, 4*a.size.X*a.size.Y), make([]byte, 4*full.X), make([][4]uint32, a.size.X)
	for y := range full.Y {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows.Fill(y, row)
		for x := range sums {
			sum := &sums[x]
			for p := row[4*x*a.shrink : 4*min((x+1)*a.shrink, full.X)]; len(p) >= 4; p = p[4:] {
				c := color.RGBA{p[0], p[1], p[2], 255}
				if p[3] != 255 {
					c = over(faded(c, p[3]), white)
				}
				sum[0], sum[1], sum[2], sum[3] = sum[0]+uint32(c.R), sum[1]+uint32(c.G), sum[2]+uint32(c.B), sum[3]+1
			}
		}
		if (y+1)%a.shrink == 0 || y+1 == full.Y {
			for _, sum := range sums {
				pix = append(pix, uint8(sum[0]/sum[3]), uint8(sum[1]/sum[3]), uint8(sum[2]/sum[3]), 255)
			}
			clear(sums)
		}
	}
	return pix, nil
}
