package boardfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// notes is what the text around a grid says about it.
type notes struct {
	numbers []line // lines of nothing but numbers, above the grid
	starts  []line // what follows "start:"
	sizes   []statedSize
	totals  []stated // of mines, each value once
	left    []stated // mines less flags
	legend  []legendEntry
	shown   bool // our own status line was there, and so nothing else counts

	rows, cols stated
	inComment  bool
	words      []string // of the line being read
}

// stated is a count, and the line that gives it. That is 0 if none does.
type stated struct{ n, line int }

// statedSize has its sides in either order, unless they were named.
type statedSize struct {
	board.Size
	line  int
	named bool
	loose bool // among other words, so it may be about something else
}

// legendEntry is a line like "x = mine", with the symbol that we would write.
type legendEntry struct{ symbol, ours string }

// Only so much of a line is read, and so many notes of each kind kept.
const (
	longestNote = 1000
	mostNotes   = 8
)

// isNote reports whether a text names something that is not a row.
func isNote(text string) bool {
	return slices.ContainsFunc(splitWords(nil, text), func(word string) bool {
		return hasWord("size dimensions rows cols columns width height mines bombs flags total level difficulty rating stars seed id date time score puzzle legend sep 雷 数", word)
	})
}

// splitWords appends the numbers, words, Chinese characters and marks of a text.
func splitWords(words []string, text string) []string {
	text = text[:min(len(text), longestNote)]
	isLetter := func(r rune) bool { return unicode.IsLetter(r) && r < '⺀' }
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isDigit(r):
			size = len(text) - len(strings.TrimLeftFunc(text, isDigit))
			if size <= 3 && startsThousands(text[size:]) && (len(words) == 0 || !hasWord(", x ×", words[len(words)-1])) {
				words, text = append(words, text[:size]+text[size+1:size+4]), text[size+4:]
				continue
			}
		case isLetter(r):
			size = len(text) - len(strings.TrimLeftFunc(text, isLetter))
		case r == '-' && len(text) > 1 && isDigit(rune(text[1])) && (len(words) == 0 || strings.Contains(":=,", words[len(words)-1])):
			size = len(text) - len(strings.TrimLeftFunc(text[1:], isDigit))
		}
		if r != ' ' && r != '\t' && r != '"' && r != '\'' && r != '`' {
			words = append(words, text[:size])
		}
		text = text[size:]
	}
	return words
}

// startsThousands reports whether a text starts like the end of 1,200.
func startsThousands(text string) bool {
	digits, found := strings.CutPrefix(text, ",")
	return found && len(digits)-len(strings.TrimLeftFunc(digits, isDigit)) == 3
}

// word is the word at an index, or "" past either end.
func (n *notes) word(i int) string {
	if i < 0 || i >= len(n.words) {
		return ""
	}
	return n.words[i]
}

func (n *notes) is(i int, list string) bool { return hasWord(list, n.word(i)) }

// readComment takes the total from a comment, but no size: it may be an old one.
func (n *notes) readComment(number int, text string) {
	n.inComment = true
	n.read(number, strings.TrimLeft(text, " #"))
	n.inComment = false
}

// read takes in a line that is no row.
func (n *notes) read(number int, text string) {
	if n.shown || !strings.ContainsAny(text[:min(len(text), longestNote)], "0123456789=") {
		return
	}
	n.words = splitWords(n.words[:0], text)
	if n.readStatus(number) {
		return
	}
	for i, word := range n.words {
		if word == "=" {
			n.readLegend(i)
		} else if count, ok := signed(word); ok {
			n.readSize(number, i, count)
			n.readMines(number, i, count)
		}
	}
}

func signed(word string) (int, bool) {
	digits, negative := strings.CutPrefix(word, "-")
	if digits == "" || !isDigit(rune(digits[0])) {
		return 0, false
	}
	n, ok := integer(digits)
	if negative {
		n = -n
	}
	return n, ok
}

func isNumber(word string) bool {
	_, ok := integer(word)
	return ok
}

// readLegend reads "x = mine" or "mine = x", at the sign at i.
func (n *notes) readLegend(i int) {
	for _, side := range [...]int{1, -1} {
		symbol, meaning := n.word(i-side), i+side
		if _, ok := symbolOf(symbol); !ok || len(n.legend) == mostNotes || side < 0 && isNumber(symbol) && n.is(meaning, "mines bombs flags") {
			continue
		}
		if n.is(meaning, "a an") && side > 0 {
			meaning++
		}
		for _, entry := range [...]struct{ words, ours string }{
			{"mine mines bomb bombs 雷", "*"}, {"flag flags flagged 旗", "F"}, {"safe", "."},
			{"covered hidden unknown unopened unrevealed closed", "#"}, {"zero", "0"},
		} {
			if n.is(meaning, entry.words) {
				n.legend = append(n.legend, legendEntry{symbol, entry.ours})
				return
			}
		}
	}
}

// meant returns our spelling of what the legend says of a symbol, or "".
func (n *notes) meant(symbol string) string {
	for _, entry := range n.legend {
		if entry.symbol == symbol {
			return entry.ours
		}
	}
	return ""
}

// readStart reports whether a line names the start, and keeps it if so.
func (n *notes) readStart(number int, text string) bool {
	cell, isStart := cutStart(text)
	if isStart && len(n.starts) < 2 {
		n.starts = append(n.starts, line{number: number, text: cell})
	}
	return isStart
}

// cutStart returns what follows the label of a start line.
func cutStart(text string) (cell string, ok bool) {
	if text = strings.TrimLeft(text, separators); text == "" || text[0]|0x20 != 's' {
		return "", false
	}
	label, cell, found := strings.Cut(text, ":")
	if !found || !strings.EqualFold(strings.TrimSpace(label)+":", startLabel) {
		return "", false
	}
	cell, _ = cutComment(cell)
	return strings.NewReplacer(";", ",", `"`, "").Replace(fault.Clip(strings.TrimRight(cell, " \t,;\""))), true
}
