// Package sketch builds the network's maps by hand, so that the stages after it can be tested without it.
package sketch

import (
	"image"
	"image/color"
	"strings"

	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// Tile is the side of one character of a plan, in places. Two tiles of blank paper lie round the plan.
const Tile, margin = 8, 2

// Place returns the middle of a character's tile.
func Place(column, row int) image.Point {
	return image.Pt((margin+column)*Tile+Tile/2, (margin+row)*Tile+Tile/2)
}

// Maze returns a view, at one place a pixel, of a plan with these characters:
//
//	#  wall                       .  floor
//	?  as likely wall as floor    :  floor, but not beyond suspicion
//	G  a green marker             o  a gap that the network sees
func Maze(plan string) *segment.Maze {
	const sure = 7
	rows := strings.Fields(plan)
	maze := image.Rect(0, 0, len(rows[0])*Tile, len(rows)*Tile).Add(image.Pt(margin*Tile, margin*Tile))
	all := maze.Inset(-margin * Tile)
	v := &segment.View{Part: all, Shown: all, Picture: image.NewNRGBA(all), Drawing: true}
	m := &segment.Maze{View: v, Region: raster.NewMask(all.Dx(), all.Dy()), Bounds: maze, Pitch: 2 * Tile, Finest: 2 * Tile, Likeness: 1, Clarity: 1, WallShare: 0.5}
	m.Region.Fill(maze, true)
	for i := range v.Fine {
		v.Fine[i] = image.NewGray(all)
	}
	for i := range v.Coarse {
		v.Coarse[i] = image.NewGray(image.Rectangle{Max: all.Max.Div(network.CoarseStep)})
	}
	for p := range raster.Pixels(all) {
		tile, coarse := '.', p.Div(network.CoarseStep)
		if p.In(maze) {
			tile = rune(rows[p.Y/Tile-margin][p.X/Tile-margin])
			v.Fine[network.Inside].SetGray(p.X, p.Y, color.Gray{network.Level(2 * sure)})
		}
		wall, ink := float32(-sure), color.NRGBA{255, 255, 255, 255}
		switch tile {
		case '#':
			wall, ink = sure, color.NRGBA{A: 255}
		case '?':
			wall, ink = 0, color.NRGBA{200, 200, 200, 255}
		case ':':
			wall, ink = -1.5, color.NRGBA{235, 235, 235, 255}
		case 'G':
			ink = color.NRGBA{0, 200, 0, 255}
			v.Coarse[network.Mark].SetGray(coarse.X, coarse.Y, color.Gray{network.Level(sure)})
		case 'o':
			v.Coarse[network.Gap].SetGray(coarse.X, coarse.Y, color.Gray{network.Level(sure)})
		}
		v.Picture.SetNRGBA(p.X, p.Y, ink)
		v.Fine[network.Wall].SetGray(p.X, p.Y, color.Gray{network.Level(wall)})
		v.Coarse[network.Lead].SetGray(coarse.X, coarse.Y, color.Gray{network.Even})
	}
	return m
}
