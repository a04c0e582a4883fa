package boardfile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lineKind is what a line looks like by itself.
type lineKind uint8

const (
	blankLine   lineKind = iota // nothing but separators
	proseLine                   // words
	commentLine                 // words after a #
	ruleLine                    // part of a frame, unless its dashes are cells
	rulerLine                   // the numbers or letters of three columns or more
	cellLine                    // nothing but symbols
)

// line is a line without its wrapping, or a row of a list.
type line struct {
	kind     lineKind
	number   int // in the file, from 1
	text     string
	tag      string // the words that stood before its cells, such as "board ="
	hasLabel bool   // a colon marked its first field as one
	listed   bool   // a list's brackets made it a row

	fields, runes int // separators aside, and a word counting as one rune
}

func (l line) shapedLike(other line) bool {
	return l.runes == other.runes || l.fields == other.fields && l.fields > 1
}

// slots is the number of fields that a line's delimiters make, empty ones too.
func (l line) slots() int {
	return strings.Count(l.text, string(delimiterOf(l.text))) + strings.Count(l.text, ";") + 1
}

// classify sets the kind of a line, and strips its cells of the words at either
// end that are plainly no part of them.
func classify(l line) line {
	l.fields, l.runes = 0, 0
	word, lastHash := token{at: -1}, -1 // the first word of prose, and the last # before it
	for field := range fields(l.text) {
		if !spellsCells(field.text) || l.fields > 0 && startsRemark(field.text) || field.text == "=" {
			word = field
			break
		}
		if field.text == "#" {
			lastHash = field.at
		}
		l.fields++
		if _, isWord := cellWord(field.text); isWord {
			l.runes++
		} else {
			l.runes += utf8.RuneCountInString(field.text)
		}
	}
	switch {
	case word.at < 0 && l.fields == 0:
		l.kind = blankLine
	case isRule(l.text):
		l.kind = ruleLine
	case isRuler(l.text):
		l.kind = rulerLine
	case !l.listed && isSignature(l.text):
		l.kind = proseLine
	case word.at < 0:
		l.kind = cellLine
	case l.listed:
		l.kind = proseLine
	default:
		return withoutWords(l, word, lastHash)
	}
	return l
}

// isSignature reports whether a line is like "-- Bob", whose letters could all be cells.
func isSignature(text string) bool {
	dash, name, _ := strings.Cut(strings.TrimSpace(text), " ")
	return (dash == "--" || dash == "—" || dash == "–") && len(name) > 2 && name[0] >= 'A' && name[0] <= 'Z' &&
		!strings.ContainsFunc(name[1:], func(r rune) bool { return !unicode.IsLower(r) })
}

func startsRemark(field string) bool {
	return field == "<-" || field == "<--" || field == "←" || field == "//"
}

// withoutWords finds the cells, if any, in a line that has a word of prose.
func withoutWords(l line, word token, lastHash int) line {
	if isComment(l.text) {
		l.kind = commentLine
		return l
	}
	cells, after := l, l.text[word.end():]
	isRemark := startsRemark(word.text) || strings.HasPrefix(word.text, "//") || word.text[0] == '#' && !isSpreadsheetError(word.text[1:])
	switch colon := strings.LastIndexAny(l.text, ":="); {
	case l.fields > 0 && l.text[word.at-1] <= ' ' && isRemark:
		cells.text = l.text[:word.at]
	case lastHash > 0 && l.text[lastHash-1] <= ' ' && l.fields > 1 && trimSeparators(l.text[lastHash+1:word.at]) == "":
		cells.text = l.text[:lastHash]
	case l.fields == 0 && isRuler(after) && strings.ContainsAny(trimSeparators(after), separators): // a name in the corner
		cells.text = blankOut(l.text, word.end())
	case l.fields == 1 && strings.HasSuffix(word.text, ":"), l.fields == 0 && isLabelWithColon(word.text):
		cells.text, cells.hasLabel = strings.Replace(l.text, ":", " ", 1), l.fields == 0
		if l.fields == 1 {
			cells.text, cells.tag = after, l.text[:word.end()]
		}
	case colon >= word.at && endsTag(l.text, colon):
		cells.text, cells.tag = strings.TrimPrefix(l.text[colon+1:], " "), l.text[:colon+1]
	case l.fields == 0 && strings.EqualFold(word.text, "row"):
		cells.text, cells.tag = after, word.text
	}
	if cells.text != l.text && !l.listed {
		cells.listed = true // so that nothing more is cut
		if cells = classify(cells); cells.kind >= ruleLine {
			cells.listed = false
			return cells
		}
	}
	l.kind = proseLine
	return l
}

// endsTag tells the : or = after a name from one in a link or a time.
func endsTag(text string, at int) bool {
	return text[at] == '=' && !strings.Contains(text, "://") || strings.IndexAny(text[at+1:], separators) == 0
}

// isComment reports whether a line with words is a comment or a heading, and not
// a row that starts with a #.
func isComment(text string) bool {
	text = strings.TrimLeft(text, ` ",;`+"\t")
	rest := strings.TrimLeft(text, "#")
	if hashes := len(text) - len(rest); hashes == 0 || hashes > 3 || isSpreadsheetError(rest) {
		return false
	}
	balance := 0
	for field := range fields(rest) {
		if spellsCells(field.text) {
			balance += min(len(field.text), 2)
		} else {
			balance -= 2
		}
	}
	return balance <= 0 && (!strings.ContainsFunc(firstField(rest).text, unicode.IsPunct) || rest[0] == ' ')
}

// isLabelWithColon reports whether a field is a row's label with a colon, like "12:".
func isLabelWithColon(field string) bool {
	label, found := strings.CutSuffix(field, ":")
	_, isLabel := labelValue(label)
	return found && isLabel
}

// blankOut puts spaces for the symbols in the first length bytes of a line.
func blankOut(text string, length int) string {
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return r
		}
		return ' '
	}, text[:length]) + text[length:]
}

// isRule reports whether a line is drawn with the strokes of a frame alone.
func isRule(text string) bool {
	strokes := false
	for _, r := range text {
		switch {
		case r == '-' || r == '=' || r == '_' || r == '~' || r == '‾' || r == '—' || isBoxStroke(r):
			strokes = true
		case !isSeparator(r) && r != '+' && r != ':' && r != '/' && r != '\\':
			return false
		}
	}
	return strokes
}

func isBoxStroke(r rune) bool { return r >= '─' && r <= '╿' }

// isWordy reports whether most of a line's symbols are letters, and not all the same.
func (l line) isWordy() bool {
	letters, first, mixed := 0, rune(0), false
	for _, r := range l.text {
		if unicode.IsLetter(r) {
			if letters++; first == 0 {
				first = r
			}
			mixed = mixed || r != first
		}
	}
	return mixed && 2*letters > l.runes
}

func (l line) hasCellWord() bool {
	for field := range fields(l.text) {
		if _, isWord := cellWord(field.text); isWord {
			return true
		}
	}
	return false
}

// isDecoration reports whether a line repeats one symbol that is no digit.
func (l line) isDecoration() bool {
	text := trimSeparators(l.text)
	first, _ := utf8.DecodeRuneInString(text)
	return !isDigit(first) && !strings.ContainsFunc(text, func(r rune) bool { return r != first && !isSeparator(r) })
}

// isSpreadsheetError reports whether what follows a # is a failed formula. As a
// comment, it would silently take its row out of the board.
func isSpreadsheetError(text string) bool {
	for _, name := range [...]string{"N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"} {
		if strings.HasPrefix(text, name) {
			return true
		}
	}
	return false
}

func isWholeComment(text string) bool {
	return text[0] == '#' && (len(text) < len("#N/A") || text[1] == ' ' || !isSpreadsheetError(text[1:]))
}

// cutComment cuts at a # that starts the line or follows a space, for a file in
// which # is no cell.
func cutComment(text string) (before, comment string) {
	before, after, found := strings.Cut(text, "#")
	if found && !isSpreadsheetError(after) && (trimmedRight(before) != before || trimSeparators(before) == "") {
		return before, text[len(before):]
	}
	return text, ""
}
