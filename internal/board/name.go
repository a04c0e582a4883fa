package board

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the most characters in the name of a player, save or preset.
const MaxName = 64

// ValidName reports whether name is 1 to MaxName printable characters, in any
// script, and not blank. Such a name is safe to print on a terminal.
func ValidName(name string) bool {
	unprintable := func(r rune) bool { return !Printable(r) }
	visible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= MaxName &&
		!strings.ContainsFunc(name, unprintable) && strings.ContainsFunc(name, visible)
}

// Printable reports whether a character is safe on a terminal. Persian, the Indic
// scripts and emoji need the two zero-width joiners.
func Printable(r rune) bool { return unicode.IsGraphic(r) || r == '\u200c' || r == '\u200d' }

// FoldName gives one spelling to all the letter cases of a name.
func FoldName(name string) string { return strings.ToLower(strings.ToUpper(name)) }
