package boardfile

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// blank is the symbol of a cell that is written as nothing.
const blank = ""

// symbol is a cell as it is spelt, as an index into a grid's symbols. The first
// nine are the numbers 0 to 8.
type symbol uint8

const firstOther symbol = 9

const mostSymbols = 20

// grid is a rectangle of symbols whose meanings are not known yet.
type grid struct {
	board.Size
	in     input
	cells  []symbol
	names  []string
	counts [mostSymbols]int
	lines  []line // of each row

	asWritten      bool // its rows came in one of our own formats
	underRuler     bool // the columns' labels said where each cell is
	ragged         bool // short rows were filled out with blanks, and no row had a gap
	unsureSize     bool // some blanks at the edges may be no cells
	doubtfulBlanks bool // they may be mere spacing, so only the rules can make them cells
}

func newGrid(in input) *grid {
	return &grid{in: in, names: []string{"0", "1", "2", "3", "4", "5", "6", "7", "8"}}
}

// cellsOf yields the cells that a row spells out.
func (t *table) cellsOf(l line) iter.Seq[token] { return tokens(l.text, t.words) }

// put adds a cell to the row that is being filled.
func (g *grid) put(l line, name string) error {
	if len(name) > 1 {
		if spelt, ok := symbolOf(name); ok {
			name = spelt
		}
	}
	var s int
	if len(name) == 1 && name[0] >= '0' && name[0] <= '8' {
		s = int(name[0] - '0')
	} else if s = slices.Index(g.names, name); s < 0 {
		if s = len(g.names); s == mostSymbols {
			return g.in.bad(l.number, i18n.M("%q is one symbol too many for a board; take out what is no row", fault.Clip(name)))
		}
		g.names = append(g.names, name)
	}
	if len(g.cells)-g.Area() == board.MaxSide {
		return g.in.tooManyColumns(l.number)
	}
	g.cells = append(g.cells, symbol(s))
	g.counts[s]++
	return nil
}

// endRow checks the length of the row that was filled.
func (g *grid) endRow(l line) error {
	cols := len(g.cells) - g.Area()
	g.lines = append(g.lines, l)
	if g.Rows > 0 && cols != g.Cols {
		return g.inRow(fault.BadFile, g.Rows+1, unevenRow(cols, g.Cols))
	}
	if g.Rows == board.MaxSide {
		return g.in.tooManyRows(l.number)
	}
	g.Size = board.Size{Rows: g.Rows + 1, Cols: cols}
	return nil
}

func unevenRow(cells, want int) i18n.Message {
	return i18n.M("this row has %v, not %d; make every row the same length", i18n.Count(cells, "%d cell", "%d cells"), want)
}

// inRow is a fault in a row, which is named too if it shares its line.
func (g *grid) inRow(code fault.Code, row int, problem i18n.Message) *fault.Error {
	number := g.lines[row-1].number
	if row > 1 && g.lines[row-2].number == number || row < len(g.lines) && g.lines[row].number == number {
		problem = i18n.M("row %d: %v", row, problem)
	}
	return g.in.fault(code, number, problem)
}

// others lists the symbols that are no number, the commonest first.
func (g *grid) others() []symbol {
	var all []symbol
	for s := firstOther; int(s) < len(g.names); s++ {
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b symbol) int { return g.counts[b] - g.counts[a] })
	return all
}

// hasNumbers reports whether any cell shows a number from lowest to 8.
func (g *grid) hasNumbers(lowest symbol) bool { return slices.Max(g.counts[lowest:firstOther]) > 0 }

// count is the number of cells that are spelt so.
func (g *grid) count(names ...string) (n int) {
	for s, name := range g.names {
		if slices.Contains(names, name) {
			n += g.counts[s]
		}
	}
	return n
}

// isOurs reports whether a grid keeps to the symbols of our own board files.
func (g *grid) isOurs() bool {
	return g.count("*", "x", "X", ".") == g.Area() || g.count("0", "1") == g.Area()
}

// onlyFillsEnds reports whether a symbol fills the first row, the last or both,
// and stands nowhere else, as a border would.
func (g *grid) onlyFillsEnds(s symbol) bool {
	filled := 0
	for _, row := range [...][]symbol{g.cells[:g.Cols], g.cells[g.Area()-g.Cols:]} {
		if slices.Min(row) == s && slices.Max(row) == s {
			filled += g.Cols
		}
	}
	return min(g.Rows, g.Cols) > sureRun && filled == g.counts[s]
}

// say names a symbol in a message.
func (g *grid) say(s symbol) i18n.Message {
	if g.names[s] == blank {
		return i18n.M("a blank")
	}
	return i18n.M("%q", g.names[s])
}

// first is the first cell with a symbol.
func (g *grid) first(s symbol) board.Point { return g.Point(slices.Index(g.cells, s)) }

// unclear is the fault for a symbol that no reading has a use for.
func (g *grid) unclear(s symbol) *fault.Error {
	at := g.first(s)
	if g.names[s] == blank {
		return g.inRow(fault.BadFile, at.Row, i18n.M("a cell near column %d is empty; fill in every cell, the safe ones too", at.Col))
	}
	return g.inRow(fault.BadFile, at.Row, i18n.M("%q in column %d does not go with the other cells; correct it, or spell each kind of cell one way", g.names[s], at.Col))
}

// reading words what was inferred, from each symbol's meaning.
func (g *grid) reading(mines int, meanings []i18n.Message) i18n.Message {
	total := i18n.Count(mines, "%d mine", "%d mines")
	if mines == board.UnknownTotal {
		total = i18n.M("no total of mines")
	}
	if len(meanings) == 0 {
		return i18n.M("Read as %dx%d with %v.", g.Rows, g.Cols, total)
	}
	list := meanings[0]
	for _, meaning := range meanings[1:] {
		list = i18n.M("%v, %v", list, meaning)
	}
	return i18n.M("Read as %dx%d with %v: %v.", g.Rows, g.Cols, total, list)
}
