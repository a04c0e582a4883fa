package boardfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// numbersOf returns the numbers of a line like "6 8", "6x8" or "8 6 9".
func numbersOf(l line) (numbers []int) {
	const most = 3
	if l.tag != "" || l.runes > 4*most+2 || l.listed {
		return nil
	}
	text := trimSeparators(l.text)
	if text == "" || !isDigit(rune(text[0])) || !isDigit(rune(text[len(text)-1])) {
		return nil
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return isSeparator(r) || r == 'x' || r == 'X' || r == '×' || r == '/' && strings.Contains(text, "x")
	}) {
		n, ok := integer(field)
		if !ok || len(numbers) == most || len(field) > 2 && field[0] == '0' {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// colsFor returns the other side of a stated size that has these rows, or 0.
func (n *notes) colsFor(rows int) int {
	var sides []int
	for _, l := range n.numbers {
		sides = append(sides, numbersOf(l)...)
	}
	sizes := slices.Clip(n.sizes)
	if len(sides) >= 2 {
		sizes = append(sizes, statedSize{Size: board.Size{Rows: sides[0], Cols: sides[1]}})
	}
	for _, size := range sizes {
		if size.Rows == rows {
			return size.Cols
		} else if size.Cols == rows {
			return size.Rows
		}
	}
	return n.cols.n
}

func (s statedSize) fits(size board.Size) bool {
	return s.Size == size || !s.named && s.Rows == size.Cols && s.Cols == size.Rows
}

// heading is what the numbers above a grid give beside its size.
type heading struct {
	mines stated
	pair  []int // on a line of its own
	line  int   // of the pair
}

// checkSize refuses a grid that is not the size that its text says. A size among
// other words counts only if the grid looks like a piece of it: for a layout,
// its first rows.
func (g *grid) checkSize(n notes, anyPiece bool) (heading, error) {
	if n.rows.line > 0 || n.cols.line > 0 {
		size := statedSize{Size: g.Size, line: max(n.rows.line, n.cols.line), named: true}
		if n.rows.line > 0 {
			size.Rows = n.rows.n
		}
		if n.cols.line > 0 {
			size.Cols = n.cols.n
		}
		n.sizes = append(slices.Clip(n.sizes), size)
	}
	anyFits := slices.ContainsFunc(n.sizes, func(s statedSize) bool { return s.fits(g.Size) })
	for _, s := range n.sizes {
		long, short := max(s.Rows, s.Cols), min(s.Rows, s.Cols)
		cutShort := s.Cols == g.Cols && s.Rows > g.Rows || s.Rows == g.Cols && s.Cols > g.Rows
		piece := anyPiece && short >= min(g.Rows, g.Cols) && long >= max(g.Rows, g.Cols)
		if !s.fits(g.Size) && (!s.loose || !anyFits && long <= board.MaxSide && (cutShort || piece)) {
			return heading{}, g.wrongSize(s)
		}
	}
	return g.checkNumbers(n.numbers)
}

// checkNumbers finds the size among the numbers above a grid. A number alone is
// more often a puzzle's own, or a count of puzzles.
func (g *grid) checkNumbers(lines []line) (h heading, err error) {
	var all []stated
	for _, l := range lines {
		for _, n := range numbersOf(l) {
			all = append(all, stated{n, l.number})
		}
	}
	if len(all) == 0 {
		return h, nil
	}
	for i := range len(all) - 1 {
		size := statedSize{Size: board.Size{Rows: all[i].n, Cols: all[i+1].n}}
		if !size.fits(g.Size) || i > 0 && all[i-1].line == all[i].line || i+2 < len(all) && all[i].line != all[i+1].line && all[i+1].line == all[i+2].line {
			continue
		}
		switch rest := all[i+2:]; {
		case len(rest) == 1 || len(rest) == 3 && rest[0].line != rest[1].line:
			h.mines = rest[0]
		case len(rest) == 2 && rest[0].line == rest[1].line && rest[0].line != all[i+1].line && size.Size == g.Size:
			h.pair, h.line = []int{rest[0].n, rest[1].n}, rest[0].line
		case len(rest) > 0 && g.couldSpell(lines[len(lines)-1]):
			return h, g.shortFirstRow(lines[len(lines)-1])
		}
		return h, nil
	}
	last := lines[len(lines)-1]
	greatest := slices.MaxFunc(all, func(a, b stated) int { return a.n - b.n }).n
	isSizeLike := greatest > 1 && greatest <= board.MaxSide && (last.fields != 3 || last.runes != 3)
	switch side := all[0]; {
	case len(all) == 1 && side.n == g.Rows:
	case len(all) == 1 && side.n == g.Cols && side.n > g.Rows && side.n != g.count("*", "x", "X", "1"):
		return h, g.wrongSize(statedSize{Size: board.Size{Rows: side.n, Cols: side.n}, line: side.line})
	case len(all) == 2 && side.n == g.Rows && side.n == g.Cols && all[1].n == g.count("*", "x", "X", "1"):
		h.mines = all[1]
	case g.couldSpell(last) && (len(all) == 1 || !isSizeLike):
		return h, g.shortFirstRow(last)
	case len(all) > 1 && greatest <= board.MaxSide:
		return h, g.wrongSize(statedSize{Size: board.Size{Rows: side.n, Cols: all[1].n}, line: side.line})
	}
	return h, nil
}

// couldSpell reports whether a line of numbers could be a row that lost some cells.
func (g *grid) couldSpell(l line) bool {
	return !strings.ContainsFunc(l.text, func(r rune) bool {
		return isDigit(r) && g.count(string(r)) == 0 && (r == '9' || r == '0' || !g.hasNumbers(2))
	})
}

func (g *grid) shortFirstRow(l line) error {
	return g.in.bad(l.number, unevenRow(l.runes, g.Cols))
}

func (g *grid) wrongSize(s statedSize) error {
	return g.in.fault(fault.BadFile, s.line, i18n.M("the size here is %dx%d, but the grid is %dx%d; copy all of it again, or correct the size", s.Rows, s.Cols, g.Rows, g.Cols))
}

// readSize reads "6x8", "6 rows" or "rows: 6", at the count at i.
func (n *notes) readSize(number, i, count int) {
	if n.inComment || len(n.sizes) == mostNotes {
		return
	}
	if other, ok := integer(n.word(i + 2)); ok && n.is(i+1, "x × by *") && !n.is(i-1, "x ×") {
		n.sizes = append(n.sizes, statedSize{Size: board.Size{Rows: count, Cols: other}, line: number, loose: !n.isAllSizeWords()})
		return
	}
	name := i + 1
	if n.is(i-1, ": =") || n.is(0, "rows cols columns width height") {
		if name = i - 1; n.is(name, ": =") {
			name--
		}
	}
	isRows, isCols := n.is(name, "rows height 行"), n.is(name, "cols columns width 列")
	switch {
	case !isRows && !isCols || !n.isAllSizeWords():
	case isRows:
		n.rows = stated{count, number}
	default:
		n.cols = stated{count, number}
	}
}

// isAllSizeWords reports whether the line has no words but those of a size line.
func (n *notes) isAllSizeWords() bool {
	return !slices.ContainsFunc(n.words, func(word string) bool {
		r, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLetter(r) && !hasWord(sizeWords+" 行 列 个 雷", word)
	})
}

// isSizeNote reports whether a text is like "5x12, 4 mines", which starts as a row may.
func isSizeNote(text string) bool {
	n := notes{words: splitWords(nil, text)}
	return isNumber(n.word(0)) && n.is(1, "x ×") && isNumber(n.word(2)) && isNote(text) && n.isAllSizeWords()
}

// sizeWords are the words that a line about a board's size is made of.
const sizeWords = "size dimensions board grid field minefield x by with and rows row cols columns column width height mines mine bombs total level"
