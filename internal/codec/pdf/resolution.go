package pdf

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	pointsPerInch = 72
	// minDPI keeps small print legible, and gives the route room to be drawn smoothly.
	minDPI = 150
	// roomyPixels is the size from which a picture needs no enlarging for that.
	roomyPixels = 1e6
	// wallPixels is the width from which a line has a row of its own full colour, wherever it falls.
	wallPixels = 2
	// finestShare is the thinnest wall that is worth more resolution, as a share of the segments' spacing.
	// PDFium draws any line at least a pixel wide, so a hairline needs no more than this to stand out.
	finestShare = 1.0 / 48
	// widestShare is the thickest wall that is believed, since corridors too need their pixels.
	widestShare = 1.0 / 6
	// outlineShare is a cautious guess at the thickness of a filled shape's parts, from its segments' spacing.
	outlineShare = 1.0 / 12
	// comfortPixels is the size past which a page is enlarged only as far as its content needs, not for polish.
	comfortPixels = 64e6
	// minorShare is how much of a page's pictures, by area, may be sharper than it is drawn: logos and the like.
	minorShare = 0.05
	// noticeableShare is how much of the page its pictures must cover before they could be the maze.
	noticeableShare = 0.01
)

// spacing is how far apart segments are if they are spread evenly over an area. In a maze it is about a corridor.
func spacing(area, segments float64) float64 { return math.Sqrt(area / max(segments, 1)) }

// resolution chooses how many pixels an inch the page is drawn with.
// It is past maxPixels only if the content would otherwise be lost, so that the page is refused.
func (s survey) resolution(maxPixels int64) (dpi float64, smooth bool) {
	area := s.width * s.height
	apart := spacing(area, s.segments)
	wall := min(max(s.thinnest, finestShare*apart), widestShare*apart)
	native := s.pictureDPI()

	wanted := math.Ceil(wallPixels * pointsPerInch / wall)
	if area*native*native < roomyPixels*pointsPerInch*pointsPerInch {
		wanted = max(wanted, minDPI)
	}
	affordable := math.Floor(pointsPerInch * math.Sqrt(min(comfortPixels, 0.99*float64(maxPixels))/area))
	dpi = max(min(wanted, affordable), pointsPerInch/(widestShare*apart))
	if native == 0 {
		return dpi, true
	}
	// A whole multiple of a picture's own resolution keeps its pixels square and sharp. Smoothing would blur
	// them even at one to one, since a picture seldom lies on whole pixels of the page.
	const slack = 0.02 // sizes in a PDF are rounded
	times := max(math.Ceil(dpi/native-slack), 1)
	if times > 1 && times*native > affordable {
		times--
	}
	return times * native, false
}

// pictureDPI returns the resolution of the page's sharpest pictures, or 0 if it has none that matter.
func (s survey) pictureDPI() float64 {
	total := 0.0
	for _, p := range s.pictures {
		total += p.area
	}
	if total < noticeableShare*s.width*s.height {
		return 0
	}
	sharper := 0.0
	for _, p := range slices.SortedFunc(slices.Values(s.pictures), func(a, b picture) int { return cmp.Compare(b.dpi, a.dpi) }) {
		if sharper += p.area; sharper > minorShare*total {
			return p.dpi
		}
	}
	return 0
}

// pixels returns the page's size at a resolution.
func (s survey) pixels(dpi float64) image.Point {
	convert := func(points float64) int { return int(min(max(math.Round(points*dpi/pointsPerInch), 1), math.MaxInt32)) }
	return image.Pt(convert(s.width), convert(s.height))
}
