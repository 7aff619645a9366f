package svg

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// cssDPI is how many of an SVG's own pixels make an inch.
	cssDPI = 96
	// leastSide is a longer side, in pixels, at which the hairlines of an ordinary maze show.
	leastSide = 1200
	// segmentSide is the side of the square of pixels that each line gets in a finer maze: about a corridor.
	segmentSide = 12
	// comfortPixels is the size past which a drawing is not enlarged.
	comfortPixels = 64e6
)

// resize gives the root a size in pixels, and a viewBox that scales its content to that.
func (c *cleaner) resize(maxPixels int64) (*Drawing, error) {
	width, height := pixels(c.attribute("width")), pixels(c.attribute("height"))
	var left, top, across, down float64
	_, err := fmt.Sscan(strings.ReplaceAll(c.attribute("viewBox"), ",", " "), &left, &top, &across, &down)
	switch {
	case err != nil || !(across > 0 && down > 0):
		c.set("viewBox", fmt.Sprintf("0 0 %g %g", width, height))
	case height == 0:
		width = cmp.Or(width, across)
		height = width * down / across
	case width == 0:
		width = height * across / down
	}
	area := width * height
	if !(area > 0) || math.IsInf(area, 0) {
		return nil, errors.New("it has no size: give it a viewBox, or a width and a height")
	}
	// A whole multiple keeps lines that lie on the drawing's own pixels sharp.
	zoom := math.Ceil(max(leastSide/max(width, height), segmentSide*math.Sqrt(float64(c.segments)/area)))
	zoom = min(zoom, math.Sqrt(min(comfortPixels, float64(maxPixels))/area))
	side := func(length float64) int { return int(min(max(length*zoom, 1), math.MaxInt32)) }
	d := &Drawing{Size: image.Pt(side(width), side(height)), dpi: cssDPI * zoom}
	c.set("width", strconv.Itoa(d.Size.X))
	c.set("height", strconv.Itoa(d.Size.Y))
	c.set("x", "0") // these count only once it is inside another
	c.set("y", "0")
	c.set("style", fmt.Sprintf("%s;width:%dpx;height:%dpx", c.attribute("style"), d.Size.X, d.Size.Y))
	if c.root.Name.Space == "" {
		c.set("xmlns", "http://www.w3.org/2000/svg") // one that was cut from a web page has none
	}
	return d, nil
}

func (c *cleaner) attribute(name string) string {
	for _, a := range c.root.Attr {
		if a.Name == (xml.Name{Local: name}) {
			return a.Value
		}
	}
	return ""
}

func (c *cleaner) set(name, value string) {
	a := xml.Attr{Name: xml.Name{Local: name}, Value: strings.TrimPrefix(value, ";")}
	c.root.Attr = append(slices.DeleteFunc(c.root.Attr, func(old xml.Attr) bool { return old.Name == a.Name }), a)
}

// pixels returns an absolute length in CSS pixels, and 0 for any other.
func pixels(length string) float64 {
	length = strings.TrimSpace(length)
	digits := strings.TrimRightFunc(length, unicode.IsLetter)
	perInch := map[string]float64{"": cssDPI, "px": cssDPI, "pt": 72, "pc": 6, "mm": 25.4, "cm": 2.54, "in": 1}[length[len(digits):]]
	if n, err := strconv.ParseFloat(digits, 64); err == nil && n > 0 && perInch > 0 {
		return n * cssDPI / perInch
	}
	return 0
}

// countSegments guesses at the lines in a path from its numbers, of which a wall takes about four.
func countSegments(path string) int {
	const numbersEach = 4
	numbers := 0
	for range strings.FieldsFuncSeq(path, func(r rune) bool { return r != '.' && !unicode.IsDigit(r) }) {
		numbers++
	}
	return numbers / numbersEach
}
