package wear

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
)

// dice make the random choices, and keep a list of the effects that were chosen.
type dice struct {
	*rand.Rand
	effects []string
	// tame dice choose an effect only if it is more likely than not.
	tame bool
	// mercy is the share by which faults are made rarer. Real pictures seldom have many at once.
	mercy float64
}

func newDice(seed uint64) *dice { return &dice{Rand: rand.New(rand.NewPCG(seed, 1))} }

func (d *dice) chance(p float64) bool { return d.Float64() < p }

func (d *dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// scale is like between, but gives each doubling the same chance.
func (d *dice) scale(low, high float64) float64 { return low * math.Pow(high/low, d.Float64()) }

// either returns a size between low and high, with either sign.
func (d *dice) either(low, high float64) float64 { return d.between(low, high) * pick(d, -1.0, 1) }

func (d *dice) direction() point { return cmplx.Rect(1, d.between(0, 2*math.Pi)) }

// jitter returns a step of up to the given length.
func (d *dice) jitter(reach float64) point { return times(d.direction(), reach*d.Float64()) }

func (d *dice) within(b box) point {
	return complex(d.between(real(b.min), real(b.max)), d.between(imag(b.min), imag(b.max)))
}

// effect chooses the named effect with probability p.
func (d *dice) effect(name string, p float64) bool {
	chosen := d.chance(p)
	if d.tame {
		chosen = p > 0.5
	}
	if chosen && !d.has(name) {
		d.effects = append(d.effects, name)
	}
	return chosen
}

// fault is effect for one that only makes the picture harder to see.
func (d *dice) fault(name string, p float64) bool { return d.effect(name, p*(1-d.mercy)) }

// has reports whether any of the effects was chosen.
func (d *dice) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(d.effects, name) })
}

func pick[T any](d *dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// Effects that others depend on, or must make way for lest the picture be too hard for a person too.
const (
	faintWalls  = "faint walls"
	palerWalls  = "paler inner walls"
	oneMaterial = "one material"
	lightWalls  = "light walls"
	tiled       = "tiles"
	tubes       = "tubes"
	hollowWalls = "hollow walls"
	paths       = "paths"
	built       = "built"
	narrowRim   = "narrow rim"
	byHand      = "by hand"
	noOuterWall = "no outer wall"
	noMargin    = "no margin"
	bridged     = "bridges"
)
