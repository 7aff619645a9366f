package picture

import (
	"image/color"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// Inks is what a sample of rows tells of a picture's colours.
type Inks struct {
	// Backdrop shows through transparent pixels.
	Backdrop RGB
	// Flat pictures are mostly runs of one colour, as drawn or generated ones are.
	Flat bool
	// Crisp pictures have a few colours and no blends of them. Dark and Light are the two that meet at most edges.
	Crisp       bool
	Dark, Light RGB
}

const (
	sampleRows, sampleWidth = 40, 2048
	// crispColours allows for walls, floor and a few markers.
	crispColours = 8
	// flatShare of the pixels in a flat picture equal their neighbour. So they do in a smooth photo, but there no one colour covers groundShare.
	flatShare, groundShare = 0.7, 0.2
)

func sampleInks(p *Picture) Inks {
	count := sampleRows
	if packed, ok := p.Image.(*raster.Packed); ok && len(packed.Palette) <= crispColours/2 {
		count /= 4 // so few colours hide no surprises
	}
	rows := sampleOfRows(p, count)
	k := Inks{Backdrop: backdropFor(rows)}
	if a, b, ok := crispPair(rows); ok {
		k.Dark, k.Light, k.Crisp, k.Flat = Over(a, k.Backdrop), Over(b, k.Backdrop), true, true
		if k.Dark.Luma() > k.Light.Luma() {
			k.Dark, k.Light = k.Light, k.Dark
		}
		return k
	}
	k.Flat = isFlat(rows)
	return k
}

func isFlat(rows [][]uint8) bool {
	repeats, total, commonest := map[color.NRGBA]int{}, 0, 0
	for _, row := range rows {
		for x, from := 1, 0; x <= len(row)/4; x++ {
			if c := nrgbaAt(row, from); x == len(row)/4 || nrgbaAt(row, x) != c {
				if run := x - from - 1; run > 0 {
					repeats[c] += run
					total, commonest = total+run, max(commonest, repeats[c])
				}
				from = x
			}
		}
	}
	pixels := float64(len(rows) * len(rows[0]) / 4)
	return float64(total) >= flatShare*pixels && float64(commonest) >= groundShare*pixels
}

// sampleOfRows spreads its rows by the golden ratio, so that they cannot keep step with a maze's own rows.
func sampleOfRows(p *Picture, count int) [][]uint8 {
	size := p.Bounds.Max
	width := min(size.X, sampleWidth)
	rows := make([][]uint8, min(size.Y, count))
	for i := range rows {
		y := i
		if size.Y > count {
			y = int(math.Mod(float64(i+1)*math.Phi, 1) * float64(size.Y))
		}
		rows[i] = make([]uint8, 4*width)
		p.scanner.Scan((size.X-width)*i/len(rows), y, rows[i])
	}
	return rows
}

// backdropFor is white, unless what is drawn on transparency is itself white, but for some markers.
func backdropFor(rows [][]uint8) RGB {
	const paleFrom, vividFrom, nearlyAll = 200, 100, 0.9
	var pale, vivid, rest float64
	for _, row := range rows {
		for x := range len(row) / 4 {
			switch c := nrgbaAt(row, x); {
			case c.A < 128:
			case min(c.R, c.G, c.B) >= paleFrom:
				pale++
			case max(c.R, c.G, c.B)-min(c.R, c.G, c.B) >= vividFrom:
				vivid++
			default:
				rest++
			}
		}
	}
	if pale > nearlyAll*(pale+rest) && 2*pale > vivid {
		return RGB{}
	}
	return White
}

// crispPair returns the two colours that meet at most edges, if the rows have only a few.
func crispPair(rows [][]uint8) (a, b color.NRGBA, ok bool) {
	var colours []color.NRGBA
	var edges [crispColours][crispColours]int
	for _, row := range rows {
		last := -1
		for x := range len(row) / 4 {
			c := nrgbaAt(row, x)
			if last >= 0 && c == colours[last] {
				continue
			}
			this := slices.Index(colours, c)
			if this < 0 {
				if this, colours = len(colours), append(colours, c); this == crispColours {
					return a, b, false
				}
			}
			if last >= 0 {
				edges[min(last, this)][max(last, this)]++
			}
			last = this
		}
	}
	a, b = colours[0], colours[0]
	most := 0
	for i := range colours {
		for j, n := range edges[i] {
			if n > most {
				a, b, most = colours[i], colours[j], n
			}
		}
	}
	return a, b, true
}
