// Package shell makes users' text safe to print on a terminal and to paste into a shell.
package shell

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable spells out, as Go escapes, whatever in s could move a terminal's cursor or reorder its text.
func Printable(s string) string {
	return escape(s, func(raw string) string { return strings.Trim(strconv.QuoteToASCII(raw), `"`) })
}

// escape replaces each control character and each byte that is not UTF-8.
func escape(s string, spell func(raw string) string) string {
	var b strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == utf8.RuneError && size == 1 {
			b.WriteString(spell(s[:size]))
		} else {
			b.WriteString(s[:size])
		}
		s = s[size:]
	}
	return b.String()
}

// Join returns a command line that this system's shell splits into exactly these words.
func Join(words ...string) string {
	quote := quotePOSIX
	if runtime.GOOS == "windows" {
		quote = quotePowerShell
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

// plain reports whether a word has only letters, digits and the given punctuation.
func plain(word, punctuation string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && !strings.ContainsRune(punctuation, r)
	})
}

func quotePOSIX(word string) string {
	if plain(word, "-_./,:=+@%") && word[0] != '=' { // zsh expands a leading =
		return word
	}
	quoted := "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	return escape(quoted, func(raw string) string {
		spelt := []byte("'$'")
		for _, b := range []byte(raw) {
			spelt = fmt.Appendf(spelt, `\x%02x`, b)
		}
		return string(spelt) + "''"
	})
}

func quotePowerShell(word string) string {
	if plain(word, `-_./\:=`) {
		return word
	}
	// PowerShell takes curly quotes for straight ones.
	doubled := strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(word)
	return "'" + Printable(doubled) + "'"
}
