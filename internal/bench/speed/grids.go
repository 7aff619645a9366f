//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"

	"github.com/mazesolve/mazesolve/internal/bench"
)

// breakingWalls times a 1000×1000 grid with k breaks against the baseline's time on the yardstick.
func (s *suite) breakingWalls(k int, yardstick source, want target) row {
	return row{fmt.Sprintf("break %d, 1000×1000", k), func(ctx context.Context) ([]string, error) {
		in, err := s.generated("grid-1000.txt", s.digitGrid(1000))(ctx)
		if err != nil {
			return nil, err
		}
		line := []string{s.solver, in.path, "--break-walls", strconv.Itoa(k), "--answer", "cells"}
		printed, err := output(ctx, line...)
		if err != nil {
			return nil, err
		}
		if got, want := string(bytes.TrimSpace(printed)), strconv.Itoa(fewestCells(s.digits(1000), k)); got != want {
			return nil, fmt.Errorf("we count %s cells and a plain search %s", got, want)
		}
		picture, err := yardstick(ctx)
		if err != nil {
			return nil, err
		}
		theirs, _, err := s.baseline(ctx, picture)
		if err != nil {
			return nil, err
		}
		return s.duel(ctx, job{line}, theirs, "baseline.c on "+picture.labels[0].File, want, "")
	}}
}

// digits returns the rows of a random square grid in which 0 is open.
func (s *suite) digits(side int) [][]byte {
	const (
		// A little under the share of walls, 0.407, at which a grid falls apart: routes wind, and each break helps.
		wallShare = 0.37
		// An open yard at each end keeps a few walls from shutting it in.
		yard = 16
	)
	random, rows := rand.New(rand.NewPCG(s.seed, 0)), make([][]byte, side)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte{'0'}, side)
		for x := range side {
			if min(x+y, 2*side-x-y) > yard && random.Float64() < wallShare {
				rows[y][x] = '1'
			}
		}
	}
	return rows
}

func (s *suite) digitGrid(side int) maker {
	return func(_ context.Context, path string) ([]bench.Label, error) {
		return nil, os.WriteFile(path, fmt.Appendf(nil, "%d %d\n%s\n", side, side, bytes.Join(s.digits(side), []byte("\n"))), 0o644)
	}
}

// fewestCells is the reference: the cells on a shortest route from corner to corner of a square grid
// that breaks at most k walls, or -1. It shares no code with what it checks.
func fewestCells(rows [][]byte, k int) int {
	type state struct {
		image.Point
		broken, cells int
	}
	side := len(rows)
	fewestBroken := slices.Repeat([]int{k + 1}, side*side)
	for queue := []state{{cells: 1}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.Point == image.Pt(side-1, side-1) {
			return at.cells
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := at.Add(step)
			if !p.In(image.Rect(0, 0, side, side)) {
				continue
			}
			if broken := at.broken + int(rows[p.Y][p.X]-'0'); broken < fewestBroken[p.Y*side+p.X] {
				fewestBroken[p.Y*side+p.X] = broken
				queue = append(queue, state{p, broken, at.cells + 1})
			}
		}
	}
	return -1
}
