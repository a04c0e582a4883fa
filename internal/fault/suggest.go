package fault

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// clipRunes bounds how much of a user's text a message repeats.
const clipRunes = 80

// Clip shortens text that a message quotes, so that the message stays a line.
func Clip(text string) string {
	runes := 0
	for at := range text {
		runes++
		if runes > clipRunes {
			return text[:at] + "…"
		}
	}
	return text
}

// Nearest returns the choice that is spelt most like word, and whether it is
// close enough for word to be a slip of the fingers.
func Nearest(word string, choices []string) (nearest string, near bool) {
	typed := []rune(strings.ToLower(Clip(word)))
	best := -1
	for _, choice := range choices {
		if d := editDistance(typed, []rune(strings.ToLower(choice))); best < 0 || d < best {
			nearest, best = choice, d
		}
	}
	return nearest, best >= 0 && best <= min(2, (len(typed)+1)/3)
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Inert keeps text from steering a terminal, by quoting it if it holds a
// character that does not print.
func Inert(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !board.Printable(r) }) || !utf8.ValidString(text) {
		return strconv.Quote(text)
	}
	return text
}
