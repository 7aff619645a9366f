package network

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"
)

// weights is written by train/model.py.
//
//go:embed weights.bin
var weights []byte

// A model is the network's convolutions, in the order in which train/model.py declares them.
type model struct {
	down               [levels][]*conv // one that halves the resolution, and then those that refine
	up                 [levels - 1]struct{ narrow, merge *conv }
	spot, coarse, fine *conv
}

const (
	levels         = 5
	firstDeepLevel = 2
	coarseLevel    = 1
	// Multiple is what the sides of an input must be a multiple of.
	Multiple = 1 << levels
)

var embedded = sync.OnceValue(func() *model { return parse(weights) })

// words is what is left to read of a file of weights.
type words []byte

func (w *words) next() uint16 {
	word := binary.LittleEndian.Uint16(*w)
	*w = (*w)[2:]
	return word
}

func parse(file words) *model {
	next := func() *conv {
		c := &conv{inputs: int(file.next()), outputs: int(file.next()), size: int(file.next())}
		rows := 1 + c.size*c.size*c.inputs
		for first := 0; first < c.outputs; first += groupChannels {
			group := make([]float32, rows*groupChannels)
			for row := range rows {
				halves := file[2*(row*c.outputs+first):]
				for i := range min(groupChannels, c.outputs-first) {
					group[row*groupChannels+i] = fromHalf(binary.LittleEndian.Uint16(halves[2*i:]))
				}
			}
			c.groups = append(c.groups, group)
		}
		file = file[2*rows*c.outputs:]
		return c
	}
	m := &model{}
	for level := range m.down {
		m.down[level] = []*conv{next(), next()}
		if level >= firstDeepLevel {
			m.down[level] = append(m.down[level], next())
		}
	}
	for level := levels - 2; level >= 0; level-- {
		m.up[level].narrow, m.up[level].merge = next(), next()
	}
	m.spot, m.coarse, m.fine = next(), next(), next()
	return m
}

// fromHalf widens a finite IEEE half: its bits, moved into place, are right but for the exponent's bias.
func fromHalf(h uint16) float32 {
	return math.Float32frombits(uint32(h&0x8000)<<16|uint32(h&0x7fff)<<13) * 0x1p112
}

// forward uses up x. The fine maps come at half its resolution, with the four pixels of a place in turn.
func (m *model) forward(w *workspace, x *tensor) (fine, coarse *tensor) {
	pass := func(c *conv, in *tensor, f finish) *tensor {
		defer w.release(in)
		return c.apply(w, in, 1, f)
	}
	var skips [levels]*tensor
	for level, convs := range m.down {
		y := convs[0].apply(w, x, 2, rectified)
		if level == 0 {
			w.release(x)
		}
		for _, refine := range convs[1:] {
			y = pass(refine, y, residual)
		}
		x, skips[level] = y, y
	}
	for level := levels - 2; level >= 0; level-- {
		narrowed := pass(m.up[level].narrow, x, linear)
		skips[level].addEnlarged(narrowed)
		w.release(narrowed)
		x = pass(m.up[level].merge, skips[level], rectified)
		if level == coarseLevel {
			coarse = pass(m.coarse, m.spot.apply(w, x, 1, rectified), linear)
		}
	}
	return pass(m.fine, x, linear), coarse
}
