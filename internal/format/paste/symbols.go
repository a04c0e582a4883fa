package paste

import (
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// blank is the symbol of a cell that is written as nothing.
const blank = ""

// plainFlags are the symbols that stand for nothing but a flag.
const plainFlags = "f ⚑ 🚩"

// meanings is a set of things that a symbol may stand for in a position.
type meanings uint8

const (
	zero        meanings = 1 << iota
	covered              // the one symbol for covered cells
	alsoCovered          // whatever else is covered, as a shown mine is
	mark                 // a player's question mark
	flag                 // if its cells can all be mines
	wrongFlag            // a flag even if they cannot
)

// spelling is what some symbols, in lower case, usually mean, and rarely.
type spelling struct {
	symbols     string
	usual, rare meanings
}

// The table only narrows the readings; the rules choose among those that are left.
func spellingOf(symbol string) spelling {
	for _, row := range [...]spelling{
		{"⋅", zero, 0},
		{"f p ! m ⚑ ⚐ ✗ 🚩 🏁 ⛳ 旗 雷 flag flagged mine bomb", flag | wrongFlag, 0},
		{"✱ ✹ 💣 💥 🧨", alsoCovered, 0},
		{"?", covered | mark, 0},
		{"h u ▪ ❓ ❔ hidden covered unknown", covered, 0},
		{"# █ ▓ ▒ ■ ◼", covered, zero | flag | wrongFlag},
		{"* x × @ + ❌ 9 10 11 99 -1 -2 -3", covered | flag, zero | wrongFlag},
		{"b", zero | flag, covered},
		{". / · ∙ - – — _ ~ = e o □ ▫ ◻ ☐ ░ ⬜ 空 口 empty blank clear safe none null nil nan", zero | covered, 0},
	} {
		if hasWord(row.symbols, symbol) {
			return row
		}
	}
	switch {
	case symbol == blank:
		return spelling{usual: zero | covered}
	case board.AllDigits(symbol):
		return spelling{}
	default:
		return spelling{usual: zero | covered | flag}
	}
}

// lean is how surely a symbol is the mine of a layout.
type lean uint8

const (
	leansSafe lean = iota
	leansNowhere
	leansMine
	oneOfTheMines // beside other symbols for a mine, too
	surelyMine
)

func leanOf(symbol string) lean {
	for i, symbols := range [...]string{
		leansSafe:     "0 . · ⋅ ∙ - – — _ ~ = ? e h s n □ ▫ ◻ ☐ ○ ◯ ░ ⬜ ⚪ 🟩 🟦 ✅ 空 口 false no safe empty blank clear hidden covered unknown none null nil nan",
		leansMine:     "1 9 b # @ t y ! 🟥 🔴 -1 10 99",
		oneOfTheMines: "x × ❌",
		surelyMine:    "* m ✱ ✹ ✳ ✶ ✸ ☼ ¤ 💣 💥 🧨 💀 ☠ 雷 true yes mine bomb",
	} {
		if hasWord(symbols, symbol) {
			return lean(i)
		}
	}
	if symbol == blank {
		return leansSafe
	}
	return leansNowhere
}

// cellWords are the words that spell one cell.
const cellWords = "true false yes no mine bomb safe empty blank clear flag flagged hidden covered unknown none null nil nan"

// symbolOf returns the one cell that a field spells, if it spells just one: a
// rune, a word, or a small whole number as programs print it.
func symbolOf(field string) (symbol string, ok bool) {
	if _, size := utf8.DecodeRuneInString(field); size == len(field) {
		return field, true
	}
	if field[0] >= 'A' {
		return strings.ToLower(field), len(field) <= len("flagged") && hasWord(cellWords, field)
	}
	whole, fraction, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(field, "e+00"), "E+00"), ".")
	digits := strings.TrimPrefix(whole, "-")
	small := board.AllDigits(digits) && (len(digits) == 1 || len(digits) == 2 && digits[0] != '0')
	if digits == "0" {
		whole = digits
	}
	return whole, small && strings.Trim(fraction, "0") == ""
}

// numberOf reads the symbol of an open cell.
func numberOf(symbol string) (board.Cell, bool) {
	if len(symbol) != 1 || symbol[0] < '0' || symbol[0] > '8' {
		return 0, false
	}
	return board.Cell(symbol[0] - '0'), true
}

// hasWord reports whether a list of words holds this one, in any letter case.
func hasWord(list, word string) bool {
	for each := range strings.FieldsSeq(list) {
		if strings.EqualFold(each, word) {
			return true
		}
	}
	return false
}
