package boardfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// table is one choice of the lines that are rows, with the blank ones around
// and between them.
type table struct {
	in         input
	lines      []line
	notes      notes
	ruler      []token
	labelled   bool
	titleSlots int  // of the prose above the lines, if any
	margin     int  // the first place at which a cell can stand
	words      bool // a cell is a field, and not a rune
}

// meaning works out what the symbols of a grid stand for.
type meaning[T any] func(*grid, notes) (T, error)

// readText finds the one grid in a text, and has its symbols interpreted.
func readText[T any](in input, text string, interpret meaning[T]) (result T, err error) {
	s := &sheet{in: in}
	if err := s.scan(text); err != nil {
		return result, err
	}
	return readSheet(s, interpret)
}

// readSheet finds the grid of a sheet and has it interpreted. Lines at its ends
// that could be rows are tried as rows first.
func readSheet[T any](s *sheet, interpret meaning[T]) (result T, err error) {
	b, err := s.findBlock()
	if b == nil {
		err = s.in.bad(0, i18n.M("no board was found; write a row a line, with one symbol for each cell"))
	}
	if err != nil {
		return result, err
	}
	if result, err = readBlock(b, interpret); err != nil && b.dropBorders() {
		if inner, innerErr := readBlock(b, interpret); innerErr == nil {
			return inner, nil
		}
	}
	return result, err
}

// readBlock returns the first choice of rows that has a reading.
func readBlock[T any](b *block, interpret meaning[T]) (result T, err error) {
	var worst error
	for _, choice := range b.choices() {
		if result, err = readTable(choice.table, interpret); err == nil {
			return result, nil
		}
		if worst == nil || choice.likely {
			worst = err
		}
	}
	return result, worst
}

// readTable cuts the rows into cells and has them interpreted: first with gaps
// as cells, if there are any, then with gaps as mere spacing.
func readTable[T any](t table, interpret meaning[T]) (result T, err error) {
	t.lines = withoutRules(t.lines)
	t.cutLabels()
	t.cutHintLetters()
	if err := t.check(); err != nil {
		return result, err
	}
	t.words = t.cellsAreFields()
	even, evenErr := t.splitEvenly()
	gapped, gapErr := t.splitWithGaps()
	if gapped != nil {
		gapped.doubtfulBlanks = gapped.doubtfulBlanks || evenErr == nil && !gapped.underRuler
		if result, gapErr = interpret(gapped, t.notes); gapErr == nil && gapped.unsureSize {
			var none T
			return none, t.in.bad(gapped.lines[0].number, i18n.M("the blanks leave it open how large this board is; give its size on a line above it, or write a symbol in every cell"))
		} else if gapErr == nil {
			return result, nil
		}
	}
	switch {
	case evenErr == nil && (gapped == nil || !gapped.underRuler):
		return interpret(even, t.notes)
	case gapErr != nil && (gapped == nil || !gapped.ragged):
		return result, gapErr
	}
	return result, evenErr
}

// withoutRules drops the rules, and the empty heading that Markdown's tables need.
func withoutRules(lines []line) (rest []line) {
	rules := 0
	for _, l := range lines {
		if l.kind == ruleLine {
			rules++
		}
	}
	for i, l := range lines {
		isHeading := l.kind == blankLine && rules == 1 && i+1 < len(lines) && lines[i+1].kind == ruleLine && strings.Count(lines[i+1].text, "|") > 2
		if l.kind != ruleLine && !isHeading {
			rest = append(rest, l)
		}
	}
	return rest
}

// check refuses rows that are too many, or that cannot be one whole grid.
func (t *table) check() error {
	rows, previous := 0, line{}
	for _, l := range t.lines {
		if l.kind == blankLine {
			continue
		}
		switch rows++; {
		case rows > board.MaxSide:
			return t.in.tooManyRows(l.number)
		case isNextSize(previous, l):
			return t.in.secondBoard(l.number)
		case isAbridged(l):
			return t.in.bad(l.number, i18n.M("\"...\" stands for cells that were left out; print the whole grid"))
		}
		previous = l
	}
	return nil
}

// isNextSize reports whether a line is a size line under the last row of a layout.
func isNextSize(row, l line) bool {
	numbers := numbersOf(l)
	isLayout := strings.Trim(row.text, ".*0"+separators) == "" && strings.ContainsAny(row.text, ".0")
	return len(numbers) == 2 && slices.Min(numbers) > 1 && isLayout && !l.shapedLike(row)
}

// isAbridged reports whether a row of single cells has "..." in its middle, as
// programs print a wide one.
func isAbridged(l line) bool {
	if l.fields < 5 || !strings.Contains(l.text, " ...") {
		return false
	}
	others := 0
	for field := range fields(l.text) {
		if _, ok := symbolOf(field.text); ok && field.text != "." {
			others++
		}
	}
	return others == l.fields-1
}

// cellsAreFields tells rows like "-1 0 2" from rows like "-102".
func (t *table) cellsAreFields() bool {
	spaced, spelt, even, binary := false, false, true, true
	var first line
	for _, l := range t.lines {
		if l.kind == blankLine {
			continue
		}
		if first.fields == 0 {
			first = l
		}
		for field := range fields(l.text) {
			if _, ok := symbolOf(field.text); !ok {
				return false
			}
			spelt = spelt || len(field.text) > 1 && field.text[0] < utf8.RuneSelf && !board.AllDigits(field.text)
		}
		spaced, even = spaced || l.fields > 1, even && l.fields == first.fields
		binary = binary && strings.Trim(l.text, "01"+separators) == ""
	}
	// 10 and 11 are two cells each in a grid of nothing but ones and zeros.
	twoDigits := !binary && (even || delimiterOf(first.text) == ',')
	return spaced && (spelt || twoDigits) || first.hasCellWord()
}
