package textmaze_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazesolve/mazesolve/solve"
	"github.com/mazesolve/mazesolve/textmaze"
)

// carved returns a perfect maze of # and spaces with a wall all round, and how many moves
// lie between its top left and bottom right cells.
func carved(random *rand.Rand, columns, rows int) (lines [][]byte, moves int) {
	for range 2*rows + 1 {
		lines = append(lines, bytes.Repeat([]byte("#"), 2*columns+1))
	}
	var carve func(at image.Point, depth int)
	carve = func(at image.Point, depth int) {
		lines[at.Y][at.X] = ' '
		if at == image.Pt(2*columns-1, 2*rows-1) {
			moves = depth
		}
		for _, i := range random.Perm(4) {
			step := []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[i]
			if next := at.Add(step.Mul(2)); next.In(image.Rect(0, 0, 2*columns, 2*rows)) && lines[next.Y][next.X] == '#' {
				lines[at.Y+step.Y][at.X+step.X] = ' '
				carve(next, depth+1)
			}
		}
	}
	carve(image.Pt(1, 1), 0)
	return lines, moves
}

func checkSteps(t *testing.T, text string, opts options, want int) {
	t.Helper()
	m := mustRead(t, text, opts)
	if got := m.Steps(route(t, m, solve.Options{})); got != want {
		t.Fatalf("%d steps, want %d, with %+v in\n%s", got, want, opts, text)
	}
}

func checkError(t *testing.T, text string, opts options, want error) {
	t.Helper()
	if _, err := textmaze.Read(strings.NewReader(text), opts); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v, with %+v in\n%s", err, want, opts, text)
	}
}

func TestDigitsWithAWallAllRound(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		lines, moves := carved(random, 3+random.IntN(12), 3+random.IntN(12))
		wall, floor := fmt.Sprint(seed%2), fmt.Sprint(1-seed%2)
		right, bottom, steps := len(lines[0])-1, len(lines)-1, 2*moves
		header := fmt.Sprintln(bottom+1, right+1)
		text := func() string {
			return strings.NewReplacer("#", wall, " ", floor).Replace(string(bytes.Join(lines, []byte("\n"))))
		}

		checkSteps(t, text(), options{}, steps)
		checkSteps(t, header+text(), options{}, steps)
		checkSteps(t, text(), options{Open: floor}, steps)
		checkSteps(t, text(), options{Open: wall}, right+bottom)
		checkSteps(t, text(), options{Start: at(right-1, bottom-1), End: at(1, 1)}, steps)
		checkError(t, text(), options{Start: at(0, 0), End: at(right, bottom)}, textmaze.ErrUnclearOpen)
		// An even size leaves two sides twice as thick.
		thick := strings.ReplaceAll(text()+"\n", "\n", wall+"\n") + strings.Repeat(wall, right+2)
		checkSteps(t, thick, options{}, steps)

		lines[1][1], lines[bottom-1][right-1] = 'S', 'E'
		checkSteps(t, text(), options{}, steps)
		lines[1][1], lines[bottom-1][right-1] = ' ', ' '

		lines[0][1] = ' '
		checkError(t, text(), options{}, textmaze.ErrUnclearEnds)
		checkSteps(t, text(), options{End: at(right-1, bottom-1)}, steps+1)
		lines[bottom-1][right] = ' '
		checkSteps(t, text(), options{}, steps+2)
		checkSteps(t, header+text(), options{}, steps+2)

		margin := strings.Repeat(floor, right+3)
		checkError(t, margin+"\n"+floor+strings.ReplaceAll(text(), "\n", floor+"\n"+floor)+floor+"\n"+margin, options{}, textmaze.ErrUnclearOpen)

		lines[bottom][1] = ' '
		if right+bottom > 15 { // in less, three gaps are too much of the edge
			checkError(t, text(), options{}, textmaze.ErrUnclearEnds)
		}
		lines[bottom][1] = '#'

		lines[bottom-1][right-2], lines[bottom-2][right-1] = '#', '#'
		checkError(t, text(), options{}, textmaze.ErrUnclearOpen)
		checkSteps(t, text(), options{Open: floor}, -1)
	}
}

func TestContestGridsKeepTheirCorners(t *testing.T) {
	for text, want := range map[string]int{
		"000\n010\n000":                                                      4,
		"000\n111\n000":                                                      -1,
		"0000\n0110\n0110\n0000":                                             6,
		"00000\n00100\n00000\n01000\n00000":                                  8,
		"5 5\n00000\n11110\n00000\n01111\n00000":                             16,
		"5 5\n00000\n01110\n01000\n01110\n00000":                             8,
		"5 5\n00000\n00000\n11111\n00000\n00000":                             -1,
		"7 7\n1111111\n1000001\n1000001\n1000001\n1000001\n1000011\n1111111": 12,
	} {
		checkSteps(t, text, options{}, want)
	}
	for _, either := range []string{"00000\n11110\n00000\n01111\n00000", "00000\n00000\n11111\n00000\n00000", "11111\n10001\n10001\n10001\n11111"} {
		checkError(t, either, options{}, textmaze.ErrUnclearOpen)
	}
}

func TestUnderscoreDrawings(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		lines, moves := carved(random, 3+random.IntN(8), 3+random.IntN(8))
		if random.IntN(2) == 0 {
			lines[1][0], lines[len(lines)-1][len(lines[0])-2] = ' ', ' '
		}
		post, width := " ._"[seed%3], 1+random.IntN(3)
		var text strings.Builder
		for y := 0; y < len(lines); y += 2 {
			for x, below := range lines[y] {
				switch {
				case x%2 == 1:
					text.WriteString(strings.Repeat(map[byte]string{'#': "_", ' ': " "}[below], width))
				case y > 0 && lines[y-1][x] == '#':
					text.WriteByte('|')
				default:
					text.WriteByte(post)
				}
			}
			text.WriteByte('\n')
		}
		checkSteps(t, text.String(), options{}, moves)
	}
}
