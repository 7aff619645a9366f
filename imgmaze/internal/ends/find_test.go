package ends

import (
	"slices"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/sketch"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

func TestEachSourceProposes(t *testing.T) {
	m := sketch.Maze(`
		#o#########
		#.........#
		#.#######.#
		#.......#..
		#.#####.#.#
		#.#G....#.#
		#########o#`)
	found := Find(walls.Read(m), picture.New(m.Picture))
	for _, want := range []struct {
		what        string
		column, row int
		least, most float64
	}{
		{"an opening", 1, 0, 0.9, 1},
		{"an opening", 9, 6, 0.9, 1},
		{"a green marker", 3, 5, 0.9, 1},
		{"an opening", 10, 3, 0.01, 0.3}, // only the walls say so
	} {
		if !slices.ContainsFunc(found, func(c Candidate) bool {
			return c.String() == want.what && raster.Distance(c.At, sketch.Place(want.column, want.row)) < sketch.Tile && c.Chance() >= want.least && c.Chance() <= want.most
		}) {
			t.Errorf("%+v is not among %#v", want, found)
		}
	}
}

func TestAMarkerStandsForItsGap(t *testing.T) {
	m := sketch.Maze(`
		#o#######
		#G......#
		#######.#
		#.......#
		#########`)
	found := Find(walls.Read(m), picture.New(m.Picture))
	if len(found) != 1 || found[0].Source != Marker || found[0].Gap < 0.9 {
		t.Errorf("got %#v, want one marker in a gap", found)
	}
}
