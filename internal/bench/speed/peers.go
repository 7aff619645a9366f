//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A target is what a row must reach: a speed as a multiple of the peer's, and perhaps a memory limit.
type target struct {
	ratio     float64
	megabytes int64
}

func (s *suite) peerTable() table {
	perfect4k := s.borrowed("computerphile/perfect4k.png", labelGaps)
	onePixel := func(side int, loops float64) source {
		return s.generated(fmt.Sprintf("pixel-%d-%g.png", side, loops), paletted(s.onePixel(side, loops)))
	}
	// The yardstick for breaking walls is perfect4k.png, or a maze like it.
	yardstick := func(ctx context.Context) (input, error) {
		if in, err := perfect4k(ctx); !errors.Is(err, errSkipped) {
			return in, err
		}
		return onePixel(4001, 0)(ctx)
	}
	return table{
		columns: []string{"Against", "Ours", "Peer", "Ratio", "Must reach", "Our peak", "Peer's peak", "Our file / peer's"},
		rows: []row{
			s.againstBaseline("perfect4k.png", perfect4k, target{ratio: 7}),
			s.againstBaseline("combo6k.png", s.borrowed("computerphile/combo6k.png", labelGaps), target{ratio: 7}),
			s.againstBaseline("pixel 4001", onePixel(4001, 0), target{ratio: 7}),
			s.againstBaseline("pixel 4001, loops", onePixel(4001, 0.3), target{ratio: 7}),
			s.againstBaseline("pixel 6001", onePixel(6001, 0), target{ratio: 7}),
			s.againstBaseline("pixel 6001, loops", onePixel(6001, 0.3), target{ratio: 7}),
			s.againstBaseline("pixel 15001", onePixel(15001, 0), target{7, 250}),
			s.againstBaseline("rgb 4000", s.generated("rgb-4000.png", truecolour(s.roomy(4000))), target{ratio: 3}),
			s.againstBaseline("folder of 300", s.generated("folder", s.folder), target{ratio: 2.5}),
			s.againstScikit("phone-16mp-keystone.jpg", s.borrowed("photo/phone-16mp-keystone.jpg", labelBeside), target{ratio: 7}),
			s.againstScikit("photo 4000", s.generated("photo-4000.jpg", s.photo(4000)), target{ratio: 7}),
			s.photosAgainstScikit("folder of photos", target{ratio: 2}),
			s.againstPoppler("book of 400", s.generated("book.pdf", s.book), target{1.0 / 3, 400}),
			s.againstNothing("tiny 41", onePixel(41, 0)),
			s.breakingWalls(1, yardstick, target{20, 64}),
			s.breakingWalls(10, yardstick, target{4, 64}),
		},
	}
}

// duel times our job against a peer's, and returns the row's cells.
func (s *suite) duel(ctx context.Context, ours, theirs job, peer string, want target, files string) ([]string, error) {
	t, err := raceToSuccess(ctx, s.runs, ours, theirs)
	if err != nil {
		return nil, err
	}
	return want.cells(peer, t, files), nil
}

// cells compares our timing, which is first, with the peer's.
func (want target) cells(peer string, t []timing, files string) []string {
	ratio := t[1].Elapsed.Seconds() / t[0].Elapsed.Seconds()
	decimals := 1
	if ratio < 1 {
		decimals = 2
	}
	must, met := fmt.Sprintf("%.2g×", want.ratio), ratio >= want.ratio
	if want.megabytes > 0 {
		must, met = fmt.Sprintf("%s, %d MB", must, want.megabytes), met && t[0].Peak <= want.megabytes*1e6
	}
	return peerCells(peer, t, fmt.Sprintf("%.*f×", decimals, ratio), must, met, files)
}

func raceToSuccess(ctx context.Context, runs int, ours, theirs job) ([]timing, error) {
	t, err := race(ctx, runs, ours, theirs)
	if err == nil && (t[0].Status != 0 || t[1].Status != 0) {
		err = statusError(t)
	}
	return t, err
}

func statusError(t []timing) error {
	return fmt.Errorf("in a timed run we exited with %d and the peer with %d", t[0].Status, t[1].Status)
}

// countAnswers runs our command once, untimed, and counts some text in its JSON, whatever its status.
func countAnswers(ctx context.Context, line []string, text string) (int, error) {
	printed, err := exec.CommandContext(ctx, line[0], slices.Concat(line[1:], []string{"--json"})...).Output()
	return bytes.Count(printed, []byte(text)), err
}

func peerCells(peer string, t []timing, ratio, must string, met bool, files string) []string {
	if !met {
		must += " (missed)"
	}
	return []string{peer, t[0].time(), t[1].time(), ratio, must, t[0].memory(), t[1].memory(), files}
}

// An answer is the part of our JSON that is checked.
type answer struct {
	Start, End [2]int
	Steps      int
	Outputs    []string
}

// A trial is an input that we have solved once.
type trial struct {
	input
	// job is the run to time, which has no flag but the output's name.
	job     job
	answers []answer
}

// solve runs our command once, untimed, and checks that it found each maze's ends.
func (s *suite) solve(ctx context.Context, from source) (*trial, error) {
	in, err := from(ctx)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(s.scratch, "ours"+filepath.Ext(in.path))
	if len(in.labels) > 1 {
		out += "/"
	}
	line := []string{s.solver, in.path, "-o", out}
	printed, err := output(ctx, slices.Concat(line, []string{"--json"})...)
	if err != nil {
		return nil, err
	}
	answers, lines := make([]answer, len(in.labels)), json.NewDecoder(bytes.NewReader(printed))
	for i, l := range in.labels {
		a := &answers[i]
		if err := lines.Decode(a); err != nil {
			return nil, fmt.Errorf("the answer for %s: %w", l.File, err)
		}
		near := func(p, q [2]int) bool { return math.Hypot(float64(p[0]-q[0]), float64(p[1]-q[1])) <= l.Radius }
		if forward, backward := near(a.Start, l.Start) && near(a.End, l.End), near(a.Start, l.End) && near(a.End, l.Start); !forward && !backward {
			return nil, fmt.Errorf("%s: we found the ends %v and %v, not %v and %v", l.File, a.Start, a.End, l.Start, l.End)
		}
	}
	return &trial{in, job{line}, answers}, nil
}

func (s *suite) againstBaseline(name string, from source, want target) row {
	return row{name, func(ctx context.Context) ([]string, error) {
		ours, err := s.solve(ctx, from)
		if err != nil {
			return nil, err
		}
		// A marker of even width has four middle pixels, so the peer is told the ones that we took.
		for i, a := range ours.answers {
			ours.labels[i].Start, ours.labels[i].End = a.Start, a.End
		}
		theirs, peerAnswers, err := s.baseline(ctx, ours.input)
		if err != nil {
			return nil, err
		}
		var ourTotal, peerTotal int64
		var larger error
		for i, a := range ours.answers {
			file, peer := ours.labels[i].File, peerAnswers[i]
			if a.Steps != peer.Steps {
				return nil, fmt.Errorf("%s: we count %d steps and the baseline %d", file, a.Steps, peer.Steps)
			}
			ourFile, ourErr := os.Stat(a.Outputs[0])
			peerFile, peerErr := os.Stat(peer.Outputs[0])
			if err := errors.Join(ourErr, peerErr); err != nil {
				return nil, err
			}
			ourTotal, peerTotal = ourTotal+ourFile.Size(), peerTotal+peerFile.Size()
			if ourFile.Size() > peerFile.Size() {
				larger = fmt.Errorf("%s: our PNG has %d bytes and the baseline's %d", file, ourFile.Size(), peerFile.Size())
			}
		}
		cells, err := s.duel(ctx, ours.job, theirs, "baseline.c", want, fmt.Sprintf("%.2f", float64(ourTotal)/float64(peerTotal)))
		return cells, errors.Join(err, larger)
	}}
}

// baseline builds baseline.c and runs it once, untimed. The job that it returns splits a folder over the cores.
func (s *suite) baseline(ctx context.Context, in input) (job, []answer, error) {
	program := filepath.Join(s.scratch, "baseline")
	if _, err := os.Stat(program); err != nil {
		if _, err := output(ctx, "cc", "-O3", "-march=native", filepath.Join(s.peers, "baseline.c"), "-o", program, "-lpng"); err != nil {
			return nil, nil, err
		}
	}
	var j job
	var answers []answer
	for share := range slices.Chunk(in.labels, (len(in.labels)-1)/runtime.NumCPU()+1) {
		line, first := []string{program}, len(answers)
		for _, l := range share {
			path, out := in.path, filepath.Join(s.scratch, "peer-"+l.File)
			if len(in.labels) > 1 {
				path = filepath.Join(path, l.File)
			}
			line = slices.Concat(line, []string{path, out}, strings.Split(point(l.Start)+","+point(l.End), ","))
			answers = append(answers, answer{Outputs: []string{out}})
		}
		printed, err := output(ctx, line...)
		if err != nil {
			return nil, nil, err
		}
		counts := bytes.NewReader(printed)
		for i := range share {
			if _, err := fmt.Fscan(counts, &answers[first+i].Steps); err != nil {
				return nil, nil, fmt.Errorf("the baseline's answer: %w", err)
			}
		}
		j = append(j, line)
	}
	return j, answers, nil
}

func point(p [2]int) string { return strconv.Itoa(p[0]) + "," + strconv.Itoa(p[1]) }

// againstNothing measures start-up, against a Go program that only prints a line.
func (s *suite) againstNothing(name string, from source) row {
	const (
		hello = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"hello\") }\n"
		// A difference of a millisecond needs many more runs to show.
		moreRuns            = 20
		allowedMilliseconds = 4
	)
	return row{name, func(ctx context.Context) ([]string, error) {
		ours, err := s.solve(ctx, from)
		if err != nil {
			return nil, err
		}
		program := filepath.Join(s.scratch, "hello")
		if err := os.WriteFile(program+".go", []byte(hello), 0o644); err != nil {
			return nil, err
		}
		if _, err := output(ctx, "go", "build", "-o", program, program+".go"); err != nil {
			return nil, err
		}
		t, err := raceToSuccess(ctx, moreRuns*s.runs, ours.job, job{{program}})
		if err != nil {
			return nil, err
		}
		extra := milliseconds(t[0].Elapsed - t[1].Elapsed)
		return peerCells("Go, printing a line", t, fmt.Sprintf("%+.1f ms", extra), fmt.Sprintf("+%d ms", allowedMilliseconds), extra <= allowedMilliseconds, ""), nil
	}}
}
