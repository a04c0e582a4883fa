package boardfile

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// spacing is what may stand between cells and means nothing.
const spacing = " \t\"'`(){}[]"

// separators are the spacing, and the delimiters.
const separators = spacing + ",;|"

func isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', '"', '\'', '`', '(', ')', '{', '}', '[', ']', ',', ';', '|':
		return true
	}
	return false
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func trimSeparators(text string) string { return strings.TrimFunc(text, isSeparator) }

// token is a piece of a line between separators, or one rune of such a piece.
type token struct {
	text string
	at   int // its offset in the line
	x    int // the runes before it
	slot int // the delimiters before it
}

func (t token) end() int { return t.at + len(t.text) }

// lastX is the place of its last rune, by which numbers are lined up.
func (t token) lastX() int { return t.x + utf8.RuneCountInString(t.text) - 1 }

// delimiterOf picks the delimiter of a line: two of it in a row have an empty
// cell between them. It is 0 if there is none, and ',' stands for ';' too.
func delimiterOf(text string) rune {
	switch {
	case strings.ContainsAny(text, ",;"):
		return ','
	case strings.Contains(text, "\t"):
		return '\t'
	case strings.Contains(text, "|"):
		return '|'
	}
	return 0
}

// tokens yields the fields of a line if whole is set, and else their runes.
func tokens(text string, whole bool) iter.Seq[token] {
	return func(yield func(token) bool) {
		delimiter := delimiterOf(text)
		open := token{at: -1}
		x, slot := 0, 0
		for at, r := range text {
			separates := isSeparator(r)
			if open.at >= 0 && (separates || !whole) {
				if open.text = text[open.at:at]; !yield(open) {
					return
				}
				open.at = -1
			}
			if r == delimiter || r == ';' {
				slot++
			} else if !separates && open.at < 0 {
				open = token{at: at, x: x, slot: slot}
			}
			x++
		}
		if open.at >= 0 {
			open.text = text[open.at:]
			yield(open)
		}
	}
}

func fields(text string) iter.Seq[token] { return tokens(text, true) }

func firstField(text string) token {
	for field := range fields(text) {
		return field
	}
	return token{}
}

func lastField(text string) (last token) {
	for field := range fields(text) {
		last = field
	}
	return last
}

// integer reads a count: digits alone, and few enough.
func integer(text string) (int, bool) {
	if len(text) > 9 || !board.AllDigits(text) {
		return 0, false
	}
	n, _ := strconv.Atoi(text)
	return n, true
}

// symbolOf returns the one cell that a field spells, if it spells just one: a
// rune, a word, or a small whole number as programs print it.
func symbolOf(field string) (symbol string, ok bool) {
	if _, size := utf8.DecodeRuneInString(field); size == len(field) {
		return field, true
	}
	if word, ok := cellWord(field); ok {
		return word, true
	}
	whole, fraction, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(field, "e+00"), "E+00"), ".")
	digits := strings.TrimPrefix(whole, "-")
	if len(digits) > 2 || !board.AllDigits(digits) || len(digits) == 2 && digits[0] == '0' {
		return "", false
	}
	if strings.Trim(fraction, "0") != "" {
		return "", false
	}
	if digits == "0" {
		return digits, true
	}
	return whole, true
}

// spellsCells tells a field of cells, one or many, from a word of prose.
func spellsCells(field string) bool {
	if _, ok := symbolOf(field); ok && field != ":" {
		return true
	}
	const mostLetters = 3 // for covered cells, flags and zeros
	var letters [mostLetters]rune
	distinct, unusual := 0, false
	for _, r := range field {
		switch {
		case r == ':' || r == utf8.RuneError:
			return false
		case !unicode.IsLetter(r) || r == letters[0] || r == letters[1] || r == letters[2]:
		case distinct == mostLetters:
			return false
		default:
			letters[distinct] = r
			distinct++
			unusual = unusual || !unicode.IsUpper(r) && !strings.ContainsRune("xomebfhucs雷空旗口", r)
		}
	}
	isWord := distinct > 1 && unusual && (letters[0] >= utf8.RuneSelf || !strings.ContainsFunc(field, isDigit))
	return !isWord && !isDate(field) && !isFraction(field) && (field[0] != '#' || !isSpreadsheetError(field[1:]))
}

// isFraction reports whether a field is like 50/50 or 31/12/2001.
func isFraction(field string) bool {
	parts := strings.Count(field, "/") + 1
	return parts > 1 && parts <= 3 && len(field) >= 3*parts-1 && len(field) <= len("31/12/2001") &&
		!strings.Contains("/"+field+"/", "//") && strings.Trim(field, "/0123456789") == ""
}

func isDate(field string) bool {
	return len(field) == len("2001-01-01") && strings.HasPrefix(field, "20") && field[4] == '-' && field[7] == '-' &&
		board.AllDigits(field[:4]+field[5:7]+field[8:])
}

// hasWord reports whether a list of words holds this one, in any letter case.
func hasWord(list, word string) bool {
	if word == "" {
		return false
	}
	for each := range strings.SplitSeq(list, " ") {
		if len(each) == len(word) && strings.EqualFold(each, word) {
			return true
		}
	}
	return false
}
