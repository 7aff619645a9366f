//go:build unix

package main

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/internal/bench"
)

// A drawing is a picture of side×side pixels that is unlike a usual maze, and may be none.
type drawing func(random *rand.Rand, side int) *image.NRGBA

func (s *suite) drawn(d drawing, side int) maker {
	return func(_ context.Context, path string) ([]bench.Label, error) {
		return nil, imaging.Save(d(rand.New(rand.NewPCG(s.seed, 0)), side), path)
	}
}

func fill(picture *image.NRGBA, r image.Rectangle, c color.Color) {
	draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func square(corner image.Point, side int) image.Rectangle {
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// mark puts square markers with their top left corners at start and end.
func mark(picture *image.NRGBA, start, end image.Point, side int) *image.NRGBA {
	fill(picture, square(start, side), color.NRGBA{G: 0xc8, A: 0xff})
	fill(picture, square(end, side), color.NRGBA{R: 0xff, A: 0xff})
	return picture
}

// drawRooms draws four by four empty rooms with a door in every inner wall.
func drawRooms(random *rand.Rand, side int) *image.NRGBA {
	const rooms, wall = 4, 6
	picture, pitch := imaging.New(side, side, color.Black), (side-wall)/rooms
	door := pitch / 4
	for y := range rooms {
		for x := range rooms {
			room := square(image.Pt(wall+x*pitch, wall+y*pitch), pitch-wall)
			fill(picture, room, color.White)
			along := random.IntN(pitch - wall - door)
			if x > 0 {
				fill(picture, square(room.Min.Add(image.Pt(-wall, along)), door), color.White)
			}
			if y > 0 {
				fill(picture, square(room.Min.Add(image.Pt(along, -wall)), door), color.White)
			}
		}
	}
	return mark(picture, image.Pt(door, door), image.Pt(side-2*door, side-2*door), door/2)
}

// drawSpiral draws one corridor that winds from the corner to the middle.
func drawSpiral(_ *rand.Rand, side int) *image.NRGBA {
	const corridor, wall = 3, 1
	picture, start := imaging.New(side, side, color.Black), image.Pt(wall, wall)
	at, heading := start, image.Pt(1, 0)
	for leg, length := 0, side-2*wall-corridor; length > corridor+wall; leg++ {
		to := at.Add(heading.Mul(length))
		fill(picture, square(at, corridor).Union(square(to, corridor)), color.White)
		at, heading = to, image.Pt(-heading.Y, heading.X)
		if leg > 0 && leg%2 == 0 {
			length -= corridor + wall
		}
	}
	return mark(picture, start, at, corridor)
}

func drawWhite(_ *rand.Rand, side int) *image.NRGBA { return imaging.New(side, side, color.White) }

func anyColour(random *rand.Rand) color.NRGBA {
	bits := random.Uint32()
	return color.NRGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), 0xff}
}

func drawNoise(random *rand.Rand, side int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.SetNRGBA(i%side, i/side, anyColour(random))
	}
	return picture
}

// drawSpecks strews the rooms with 5,000 specks a megapixel, any of which could be a marker.
func drawSpecks(random *rand.Rand, side int) *image.NRGBA {
	picture := drawRooms(random, side)
	for range side * side / 200 {
		fill(picture, square(image.Pt(random.IntN(side), random.IntN(side)), 1+random.IntN(3)), anyColour(random))
	}
	return picture
}

// drawRow lays all the pixels out in one row, with a marker at each end.
func drawRow(_ *rand.Rand, side int) *image.NRGBA {
	return mark(imaging.New(side*side, 1, color.White), image.Point{}, image.Pt(side*side-1, 0), 1)
}

func drawColumn(random *rand.Rand, side int) *image.NRGBA {
	return imaging.Transpose(drawRow(random, side))
}
