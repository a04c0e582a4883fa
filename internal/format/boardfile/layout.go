package boardfile

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// readLayout works out which symbols of a grid are mines.
func readLayout(g *grid, n notes) (Board, error) {
	g = g.withoutWall()
	heading, err := g.checkSize(n, false)
	if err != nil {
		return Board{}, err
	}
	total := heading.mines
	if total.line == 0 && len(n.totals) == 1 {
		total = n.totals[0]
	}
	mines, err := g.findMines(n, total)
	if err != nil {
		return Board{}, err
	}
	b := Board{Layout: board.NewLayout(g.Size)}
	for i, s := range g.cells {
		if slices.Contains(mines, s) {
			b.Layout.Mines.Set(i)
		}
	}

	// A title's count may be wrong, and only our own spelling needs no witness.
	count := b.Layout.Mines.Count()
	plain := g.isOurs() && g.asWritten && count == g.count("*", "x", "X", "1")
	if total.line > 0 && total.n != count {
		if !plain || heading.mines.line > 0 || total.n == g.counts[0] && g.counts[0] > 0 {
			return Board{}, g.in.bad(total.line, i18n.M("this gives %v, but the grid has %d; correct one of them", i18n.Count(total.n, "%d mine", "%d mines"), count))
		}
		plain = false
	}
	if b.Start, err = g.start(n, heading, b.Layout); err != nil {
		return Board{}, err
	}
	if !plain || len(n.starts) == 0 && !b.Start.IsZero() {
		b.Reading = g.reading(count, g.layoutMeanings(mines, b.Start))
	}
	return b, nil
}

// withoutWall takes off a frame of # that stands around our own symbols.
func (g *grid) withoutWall() *grid {
	inner := newGrid(g.in)
	if g.Rows < 3 || g.Cols < 3 || g.count("#") != 2*(g.Rows+g.Cols-2) {
		return g
	}
	for row := 1; row < g.Rows-1; row++ {
		for _, s := range g.cells[row*g.Cols+1 : (row+1)*g.Cols-1] {
			_ = inner.put(g.lines[row], g.names[s]) // it has fewer symbols and cells than g
		}
		_ = inner.endRow(g.lines[row])
	}
	if !inner.isOurs() || inner.count(".", "0") == inner.Area() {
		return g
	}
	return inner
}

func (g *grid) layoutMeanings(mines []symbol, start board.Point) (meanings []i18n.Message) {
	for _, s := range mines {
		meanings = append(meanings, i18n.M("%v is a mine", g.say(s)))
	}
	solved := g.hasNumbers(2) || g.counts[1] > 0 && len(mines) > 0 && mines[0] >= firstOther
	for s := range symbol(len(g.names)) {
		if g.counts[s] > 0 && !slices.Contains(mines, s) && (s >= firstOther || !solved) {
			meanings = append(meanings, i18n.M("%v is safe", g.say(s)))
		}
	}
	if solved {
		meanings = append(meanings, i18n.M("numbers count the mines around them"))
	}
	if !start.IsZero() {
		meanings = append(meanings, i18n.M("the start is %v", start))
	}
	return meanings
}

// start reads our own start line, or that of a course's worlds: under the size,
// a column and a row, counted from the bottom left.
func (g *grid) start(n notes, h heading, layout board.Layout) (board.Point, error) {
	switch {
	case len(n.starts) > 1:
		return board.Point{}, g.in.secondBoard(n.starts[1].number)
	case len(n.starts) == 1:
		l := n.starts[0]
		start, err := board.ParsePoint(l.text)
		if err != nil {
			return start, g.in.bad(l.number, i18n.M("%q names no cell; write it like \"start: 3,4\"", startLabel+l.text))
		}
		return start, g.in.checkStart(l.number, g.Size, start)
	case h.pair == nil || g.count("0", "1") != g.Area():
		return board.Point{}, nil
	}
	start := board.Point{Row: g.Rows + 1 - h.pair[1], Col: h.pair[0]}
	if !g.Contains(start) || layout.Mines.Has(g.Index(start)) {
		return start, g.in.bad(h.line, i18n.M("this is no safe cell, as a column and a row from the bottom left; take it out, or write it like \"start: 3,4\""))
	}
	return start, nil
}

// findMines returns the symbols that stand for mines.
func (g *grid) findMines(n notes, total stated) ([]symbol, error) {
	leans := make([]lean, len(g.names))
	var used []symbol
	for s, name := range g.names {
		leans[s] = leanOf(name)
		if meant := n.meant(name); meant == "*" || meant == "." {
			leans[s] = leanOf(meant)
		} else if len(n.legend) > 0 && name == "1" && n.meant("0") == "*" {
			leans[s] = leansSafe
		}
		if g.counts[s] > 0 {
			used = append(used, symbol(s))
		}
	}
	slices.SortStableFunc(used, func(a, b symbol) int { return int(leans[b]) - int(leans[a]) })

	others := g.others()
	oneIsMine := len(used) <= 2 && (len(others) == 0 || leans[others[0]] == leansSafe || leans[1] == surelyMine || n.meant("1") == ".")
	if g.hasNumbers(2) || g.counts[1] > 0 && !oneIsMine {
		mines, err := g.solvedMines(leans, total)
		if err == nil || g.hasNumbers(2) || len(used) > 2 || leans[others[0]] > leansNowhere {
			return mines, err
		}
	}

	sure := slices.IndexFunc(used, func(s symbol) bool { return leans[s] != surelyMine })
	switch {
	case sure < 0 || len(used) == 1 && g.counts[1] > 0:
		return used, nil
	case len(used) == 1 && leans[used[0]] == leansSafe && roleOf(g.names[used[0]]) != surelyCovered && (g.Rows > 1 || g.count(".", "0") > 0):
		return nil, nil
	case len(used) == 1:
		return nil, g.in.bad(g.lines[0].number, i18n.M("every cell is %v, so no mine can be told from a safe cell; write * for a mine and . for a safe cell", g.say(used[0])))
	case sure == len(used)-1 && leans[used[sure]] < leansMine:
		return used[:sure], nil
	case len(used) > 2 && g.count(blank) > 0 && leans[used[len(used)-2]] == leansSafe:
		return nil, g.unclear(symbol(slices.Index(g.names, blank)))
	case len(used) > 2:
		return nil, g.unclear(g.rarest(used))
	}
	return g.mineOfTwo(used[0], used[1], leans, total)
}

// mineOfTwo chooses between two symbols, of which a leans more towards a mine.
func (g *grid) mineOfTwo(a, b symbol, leans []lean, total stated) ([]symbol, error) {
	isTotal := func(s symbol) bool {
		return total.line > 0 && g.counts[s] == total.n && 2*total.n != g.Area() && g.names[s] != blank
	}
	switch {
	case leans[a] >= leansMine && leans[b] == leansSafe, isTotal(a):
		return []symbol{a}, nil
	case isTotal(b):
		return []symbol{b}, nil
	case leans[a] > leans[b] && 5*g.counts[a] <= 2*g.Area() && roleOf(g.names[b]) != surelyFlag:
		return []symbol{a}, nil // it leans a little, and is as rare as mines are
	case strings.EqualFold(g.names[a]+g.names[b], "TF"):
		return []symbol{a}, nil
	case g.names[b] == blank && g.doubtfulBlanks:
		return nil, g.unclear(b)
	}
	return nil, g.eitherMine(a, b, g.rarest([]symbol{b, a}))
}

func (g *grid) eitherMine(a, b, example symbol) error {
	return g.in.bad(g.lines[0].number, i18n.M("either %v or %v could be the mine; say which on a line above, like %q", g.say(a), g.say(b), g.names[example]+" = mine"))
}

// rarest picks the symbol that is most likely a slip: of those, the last to appear.
func (g *grid) rarest(among []symbol) symbol {
	return slices.MinFunc(among, func(a, b symbol) int {
		if g.counts[a] != g.counts[b] {
			return g.counts[a] - g.counts[b]
		}
		return slices.Index(g.cells, b) - slices.Index(g.cells, a)
	})
}
