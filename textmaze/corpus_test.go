package textmaze_test

import (
	"encoding/csv"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

const corpus = "../../shared/corpus"

var everyScenario = flag.Bool("all-scenarios", false, "check every Moving AI scenario, not one in 200")

// table returns the rows of a tab-separated corpus file, without its first line.
func table(t *testing.T, name string) [][]string {
	t.Helper()
	file, err := os.Open(filepath.Join(corpus, name))
	if os.IsNotExist(err) {
		t.Skip("no corpus beside the checkout")
	} else if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.FieldsPerRecord = '\t', -1
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func readCorpus(t *testing.T, name string, opts textmaze.Options) *textmaze.Maze {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(corpus, name))
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, string(text), opts)
}

func mustRead(t *testing.T, text string, opts textmaze.Options) *textmaze.Maze {
	t.Helper()
	m, err := textmaze.Read(strings.NewReader(text), opts)
	if err != nil {
		t.Fatalf("%v, reading %.200q", err, text)
	}
	return m
}

func route(t *testing.T, m *textmaze.Maze, opts solve.Options) solve.Path {
	t.Helper()
	opts.BreakWalls = m.BreakWalls
	result, err := solve.Search(t.Context(), m.Maze, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result.Path
}

func parseEnd(text string) textmaze.End {
	var x, y int
	if _, err := fmt.Sscanf(text, "row=%d,col=%d", &y, &x); err != nil {
		_, _ = fmt.Sscanf(text, "%d,%d", &x, &y)
	}
	return textmaze.At(x, y)
}

func TestCorpusAnswers(t *testing.T) {
	for _, row := range table(t, "answers.tsv") {
		name, flags, want := row[0], strings.Fields(row[1]), row[2]
		if !strings.HasPrefix(name, "text/") {
			continue
		}
		var opts textmaze.Options
		for i := 0; i < len(flags); i += 2 {
			switch value := flags[i+1]; flags[i] {
			case "--start":
				opts.Start = parseEnd(value)
			case "--end":
				opts.End = parseEnd(value)
			case "--open":
				opts.Open = value
			case "--break-walls":
				k, _ := strconv.Atoi(value)
				opts.BreakWalls = &k
			}
		}
		m := readCorpus(t, name, opts)
		for _, algorithm := range []solve.Algorithm{solve.BFS, solve.Dijkstra, solve.AStar, solve.Backtrack} {
			got := m.Steps(route(t, m, solve.Options{Algorithm: algorithm}))
			if got >= 0 && flags[len(flags)-1] == "cells" {
				got++
			}
			if strconv.Itoa(got) != want {
				t.Errorf("%s %s by %v: got %d, want %s", name, row[1], algorithm, got, want)
			}
		}
	}
}

func TestMovingAIScenarios(t *testing.T) {
	for _, name := range []string{"32room_000", "maze512-32-7", "random512-25-0"} {
		name = "text/movingai/" + name + ".map"
		for i, row := range table(t, name+".scen") {
			if i%200 != 0 && !*everyScenario {
				continue
			}
			m := readCorpus(t, name, textmaze.Options{Start: parseEnd(row[4] + "," + row[5]), End: parseEnd(row[6] + "," + row[7])})
			want, _ := strconv.ParseFloat(row[8], 64)
			if got := m.Length(route(t, m, solve.Options{Diagonal: true})); math.Abs(got-want) > 1e-5*want { // six digits are given
				t.Errorf("%s, scenario %d: got %v, want %v", name, i+1, got, want)
			}
		}
	}
}
