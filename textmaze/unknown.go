package textmaze

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// unknownError reports characters that mean nothing yet. Walls and floor must be settled before ends can be,
// so it names one that is repeated if there is one.
func (s *sheet) unknownError(unknown []rune) error {
	repeated := slices.DeleteFunc(slices.Clone(unknown), s.occursOnce)
	if len(repeated) > 0 {
		return s.pointAtFirst(repeated)
	}
	err := s.pointAtFirst(unknown)
	if slices.ContainsFunc(unknown, unicode.IsControl) {
		return err
	}
	err.Once = true
	var missing []*rune
	start, goal := s.markers()
	if start == 0 && s.opts.Start == (End{}) {
		missing = append(missing, &err.Start)
	}
	if goal == 0 && s.opts.End == (End{}) {
		missing = append(missing, &err.End)
	}
	if len(unknown) <= len(missing) {
		if unknown[0] != err.Unknown { // the start is taken to come first
			slices.Reverse(unknown)
		}
		for i, character := range unknown {
			*missing[i] = character
		}
	}
	return err
}

// pointAtFirst reports the first of some characters in the text.
func (s *sheet) pointAtFirst(characters []rune) *SyntaxError {
	for _, l := range s.source {
		text := l.text
		if s.pitch == 1 {
			text = bytes.TrimLeft(text, " \t")
		}
		if at := bytes.IndexAny(text, string(characters)); at >= 0 {
			character, _ := utf8.DecodeRune(text[at:])
			err := l.errorAt(len(l.text)-len(text)+at, "unknown character %s", quote(character))
			if !unicode.IsControl(character) {
				err.Unknown = character
			}
			return err
		}
	}
	return s.source[0].errorAt(0, "unknown character %s", quote(characters[0]))
}
