package paste

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// heading is what the lines of bare numbers above a grid give beside its size.
type heading struct {
	total  stated
	startX stated // a column, counted from the left
	startY stated // a row, counted from the bottom
}

// headings are the ways to read those lines. A letter is a number and a slash a
// line end: r and c are the sides in either order, h the rows alone, s the side of
// a square, m the mines, x and y the start, and n the number of a puzzle or of puzzles.
const headings = "rc rcm r/c r/c/m rc/m n/rc n/rcm n/r/c rc/xy rc/m/xy sm s/m h n/h n"

const (
	bareNumber  = `(0|[1-9]\d{0,6})`
	bareBetween = `(?:[ ,;\t]+|[ ,;\t]*[xX×] *)`
)

var bareNumbers = pattern(`^` + bareNumber + `(?:` + bareBetween + bareNumber + `(?:(?:` + bareBetween + `|/)` + bareNumber + `)?)?$`)

// numbersOf returns the numbers of a line like "6 8", "6x8" or "8 6 9".
func numbersOf(l line) (numbers []int) {
	match := bareNumbers().FindStringSubmatch(strings.Trim(l.text, separators))
	for i := 1; i < len(match) && match[i] != ""; i++ {
		n, _ := strconv.Atoi(match[i])
		numbers = append(numbers, n)
	}
	return numbers
}

func (t *table) headingNumbers() (numbers []stated) {
	for _, l := range t.heading {
		for _, n := range l.numbers {
			numbers = append(numbers, stated{n, l.number})
		}
	}
	return numbers
}

// readHeading reads a table's lines of numbers in the first way that fits a grid.
func (t *table) readHeading(g *grid) (heading, *Refusal) {
	numbers := t.headingNumbers()
	for way := range strings.FieldsSeq(headings) {
		if !slices.EqualFunc(strings.Split(way, "/"), t.heading, func(letters string, l line) bool { return len(letters) == len(l.numbers) }) {
			continue
		}
		named := map[rune]stated{}
		for i, letter := range strings.ReplaceAll(way, "/", "") {
			named[letter] = numbers[i]
		}
		size := statedSize{Size: board.Size{Rows: cmp.Or(named['r'].n, named['s'].n), Cols: cmp.Or(named['c'].n, named['s'].n)}}
		isPuzzleNumber := way == "n" && named['n'].n != g.Cols && !t.headingMayBeRow // and no side of a square, or short row
		if size.fits(g.Size) || named['h'].n == g.Rows || isPuzzleNumber {
			return heading{total: named['m'], startX: named['x'], startY: named['y']}, nil
		}
	}
	if numbers == nil {
		return heading{}, nil
	}
	highest := slices.MaxFunc(numbers, func(a, b stated) int { return a.n - b.n }).n
	refusal := g.wrongSize(statedSize{Size: board.Size{Rows: numbers[0].n, Cols: numbers[min(1, len(numbers)-1)].n}, line: numbers[0].line})
	switch {
	case !t.headingMayBeRow && len(numbers) > 1 && highest > board.MaxSide: // a date, or the like
		return heading{}, nil
	case t.headingMayBeRow && (len(numbers) == 1 || highest < 2 || t.heading[len(t.heading)-1].cells == g.Cols):
		refusal.stage = beforeShape
	}
	return heading{}, refusal
}

// checkSize compares a grid with the sides that the notes name, and with some of their sizes.
func (n *notes) checkSize(g *grid, sizes []statedSize) *Refusal {
	named := statedSize{Size: board.Size{Rows: cmp.Or(n.rows.n, g.Rows), Cols: cmp.Or(n.cols.n, g.Cols)}, line: max(n.rows.line, n.cols.line)}
	switch {
	case named.Size != g.Size:
		return g.wrongSize(named)
	case len(sizes) > 0 && !slices.ContainsFunc(sizes, func(s statedSize) bool { return s.fits(g.Size) }):
		return g.wrongSize(sizes[0])
	default:
		return nil
	}
}

// statedCols returns the other side of a stated size that has these rows, or 0.
func (t *table) statedCols(n *notes, rows int) int {
	sizes := slices.Clip(n.sizes)
	if sides := t.headingNumbers(); len(sides) >= 2 {
		sizes = append(sizes, statedSize{Size: board.Size{Rows: sides[0].n, Cols: sides[1].n}})
	}
	for _, size := range sizes {
		if size.Rows == rows || size.Cols == rows {
			return size.Rows + size.Cols - rows
		}
	}
	return n.cols.n
}

func (g *grid) wrongSize(s statedSize) *Refusal {
	return refuse(s.line, i18n.M("the size here is %dx%d, but the grid is %dx%d; copy all of it again, or correct the size", s.Rows, s.Cols, g.Rows, g.Cols)).at(atSize)
}
