package network

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"testing"
)

// The reference is written by train/reference.py: an input, and then the fine and coarse outputs as halves.
func TestKernelsAgreeWithTheTrainer(t *testing.T) {
	const width, height = 96, 32
	reference, err := os.ReadFile("testdata/reference.bin")
	if err != nil {
		t.Fatal(err)
	}
	in := &Input{Width: width, Height: height}
	for _, b := range reference[:inputChannels*width*height] {
		in.Pix = append(in.Pix, int8(b))
	}
	all, w := kernels, new(workspace)
	defer func() { kernels = all }()
	// The kernels share a workspace, so the later ones also show that used memory is cleared where it must be.
	for k := range all {
		kernels = all[k:]
		fine, coarse := embedded().forward(w, in.tensor(w, image.Rect(0, 0, width, height)))
		want := reference[len(in.Pix):]
		for _, out := range []*tensor{fine, coarse} {
			for i := range out.width * out.height * CoarseMaps {
				place, channel := i/CoarseMaps, i%CoarseMaps
				got, expected := out.row(place / out.width)[place%out.width*out.channels+channel], fromHalf(binary.LittleEndian.Uint16(want))
				if want = want[2:]; math.Abs(float64(got-expected)) > 0.002*(1+math.Abs(float64(expected))) {
					t.Fatalf("kernel %d: channel %d of place %d is %v, want %v", k, channel, place, got, expected)
				}
			}
			w.release(out)
		}
	}
}

// The reference is written by train/rank.py.
func TestRankAgreesWithTheTrainer(t *testing.T) {
	var reference struct {
		Candidates [][]float32
		Pairs      [][][]float32
		Scores     [][]float64
	}
	file, err := os.ReadFile("testdata/ranks.json")
	if err := errors.Join(err, json.Unmarshal(file, &reference)); err != nil {
		t.Fatal(err)
	}
	odds := Rank(reference.Candidates, reference.Pairs)
	for i, scores := range reference.Scores {
		for j, want := range scores[:i] {
			if got := math.Log(odds[i][j]); math.Abs(got-want) > 0.001 {
				t.Errorf("pair %d and %d scores %v, want %v", i, j, got, want)
			}
		}
	}
}

// lines returns a picture of random strokes on a grid, in the given inks.
func lines(width, height int, ink, paper uint8) *image.NRGBA {
	picture, random := image.NewNRGBA(image.Rect(0, 0, width, height)), rand.New(rand.NewPCG(1, 2))
	for cell := range width / 16 * height / 16 {
		across := random.IntN(2) == 0
		for i := range 16 * 16 {
			level := paper
			if across && i/16 < 2 || !across && i%16 < 2 {
				level = ink
			}
			picture.SetNRGBA(cell%(width/16)*16+i%16, cell/(width/16)*16+i/16, color.NRGBA{level, level, level, 255})
		}
	}
	return picture
}

func TestTilesJoinUp(t *testing.T) {
	in := NewInput(lines(320, 64, 0, 255))
	whole, errWhole := embedded().run(t.Context(), in, 320)
	tiled, errTiled := embedded().run(t.Context(), in, 128)
	if err := errors.Join(errWhole, errTiled); err != nil {
		t.Fatal(err)
	}
	differing, walls := 0, 0
	for i, level := range whole.Fine[Wall].Pix {
		if level > Even != (tiled.Fine[Wall].Pix[i] > Even) {
			differing++
		}
		if level > Even {
			walls++
		}
	}
	if walls < in.Width*in.Height/20 || differing > walls/20 {
		t.Errorf("%d of %d pixels of wall differ", differing, walls)
	}
}

func TestInputEvensOutContrast(t *testing.T) {
	bold, faint := NewInput(lines(64, 64, 0, 255)), NewInput(lines(64, 64, 60, 160))
	for i := 0; i < len(bold.Pix); i += inputChannels {
		if a, b := float64(bold.Pix[i]), float64(faint.Pix[i]); math.Abs(a-b) > 1+math.Abs(a)/5 {
			t.Fatalf("pixel %d is %v when bold and %v when faint", i/inputChannels, a, b)
		}
	}
	if past := NewInput(image.NewNRGBA(image.Rect(0, 0, 32, 32))); past.Pix[3] >= 0 {
		t.Errorf("past the edge the brightness is %d", past.Pix[3])
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, NewInput(lines(32, 32, 0, 255))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestTheModelIsSmall(t *testing.T) {
	if size := len(weights) + len(ranker); size > 2e6 {
		t.Errorf("the weights take %d bytes", size)
	}
}

func BenchmarkRun(b *testing.B) {
	in := NewInput(lines(512, 512, 0, 255))
	for b.Loop() {
		if _, err := Run(b.Context(), in); err != nil {
			b.Fatal(err)
		}
	}
}
