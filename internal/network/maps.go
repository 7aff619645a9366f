// Package network runs the small U-Net that segments a picture of a maze. docs/model.md describes it.
package network

import (
	"image"
	"math"
)

// The fine maps, which have a value for each pixel.
const (
	Wall   = iota
	Inside // within a maze's outline
	FineMaps
)

// The coarse maps, which have a value for each square of CoarseStep pixels.
const (
	Gap  = iota // an opening in the outer wall
	Mark        // a dot, symbol, letter or sprite that stands for an end
	Room        // a centre room
	Bridge
	Lead     // words or an arrow say that the end here is the start, or with low odds that it is the finish
	Reversed // thick walls are the lighter part here, so the picture must be read as a negative
	Cued     // something is drawn to point the place out
	Pitch    // the logarithm to base 2 of a corridor plus a wall, in units of 16 pixels
	CoarseMaps
)

// CoarseStep is how many pixels apart the values of a coarse map are.
const CoarseStep = 4

// Maps are what the network sees in a picture. But for Pitch, each holds log odds.
type Maps struct {
	Fine   [FineMaps]*image.Gray
	Coarse [CoarseMaps]*image.Gray
}

// A map's level is Even plus Unit times its value.
const (
	Even = 128
	Unit = 14
)

// Level returns the level that stands for a value.
func Level(value float32) uint8 { return uint8(min(max(int32(value*Unit+Even+0.5), 0), 255)) }

// Value undoes Level.
func Value(level uint8) float64 { return (float64(level) - Even) / Unit }

// Chance returns the probability that a level stands for.
func Chance(level uint8) float64 { return 1 / (1 + math.Exp(-Value(level))) }

// PitchOf returns the pitch, in pixels, that a level of its map stands for.
func PitchOf(level uint8) float64 { return 16 * math.Exp2(Value(level)) }
