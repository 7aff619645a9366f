package wear

import (
	"image"
	"math"
	"slices"
)

// A sheet is a scene being laid out flat. Its unit of length is the pitch of its first maze.
type sheet struct {
	*dice
	kit   *Kit
	scene Scene
	// pitch is the unit in pixels.
	pitch      float64
	paper, ink tone
	// drill gives a maze many more ends than two, since one or two in a window teach the network little.
	drill bool
	// unmarked leaves out the marks of ends, so that there may be no answer to find.
	unmarked bool
	// pinpoints makes dots too small for the network, which leaves them to be found by their colour.
	pinpoints bool

	// under is drawn before the layers, once the sheet's size is known.
	under, layers []layer
	// content bounds all that must be in the picture.
	content box
	mazes   []*maze
	spots   []Spot
}

// A layer is a shape in one paint, or a piece of art in a box.
type layer struct {
	shape   shape
	paint   paint
	opacity float64
	art     image.Image
	box     box
}

// A maze is a plan as it lies on the sheet.
type maze struct {
	*plan
	// unit is its pitch, and width that of its walls.
	unit, width float64
	ends        [2]end
	extra       [][2]end
	directed    bool
	// distracted is set for one that has gaps besides its marked ends, as when someone puts dots on a maze that they found.
	distracted bool
	// body is all within the outline. The walls are the band less the opened area, and the blocked area less the cleared.
	body, band, opened, blocked, cleared shape
}

func (m *maze) allEnds() []end {
	all := slices.Clone(m.ends[:])
	for _, pair := range m.extra {
		all = append(all, pair[:]...)
	}
	return all
}

func (s *sheet) fill(area shape, t tone) { s.coat(area, flat(t), 1) }

func (s *sheet) coat(area shape, p paint, opacity float64) {
	s.layers = append(s.layers, layer{shape: area, paint: p, opacity: opacity})
}

// show fills an area that must be in the picture.
func (s *sheet) show(area shape, t tone) {
	if len(area) > 0 {
		s.fill(area, t)
		s.content = s.content.union(area.bounds())
	}
}

// pixels returns the length of so many pixels.
func (s *sheet) pixels(n float64) float64 { return n / s.pitch }

// onPaper reports whether the maze was ever a real thing.
func (s *sheet) onPaper() bool { return s.scene == Scan || s.scene == Photo }

// chooseInks picks the colours of the floor and the walls.
func (s *sheet) chooseInks() {
	s.paper, s.ink = grey(pick(s.dice, 255, 255, s.between(215, 255))), grey(pick(s.dice, 0, s.between(0, 70)))
	switch {
	case s.scene == Photo && s.effect(oneMaterial, 0.09):
		s.paper = pick(s.dice, hsv(s.between(20, 45), s.between(0.2, 0.6), s.between(0.55, 0.85)), grey(s.between(130, 215)), s.vivid().times(0.85))
		s.ink = s.paper.times(pick(s.dice, s.between(1.1, 1.35), s.between(0.6, 0.85)))
	case s.effect(lightWalls, 0.12):
		s.paper = pick(s.dice, grey(s.between(0, 60)), s.dark())
		s.ink = unlike(func() tone { return pick(s.dice, grey(255), s.pale(), s.vivid()) }, 110, s.paper)
	case !s.onPaper() && s.effect("colour map", 0.03):
		// As a plotting library shows an array.
		s.paper, s.ink = hsv(s.between(230, 290), s.between(0.8, 1), s.between(0.25, 0.55)), hsv(s.between(0, 60), s.between(0.8, 1), s.between(0.85, 1))
		if s.chance(0.5) {
			s.paper, s.ink = s.ink, s.paper
		}
	case s.effect("coloured walls", 0.22):
		s.paper = pick(s.dice, s.paper, s.pale())
		s.ink = unlike(func() tone { return pick(s.dice, s.dark(), s.vivid()) }, 90, s.paper)
	case s.fault("coloured floor", 0.12):
		s.paper = unlike(func() tone { return pick(s.dice, s.pale(), s.vivid(), grey(s.between(130, 220))) }, 110, s.ink)
	case s.fault(faintWalls, 0.1):
		s.ink = s.paper.towards(pick(s.dice, s.ink, s.ink, s.dark()), s.between(0.2, 0.55))
	}
}

// standout returns a tone that shows against both the floor and the walls.
func (s *sheet) standout() tone { return unlike(s.vivid, 100, s.paper, s.ink) }

// addMaze lays out a maze of about n cells across, with its top left corner at a place.
func (s *sheet) addMaze(n int, corner point, unit float64) *maze {
	layout := pick(s.dice, twoGaps, twoGaps, twoGaps, twoGaps, twoGaps, twoGaps, twoCells, twoCells, twoCells, twoCells, gapAndRoom, gapAndRoom, gapAndCell, cellsAndGaps, pick(s.dice, cellsAndGaps, twoGaps))
	if s.tame {
		layout = twoGaps
	}
	m := &maze{plan: newPlan(s.dice, n, layout == gapAndRoom || s.effect("spare room", 0.03)), unit: unit}
	from := m.bounds().min
	m.move(func(p point) point { return corner + times(p-from, unit) })
	s.chooseWidth(m)
	s.mazes = append(s.mazes, m)
	// Thick walls are told from the floor by being darker or lighter.
	for s.hasThickWalls() && !s.has(faintWalls) && math.Abs(s.ink.mean()-s.paper.mean()) < 45 {
		s.ink = s.anyTone()
	}
	m.distracted = layout == cellsAndGaps
	s.placeEnds(m, layout)
	if m.tile == 0 && m.width < 0.33*unit && !s.has(paths, narrowRim, capped, porch) && s.effect("rounded", 0.17) {
		m.smooth(pick(s.dice, 1, 3, 6, 10))
	}
	s.drawMaze(m)
	s.content = s.content.union(m.body.bounds())
	return m
}

// compose lays out the whole scene, round a maze of about n cells across.
func (s *sheet) compose(n int) {
	s.chooseInks()
	m := s.addMaze(n, 0, 1)
	if s.scene != Drawn {
		s.litter(m)
	}
	if s.effect("coins", 0.08) {
		s.scatterCoins(m)
	}
	if !s.onPaper() && m.corridor() > s.pixels(7) && s.effect("annotated cells", 0.04) {
		s.annotate(m)
	}
	if s.effect("attempt", 0.12) {
		s.attempt(m)
	}
	m.directed = s.markEnds(m, m.ends)
	for _, pair := range m.extra {
		s.markEnds(m, pair)
	}
	if !s.has(noOuterWall) && !s.effect(noMargin, map[Scene]float64{Drawn: 0.45, Decorated: 0.08}[s.scene]) {
		s.decorate(m, n)
	}
}
