package boardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Our own board files are taken as written: titles, then rows of * and . or of
// 1 and 0, with comments after a #. Nothing in them is inferred, unless a title
// or a comment could be a row.

// ownFile is a text that keeps to our format.
type ownFile struct {
	*grid
	notes notes
	aside []line // the titles and comments that look like cells
	prose []line // the other title, if any, that stands next to the rows
}

// parseTextBoard reads a layout that is written as a grid.
func (in input) parseTextBoard(text string) (Board, error) {
	own, isOwn := in.parseOwn(text)
	// Marks alone make no board, unless the empty fields around them are its safe cells.
	if !isOwn || own.count("*", "x", "X", "1") == own.Area() && strings.ContainsAny(own.lines[0].text, ",;\t") {
		return readText(in, text, readLayout)
	}
	doubted := own.isDoubted()
	if len(own.aside) > 0 || doubted {
		b, err := readText(in, text, readLayout)
		// The first column may be the labels of one row or two.
		labelled := b.Layout.Size == board.Size{Rows: own.Rows, Cols: own.Cols - 1} &&
			slices.ContainsFunc(own.aside, func(l line) bool { return len(rulerOf(l.text)) == b.Layout.Cols && !isLettered(l.text) })
		// What followed a # in every row may be more of its cells.
		wider := b.Layout.Rows == own.Rows && b.Layout.Cols > own.Cols &&
			slices.ContainsFunc(own.aside, func(l line) bool { return l.number == own.lines[0].number })
		switch {
		case err == nil && (b.Layout.Rows > own.Rows || wider || labelled):
			return b, nil
		case err != nil && doubted:
			return b, err
		}
	}
	return readLayout(own.grid, own.notes)
}

func (in input) parseOwn(text string) (f ownFile, isOwn bool) {
	f.grid = newGrid(in)
	f.asWritten = true
	ended, indent, said := false, 0, 0
	for number, rest := 1, text; rest != "" && said < mostProse/leastLine; number++ {
		var whole string
		if rest[0] == '\n' {
			rest, ended = rest[1:], f.Rows > 0
			continue
		}
		if whole, rest, _ = strings.Cut(rest, "\n"); isWholeComment(whole) {
			continue
		}
		said++
		row, comment := cutComment(whole)
		_, isStart := cutStart(row)
		switch {
		case isStart || strings.TrimFunc(row, isOwnSeparator) == "" && comment == "":
			ended = f.Rows > 0
		case strings.TrimFunc(row, isOwnSeparator) == "", f.Rows == 0 && isTitle(row):
		case ended || !f.addRow(line{number: number, text: row}, &indent):
			return f, false
		}
	}
	if f.Rows == 0 || said == mostProse/leastLine || !f.isOurs() {
		return f, false
	}
	f.readAside(text)
	return f, true
}

func isOwnSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '"' }

func isOwnCell(r rune) bool {
	return r == '.' || r == '*' || r == '0' || r == '1' || r == 'x' || r == 'X'
}

// isTitle reports whether under half of a line's symbols are cells, and no more
// than half of its fields in a spreadsheet.
func isTitle(text string) bool {
	balance := 0
	for _, r := range text {
		if isOwnCell(r) {
			balance++
		} else if !isOwnSeparator(r) {
			balance--
		}
	}
	if balance >= 0 {
		return false
	}
	balance = 0
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\t' }) {
		if field = strings.TrimFunc(field, isOwnSeparator); len(field) == 1 && isOwnCell(rune(field[0])) {
			balance++
		} else {
			balance--
		}
	}
	return balance <= 0
}

// addRow reports whether a line is a whole row, after indent empty columns.
func (f *ownFile) addRow(l line, indent *int) bool {
	commas := 0
	for at, r := range l.text {
		if r == ',' || r == ';' {
			commas++
		}
		if isOwnSeparator(r) {
			continue
		}
		if len(f.cells) == 0 {
			*indent = commas
		}
		first := len(f.cells) == f.Area()
		if !isOwnCell(r) || first && commas != *indent || !first && commas > 1 || f.put(l, l.text[at:at+1]) != nil {
			return false
		}
		commas = 0
	}
	return withDecimalPoints(l.text) == l.text && f.endRow(l) == nil
}

// readAside takes in the titles and comments.
func (f *ownFile) readAside(text string) {
	number, spent := 0, 0
	for whole := range strings.Lines(text) {
		if number++; whole == "\n" || spent > mostProse && !strings.Contains(whole, ":") {
			continue
		}
		whole = whole[:min(len(strings.TrimSuffix(whole, "\n")), longestLine)]
		row, comment := cutComment(whole)
		above := number < f.lines[0].number
		if f.notes.readStart(number, row) || comment == "" && !above || whole == "" {
			continue
		}
		spent += max(len(whole), leastLine)
		l := classify(line{number: number, text: unwrap(whole)})
		if l.kind >= ruleLine && (above || strings.Contains(l.text, "#")) && len(f.aside) < mostCellLines {
			f.aside = append(f.aside, l)
		}
		switch {
		case !above || trimSeparators(row) == "":
		case f.mayGiveSize(l) && len(f.notes.numbers) < mostNotes:
			f.notes.numbers = append(f.notes.numbers, l)
		default:
			if f.notes.read(number, row); number == f.lines[0].number-1 && l.kind == proseLine {
				f.prose = append(f.prose, l)
			}
		}
	}
}

// mayGiveSize reports whether a title is numbers, and neither a ruler nor as wide as a row.
func (f *ownFile) mayGiveSize(l line) bool {
	numbers := numbersOf(l)
	return (len(numbers) > 1 || len(numbers) == 1 && l.runes != f.Cols) && !isRuler(l.text)
}

// isDoubted reports whether some title or comment is likelier a faulty row.
func (f *ownFile) isDoubted() bool {
	rows := block{model: classify(f.lines[0]), even: true}
	for _, l := range f.lines {
		rows.symbols.add(l, 1)
	}
	titles := 0
	for _, l := range f.aside {
		if l.kind == cellLine && l.tag == "" && !l.isWordy() && !l.isDecoration() && len(numbersOf(l)) == 0 && !strings.Contains(l.text, "#") {
			titles += l.runes
		}
	}
	return titles > max(f.Area(), 8) || slices.ContainsFunc(f.aside, f.couldHold) ||
		f.Cols > sureRun && slices.ContainsFunc(f.prose, rows.holdsRow)
}

// couldHold reports whether a title, or a line with its comment, could be a row.
func (f *ownFile) couldHold(l line) bool {
	before, comment := cutComment(l.text)
	mines, digits := f.count("*", "x", "X", "1") > 0, f.count("0", "1") > 0
	shaped := l.runes == f.Cols && (l.fields == 1) == (classify(f.lines[0]).fields == 1)
	switch {
	case l.kind != cellLine || l.tag != "" || l.isWordy() || comment != "" && isRuler(comment[1:]):
		return false
	case comment == "": // the top of a solved board, above rows of ones and zeros
		isTitle := len(numbersOf(l)) == 1 || len(numbersOf(l)) == 2 || board.AllDigits(trimSeparators(l.text)) || strings.ContainsFunc(l.text, unicode.IsLower)
		return digits && (shaped || l.fields == f.Cols) && strings.ContainsAny(l.text, "12345678") && !isTitle
	case l.fields != 1 && l.fields != l.runes:
		return false
	case !mines: // they are more likely # than none at all
		return strings.Trim(l.text, "#.0"+separators) == "" && !l.isDecoration() && l.runes > 2 || shaped
	case trimSeparators(before) != "":
		return digits && strings.Count(comment, "#") > 1 && strings.Trim(comment, "#012345678"+separators) == ""
	}
	symbols := "#.*xX"
	if digits {
		symbols = "#012345678"
	}
	return shaped && !l.isDecoration() && strings.Trim(l.text, symbols+separators) == ""
}
