package imgmaze

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// marker is a patch of colour that is neither wall nor floor. It may or may not turn out to be an end.
type marker struct {
	bounds image.Rectangle
	centre image.Point
	area   int
	colour rgb
	odd    rgb // its oddness where that is strongest
	// repeated is set where three or more patches look alike, which makes them decoration.
	repeated bool
}

func (m *marker) span() float64 { return float64(max(m.bounds.Dx(), m.bounds.Dy())) }

const (
	// minOddness is above the colour noise of a phone photo, and below a dull crayon.
	minOddness = 20
	// sameHue is the cosine within which two colours count as one.
	sameHue = 0.85
	// maxMarkers is how many of the strongest patches are kept; more than a few are decoration anyway.
	maxMarkers = 200
	// letterGap is the widest gap between the letters of a word, in letter sizes.
	letterGap = 0.6
)

// findMarkers returns the canvas's patches of odd colour, strongest first.
func findMarkers(c *ground) []*marker {
	isOdd := func(colour rgb) bool { odd := c.oddness(colour); return odd.dot(odd) >= minOddness*minOddness }
	if p, ok := c.img.(*raster.Packed); ok && len(p.Palette) <= 2 {
		return nil
	}
	odd := c.where(isOdd)
	var byStrength [256][]image.Point
	for p := range odd.Points() {
		if strength := min(int(c.oddnessAt(p).length()), 255); strength >= minOddness {
			byStrength[strength] = append(byStrength[strength], p)
		}
	}
	var markers []*marker
	for _, seeds := range slices.Backward(byStrength[:]) {
		for _, seed := range seeds {
			if !odd.Has(seed) {
				continue
			}
			if m := growMarker(c, odd, seed); m != nil {
				markers = append(markers, m)
			}
			if len(markers) == maxMarkers {
				return joinLetters(markers)
			}
		}
	}
	return joinLetters(markers)
}

// growMarker takes from unclaimed the patch round a seed, down to half the seed's strength.
// It returns nil for a patch that is only the fringe of a stronger one.
func growMarker(c *ground, unclaimed *raster.Mask, seed image.Point) *marker {
	m := &marker{odd: c.oddnessAt(seed)}
	strength, fringe, shore, besideStronger := m.odd.length(), false, 0, 0
	var sum image.Point
	unclaimed.Set(seed, false)
	for stack := []image.Point{seed}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		m.area, sum, m.bounds = m.area+1, sum.Add(p), m.bounds.Union(cellAt(p))
		m.colour = m.colour.plus(c.at(p).minus(m.colour).times(1 / float32(m.area)))
		for _, step := range compass {
			q := p.Add(step)
			if !q.In(c.bounds()) {
				continue
			}
			odd := c.oddnessAt(q)
			switch alike := odd.like(m.odd) >= sameHue; {
			case odd.length() > strength+1:
				fringe, shore, besideStronger = fringe || alike, shore+1, besideStronger+1
			case !alike || odd.length() < strength/2:
				shore++
			case unclaimed.Has(q):
				unclaimed.Set(q, false)
				stack = append(stack, q)
			}
		}
	}
	if fringe || !c.crisp && 4*besideStronger > shore {
		return nil
	}
	m.centre = sum.Add(image.Pt(m.area/2, m.area/2)).Div(m.area)
	return m
}

// joinLetters makes one marker of patches that share a colour and stand as close as the letters of a word.
func joinLetters(markers []*marker) []*marker {
	sizes := make(map[*marker]float64, len(markers))
	for _, m := range markers {
		sizes[m] = m.span()
	}
	for i := 0; i < len(markers); i++ {
		for j := i + 1; j < len(markers); j++ {
			a, b := markers[i], markers[j]
			gap := int(letterGap*min(max(sizes[a], sizes[b]), 3*min(sizes[a], sizes[b]))) + 1
			if a.odd.like(b.odd) < sameHue || b.odd.length() < a.odd.length()/3 || !a.bounds.Inset(-gap).Overlaps(b.bounds) {
				continue
			}
			a.centre = a.centre.Mul(a.area).Add(b.centre.Mul(b.area)).Div(a.area + b.area)
			a.area, a.bounds = a.area+b.area, a.bounds.Union(b.bounds)
			markers, j = slices.Delete(markers, j, j+1), i
		}
	}
	for _, a := range markers {
		alike := 0
		for _, b := range markers {
			if a.odd.like(b.odd) >= sameHue && 2*b.odd.length() >= a.odd.length() && 3*b.area >= a.area && b.area <= 3*a.area {
				alike++
			}
		}
		a.repeated = alike >= 3
	}
	slices.SortStableFunc(markers, func(a, b *marker) int { return cmp.Compare(b.odd.length(), a.odd.length()) })
	return markers
}
