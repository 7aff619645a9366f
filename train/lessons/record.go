package main

import (
	"math"

	"github.com/mazesolve/mazesolve/internal/generate/sketch"
	"github.com/mazesolve/mazesolve/internal/generate/wear"
	"github.com/mazesolve/mazesolve/internal/network"
)

const (
	side   = 256
	coarse = side / network.CoarseStep
	// A pitch is stored as its logarithm to base 2, times pitchUnit.
	pitchUnit = 32
)

// record returns a lesson's input, its fine and coarse maps with their channels interleaved, and whether it must stay upright.
func record(l *wear.Lesson) []byte {
	r := make([]byte, 0, 7*side*side)
	for _, v := range network.NewInput(l.Picture).Pix {
		r = append(r, byte(v))
	}
	for i := range side * side {
		r = append(r, l.Wall.Pix[i], l.Inside.Pix[i])
	}
	for i := range coarse * coarse {
		maps := coarseMaps(l, complex(float64(i%coarse)+0.5, float64(i/coarse)+0.5)*network.CoarseStep)
		r = append(r, maps[:]...)
	}
	if l.Upright {
		return append(r, 1)
	}
	return append(r, 0)
}

func coarseMaps(l *wear.Lesson, at sketch.Point) (maps [network.CoarseMaps]byte) {
	heatOf := [...]int{wear.Gap: network.Gap, wear.Mark: network.Mark, wear.Room: network.Room, wear.Bridge: network.Bridge}
	maps[network.Pitch] = byte(pitchUnit * math.Log2(min(max(l.Pitch(at), 1), 200)))
	if maps[network.Lead] = 128; l.Reversed {
		maps[network.Reversed] = 255
	}
	for _, spot := range l.Spots {
		spread := min(max(spot.Pitch/4, 3.5), 10)
		away := sketch.Dot(at-spot.At, at-spot.At) / (2 * spread * spread)
		if away > 5 {
			continue
		}
		// The top is flat, so that the nearest place is sure wherever the spot falls between places.
		if spot.Kind != wear.Sign {
			heat := &maps[heatOf[spot.Kind]]
			*heat = max(*heat, byte(255*min(1.4*math.Exp(-away), 1)))
		}
		if away > 2.5 {
			continue
		}
		if spot.Role != wear.Neither {
			maps[network.Lead] = map[wear.Role]byte{wear.Start: 255, wear.Finish: 0}[spot.Role]
		}
		// The sign's number shares a byte with the cue.
		if spot.Kind == wear.Sign || spot.Cued && maps[network.Cued] == 0 {
			maps[network.Cued] = 255 - byte(spot.Sign)
		}
	}
	return maps
}
