package wear

import (
	"flag"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/raster"
)

var seeds = flag.Uint64("seeds", 16, "how many worn mazes to check")

func TestTruthHolds(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			c := Random(seed)
			if c.Picture.Bounds() != c.Mask.Rect || !c.open(c.Start) || !c.open(c.End) {
				t.Fatalf("%v: the mask does not fit the picture and its ends", c.Effects)
			}
			if steps := c.Steps(); (steps > 0) != c.Solvable {
				t.Errorf("%v: %d steps on the mask", c.Effects, steps)
			}
			if err := c.Judge(c.Route); err != nil {
				t.Errorf("%v: the known route is wrong: %v", c.Effects, err)
			}
			winding := float64(c.Steps()) > 1.5*raster.Distance(c.Start, c.End)+4*c.Radius
			if (winding || !c.Solvable) && c.Judge([]image.Point{c.Start, c.End}) == nil {
				t.Errorf("%v: a straight line is right", c.Effects)
			}
		})
	}
}

func TestSeedPicksTheCase(t *testing.T) {
	if !reflect.DeepEqual(Random(3), Random(3)) {
		t.Error("one seed gave two cases")
	}
}

func TestLabelsLieOnThePicture(t *testing.T) {
	for seed := range uint64(8) {
		s := basicKit().newSheet(seed)
		s.scene, s.tame, s.pitch = Photo, true, 24
		s.compose(9)
		c := newCamera(s)
		f := c.shoot(s, c.frame)
		wall, _ := f.labels(s.mazes)
		for i, t0 := range f.tones {
			if dark := t0.apart(s.ink) < t0.apart(s.paper); wall.Pix[i] == 0 && dark || wall.Pix[i] == 0xff && !dark {
				t.Fatalf("seed %d: the label is %d on a pixel of %v", seed, wall.Pix[i], t0)
			}
		}
	}
}

func TestLessonsMarkTheirGapsOnTheOutline(t *testing.T) {
	const side = 128
	gaps := 0
	for seed := range uint64(60) {
		l := basicKit().Lesson(seed, side)
		for _, spot := range l.Spots {
			at := sketch.Pixel(spot.At)
			if spot.Kind != Gap || !at.In(l.Wall.Rect.Inset(1)) || spot.Pitch < 12 || l.Picture.NRGBAAt(at.X, at.Y).A == 0 {
				continue
			}
			gaps++
			inside := false
			for p := range raster.Pixels(raster.Around(at, int(spot.Pitch/2))) {
				inside = inside || l.Inside.GrayAt(p.X, p.Y).Y > 0x80 && l.Wall.GrayAt(p.X, p.Y).Y < 0x80
			}
			if !inside {
				t.Errorf("seed %d: no floor by the gap at %v", seed, at)
			}
		}
	}
	if gaps < 10 {
		t.Errorf("only %d gaps", gaps)
	}
}

func TestJudge(t *testing.T) {
	// A hairpin: two corridors 18 pixels wide, joined at the bottom.
	truth := Truth{Mask: image.NewGray(image.Rect(0, 0, 140, 200)), Start: image.Pt(10, 10), End: image.Pt(30, 10), Radius: 6, Corridor: 18, Directed: true, Solvable: true}
	for i := range truth.Mask.Pix {
		if x, y := i%140, i/140; x < 38 && (x/2 != 9 || y >= 180) {
			truth.Mask.Pix[i] = 0xff
		}
	}
	via := func(corners ...image.Point) []image.Point {
		return slices.Concat([]image.Point{truth.Start}, corners, []image.Point{truth.End})
	}
	right := via(image.Pt(10, 190), image.Pt(30, 190))
	backwards := slices.Clone(right)
	slices.Reverse(backwards)
	for _, test := range []struct {
		name, want string
		route      []image.Point
	}{
		{"middle", "", right},
		{"clipped corner", "", via(image.Pt(10, 178), image.Pt(30, 178))},
		{"through the wall", "crosses a wall", via(image.Pt(10, 150), image.Pt(30, 150))},
		{"round the outside", "leaves the corridors", via(image.Pt(10, 190), image.Pt(120, 190))},
		{"back and forth", "will do", via(image.Pt(10, 190), truth.Start, image.Pt(10, 190), truth.Start, image.Pt(10, 190), image.Pt(30, 190))},
		{"short", "not from", right[:3]},
		{"backwards", "from the end to the start", backwards},
		{"none", "where there is one", nil},
	} {
		if err := truth.Judge(test.route); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
	truth.Directed = false
	if err := truth.Judge(backwards); err != nil {
		t.Errorf("backwards with no direction: %v", err)
	}
	truth.Solvable = false
	if truth.Judge(nil) != nil || truth.Judge(right) == nil {
		t.Error("only the empty route is right where there is none")
	}
}

func BenchmarkRandom(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Random(seed)
	}
}
