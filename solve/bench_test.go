package solve

import (
	"fmt"
	"image"
	"testing"
)

func benchmark(b *testing.B, name string, build func() Maze, opts Options) {
	b.Run(name, func(b *testing.B) {
		m := build()
		b.ReportAllocs()
		var result *Result
		for b.Loop() {
			result = mustSearch(b, m, opts)
		}
		b.ReportMetric(float64(result.Visited), "visited")
		b.ReportMetric(float64(result.Path.Steps()), "steps")
	})
}

func BenchmarkBFS(b *testing.B) {
	benchmark(b, "perfect-41", func() Maze { return labyrinth(41, 0, 1) }, Options{})
	benchmark(b, "perfect-4001", func() Maze { return labyrinth(4001, 0, 1) }, Options{})
	benchmark(b, "looped-6001", func() Maze { return labyrinth(6001, 0.05, 1) }, Options{})
	benchmark(b, "wide-550", func() Maze { return widen(labyrinth(69, 0, 1), 14) }, Options{})
	benchmark(b, "wide-4000", func() Maze { return widen(labyrinth(501, 0, 1), 14) }, Options{})
	benchmark(b, "room-4000", func() Maze { return field(4000, 0) }, Options{})
	benchmark(b, "goals-1000", func() Maze {
		m := field(1000, 0.1)
		for x := range 999 {
			m.Goals = append(m.Goals, image.Pt(x, 999))
		}
		return m
	}, Options{})
	benchmark(b, "spiral-4001", func() Maze { return spiral(4001) }, Options{})
}

func BenchmarkBreakWalls(b *testing.B) {
	for _, k := range []int{1, 10, 100} {
		for _, density := range []float64{0.05, 0.2, 0.3, 0.35, 0.4, 0.5} {
			benchmark(b, fmt.Sprintf("k=%d/walls=%v", k, density), func() Maze { return field(1000, density) }, Options{BreakWalls: k})
		}
	}
}

func BenchmarkAlgorithms(b *testing.B) {
	for algorithm := range Backtrack + 1 {
		for _, diagonal := range []bool{false, true} {
			name, opts := fmt.Sprintf("%v/diagonal=%t/", algorithm, diagonal), Options{Algorithm: algorithm, Diagonal: diagonal}
			benchmark(b, name+"perfect", func() Maze { return labyrinth(1001, 0, 1) }, opts)
			benchmark(b, name+"room", func() Maze { return field(1000, 0) }, opts)
			benchmark(b, name+"spiral", func() Maze { return spiral(1001) }, opts)
		}
	}
}
