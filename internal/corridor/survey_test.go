package corridor

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/generate"
)

// seeded returns a maze of any shape, size and weight of line. Half have loops.
func seeded(t *testing.T, seed uint64) *generate.Maze {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	corridor := 12 + random.IntN(20)
	m, err := generate.New(t.Context(), generate.Options{
		Seed: seed, Shape: generate.Shapes()[seed%4], Loops: 0.4 * float64(seed/4%2), Width: 8 + random.IntN(12), Height: 8 + random.IntN(8),
		Corridor: corridor, Wall: 2 + random.IntN(corridor/4), Ends: []generate.Ends{generate.Markers, generate.Openings}[random.IntN(2)], Scatter: random.IntN(2) == 0,
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// worn turns, squashes and blurs a picture, and saves it as a poor JPEG.
func worn(t *testing.T, picture image.Image, seed uint64) image.Image {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 2))
	turned := imaging.Rotate(picture, 30*random.Float64()-15, color.White)
	squashed := imaging.Resize(turned, turned.Rect.Dx(), int(float64(turned.Rect.Dy())*(0.85+0.3*random.Float64())), imaging.Linear)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, imaging.AdjustContrast(imaging.Blur(squashed, 0.4+0.6*random.Float64()), -30), &jpeg.Options{Quality: 40}); err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// TestSurvey measures how often the figures of pictures, as the reader reads them, are the generator's own.
// It runs on as many seeds as STATS_SEEDS says.
func TestSurvey(t *testing.T) {
	seeds, _ := strconv.ParseUint(os.Getenv("STATS_SEEDS"), 10, 64)
	if seeds == 0 {
		t.Skip("set STATS_SEEDS")
	}
	for name, share := range map[string]float64{"clean": 1, "worn": 0.95} {
		t.Run(name, func(t *testing.T) {
			read, right := 0, 0
			for seed := range seeds {
				m := seeded(t, seed)
				picture := m.Picture()
				if name == "worn" {
					picture = worn(t, picture, seed)
				}
				found, err := imgmaze.Read(t.Context(), picture, imgmaze.Options{})
				if err != nil {
					continue
				}
				maze := Maze{Maze: found.Maze}
				for end, source := range map[image.Point]imgmaze.Source{found.Start: found.StartSource, found.Goals[0]: found.EndSource} {
					if source == imgmaze.Opening {
						maze.Openings = append(maze.Openings, end)
					}
				}
				read++
				if got, want := counts(statsOf(t, maze)), truthOf(m); got == want {
					right++
				} else {
					t.Logf("seed %d, %s: got %+v, want %+v", seed, describe(m), got, want)
				}
			}
			if t.Logf("%d right of the %d that were read, of %d", right, read, seeds); float64(right) < share*float64(read) {
				t.Fail()
			}
		})
	}
}

func describe(m *generate.Maze) string {
	o := m.Options()
	return fmt.Sprintf("%s %d×%d, %d+%d, %s", o.Shape, o.Width, o.Height, o.Corridor, o.Wall, o.Ends)
}
