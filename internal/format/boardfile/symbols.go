package boardfile

import (
	"strings"
	"unicode/utf8"
)

// What people mean by a symbol only narrows the readings; the rules choose
// among those that are left.

// cellWord returns a word that names a cell, in lower case.
func cellWord(field string) (string, bool) {
	if len(field) < 2 || len(field) > len("flagged") || field[0] < 'A' ||
		!hasWord("true false yes no mine bomb safe empty blank clear flag flagged hidden covered unknown none null nil nan", field) {
		return "", false
	}
	return strings.ToLower(field), true
}

// lean is how surely a symbol is the mine, in a layout of two symbols.
type lean uint8

const (
	leansSafe lean = iota
	leansNowhere
	leansMine
	surelyMine
)

// role is what a symbol that is no number can be in a position.
type role uint8

const (
	anyRole       role = iota
	zeroOrCovered      // the rules tell which
	surelyZero
	surelyCovered
	coveredOrFlag // a zero only where it spreads as one
	surelyFlag
	surelyShown // a mine that a finished game shows
)

// among reports whether a symbol is one of some runes, in either case, or words.
func among(name, runes, words string) bool {
	if utf8.RuneCountInString(name) == 1 {
		return strings.Contains(runes, strings.ToLower(name))
	}
	return hasWord(words, name)
}

func leanOf(name string) lean {
	switch {
	case among(name, "*xm×✱✹✳✶✸☼¤💣💥🧨💀☠❌雷", "true yes mine bomb"):
		return surelyMine
	case among(name, "19b#@ty!🟥🔴", "-1 10 99"):
		return leansMine
	case name == blank || among(name, "0.·⋅∙-–—_~=?ehsn□▫◻☐○◯░⬜⚪🟩🟦✅空口", "false no safe empty blank clear hidden covered unknown none null nil nan"):
		return leansSafe
	}
	return leansNowhere
}

func roleOf(name string) role {
	switch {
	case among(name, "⋅", ""):
		return surelyZero
	case among(name, "fp!⚑⚐✗🚩🏁⛳旗m雷", "flag flagged mine bomb"):
		return surelyFlag
	case among(name, "✱✹💣💥🧨", ""):
		return surelyShown
	case among(name, "?hu▪❓❔", "hidden covered unknown"):
		return surelyCovered
	case among(name, "#*x×9@+█▓▒■◼❌", "-1 -2 -3 10 11 99"):
		return coveredOrFlag
	case name == blank || among(name, "./·∙-–—_~=eo□▫◻☐░⬜空口", "empty blank clear safe none null nil nan"):
		return zeroOrCovered
	}
	return anyRole
}

// cover is how much a symbol looks like a covered cell, beside one that could
// be a flag.
func cover(name string) int {
	switch role := roleOf(name); {
	case role == surelyCovered || role == zeroOrCovered:
		return 2
	case among(name, "#█▓▒■◼⬛🟦🟩🔲🔳", "-1"):
		return 1
	}
	return 0
}
