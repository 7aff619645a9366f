package generate

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

func mustNew(t testing.TB, o Options) *Maze {
	t.Helper()
	m, err := New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// walkable reports whether a pixel is nearer to the default floor or markers than to the default walls.
func walkable(picture image.Image, p image.Point) bool {
	r, g, b, _ := picture.At(p.X, p.Y).RGBA()
	return p.In(picture.Bounds()) && max(r, g, b) > 0x8000
}

// joined reports whether the picture has a way between the ends that stays inside the outline.
func joined(m *Maze, picture image.Image) bool {
	var outline [][]sketch.Point
	for edge := range m.Edges() {
		if edge.Outer {
			outline = append(outline, edge.Line)
		}
	}
	inside := sketch.Enclosed(outline...)
	for _, line := range outline {
		inside.Stroke(1, line...)
	}
	for queue := []image.Point{m.Start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			p := queue[0].Add(step)
			if p == m.End {
				return true
			}
			if inside.AlphaAt(p.X, p.Y).A >= 0x80 && walkable(picture, p) {
				inside.SetAlpha(p.X, p.Y, color.Alpha{})
				queue = append(queue, p)
			}
		}
	}
	return false
}

func randomOptions(seed uint64) Options {
	random := rand.New(rand.NewPCG(seed, 1))
	o := Options{
		Width: 7 + random.IntN(5), Height: 7 + random.IntN(5), Shape: Shapes()[random.IntN(4)],
		Corridor: 7 + random.IntN(3), Wall: 2 + random.IntN(2), Loops: float64(random.IntN(3)) / 2,
		Ends:    []Ends{Markers, Openings, Centre}[random.IntN(3)],
		Scatter: random.IntN(2) == 0, NoRoute: random.IntN(3) == 0, Freehand: random.IntN(3) == 0, Seed: seed,
	}
	if o.crisp() && random.IntN(2) == 0 {
		o.Corridor, o.Wall = 1, 1
		if o.Ends != Centre {
			o.Width, o.Height = 1+random.IntN(3), 2+random.IntN(3)
		}
	}
	return o
}

func TestPictureAgreesWithRoute(t *testing.T) {
	for seed := range uint64(600) {
		o := randomOptions(seed)
		m := mustNew(t, o)
		picture, route := m.Picture(), m.Route()
		if picture.Bounds() != m.Bounds() || m.Start == m.End || !walkable(picture, m.Start) || !walkable(picture, m.End) {
			t.Fatalf("%+v: the ends %v and %v are not two open pixels of %v", o, m.Start, m.End, m.Bounds())
		}
		if (route == nil) != o.NoRoute || joined(m, picture) == o.NoRoute {
			t.Fatalf("%+v: route of %d points, but joined is %v", o, len(route), joined(m, picture))
		}
		for i := 1; i < len(route); i++ {
			for share := 0.0; share <= 1; share += 0.125 {
				p := sketch.Pixel(sketch.Between(sketch.Middle(route[i-1]), sketch.Middle(route[i]), share))
				if !walkable(picture, p) {
					t.Fatalf("%+v: the route meets a wall at %v", o, p)
				}
			}
		}
	}
}

func TestSmallAndLopsidedMazes(t *testing.T) {
	for seed := range uint64(3000) {
		o := randomOptions(seed)
		sizes := []int{1, 2, 4, 5, 7, 8, 30}
		o.Width, o.Height = sizes[seed%7], sizes[seed/7%7]
		if o.withDefaults().check() != nil {
			continue
		}
		m := mustNew(t, o)
		if m.Start == m.End || (m.Route() == nil) != o.NoRoute || bytes.IndexByte(m.flood(t.Context()), 0) >= 0 != o.NoRoute {
			t.Fatalf("%+v: from %v to %v by %v", o, m.Start, m.End, m.Route())
		}
		openings := 0
		for edge := range m.Edges() {
			if edge.Outer && !edge.Wall {
				openings++
			}
		}
		if want := map[Ends]int{Openings: 2, Centre: 1}[o.Ends]; openings != want {
			t.Fatalf("%+v: %d openings", o, openings)
		}
	}
}

func TestWithoutLoopsTheMazeIsATree(t *testing.T) {
	for _, shape := range Shapes() {
		for _, loops := range []float64{0, 0.5} {
			m := mustNew(t, Options{Shape: shape, Loops: loops})
			doorways := 0
			for edge := range m.Edges() {
				if !edge.Wall {
					doorways++
				}
			}
			if tree := doorways == len(m.open)-1; tree != (loops == 0) || bytes.IndexByte(m.flood(t.Context()), 0) >= 0 {
				t.Errorf("%s with loops %v: %d doorways for %d cells, or a cell is cut off", shape, loops, doorways, len(m.open))
			}
		}
	}
}

func TestSeedPicksTheMaze(t *testing.T) {
	picture := func(seed uint64) image.Image {
		return mustNew(t, Options{Width: 8, Freehand: true, Seed: seed}).Picture()
	}
	if first := picture(1); !reflect.DeepEqual(first, picture(1)) || reflect.DeepEqual(first, picture(2)) {
		t.Error("the picture does not follow the seed")
	}
}

func TestTextIsTheOnePixelPicture(t *testing.T) {
	for seed := range uint64(100) {
		o := randomOptions(seed)
		o.Shape, o.Freehand, o.Corridor, o.Wall = Square, false, 1, 1
		m := mustNew(t, o)
		text, err := m.Text()
		if err != nil {
			t.Fatal(err)
		}
		picture := m.Picture()
		for y, line := range strings.Fields(string(text)) {
			for x, c := range line {
				if p := image.Pt(x, y); (c != '#') != walkable(picture, p) || (c == 'S') != (p == m.Start) || (c == 'E') != (p == m.End) {
					t.Fatalf("%+v: %c at %v in\n%s", o, c, p, text)
				}
			}
		}
	}
	if _, err := mustNew(t, Options{Shape: Round}).Text(); err == nil {
		t.Error("a round maze was written as text")
	}
}

func TestBadOptions(t *testing.T) {
	for want, o := range map[string]Options{
		"unknown shape":  {Shape: "oval"},
		"unknown ends":   {Ends: "doors"},
		"negative":       {Margin: new(-1)},
		"each at most":   {Width: math.MaxInt},
		"over the limit": {Width: maxSide, Shape: Round},
		"share of loops": {Loops: math.NaN()},
		"two cells":      {Width: 1},
		"4 cells":        {Width: 3, Shape: Hexagonal},
		"centre room":    {Width: 5, Ends: Centre},
		"slanted":        {Corridor: 1, Shape: Round},
	} {
		if _, err := New(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an error that says %q", o, err, want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("New: got %v", err)
	}
	for _, shape := range []Shape{Square, Round} {
		if _, err := mustNew(t, Options{Shape: shape}).PictureContext(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("drawing a %s maze: got %v", shape, err)
		}
	}
}

func ExampleMaze_Text() {
	m, _ := New(context.Background(), Options{Width: 6, Height: 1, Ends: Openings})
	text, _ := m.Text()
	fmt.Printf("%s", text)
	// Output:
	// #S###########
	// #...........#
	// ###########E#
}

func BenchmarkOnePixel(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		mustNew(b, Options{Width: 2000, Corridor: 1, Ends: Openings}).Picture()
	}
}
