package imgmaze

import (
	"fmt"
	"image"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
)

// points returns the ends that are given as pixels.
func (o Options) points() (points []image.Point) {
	for _, e := range [2]End{o.Start, o.End} {
		if e.placed {
			points = append(points, e.point)
		}
	}
	return points
}

// within returns the part of a picture that is to be read.
func (o Options) within(bounds image.Rectangle) image.Rectangle {
	if o.Box.Empty() {
		return bounds
	}
	return o.Box.Intersect(bounds)
}

// floorIs reports whether the options name a floor of just this colour.
func (o Options) floorIs(c picture.RGB) bool { return o.Floor != nil && picture.RGBOf(o.Floor) == c }

// namesColour reports whether the floor is given as a colour, rather than as the light or the dark side.
func (o Options) namesColour() bool {
	return o.Floor != nil && !o.floorIs(picture.White) && !o.floorIs(picture.RGB{})
}

// fixesWalls reports whether the options say how to tell walls from floor, beyond which side is which.
func (o Options) fixesWalls() bool { return o.Threshold != nil || o.namesColour() }

// allows reports whether the options let one colour be the floor and another the walls.
func (o Options) allows(floor, wall picture.RGB) bool {
	if o.Threshold != nil && isLight(floor, *o.Threshold) == isLight(wall, *o.Threshold) {
		return false
	}
	if o.namesColour() {
		want := picture.RGBOf(o.Floor)
		return floor.Minus(want).Length() < wall.Minus(want).Length()
	}
	return o.Floor == nil || o.floorIs(picture.White) == (floor.Luma() > wall.Luma())
}

func isLight(c picture.RGB, threshold uint8) bool { return c.Luma()+0.5 >= float32(threshold) }

// fixed returns the ends that the options choose, placing each pixel among the candidates. The others have no Source.
func (o Options) fixed(candidates []ends.Candidate, place func(image.Point) image.Point) (fixed [2]ends.Candidate, err error) {
	for i, e := range [2]End{o.Start, o.End} {
		switch {
		case e.placed:
			fixed[i] = ends.Candidate{At: place(e.point), Source: ends.Given}
		case e.colour != nil:
			want, best := picture.RGBOf(e.colour), 0.0
			for _, c := range candidates {
				// unlike is a difference of colour that halves a marker's claim.
				const unlike = 60
				claim := c.Chance() / float64(unlike+c.Colour.Minus(want).Length())
				if c.Coloured && c.Colour.Resembles(want) && c != fixed[0] && claim > best {
					fixed[i], best = c, claim
				}
			}
			if best == 0 {
				return fixed, badEnd(fmt.Sprintf("the picture has no %s marker", want.Hue()))
			}
		}
	}
	return fixed, nil
}
