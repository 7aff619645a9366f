package job

import (
	"context"
	"errors"
	"image"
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

// labelsOf returns the bounds of one maze's words for its start and its end. Either is empty unless there is just one.
func labelsOf(index int, mazes []imgmaze.Found, labels []codec.Label) (words [2]image.Rectangle) {
	var counts [2]int
	for _, label := range labels {
		at := raster.Middle(label.Bounds)
		away := distanceTo(mazes[index].Bounds, at)
		if away > reachOf(mazes[index]) || slices.ContainsFunc(mazes, func(other imgmaze.Found) bool { return distanceTo(other.Bounds, at) < away }) {
			continue
		}
		end := 1
		if label.Start {
			end = 0
		}
		if counts[end]++; counts[end] == 1 {
			words[end] = label.Bounds
		} else {
			words[end] = image.Rectangle{}
		}
	}
	return words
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
