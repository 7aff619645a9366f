//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/mazesolve/mazesolve/internal/bench"
)

const scikitName = "scikit.py --adaptive"

// scikit returns the command line with which scikit.py solves a picture.
func (s *suite) scikit(path string, l bench.Label) []string {
	script := s.peers + "/scikit.py" // with a slash, so that it is not looked for on the PATH
	return []string{script, path, "--adaptive", "-o", filepath.Join(s.scratch, "peer-"+l.File), "--start", point(l.Start), "--end", point(l.End)}
}

// againstScikit checks our steps against the label, not the peer, which takes the way round the outside if there is one.
func (s *suite) againstScikit(name string, from source, want target) row {
	// Two readings of a photo differ in how thick the walls are, and in where an opening begins.
	const tolerance = 0.2
	return row{name, func(ctx context.Context) ([]string, error) {
		ours, err := s.solve(ctx, from)
		if err != nil {
			return nil, err
		}
		l := ours.labels[0]
		if steps := ours.answers[0].Steps; math.Abs(float64(steps-l.Steps)) > tolerance*float64(l.Steps) {
			return nil, fmt.Errorf("we count %d steps and the label %d", steps, l.Steps)
		}
		line := s.scikit(ours.path, l)
		if printed, err := output(ctx, line...); err != nil || bytes.HasPrefix(printed, []byte("-1")) {
			return nil, cmp.Or(err, errors.New("scikit.py finds no route"))
		}
		return s.duel(ctx, ours.job, job{line}, scikitName, want, "")
	}}
}

// scikitLoop starts the Python that scikit.py names, and has it run the script for each command line in the JSON that follows.
var scikitLoop = []string{"/usr/bin/python3", "-c", `
import json, runpy, sys, cv2
from skimage.graph import MCP
for sys.argv in json.loads(sys.argv[1]):
    runpy.run_path(sys.argv[0])
`}

// photosAgainstScikit gives the peer a process for each core, and takes off the time of as many that only start.
// Neither solves every photo, so the answers are not compared.
func (s *suite) photosAgainstScikit(name string, want target) row {
	// Our status is this if a photo is declined.
	const declined = 2
	return row{name, func(ctx context.Context) ([]string, error) {
		photos, err := s.corpusPhotos()
		if err != nil {
			return nil, err
		}
		ours, shares := []string{s.solver, "-o", filepath.Join(s.scratch, "photos") + "/"}, make([][][]string, min(runtime.NumCPU(), len(photos)))
		for i, p := range photos {
			ours, shares[i%len(shares)] = append(ours, p.path), append(shares[i%len(shares)], s.scikit(p.path, p.labels[0]))
		}
		var theirs, starting job
		for _, share := range shares {
			lines, err := json.Marshal(share)
			if err != nil {
				return nil, err
			}
			theirs, starting = append(theirs, slices.Concat(scikitLoop, []string{string(lines)})), append(starting, slices.Concat(scikitLoop, []string{"[]"}))
		}
		if answered, err := countAnswers(ctx, ours, `"status":`); answered < len(photos) {
			return nil, errors.Join(fmt.Errorf("we gave %d results for %d photos", answered, len(photos)), err)
		}
		t, err := race(ctx, s.runs, job{ours}, theirs, starting)
		if err != nil {
			return nil, err
		}
		if t[0].Status > declined || t[1].Status != 0 {
			return nil, statusError(t)
		}
		t[1].Elapsed -= t[2].Elapsed
		return want.cells(scikitName, t, ""), nil
	}}
}

// corpusPhotos returns those that are not set aside, by the size of their files, so that dealing them out shares the work evenly.
func (s *suite) corpusPhotos() ([]input, error) {
	dir := filepath.Join(s.corpus, "photo")
	labels, _ := filepath.Glob(filepath.Join(dir, "*.json")) // a pattern that is malformed finds none
	var photos []input
	sizes := map[string]int64{}
	for _, path := range labels {
		l, err := bench.ReadLabel(path)
		if err != nil {
			return nil, err
		}
		if l.SetAside() {
			continue
		}
		photo := input{filepath.Join(dir, l.File), []bench.Label{l}}
		info, err := os.Stat(photo.path)
		if err != nil {
			return nil, err
		}
		photos, sizes[photo.path] = append(photos, photo), info.Size()
	}
	if photos == nil {
		return nil, fmt.Errorf("%w: there are no photos in %s", errSkipped, dir)
	}
	slices.SortStableFunc(photos, func(a, b input) int { return cmp.Compare(sizes[b.path], sizes[a.path]) })
	return photos, nil
}
