package job

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/mazesolve/mazesolve/imgmaze"
	"github.com/mazesolve/mazesolve/internal/codec"
	"github.com/mazesolve/mazesolve/internal/raster"
)

// labelled is the source of an end that a PDF's text gave.
const labelled imgmaze.Source = "word"

// labelReach is how far a word may stand from what it names, as a share of the maze's longer side.
const labelReach = 0.2

func labelsBothEnds(labels []codec.Label) bool {
	return slices.ContainsFunc(labels, func(l codec.Label) bool { return l.Start != labels[0].Start })
}

func distanceTo(r image.Rectangle, p image.Point) float64 {
	return raster.Distance(p, raster.Clamp(p, r))
}

func reachOf(maze imgmaze.Found) float64 {
	return labelReach * float64(max(maze.Bounds.Dx(), maze.Bounds.Dy()))
}

// miniature is the share of the other words' size below which a word belongs to a small picture of an answer.
const miniature = 0.8

// shareOut returns the bounds of each maze's words for its start and its end, and the words of full size that belong to no maze.
// A maze with two words for one end has neither, and the second is a stray: its bounds may take in two mazes.
func shareOut(labels []codec.Label, mazes []imgmaze.Found) (words [][2]image.Rectangle, strays []codec.Label) {
	words = make([][2]image.Rectangle, len(mazes))
	counts, tallest := make([][2]int, len(mazes)), 0
	height := func(l codec.Label) int { return min(l.Bounds.Dx(), l.Bounds.Dy()) }
	for _, label := range labels {
		owner, least := -1, math.Inf(1)
		for i, maze := range mazes {
			if away := distanceTo(maze.Bounds, raster.Middle(label.Bounds)); away < min(least, reachOf(maze)) {
				owner, least = i, away
			}
		}
		if owner < 0 {
			strays = append(strays, label)
			continue
		}
		end := 1
		if tallest = max(tallest, height(label)); label.Start {
			end = 0
		}
		if counts[owner][end]++; counts[owner][end] > 1 {
			strays, label.Bounds = append(strays, label), image.Rectangle{}
		}
		words[owner][end] = label.Bounds
	}
	return words, slices.DeleteFunc(strays, func(l codec.Label) bool { return float64(height(l)) < miniature*float64(tallest) })
}

// heedLabels turns a pair of ends to run from START to FINISH, or takes the ends from those words if they were unclear.
func (m *Maze) heedLabels(ctx context.Context, opts imgmaze.Options, found imgmaze.Found, words [2]image.Rectangle) imgmaze.Found {
	if found.Maze != nil {
		direct(found.Maze, words, reachOf(found))
		return found
	}
	unclear, ok := errors.AsType[*imgmaze.UnclearError](found.Err)
	if !ok || unclear.Doubt != imgmaze.DoubtEnds || words[0].Empty() || words[1].Empty() {
		return found
	}
	opts.Start, opts.End = endBy(words[0], unclear.Seen), endBy(words[1], unclear.Seen)
	again, err := m.reader.ReadAll(ctx, opts)
	if err != nil || again[0].Maze == nil || !raster.Middle(again[0].Bounds).In(found.Bounds) {
		return found
	}
	found.Maze, found.Err = again[0].Maze, nil
	found.Maze.StartSource, found.Maze.EndSource = labelled, labelled
	return found
}

// direct swaps a maze's ends if that puts them nearer to their words. A word that is far from both has no say.
func direct(m *imgmaze.Maze, words [2]image.Rectangle, reach float64) {
	ends, gain := [2]image.Point{m.Pixel(m.Start), m.Pixel(m.Goals[0])}, 0.0
	for i, word := range words {
		if !word.Empty() {
			gain += min(distanceTo(word, ends[i]), reach) - min(distanceTo(word, ends[1-i]), reach)
		}
	}
	if gain > 0 {
		m.Start, m.Goals[0] = m.Goals[0], m.Start
		m.StartSource, m.EndSource = m.EndSource, m.StartSource
	}
}

// endBy returns the nearest candidate within a word's own length of it, or else the word's middle.
func endBy(word image.Rectangle, seen []imgmaze.Candidate) imgmaze.End {
	at, least := raster.Middle(word), float64(max(word.Dx(), word.Dy()))
	for _, c := range seen {
		if away := distanceTo(word, c.At); away < least {
			at, least = c.At, away
		}
	}
	return imgmaze.At(at.X, at.Y)
}
