package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

// eachMask runs check on seeded random masks of many sizes and densities.
func eachMask(check func(m *Mask, random *rand.Rand)) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		m, density := NewMask(1+random.IntN(140), 1+random.IntN(24)), math.Pow(random.Float64(), 3)
		eachPoint(m.Bounds(), func(p image.Point) { m.Set(p, random.Float64() < density) })
		check(m, random)
	}
}

func eachPoint(r image.Rectangle, visit func(image.Point)) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y))
		}
	}
}

func expectMask(t *testing.T, name string, got *Mask, want func(image.Point) bool) {
	t.Helper()
	count := 0
	eachPoint(got.Bounds(), func(p image.Point) {
		if got.Has(p) != want(p) {
			t.Fatalf("%s on %v: pixel %v is %v", name, got.Bounds(), p, got.Has(p))
		}
		if want(p) {
			count++
		}
	})
	if got.Count() != count {
		t.Fatalf("%s left bits past the width", name)
	}
}

func TestWindowAndExtent(t *testing.T) {
	eachMask(func(m *Mask, random *rand.Rand) {
		r := image.Rect(0, 0, 1+random.IntN(200), 9).Add(image.Pt(random.IntN(300)-150, random.IntN(20)-10))
		window := m.Window(r)
		expectMask(t, "Window", window, func(p image.Point) bool { return m.Has(p.Add(r.Min)) })
		if got := m.CountIn(r); got != window.Count() {
			t.Fatalf("CountIn = %d, want %d", got, window.Count())
		}
		var extent image.Rectangle
		for p := range m.Points() {
			extent = extent.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
		if m.Extent() != extent {
			t.Fatalf("Extent = %v, want %v", m.Extent(), extent)
		}
	})
}

func TestGrownIsNearlyADisc(t *testing.T) {
	eachMask(func(m *Mask, random *rand.Rand) {
		radius := random.IntN(12)
		m = m.Window(m.Bounds().Inset(-radius))
		grown := m.Grown(radius)
		eachPoint(m.Bounds(), func(p image.Point) {
			away, _ := m.Clearance(p, 2*radius+2)
			if away <= 0.9*float64(radius) && !grown.Has(p) || away > 1.1*float64(radius)+0.7 && grown.Has(p) {
				t.Fatalf("radius %d: a pixel %.1f away is %v", radius, away, grown.Has(p))
			}
		})
	})
}

func TestComponentsMatchAFloodFill(t *testing.T) {
	eachMask(func(m *Mask, random *rand.Rand) {
		joined := Connectivity(random.IntN(2))
		components, left := m.Components(joined), m.Clone()
		part := 0
		for seed := range m.Points() {
			if !left.Has(seed) {
				continue
			}
			filled := NewMask(m.Width, m.Height)
			for stack := []image.Point{seed}; len(stack) > 0; {
				p := stack[len(stack)-1]
				if stack = stack[:len(stack)-1]; !left.Has(p) {
					continue
				}
				left.Set(p, false)
				filled.Set(p, true)
				eachPoint(image.Rect(-1, -1, 2, 2), func(d image.Point) {
					if joined == Corners || d.X*d.Y == 0 {
						stack = append(stack, p.Add(d))
					}
				})
			}
			if want := (Part{filled.Extent(), filled.Count()}); components.At(seed) != part || components.Parts[part] != want {
				t.Fatalf("part %d is %v, want %v", part, components.Parts[part], want)
			}
			if part%16 == 0 {
				expectMask(t, "Select", components.Select(func(i int) bool { return i == part }), filled.Has)
			}
			part++
		}
		if part != len(components.Parts) {
			t.Fatalf("%d parts, want %d", len(components.Parts), part)
		}
	})
}

func TestSelectAgreesAcrossPixelFormats(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, depth := range []int{1, 2, 4, 8} {
		var palette color.Palette
		for range 1 << depth {
			palette = append(palette, color.Gray{uint8(random.IntN(256))})
		}
		packed := NewPacked(131, 7, depth, palette)
		for i := range packed.Pix {
			packed.Pix[i] = uint8(random.IntN(256))
		}
		grey := image.NewGray(packed.Bounds())
		eachPoint(grey.Rect, func(p image.Point) { grey.Set(p.X, p.Y, packed.At(p.X, p.Y)) })
		light := func(c color.NRGBA) bool { return c.R >= 128 }
		for _, got := range []*Mask{Select(packed, light), Select(grey, light), AtLeast(grey, 128)} {
			expectMask(t, "Select", got, func(p image.Point) bool { return grey.GrayAt(p.X, p.Y).Y >= 128 })
		}
	}
}

func TestFillDarkMatchesAPlainClosing(t *testing.T) {
	spread := func(g *image.Gray, radius int, pick func(a, b uint8) uint8) *image.Gray {
		out := image.NewGray(g.Rect)
		eachPoint(g.Rect, func(p image.Point) {
			level := g.GrayAt(p.X, p.Y).Y
			eachPoint(image.Rect(p.X, p.Y, p.X+1, p.Y+1).Inset(-radius).Intersect(g.Rect), func(q image.Point) {
				level = pick(level, g.GrayAt(q.X, q.Y).Y)
			})
			out.SetGray(p.X, p.Y, color.Gray{level})
		})
		return out
	}
	eachMask(func(m *Mask, random *rand.Rand) {
		g, radius := image.NewGray(m.Bounds()), random.IntN(5)
		for i := range g.Pix {
			g.Pix[i] = uint8(random.IntN(256))
		}
		want := spread(spread(g, radius, func(a, b uint8) uint8 { return max(a, b) }), radius, func(a, b uint8) uint8 { return min(a, b) })
		if got := FillDark(g, radius); string(got.Pix) != string(want.Pix) {
			t.Fatalf("radius %d on %v differs", radius, g.Rect)
		}
	})
}

func TestSwellKeepsPartsAndHoles(t *testing.T) {
	topology := func(m *Mask) [2]int {
		return [2]int{len(m.Components(Sides).Parts), len(m.Window(m.Bounds().Inset(-1)).Invert().Components(Corners).Parts)}
	}
	gained := 0
	eachMask(func(walls *Mask, _ *rand.Rand) {
		room := walls.Invert()
		core := room.Shrunk(1)
		swollen := core.Clone().Swell(room)
		if topology(swollen) != topology(core) || swollen.Clone().And(room).Count() != swollen.Count() || swollen.Clone().And(core).Count() != core.Count() {
			t.Fatalf("on %v: parts and holes %v, want %v, within the room", room.Bounds(), topology(swollen), topology(core))
		}
		gained += swollen.Count() - core.Count()
	})
	if gained == 0 {
		t.Fatal("nothing grew")
	}
}
