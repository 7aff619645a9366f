package batch

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/mazesolve/mazesolve/internal/job"
)

// Pages are ranges of pages, each its first and its last, counted from 1. None stands for all.
type Pages [][2]int

// ParsePages reads a list such as "3", "3-11" or "1,4-6,9-".
func ParsePages(text string) (pages Pages, err error) {
	for part := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ",") {
		from, to, isRange := strings.Cut(part, "-")
		first, err := job.ParseInt(from, 1, math.MaxInt32)
		last := first
		switch {
		case err != nil || !isRange:
		case to == "":
			last = math.MaxInt32
		default:
			last, err = job.ParseInt(to, first, math.MaxInt32)
		}
		if err != nil {
			return nil, errors.New("want pages counted from 1, such as 3, 3-11 or 1,4-6,9-")
		}
		pages = append(pages, [2]int{first, last})
	}
	return pages, nil
}

// single reports whether one page is chosen, whatever the file.
func (p Pages) single() bool { return len(p) == 1 && p[0][0] == p[0][1] }

// of returns the chosen pages of a file, in order. A range stops at the file's end,
// but one that begins past it is listed by its first page, so that it fails.
func (p Pages) of(count int) []int {
	if p == nil {
		p = Pages{{1, count}}
	}
	var numbers []int
	for _, r := range p {
		for number := r[0]; number == r[0] || number <= min(r[1], count); number++ {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
