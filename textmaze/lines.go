package textmaze

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// line is a line of the text that is not blank, without the space at its end.
type line struct {
	text   []byte
	number int
}

// errorAt reports a fault at a byte of the line.
func (l line) errorAt(offset int, format string, args ...any) *SyntaxError {
	column := utf8.RuneCount(l.text[:min(offset, len(l.text))]) + 1
	return &SyntaxError{Line: l.number, Column: column, Reason: fmt.Sprintf(format, args...)}
}

var errTooManyRows = fmt.Errorf("%w: the limit is %d rows", ErrTooLarge, MaxRows)

func splitLines(text []byte) ([]line, error) {
	ending := []byte("\n")
	if !bytes.Contains(text, ending) {
		ending = []byte("\r")
	}
	lines := make([]line, 0, min(bytes.Count(text, ending)+1, 2*MaxRows))
	number := 0
	for text := range bytes.SplitSeq(text, ending) {
		number++
		// A spreadsheet writes a blank row as its separators, and text copied from Markdown comes in a fence.
		text = bytes.TrimRightFunc(text, unicode.IsSpace)
		if len(bytes.TrimLeft(text, ",;")) == 0 || bytes.HasPrefix(text, []byte("```")) {
			continue
		}
		if len(lines) == 2*MaxRows { // room for titles and headers; rows are counted exactly later
			return nil, errTooManyRows
		}
		lines = append(lines, line{text, number})
	}
	return lines, nil
}

// skipTitle drops the lines of prose at the top, and the rules that underline them.
func (s *sheet) skipTitle(lines []line) []line {
	for titled := false; len(lines) > 0; lines, titled = lines[1:], true {
		var next []byte
		if len(lines) > 1 {
			next = lines[1].text
		}
		underline := titled && len(bytes.Trim(lines[0].text, "=-~ ")) == 0 && !bytes.ContainsRune(next, '|')
		if !underline && !s.isTitle(lines[0].text, next) {
			break
		}
	}
	return lines
}

// isProse reports whether a text that could not be read is a document, and not a maze with a slip in it.
func (s *sheet) isProse(lines []line) bool {
	// Fewer lines may be a note under a small maze, and more tell nothing new.
	const fewestProse, sample = 4, 200
	lines = s.skipTitle(lines)
	lines = lines[:min(len(lines), sample)]
	prose := 0
	for _, l := range lines {
		if bytes.ContainsRune(l.text, ' ') && s.isTitle(l.text, nil) {
			prose++
		}
	}
	return prose >= fewestProse && 2*prose > len(lines)
}

// isTitle tells prose from a first row with a slip in it, which must be reported and not dropped. Prose has
// two different letters that no maze uses, and is mostly letters if it lines up with the line below.
func (s *sheet) isTitle(text, next []byte) bool {
	letters, strange, prose := 0, rune(0), false
	for _, r := range string(text) {
		if !unicode.IsLetter(r) {
			continue
		}
		letters++
		if !strings.ContainsRune(startMarkers+goalMarkers+wallCharacters, r) && !s.opts.names(r) {
			prose = prose || strange != 0 && r != strange
			strange = r
		}
	}
	if !prose || isRowOfWords(text) || isRowOfDigits(text, next) {
		return false
	}
	if utf8.RuneCount(text) != utf8.RuneCount(next) {
		return true
	}
	// Where Options.Open makes walls of letters, a row is likely to share one with the next.
	return 2*letters > utf8.RuneCount(text) && (s.opts.Open == "" || !bytes.ContainsRune(next, strange))
}

// isRowOfDigits reports whether a line is like the separated digits below it, but for a cell such as NaN.
func isRowOfDigits(text, next []byte) bool {
	count := func(text []byte) (digits int) {
		for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators+`"`, r) }) {
			if string(field) == "0" || string(field) == "1" {
				digits++
			}
		}
		return digits
	}
	digits, below := count(text), count(next)
	numbered := digits == 1 && bytes.ContainsRune(text, ' ') // "Maze 1"
	return below > 0 && 2*digits >= below && !numbered
}

// isRowOfWords reports whether a line starts as a row of True and False does.
func isRowOfWords(text []byte) bool {
	const reach = 32 // holds some indentation and the word, and spares copying a long row
	text = bytes.ToLower(bytes.TrimLeft(text[:min(len(text), reach)], separators))
	return slices.ContainsFunc([]string{"true", "false"}, func(word string) bool {
		rest, ok := bytes.CutPrefix(text, []byte(word))
		return ok && len(rest) > 0 && isSeparator(rest[0])
	})
}

// names reports whether the options give a character a meaning.
func (o Options) names(r rune) bool {
	return r == o.Start.marker || r == o.End.marker || strings.ContainsRune(o.Open, r)
}
