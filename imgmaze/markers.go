package imgmaze

import (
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
	// prominence is how much odder it is than whatever has a like tint round it, as the walls may have.
	prominence float64
	odd        rgb // its oddness where that is strongest
	// twins are the other patches that look like it.
	twins []*marker
	// tint is set for a crumb of a sprawling patch, such as walls make where the light colours them.
	tint bool
}

func (m *marker) span() float64 { return float64(max(m.bounds.Dx(), m.bounds.Dy())) }

// isBlot reports whether a patch is solid and stout, as no letter is.
func (m *marker) isBlot() bool {
	return m.span() > jpegBlock && float64(m.area) > m.span()*m.span()/2
}

const (
	// minOddness is above the colour noise of a phone photo, and below a dull crayon.
	minOddness = 16
	// markerEdge is the share of its strength at which a marker ends.
	markerEdge = 0.58
	// sameHue is the cosine within which two colours count as one.
	sameHue = 0.85
	// maxMarkers is how many of the strongest patches are kept; more than a few are decoration anyway.
	maxMarkers = 200
	// jpegBlock is how far a colour ripples in a JPEG.
	jpegBlock = 10
	// maxLetterRatio is how many times larger than another a letter may be.
	maxLetterRatio = 5
	// letterGap is the widest gap between the letters of a word, in letter sizes.
	letterGap = 0.8
)

// findMarkers returns the canvas's patches of odd colour, strongest first.
func findMarkers(c *ground) []*marker {
	if p, ok := c.img.(*raster.Packed); ok && len(p.Palette) <= 2 {
		return nil
	}
	odd := c.oddCells()
	var byStrength [256][][2]int32
	for p := range odd.Points() {
		// In a crisp picture a cell beside a listed one of its colour is reached from there.
		if left := p.Sub(image.Pt(1, 0)); c.crisp && odd.Has(left) && c.at(left) == c.at(p) {
			continue
		}
		if strength := min(int(c.oddnessAt(p).length()), 255); strength >= minOddness {
			byStrength[strength] = append(byStrength[strength], [2]int32{int32(p.X), int32(p.Y)})
		}
	}
	var markers []*marker
	for _, seeds := range slices.Backward(byStrength[:]) {
		for _, xy := range seeds {
			seed := image.Pt(int(xy[0]), int(xy[1]))
			if !odd.Has(seed) {
				continue
			}
			if m := growMarker(c, odd, seed); m != nil {
				markers = append(markers, m)
			}
			if len(markers) == maxMarkers {
				return sortOut(c, markers)
			}
		}
	}
	return sortOut(c, markers)
}

// sortOut turns patches, strongest first, into whole markers.
func sortOut(c *ground, markers []*marker) []*marker {
	// More than a pair of grey patches are the soft edges of a few curves.
	if isGrey := func(m *marker) bool { return m.hue() == grey }; c.crisp && len(filter(markers, isGrey)) > 2 {
		markers = slices.DeleteFunc(markers, isGrey)
	}
	markers = joinLetters(markers)
	if !c.crisp {
		markers = withoutPartsOf(withoutPartsOf(markers, (*marker).ripplesFrom), (*marker).liesOn)
	}
	markers = markers[:min(len(markers), maxMarkers/4)]
	for _, a := range markers {
		for _, b := range markers {
			if a == b || a.odd.like(b.odd) < sameHue {
				continue
			}
			if 2*b.odd.length() >= a.odd.length() && 3*b.area >= a.area && b.area <= 3*a.area {
				a.twins = append(a.twins, b)
			}
			sprawls := b.area > 8*a.area && 5*b.area < b.bounds.Dx()*b.bounds.Dy()
			a.tint = a.tint || sprawls && !a.isBlot() && a.odd.length() < min(3*minOddness, 1.5*b.odd.length())
		}
		a.prominence = prominence(c, a)
	}
	return markers
}

// withoutPartsOf returns the markers that are no part of another.
func withoutPartsOf(markers []*marker, isPartOf func(part, other *marker) bool) []*marker {
	return filter(markers, func(m *marker) bool {
		return !slices.ContainsFunc(markers, func(other *marker) bool { return isPartOf(m, other) })
	})
}

// ripplesFrom reports whether a patch is one of the faint ripples, of any hue, that JPEG leaves round a strong colour.
func (m *marker) ripplesFrom(strong *marker) bool {
	slight := 2*m.area < strong.area || 3*m.odd.length() < strong.odd.length() && m.area < 4*strong.area
	near := m.bounds.Overlaps(strong.bounds.Inset(-jpegBlock)) && strong.span() < 8*jpegBlock+8*m.span()
	return m.odd.length() < 0.6*strong.odd.length() && slight && near
}

// liesOn reports whether a patch belongs to a larger one, as a ball's highlight or the hole in a ring does.
func (m *marker) liesOn(larger *marker) bool {
	within := larger.area > m.area && larger.span() < 8*m.span()+2*jpegBlock && m.centre.In(larger.bounds)
	solid, concentric := 3*larger.area > larger.bounds.Dx()*larger.bounds.Dy(), 4*distance(m.centre, larger.centre) < m.span()
	return within && (solid || concentric) && 2*larger.odd.length() > m.odd.length()
}

// growMarker takes from unclaimed the patch round a seed, out to where its colour fades.
// It returns nil for a patch that is only the fringe of a stronger one.
func growMarker(c *ground, unclaimed *raster.Mask, seed image.Point) *marker {
	m := &marker{odd: c.oddnessAt(seed)}
	strength, fringe, shore, besideStronger := m.odd.length(), false, 0, 0
	seedColour := c.at(seed)
	var sum image.Point
	unclaimed.Set(seed, false)
	for stack := []image.Point{seed}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		m.area, sum, m.bounds = m.area+1, sum.Add(p), m.bounds.Union(cellAt(p))
		m.colour = m.colour.plus(c.at(p).minus(m.colour).times(1 / float32(m.area)))
		for _, step := range compass {
			q := p.Add(step)
			// A crisp patch is all one colour, so only the cells that are left need a look.
			if !q.In(c.bounds()) || c.crisp && !unclaimed.Has(q) {
				continue
			}
			odd := m.odd
			if !c.crisp || c.at(q) != seedColour {
				odd = c.oddnessAt(q)
			}
			switch alike := odd.like(m.odd) >= sameHue; {
			case odd.length() > strength+1:
				fringe, shore, besideStronger = fringe || alike, shore+1, besideStronger+1
			case !alike || odd.length() < markerEdge*strength:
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

// prominence returns how far a marker's oddness rises above that of its surroundings.
func prominence(c *ground, m *marker) float64 {
	const samples, rank = 300, 0.99
	strength := float64(m.odd.length())
	if c.crisp {
		return strength
	}
	near := m.bounds.Inset(-whole(m.span()/2) - 2*halo)
	var tints raster.Histogram
	for cell := range scatter(near.Inset(-whole(m.span())-4*halo).Intersect(c.bounds()), samples) {
		if !cell.In(near) {
			odd := c.oddnessAt(cell)
			tints[int(min(max(odd.length()*odd.like(m.odd), 0), 255))]++
		}
	}
	// Anything as strong nearby is another marker, not a tint.
	return strength - min(float64(tints.Quantile(rank)), max(strength/2, minOddness))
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
			if a.isBlot() || b.isBlot() || max(sizes[a], sizes[b]) > maxLetterRatio*min(sizes[a], sizes[b])+jpegBlock || a.odd.like(b.odd) < sameHue || b.odd.length() < a.odd.length()/3 || !a.bounds.Inset(-gap).Overlaps(b.bounds) {
				continue
			}
			a.centre = a.centre.Mul(a.area).Add(b.centre.Mul(b.area)).Div(a.area + b.area)
			a.area, a.bounds = a.area+b.area, a.bounds.Union(b.bounds)
			sizes[a] = max(sizes[a], sizes[b], float64(min(a.bounds.Dx(), a.bounds.Dy())))
			markers, j = slices.Delete(markers, j, j+1), i
		}
	}
	return markers
}
