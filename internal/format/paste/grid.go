package paste

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// grid is a rectangle of symbols whose meanings are not known yet.
type grid struct {
	board.Size
	cells     []uint8 // indexes of symbols
	symbols   []tally
	lines     []int // of each row
	labels    board.Labels
	liberties liberties

	framed       bool // a frame shows where the board ends
	bounded      bool // something shows where its blank cells end
	filledOut    bool // its lines are of one length, so they may show that too
	ragged       bool // it has blanks only where short rows were filled out
	emptyHeading bool // its first row may be the empty heading of a Markdown table
}

// row is the symbols of one line.
type row struct {
	line  int
	names []string
}

// newGrid checks that rows have one length.
func newGrid(rows []row) (*grid, *Refusal) {
	g := &grid{}
	lengths := map[int]int{}
	for _, r := range rows {
		g.lines = append(g.lines, r.line)
		lengths[len(r.names)]++
		if lengths[len(r.names)] > lengths[g.Cols] {
			g.Cols = len(r.names)
		}
	}
	g.Rows = len(rows)
	switch {
	case g.Area() == 0:
		return nil, noBoard()
	case g.Rows > board.MaxSide:
		return nil, tooManyRows(rows[board.MaxSide].line)
	case g.Cols > board.MaxSide:
		return nil, tooManyColumns(rows[0].line)
	}
	if i := slices.IndexFunc(rows, func(r row) bool { return len(r.names) != g.Cols }); i >= 0 {
		return nil, g.inRow(i+1, unevenRow(len(rows[i].names), g.Cols)).at(atShape)
	}
	g.cells = make([]uint8, 0, g.Area())
	for _, r := range rows {
		for _, name := range r.names {
			s := g.find(name)
			if s < 0 {
				s, g.symbols = len(g.symbols), append(g.symbols, tally{name: name})
			}
			if s == mostSymbols {
				return nil, refuse(r.line, i18n.M("%q is one symbol too many for a board; take out what is no row", fault.Clip(name)))
			}
			g.cells = append(g.cells, uint8(s))
			g.symbols[s].count++
		}
	}
	return g, nil
}

func unevenRow(cells, want int) i18n.Message {
	return i18n.M("this row has %v, not %d; make every row the same length", i18n.Count(cells, "%d cell", "%d cells"), want)
}

// find returns the index of a symbol, or -1.
func (g *grid) find(name string) int {
	return slices.IndexFunc(g.symbols, func(t tally) bool { return t.name == name })
}

func (g *grid) isBlank(s int) bool { return g.symbols[s].name == blank }

// count is the number of cells that are spelt so.
func (g *grid) count(names ...string) (n int) {
	for _, symbol := range g.symbols {
		if slices.Contains(names, symbol.name) {
			n += symbol.count
		}
	}
	return n
}

// commonestFirst lists the symbols that pass a test.
func (g *grid) commonestFirst(test func(s int) bool) (symbols []int) {
	for s := range g.symbols {
		if test(s) {
			symbols = append(symbols, s)
		}
	}
	slices.SortStableFunc(symbols, func(a, b int) int { return g.symbols[b].count - g.symbols[a].count })
	return symbols
}

// view gives each symbol its meaning in a key.
func (g *grid) view(key []board.Cell, total int, cut board.Sides) board.View {
	v := board.View{Spec: board.Spec{Size: g.Size, Mines: total}, Cells: make([]board.Cell, len(g.cells)), Cut: cut}
	for i, s := range g.cells {
		v.Cells[i] = key[s]
	}
	return v
}

// lie says how the cells of a symbol lie among the others.
type lie struct {
	spreads  bool // some cell has three neighbours like itself
	secluded bool // some cell touches no number
	borders  bool // they fill the first row, the last or both, and stand nowhere else
}

func (g *grid) lies(isNumber func(s int) bool) []lie {
	lies, numbers := make([]lie, len(g.symbols)), make([]bool, len(g.symbols))
	for s := range g.symbols {
		numbers[s] = isNumber(s)
		filled := 0
		for _, end := range [...][]uint8{g.cells[:g.Cols], g.cells[g.Area()-g.Cols:]} {
			if int(slices.Min(end)) == s && int(slices.Max(end)) == s {
				filled += g.Cols
			}
		}
		lies[s].borders = min(g.Rows, g.Cols) > 3 && filled == g.symbols[s].count
	}
	var buf [8]int
	for i, s := range g.cells {
		if numbers[s] || lies[s].spreads && lies[s].secluded {
			continue
		}
		alike, touches := 0, false
		for _, n := range g.Neighbours(i, &buf) {
			touches = touches || numbers[g.cells[n]]
			if g.cells[n] == s {
				alike++
			}
		}
		lies[s].spreads, lies[s].secluded = lies[s].spreads || alike >= 3, lies[s].secluded || !touches
	}
	return lies
}

// say names a symbol in a message.
func (g *grid) say(s int) i18n.Message {
	if g.isBlank(s) {
		return i18n.M("a blank")
	}
	return i18n.M("%q", g.symbols[s].name)
}

// inRow refuses the symbols of a row, which is named too if it shares its line.
func (g *grid) inRow(row int, problem i18n.Message) *Refusal {
	number := g.lines[row-1]
	if len(only(g.lines, func(other int) bool { return other == number })) > 1 {
		problem = i18n.M("row %d: %v", row, problem)
	}
	return refuse(number, problem).at(atSymbols)
}

// unclear refuses the likeliest slip among some symbols, which are the commonest first.
func (g *grid) unclear(among []int) *Refusal {
	s := among[len(among)-1]
	if i := g.find(blank); slices.Contains(among, i) && (s == i || g.symbols[s].count > 1) {
		at := g.Point(slices.Index(g.cells, uint8(i)))
		return g.inRow(at.Row, emptyCell(at.Col))
	}
	at := g.Point(slices.Index(g.cells, uint8(s)))
	return g.inRow(at.Row, i18n.M("%q in column %d does not go with the other cells; correct it, or spell each kind of cell one way", g.symbols[s].name, at.Col))
}
