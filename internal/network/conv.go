package network

import (
	"math"

	"github.com/mazesolve/mazesolve/internal/raster"
)

// A kernel works out groups of so many places in a row, and so many of their channels, at once: what fills the vector registers.
const groupPlaces, groupChannels = 6, 16

// A tensor holds channels for each place of a rectangle, within a border of zeros one place wide.
type tensor struct {
	values                  []float32
	width, height, channels int
	// stride is how many values there are from one row to the next. It has room for a last group that overhangs.
	stride int
}

// row returns the values from the first place of row y on.
func (t *tensor) row(y int) []float32 { return t.values[(y+1)*t.stride+t.channels:] }

// A conv is a convolution.
type conv struct {
	inputs, outputs, size int
	// groups holds, for each group of output channels, its biases and then its weights for each input value in turn.
	groups [][]float32
}

// job is one call of a kernel: a group of channels along a row. The assembly knows its layout.
type job struct {
	out, in, weights []float32
	// Each place reads rows runs of an even number of values. The steps are in values.
	groups, rows, run          int
	inStep, inRowStep, outStep int
	// floor is the least result: 0 rectifies it.
	floor float32
}

// kernels are those that this processor can run, the fastest first.
var kernels = []func(*job){convolvePortable}

func convolvePortable(j *job) {
	for place := range j.groups * groupPlaces {
		sums, weights := [groupChannels]float32(j.weights), j.weights[groupChannels:]
		for row := range j.rows {
			for i, v := range j.in[place*j.inStep+row*j.inRowStep:][:j.run] {
				if v == 0 {
					continue // as half of all rectified values are
				}
				for c, w := range (*[groupChannels]float32)(weights[(row*j.run+i)*groupChannels:]) {
					sums[c] += v * w
				}
			}
		}
		for c, sum := range sums {
			j.out[place*j.outStep+c] = max(sum, j.floor)
		}
	}
}

// A workspace hands out tensors, and reuses those that are given back: fresh memory costs more than the arithmetic.
type workspace struct{ spare [][]float32 }

// tensor returns one whose border is zero, and whose places are not.
func (w *workspace) tensor(width, height, channels int) *tensor {
	t := &tensor{width: width, height: height, channels: channels, stride: (width + 2*groupPlaces + 2) * channels}
	size, best := (height+2)*t.stride, -1
	for i, spare := range w.spare {
		if cap(spare) >= size && (best < 0 || cap(spare) < cap(w.spare[best])) {
			best = i
		}
	}
	if best < 0 {
		t.values = make([]float32, size)
		return t
	}
	t.values, w.spare[best] = w.spare[best][:size], w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	clear(t.values[:t.stride+channels])
	for y := range height {
		t.clearOverhang(y)
	}
	clear(t.row(height))
	return t
}

// clearOverhang zeroes all from the end of a row to the start of the next.
func (t *tensor) clearOverhang(y int) { clear(t.row(y)[t.width*t.channels : t.stride]) }

func (w *workspace) release(t *tensor) { w.spare = append(w.spare, t.values) }

// A finish is what is done with a convolution's sums.
type finish int

const (
	linear    finish = iota
	rectified        // negative sums become 0
	residual         // rectified, and added to the input
)

// apply convolves in, taking every step-th place.
func (c *conv) apply(w *workspace, in *tensor, step int, f finish) *tensor {
	out := w.tensor(in.width/step, in.height/step, len(c.groups)*groupChannels)
	// About so many multiplications take as long as simple work on a pixel does.
	const perPixel = 32
	raster.Strips(out.width*len(c.groups[0])*len(c.groups)/perPixel, out.height, func(top, bottom int) {
		j := job{
			groups: (out.width + groupPlaces - 1) / groupPlaces, rows: c.size, run: c.size * in.channels,
			inStep: step * in.channels, inRowStep: in.stride, outStep: out.channels,
		}
		if f == linear {
			j.floor = -math.MaxFloat32
		}
		inset := 1 - (c.size-1)/2
		for y := top; y < bottom; y++ {
			j.in = in.values[(y*step+inset)*in.stride+inset*in.channels:]
			for g, weights := range c.groups {
				j.out, j.weights = out.row(y)[g*groupChannels:], weights
				kernels[0](&j)
			}
			out.clearOverhang(y)
			if f == residual {
				add(out.row(y), in.row(y)[:in.width*in.channels])
			}
		}
	})
	return out
}

func add(sums, values []float32) {
	for ; len(values) >= 4; sums, values = sums[4:], values[4:] {
		s := sums[:4]
		s[0], s[1], s[2], s[3] = s[0]+values[0], s[1]+values[1], s[2]+values[2], s[3]+values[3]
	}
}

// addEnlarged adds each place of small to the four that it covers.
func (t *tensor) addEnlarged(small *tensor) {
	raster.Strips(t.width*t.channels, t.height, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			sums, values := t.row(y), small.row(y/2)
			for x := range t.width {
				add(sums[x*t.channels:], values[x/2*t.channels:][:t.channels])
			}
		}
	})
}
