package decide

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/imgmaze/internal/ends"
	"github.com/mazesolve/mazesolve/imgmaze/internal/picture"
	"github.com/mazesolve/mazesolve/imgmaze/internal/sketch"
	"github.com/mazesolve/mazesolve/imgmaze/internal/walls"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// hairpin has a route from the gap at the top left, down, and up to the gap at the top right.
// Its places 1 and 2 are walls that would be short cuts, and 3 lies on the route.
const hairpin = `
	#o#####o#
	#...1...#
	###.#.###
	#...2...#
	#.#####.#
	#...3...#
	#########`

// threeGaps has nothing to tell its gaps apart, and foggy has one clear corridor.
const (
	threeGaps = `
	#####o#####
	#.........#
	#.###.###.#
	#...#.#...#
	###.#.#.###
	#...#.#...#
	#.###.###.#
	o...#.#...o
	###########`
	foggy = `
	#o#########
	#.#???????#
	#.#???????#
	#.#???????#
	#.#???????#
	#.#???????#
	#.#########
	#.........#
	#########o#`
)

// evidence draws the hairpin with some tiles at 1, 2 and 3, and gives its ends.
func evidence(tiles string) Evidence {
	return given(gathered(strings.NewReplacer("1", tiles[:1], "2", tiles[1:2], "3", tiles[2:]).Replace(hairpin)), sketch.Place(1, 0), sketch.Place(7, 0))
}

func given(e Evidence, start, end image.Point) Evidence {
	e.Fixed = [2]ends.Candidate{{At: start, Source: ends.Given}, {At: end, Source: ends.Given}}
	return e
}

func gathered(plan string) Evidence {
	m := sketch.Maze(plan)
	return Gather(walls.Read(m), picture.New(m.Picture))
}

func mustDecide(t *testing.T, e Evidence) *Answer {
	t.Helper()
	a, err := Decide(t.Context(), e)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func passes(a *Answer, column, row int) bool {
	for _, place := range a.Route {
		if raster.Distance(place, sketch.Place(column, row)) < sketch.Tile*0.6 {
			return true
		}
	}
	return false
}

func TestAnswers(t *testing.T) {
	for name, tiles := range map[string]string{"clear": "##.", "one doubtful place": "##?", "a faint short cut": "#:."} {
		if a := mustDecide(t, evidence(tiles)); a.Confidence < Threshold || !passes(a, 4, 5) {
			t.Errorf("%s: confidence %.2f (%s) in a route of %d", name, a.Confidence, a.Doubt, len(a.Route))
		}
	}
	if a := mustDecide(t, evidence("###")); a.Confidence < Threshold || a.Route != nil {
		t.Errorf("walled off: confidence %.2f (%s) in a route of %d", a.Confidence, a.Doubt, len(a.Route))
	}
}

func TestGivenEndsOverruleAnUnlikelyLook(t *testing.T) {
	e := evidence("##.")
	e.Likeness = 0.4
	if a := mustDecide(t, e); a.Confidence < Threshold {
		t.Errorf("confidence %.2f (%s)", a.Confidence, a.Doubt)
	}
}

// Each case differs in one thing from one that TestAnswers shows to be answered.
func TestDoubts(t *testing.T) {
	for name, c := range map[string]struct {
		want   Doubt
		tiles  string
		change func(*Evidence)
	}{
		"unlike a maze": {NoMaze, "##.", func(e *Evidence) { e.Likeness, e.Fixed = 0.6, [2]ends.Candidate{} }},
		"bridges":       {Bridges, "##.", func(e *Evidence) { e.Bridges = 2 }},
		"one gap":       {Ends, "##.", func(e *Evidence) { e.Fixed, e.Candidates = [2]ends.Candidate{}, e.Candidates[:1] }},
		"three gaps":    {Ends, "##.", func(e *Evidence) { *e = gathered(threeGaps) }},
		"fog":           {Walls, "##.", func(e *Evidence) { *e = given(gathered(foggy), sketch.Place(1, 0), sketch.Place(9, 8)) }},
		"a long doubtful stretch": {Walls, "##.", func(e *Evidence) {
			for p := range raster.Pixels(image.Rectangle{sketch.Place(2, 4), sketch.Place(6, 6)}) {
				e.Barrier.SetGray(p.X, p.Y, color.Gray{max(e.Barrier.GrayAt(p.X, p.Y).Y, walls.Doubtful)})
			}
			none := raster.NewMask(e.Floor.Width, e.Floor.Height)
			e.Walls, e.Drawing = e.Corrected(none, none), false
		}},
		"no clear wall":        {Walls, "##.", func(e *Evidence) { e.Clarity = 0.2 }},
		"two doubtful places":  {Walls, "?#?", func(*Evidence) {}},
		"no route in a blur":   {NoRoute, "###", func(e *Evidence) { e.Clarity = 0.45 }},
		"no route in a photo":  {NoRoute, "###", func(e *Evidence) { e.Drawing = false }},
		"both ends at one gap": {Outside, "##.", func(e *Evidence) { *e = given(*e, sketch.Place(0, -1), sketch.Place(2, -1)) }},
	} {
		e := evidence(c.tiles)
		c.change(&e)
		if a := mustDecide(t, e); a.Confidence >= Threshold || a.Doubt != c.want {
			t.Errorf("%s: confidence %.2f and doubt %q, want %q", name, a.Confidence, a.Doubt, c.want)
		}
	}
}

func TestTheSideIsInDoubtWhereBothMakeSense(t *testing.T) {
	// Each side wins narrowly once.
	for _, reversal := range []float64{0.25, 0.4} {
		positive, negative := mustDecide(t, evidence("##.")), mustDecide(t, evidence("##."))
		positive.reversal, negative.reversal = reversal, 0.09
		if a := ChooseSide(positive, negative); a.Confidence >= Threshold || a.Doubt != Side {
			t.Errorf("confidence %.2f and doubt %q", a.Confidence, a.Doubt)
		}
	}
	positive, negative := mustDecide(t, evidence("?#?")), mustDecide(t, evidence("##."))
	positive.reversal = 0.5
	if a := ChooseSide(positive, negative); a != negative || a.Confidence < Threshold {
		t.Errorf("the clear negative was not chosen: confidence %.2f", a.Confidence)
	}
}

func TestPlainPairs(t *testing.T) {
	marker := func(x int, colour picture.RGB) ends.Candidate {
		return ends.Candidate{At: image.Pt(x, 50), Source: ends.Marker, Mark: 0.98, Colour: colour, Coloured: true}
	}
	opening := func(y int, cued, lead float64) ends.Candidate {
		return ends.Candidate{At: image.Pt(50, y), Source: ends.Opening, Gap: 0.98, Cued: cued, Lead: lead}
	}
	green, red, gold := marker(90, picture.RGB{G: 200}), marker(10, picture.RGB{R: 200}), marker(30, picture.RGB{R: 250, G: 210})
	top, bottom, room := opening(0, 0, 0), opening(100, 0, 0), ends.Candidate{At: image.Pt(50, 50), Source: ends.Centre, Room: 0.98}
	blueS, redE := marker(70, picture.RGB{B: 200}), red
	blueS.Lead, redE.Lead = 0.5, -0.5
	arrowIn, arrowOut := opening(200, 1, 0.9), opening(-100, 1, -0.9)
	for name, c := range map[string]struct {
		all  []ends.Candidate
		want [2]ends.Candidate
	}{
		"the upper gap starts":        {[]ends.Candidate{bottom, top}, [2]ends.Candidate{top, bottom}},
		"markers before gaps":         {[]ends.Candidate{top, red, bottom, green}, [2]ends.Candidate{green, red}},
		"green and red before gold":   {[]ends.Candidate{red, gold, green}, [2]ends.Candidate{green, red}},
		"letters before red and blue": {[]ends.Candidate{redE, blueS}, [2]ends.Candidate{blueS, redE}},
		"a room is the goal":          {[]ends.Candidate{room, bottom}, [2]ends.Candidate{bottom, room}},
		"arrows give the direction":   {[]ends.Candidate{arrowOut, arrowIn}, [2]ends.Candidate{arrowIn, arrowOut}},
	} {
		if pairs := PlainPairs(c.all, [2]ends.Candidate{}, 10); pairs[0].Ends != c.want {
			t.Errorf("%s: got %v", name, pairs[0].Ends)
		}
	}
}
