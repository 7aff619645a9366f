package wear

import (
	"image"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
)

// smooth rounds the corners of a maze's walls, as an illustrator draws them. Ten passes make a staircase a slope.
// The outline is smoothed past its junctions too.
func (m *maze) smooth(passes int) {
	key := func(p point) image.Point { return sketch.Pixel(times(p, 64/m.unit) + 0.37 + 0.37i) }
	places := map[image.Point]point{}
	walls, outline := map[image.Point][]image.Point{}, map[image.Point][]image.Point{}
	for i, e := range m.edges {
		line := divided(e.Line, 0.26*m.unit)
		if m.edges[i].Line = line; e.open || !m.isOuter(e) && !m.isInner(e) {
			continue
		}
		for j, p := range line[1:] {
			a, b := key(line[j]), key(p)
			places[a], places[b] = line[j], p
			walls[a], walls[b] = append(walls[a], b), append(walls[b], a)
			if m.isOuter(e) {
				outline[a], outline[b] = append(outline[a], b), append(outline[b], a)
			}
		}
	}
	for range passes {
		next := make(map[image.Point]point, len(places))
		for k, at := range places {
			beside := outline[k]
			if beside == nil {
				beside = walls[k]
			}
			if next[k] = at; len(beside) == 2 {
				next[k] = at/2 + (places[beside[0]]+places[beside[1]])/4
			}
		}
		places = next
	}
	m.move(func(p point) point {
		if to, moved := places[key(p)]; moved {
			return to
		}
		return p
	})
	m.square = false
}
