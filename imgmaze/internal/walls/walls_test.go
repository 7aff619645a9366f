package walls

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/segment"
	"github.com/mazesolve/mazesolve/imgmaze/internal/sketch"
	"github.com/mazesolve/mazesolve/internal/network"
	"github.com/mazesolve/mazesolve/internal/raster"
)

const plan = `
	#.#######
	#.......#
	#######.#
	#.......#
	#.#######`

func TestAWayInLeadsByTheNearestGap(t *testing.T) {
	w := Read(sketch.Maze(plan))
	way := w.WayIn(sketch.Place(4, 5))
	if way == nil || raster.Distance(way[len(way)-1], sketch.Place(1, 4)) > sketch.Tile*3 || !w.Floor.Has(way[len(way)-1]) {
		t.Errorf("the way is %v", way)
	}
	if w.Floor.Has(sketch.Place(4, -1)) {
		t.Error("the outside is floor")
	}
}

func TestAnOverlookedLineIsSuspect(t *testing.T) {
	m, at := sketch.Maze(plan), sketch.Place(4, 1)
	for y := at.Y - sketch.Tile/2; y < at.Y+sketch.Tile/2; y++ {
		m.Picture.SetNRGBA(at.X, y, color.NRGBA{170, 170, 170, 255})
	}
	if w := Read(m); w.Below(Clear).Has(at) || !w.Floor.Has(at) || !w.Below(Clear).Has(sketch.Place(6, 1)) {
		t.Errorf("the line's barrier is %d", w.Barrier.GrayAt(at.X, at.Y).Y)
	}
}

func TestThePixelsSayJustWhereTheWallsAre(t *testing.T) {
	m := sketch.Maze(plan)
	truth := raster.AtLeast(m.Fine[network.Wall], network.Even)
	// The network's walls are a place too thick.
	for p := range truth.Grown(1).Points() {
		m.Fine[network.Wall].SetGray(p.X, p.Y, color.Gray{network.Level(7)})
	}
	w, p := Read(m), picture.New(m.Picture)
	g := w.Outline(p)
	w.Lay(g, p, w.Floor, nil)
	for _, at := range []image.Point{sketch.Place(6, 2), sketch.Place(4, 1)} {
		for cell := range raster.Pixels(raster.Around(at, sketch.Tile)) {
			if g.Floor.Has(cell) == truth.Has(cell) {
				t.Fatalf("the cell %v is wrong", cell)
			}
		}
	}
}

// room is a plan with space for something to be drawn in it.
var room = strings.Repeat("#", 21) + "\n" + strings.Repeat("#"+strings.Repeat(".", 19)+"#\n", 9) + strings.Repeat("#", 21)

// ink draws a wall that the network sees.
func ink(m *segment.Maze, r image.Rectangle) {
	for p := range raster.Pixels(r) {
		m.Picture.SetNRGBA(p.X, p.Y, color.NRGBA{A: 255})
		m.Fine[network.Wall].SetGray(p.X, p.Y, color.Gray{network.Level(7)})
	}
}

func TestAMarkerIsLetOutOfItsOutline(t *testing.T) {
	marked := []byte(room)
	marked[3*(1+strings.Index(room, "\n"))+5] = 'G'
	m, at := sketch.Maze(string(marked)), sketch.Place(5, 3)
	for _, side := range [...]image.Rectangle{image.Rect(-6, -6, 6, -4), image.Rect(-6, 4, 6, 6), image.Rect(-6, -6, -4, 6), image.Rect(4, -6, 6, 6)} {
		ink(m, side.Add(at))
	}
	if w := Read(m); w.Parts.At(at) < 0 || w.Parts.At(at) != w.Parts.At(sketch.Place(15, 7)) {
		t.Error("the marker is shut in")
	}
}

func TestAMarkerIsLetOutOfAnOutlineThatTouchesTheWalls(t *testing.T) {
	const ringed = `
	###########
	#???......#
	#?G?......#
	#???......#
	#.........#
	#.........#
	#.........#
	###########`
	w := Read(sketch.Maze(ringed))
	if part := w.Parts.At(sketch.Place(2, 2)); part < 0 || part != w.Parts.At(sketch.Place(8, 5)) {
		t.Error("the marker is shut in")
	}
	w = Read(sketch.Maze(strings.ReplaceAll(ringed, "?", "#")))
	if w.Parts.At(sketch.Place(2, 2)) == w.Parts.At(sketch.Place(8, 5)) {
		t.Error("the marker is let through sure walls")
	}
}

func TestADrawingInARoomIsNoWall(t *testing.T) {
	m, corner := sketch.Maze(room), sketch.Place(8, 3)
	for at := 0; at <= 30; at += 6 {
		ink(m, image.Rect(at, 0, at+2, 32).Add(corner))
		ink(m, image.Rect(0, at, 32, at+2).Add(corner))
	}
	if w := Read(m); w.Parts.At(corner.Add(image.Pt(15, 15))) != w.Parts.At(sketch.Place(2, 2)) {
		t.Error("its middle cannot be reached")
	}
}

func TestASmallMarkerLeavesItsCorridorOpen(t *testing.T) {
	m := sketch.Maze(plan)
	m.WallShare = 0.1 // so that the corridor is narrower than it should be
	at := sketch.Place(4, 1)
	m.Coarse[network.Mark].SetGray(at.X/network.CoarseStep, at.Y/network.CoarseStep, color.Gray{network.Level(7)})
	for p := range raster.Pixels(raster.Around(at, 2)) {
		m.Picture.SetNRGBA(p.X, p.Y, color.NRGBA{0, 200, 0, 255})
	}
	if w := Read(m); w.Parts.At(sketch.Place(2, 1)) != w.Parts.At(sketch.Place(6, 1)) {
		t.Error("the corridor is shut")
	}
}

func TestWideGlareIsInDoubt(t *testing.T) {
	m := sketch.Maze("###########\n" + strings.Repeat("#.........#\n", 9) + "###########")
	glare := raster.Around(sketch.Place(3, 3), 2*sketch.Tile)
	for p := range raster.Pixels(m.Picture.Rect) {
		if m.Picture.NRGBAAt(p.X, p.Y).R > 0 && !p.In(glare) {
			m.Picture.SetNRGBA(p.X, p.Y, color.NRGBA{200, 200, 200, 255})
		}
	}
	if w := Read(m); !w.Doubtful().Has(sketch.Place(3, 3)) || !w.Floor.Has(sketch.Place(8, 8)) {
		t.Error("the glare alone should be in doubt")
	}
}

func TestAWallBetweenTwoSamplesIsKept(t *testing.T) {
	every := []int{1, 4, 7, 10}
	s := sampler{every, every, image.Pt(4, 4)}
	for _, wall := range []image.Rectangle{image.Rect(5, 0, 6, 12), image.Rect(0, 5, 12, 6)} {
		floor := raster.NewMask(12, 12).Invert()
		floor.Fill(wall, false)
		if cells := s.mask(s.sealed(floor)); len(cells.Components(raster.Sides).Parts) != 2 || cells.Count() != 12 {
			t.Errorf("the wall %v leaves %d cells", wall, cells.Count())
		}
	}
}
