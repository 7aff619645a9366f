package wear

import (
	"image"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// Kit holds the fonts and art that scenes are made with. It is safe for concurrent use.
type Kit struct {
	Fonts []*sfnt.Font
	// Pictograms is a font with emoji as outlines. Where it is nil and there is no Art, clip art is doodled.
	Pictograms *sfnt.Font
	Art        []image.Image
}

// basicKit needs no files.
var basicKit = sync.OnceValue(func() *Kit {
	kit := &Kit{}
	for _, file := range [][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gomonobold.TTF} {
		font, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		kit.Fonts = append(kit.Fonts, font)
	}
	return kit
})

// text returns a line of text in any font, centred on 0, with capitals of about the given height.
func (k *Kit) text(d *dice, text string, height float64) shape {
	return lettering(pick(d, k.Fonts...), text, height)
}

func lettering(font *sfnt.Font, text string, height float64) (letters shape) {
	const em, capitals = 1024, 0.7
	var buffer sfnt.Buffer
	var pen point
	for _, r := range text {
		// A glyph that cannot be loaded is left out.
		glyph, _ := font.GlyphIndex(&buffer, r)
		segments, _ := font.LoadGlyph(&buffer, glyph, em, nil)
		for _, segment := range segments {
			var args [3]point
			for i, p := range segment.Args {
				args[i] = pen + complex(float64(p.X), float64(p.Y))
			}
			if segment.Op == sfnt.SegmentOpMoveTo {
				letters = append(letters, []point{args[0]})
				continue
			}
			// The operations are numbered by their degree.
			corners := &letters[len(letters)-1]
			controls := append([]point{(*corners)[len(*corners)-1]}, args[:segment.Op]...)
			for step := 1; step <= int(segment.Op); step++ {
				*corners = append(*corners, bezier(controls, float64(step)/float64(segment.Op)))
			}
		}
		advance, _ := font.GlyphAdvance(&buffer, glyph, fixed.Int26_6(em), 0)
		pen += complex(float64(advance), 0)
	}
	if len(letters) == 0 {
		return disc(0, height/2)
	}
	middle := letters.bounds().middle()
	return letters.moved(func(p point) point { return times(p-middle, height/capitals/em) })
}

func bezier(controls []point, t float64) point {
	if len(controls) == 1 {
		return controls[0]
	}
	return sketch.Between(bezier(controls[:len(controls)-1], t), bezier(controls[1:], t), t)
}

// clipArt draws a little picture in a square.
func (s *sheet) clipArt(b box) {
	s.content, s.layers = s.content.union(b), append(s.layers, s.art(s.dice, b)...)
}

func (s *sheet) art(d *dice, b box) (layers []layer) {
	add := func(area shape, t tone) { layers = append(layers, layer{shape: area, paint: flat(t), opacity: 1}) }
	switch {
	case len(s.kit.Art) > 0 && d.chance(0.6):
		return []layer{{art: pick(d, s.kit.Art...), box: b}}
	case s.kit.Pictograms != nil:
		const plants, people = 0x1f330, 0x1f480
		glyph := lettering(s.kit.Pictograms, string(plants+d.Int32N(people-plants)), 1)
		fit := b.span() / glyph.bounds().span()
		glyph = glyph.moved(func(p point) point { return b.middle() + times(p, fit) })
		if d.chance(0.3) {
			add(polygon(glyph[0]...), d.anyTone())
		}
		add(glyph, pick(d, s.ink, s.ink, unlike(d.vivid, 100, s.paper, s.ink)))
	default:
		for range 4 {
			radius := b.span() * d.between(0.15, 0.3)
			blob := disc(d.within(b.grown(-radius)), radius).moved(d.sway(radius, radius/3))
			add(blob, unlike(d.vivid, 100, s.paper, s.ink))
			add(outline(radius/8, blob[0]), s.ink)
		}
	}
	return layers
}
