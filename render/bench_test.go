package render_test

import (
	"io"
	"testing"

	"github.com/mazesolve/mazesolve/internal/generate"
	"github.com/mazesolve/mazesolve/render"
	"github.com/mazesolve/mazesolve/solve"
)

var benchMazes = []struct {
	name  string
	shape generate.Options
	photo bool
}{
	{name: "small", shape: generate.Options{Width: 34, Corridor: 14, Wall: 2}},
	{name: "small-round", shape: generate.Options{Shape: generate.Round, Width: 32, Corridor: 14, Wall: 2}},
	{name: "large", shape: generate.Options{Width: 250, Corridor: 14, Wall: 2}},
	{name: "large-one-pixel", shape: onePixel(2000)},
	{name: "large-photo", shape: generate.Options{Shape: generate.Round, Width: 50, Corridor: 68, Wall: 9}, photo: true},
}

func benchEachMaze(b *testing.B, search solve.Options, run func(*testing.B, puzzle)) {
	for _, maze := range benchMazes {
		b.Run(maze.name, func(b *testing.B) {
			p := newPuzzle(b, maze.shape, search)
			if maze.photo {
				p = p.asPhoto()
			}
			run(b, p)
		})
	}
}

// BenchmarkEncode times the centre line, the drawing and the encoder, in each format.
func BenchmarkEncode(b *testing.B) {
	benchEachMaze(b, solve.Options{Record: true}, func(b *testing.B, p puzzle) {
		for _, format := range allFormats {
			b.Run(string(format), func(b *testing.B) {
				for b.Loop() {
					if err := p.figure(b, render.Options{}).Encode(b.Context(), io.Discard, format); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	})
}

// BenchmarkDraw times the centre line and the drawing up to where an encoder would ask for the first row.
func BenchmarkDraw(b *testing.B) {
	benchEachMaze(b, solve.Options{}, func(b *testing.B, p puzzle) {
		b.ReportAllocs()
		for b.Loop() {
			if err := p.figure(b, render.Options{}).PrepareRows(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(p.result.Path.Steps()), "steps")
	})
}

func BenchmarkStyles(b *testing.B) {
	styles := []struct {
		name string
		opts render.Options
	}{
		{"exact", render.Options{Style: render.Exact}},
		{"fill", render.Options{Style: render.Fill}},
		{"visited", render.Options{Show: render.Visited}},
		{"distance", render.Options{Show: render.Distance}},
		{"scale", render.Options{Scale: 2}},
	}
	benchEachMaze(b, solve.Options{Record: true}, func(b *testing.B, p puzzle) {
		for _, style := range styles {
			b.Run(style.name, func(b *testing.B) {
				for b.Loop() {
					if err := p.figure(b, style.opts).Encode(b.Context(), io.Discard, render.PNG); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	})
}
