package paste

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// pattern compiles a regular expression when it is first used, so that a move never pays for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Spacing may stand between cells, and means nothing. Two delimiters in a row have
// an empty cell between them. Strokes draw a frame.
const (
	spacing    = " \t\"'`(){}[]"
	separators = spacing + ",;|"
	strokes    = "-=_~‾—"
	digits     = "0123456789"
)

func isSeparator(r rune) bool {
	switch r {
	case ' ', '\t', '"', '\'', '`', '(', ')', '{', '}', '[', ']', ',', ';', '|':
		return true
	}
	return false
}

// token is a piece of a line between separators, or one rune of such a piece.
type token struct {
	text string
	at   int // its offset in the line
	x    int // the runes before it
}

func (t token) end() int { return t.at + len(t.text) }

// lastX is the place of its last rune, by which numbers are lined up.
func (t token) lastX() int { return t.x + utf8.RuneCountInString(t.text) - 1 }

// tokens yields the fields of a text if whole is set, and else their runes.
func tokens(text string, whole bool) iter.Seq[token] {
	return func(yield func(token) bool) {
		open, x := token{at: -1}, 0
		for at, r := range text {
			separates := isSeparator(r)
			if open.at >= 0 && (separates || !whole) {
				if !yield(token{text[open.at:at], open.at, open.x}) {
					return
				}
				open.at = -1
			}
			if !separates && open.at < 0 {
				open = token{at: at, x: x}
			}
			x++
		}
		if open.at >= 0 {
			yield(token{text[open.at:], open.at, open.x})
		}
	}
}

func fields(text string) iter.Seq[token] { return tokens(text, true) }

// lineKind is what a line looks like by itself.
type lineKind uint8

const (
	blankLine lineKind = iota
	emptyLine          // only delimiters or a frame: a row of blanks, or padding
	proseLine          // words
	ruleLine           // part of a frame, unless its dashes are cells
	rulerLine          // the labels of too many columns to be cells
	cellLine           // nothing but symbols
)

// line is a line without its wrapping, or a row of a list.
type line struct {
	kind   lineKind
	number int // in the text, from 1
	text   string

	hasLead  bool  // words like "board =" stood before it
	listed   bool  // a list's brackets made it a row
	isNote   bool  // it states a size, a total, a legend or the start
	labelEnd int   // the place at which a label that was taken off it ended
	numbers  []int // of a line like "6 8", which may give the size

	first, last   token // fields
	fields, cells int   // a word or a signed number is one cell, and any other rune another
	packed        bool  // some field is several cells
	hasProse      bool  // some field is no cells at all
	symbols       []tally
}

// tally is a symbol, and how often it stands in a line or a grid.
type tally struct {
	name  string
	count int
}

// mostSymbols is more than any board has.
const mostSymbols = 24

// measure counts the fields and symbols of a text.
func measure(text string) line {
	l, bare := line{text: text}, strings.Trim(text, separators)
	for field := range fields(text) {
		if l.fields == 0 {
			l.first = field
		}
		l.last, l.fields = field, l.fields+1
		switch symbol, isOne := symbolOf(field.text); {
		case !isOne:
			l.packed, l.hasProse = true, l.hasProse || !spellsCells(field.text)
		case len(field.text) > 1 && board.AllDigits(field.text): // as in "11  12"
		case len(field.text) > 1 && field.text[0] < 'A' && field.text == bare: // as in "-1" or "11.", alone
		default:
			l.hasProse = l.hasProse || symbol == ":" || symbol == "=" || symbol == "←"
			l.tally(symbol)
			continue
		}
		for cell := range tokens(field.text, false) {
			l.tally(cell.text)
		}
	}
	return l
}

func (l *line) tally(symbol string) {
	l.cells++
	if i := slices.IndexFunc(l.symbols, func(t tally) bool { return t.name == symbol }); i >= 0 {
		l.symbols[i].count++
	} else if len(l.symbols) < mostSymbols {
		l.symbols = append(l.symbols, tally{symbol, 1})
	}
}

// respelt is a row with another text.
func (l line) respelt(text string) line {
	row := measure(text)
	row.number, row.kind, row.listed, row.labelEnd = l.number, l.kind, l.listed, l.labelEnd
	return row
}

func (l line) shapedLike(other line) bool {
	return l.cells == other.cells || l.fields == other.fields && !l.packed && l.fields > 1
}

// delimitedLike reports whether two lines have as many of one delimiter.
func (l line) delimitedLike(other line) bool {
	delimiter := delimiterOf(l.text)
	return delimiter != "" && len(slots(l.text, delimiter)) == len(slots(other.text, delimiter))
}

func (l line) bars() int { return strings.Count(l.text, "|") }

// ofKind makes a test of a line's kind.
func ofKind(kinds ...lineKind) func(line) bool {
	return func(l line) bool { return slices.Contains(kinds, l.kind) }
}

// only returns those of some items that pass a test.
func only[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// every reports whether all of some items pass a test.
func every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// Some fields and lines have few letters or none, and are no cells all the same.
var (
	failedFormula = pattern(`^#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!)`)
	date          = pattern(`^(?:20\d\d-\d\d-\d\d|\d\d?/\d\d?/\d\d\d\d|\d\d/\d\d|v\d+(?:\.\d+)+)$`) // or 50/50, or v1.2
	shortWord     = pattern(`^(?:[A-EG-Z][a-z]+[.!]?|<--?)$`)
	signature     = pattern(`^\s*(?:--|—|–) [A-Z][a-z]+\s*$`)
	namedField    = pattern(`^\W{0,4}(?i:flags|level|difficulty|rating|stars|seed|id|date|time|score|turn|moves?|legend|sep|https?)\b[^:=]*[:=]`)

	rule = pattern(`^[\s|"'()\[\]{},;+:/\\]*[` + strokes + `─-╿][` + strokes + `─-╿\s|"'()\[\]{},;+:/\\]*$`)
)

// spellsCells tells a field of several cells from a word of prose. Cells have at
// most three letters, for covered cells, flags and zeros, and usually certain ones.
func spellsCells(field string) bool {
	const mostLetters, usualLetters = 3, "xomebfhucs雷空旗口"
	letters := make([]rune, 0, mostLetters+1)
	for _, r := range field {
		if unicode.IsLetter(r) && !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
		if r == ':' || r == utf8.RuneError || len(letters) > mostLetters {
			return false
		}
	}
	usual := every(letters, func(r rune) bool { return unicode.IsUpper(r) || strings.ContainsRune(usualLetters, r) })
	switch {
	case len(letters) > 1 && !usual:
		return letters[0] < utf8.RuneSelf && strings.ContainsAny(field, digits)
	case len(letters) == mostLetters || field[0] == '<':
		return !shortWord().MatchString(field) && !failedFormula().MatchString(field)
	case strings.ContainsAny(field, "/-v"):
		return !date().MatchString(field) && !failedFormula().MatchString(field)
	default:
		return true
	}
}

var emptyStrings = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(`""`, "", `" "`, "", "''", "", "' '", "") })

// classify says what a line looks like, once any words beside its cells are taken off.
func classify(number int, text string) line {
	l := measure(text)
	l.number = number
	if l.fields == 0 {
		if delimiterOf(text) != "" && strings.Trim(emptyStrings().Replace(text), " ,;|\t") == "" {
			l.kind = emptyLine
		}
		return l
	}
	switch ruler := rulerOf(text); {
	case rule().MatchString(text):
		l.kind = ruleLine
	case ruler.isSure(), ruler.isLikely() && l.hasProse: // that is a name in the corner
		l.kind = rulerLine
	case signature().MatchString(text), namedField().MatchString(text):
		l.kind = proseLine
	case !l.hasProse:
		l.kind, l.numbers = cellLine, numbersOf(l)
	default:
		l.kind = proseLine
		return l.withoutWords()
	}
	return l
}

// withoutWords finds the cells, if any, in a line of prose.
func (l line) withoutWords() line {
	for _, w := range wordWrappings() {
		text := w.strip(l.text)
		if text == l.text {
			continue
		}
		if rest := measure(text); rest.fields > 0 && !rest.hasProse {
			cells := classify(l.number, text)
			if w.isLead {
				cells.hasLead, cells.numbers = true, nil
			}
			return cells
		}
	}
	return l
}

// delimiterOf picks the delimiter of a line: any of the bytes that it returns.
func delimiterOf(text string) string {
	for _, delimiter := range [...]string{",;", "\t", "|"} {
		if strings.ContainsAny(text, delimiter) {
			return delimiter
		}
	}
	return ""
}

// slots cuts a text at a delimiter.
func slots(text, delimiter string) []string {
	if delimiter == ",;" {
		return strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	}
	return strings.Split(text, delimiter)
}
