//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazesolve/mazesolve/internal/bench"
	"github.com/mazesolve/mazesolve/internal/generate"
)

// The sides of the small and the large input: one and ten megapixels.
const smallSide, largeSide = 1000, 3162

// A family is one kind of input, at any size.
type family func(side int) source

func (s *suite) family(name string, write func(side int) maker) family {
	return func(side int) source { return s.generated(fmt.Sprintf("wide-%d-%s", side, name), write(side)) }
}

func (s *suite) wideTable() table {
	t := table{columns: []string{"1 MP", "10 MP", "Growth", "Peak, 1 MP", "Peak, 10 MP", "Growth", "Result"}}
	add := func(name string, f family, out string, flags ...string) {
		t.rows = append(t.rows, s.atTwoSizes(name, f, out, flags))
	}
	drawn := func(extension string) family {
		return s.family("rgb"+extension, func(side int) maker { return truecolour(s.roomy(side)) })
	}
	shaped := func(name string, draw drawing) family {
		return s.family(name+".png", func(side int) maker { return s.drawn(draw, side) })
	}
	roomy, rooms, spiral := drawn(".png"), shaped("rooms", drawRooms), shaped("spiral", drawSpiral)
	pixel := s.family("pixel.png", func(side int) maker { return paletted(s.onePixel(side, 0.3)) })
	photo, text, digits := s.family("photo.jpg", s.photo), s.family("maze.txt", s.textMaze), s.family("grid.txt", s.digitGrid)

	for _, search := range []string{"--algorithm bfs", "--algorithm dfs", "--algorithm dijkstra", "--algorithm astar", "--algorithm backtrack", "--diagonal"} {
		flags := strings.Fields(search)
		name := "search " + strings.TrimPrefix(flags[len(flags)-1], "--")
		add(name+", one-pixel maze", pixel, ".png", flags...)
		add(name+", open rooms", rooms, ".png", flags...)
		add(name+", spiral", spiral, ".png", flags...)
	}
	for _, k := range []string{"1", "10", "100"} {
		add("break "+k+", random grid", digits, "", "--break-walls", k, "--answer", "steps")
		add("break "+k+", text maze", text, "", "--break-walls", k, "--answer", "steps")
		add("break "+k+", picture", roomy, ".png", "--break-walls", k)
	}

	for _, extension := range []string{".png", ".jpg", ".gif", ".bmp", ".tiff"} {
		add("read "+extension[1:], drawn(extension), ".png")
	}
	convert := func(extension string, from family, command func(from, to string) []string) {
		add("read "+extension[1:], s.family("rgb"+extension, func(side int) maker { return converted(from(side), command) }), ".png")
	}
	convert(".webp", roomy, func(from, to string) []string { return []string{"cwebp", "-lossless", from, "-o", to} })
	convert(".heic", roomy, func(from, to string) []string { return []string{"heif-enc", "-q", "70", "-o", to, from} })
	// Without -n, tiff2pdf copies four-channel data into a three-channel picture.
	convert(".pdf", drawn(".tiff"), func(from, to string) []string {
		return []string{"tiff2pdf", "-n", "-z", "-x", "300", "-y", "300", "-o", to, from}
	})
	add("read photo", photo, ".jpg")
	add("read text maze", text, "")
	add("read digit grid", digits, "")

	for _, extension := range []string{".png", ".jpg", ".bmp", ".tiff", ".svg", ".gif", ".txt"} {
		add("write "+extension[1:], roomy, extension)
		add("write "+extension[1:]+", one-pixel maze", pixel, extension)
	}
	add("write png, text maze", text, ".png")
	for _, flags := range []string{"--style exact", "--style fill", "--show visited", "--show distance", "--scale 2", "--path-only"} {
		add("draw "+flags, roomy, ".png", strings.Fields(flags)...)
	}

	add("odd: all white", shaped("white", drawWhite), ".png")
	add("odd: noise", shaped("noise", drawNoise), ".png")
	add("odd: coloured specks", shaped("specks", drawSpecks), ".png")
	add("odd: strip, 1 high", shaped("row", drawRow), ".png")
	add("odd: strip, 1 wide", shaped("column", drawColumn), ".png")
	return t
}

// atTwoSizes times our command on a small and a large input. An out of "" leaves the output to the command.
// A clear refusal is a result too, since it should be as quick.
func (s *suite) atTwoSizes(name string, f family, out string, flags []string) row {
	return row{name, func(ctx context.Context) ([]string, error) {
		var jobs []job
		for _, side := range []int{smallSide, largeSide} {
			in, err := f(side)(ctx)
			if err != nil {
				return nil, err
			}
			line := append([]string{s.solver, in.path}, flags...)
			if out != "" {
				line = append(line, "-o", filepath.Join(s.scratch, "ours"+out))
			}
			jobs = append(jobs, job{line})
		}
		t, err := race(ctx, s.runs, jobs...)
		if err != nil {
			return nil, err
		}
		small, large := t[0], t[1]
		result := outcome(ctx, jobs[0], small)
		if large.Status != small.Status {
			result += ", then " + outcome(ctx, jobs[1], large)
		}
		if max(small.Status, large.Status) > refused {
			err = fmt.Errorf("the command did not finish: %s", result)
		}
		growth := func(from, to int64) string { return fmt.Sprintf("%.1f×", float64(to)/float64(from)) }
		return []string{
			small.time(), large.time(), growth(int64(small.Elapsed), int64(large.Elapsed)),
			small.memory(), large.memory(), growth(small.Peak, large.Peak), result,
		}, err
	}}
}

// Our command's exit statuses.
const (
	solved = iota
	noRoute
	refused
)

// outcome says how a job ended. For an error it runs the job again, to quote it: a panic has a refusal's status.
func outcome(ctx context.Context, j job, t timing) string {
	switch t.Status {
	case solved:
		return "solved"
	case noRoute:
		return "no route"
	case killed:
		return "killed"
	}
	_, err := output(ctx, j[0]...)
	said, _, _ := strings.Cut(fmt.Sprint(err), "\n")
	return fmt.Sprintf("%.90s", strings.NewReplacer("mazesolve: ", "", j[0][1]+": ", "", "|", "/").Replace(said))
}

func (s *suite) textMaze(side int) maker {
	return func(ctx context.Context, path string) ([]bench.Label, error) {
		m, err := generate.New(ctx, s.onePixel(side, 0.3))
		if err != nil {
			return nil, err
		}
		text, err := m.Text()
		if err != nil {
			return nil, err
		}
		return nil, os.WriteFile(path, text, 0o644)
	}
}
