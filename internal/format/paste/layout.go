package paste

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// safe is how reading.Unmet is told of a covered cell that holds no mine.
const safe = board.WrongFlag

// mineSearch is the search for the symbols that are a layout's mines.
type mineSearch struct {
	*grid
	heading heading
	total   stated
	leans   []lean // of each symbol
	told    []bool // by the legend
	others  []int  // the symbols that are no number, the commonest first
	lies    []lie
}

// layouts proposes a grid as two kinds of cell, and as a solved board.
func (n *notes) layouts(g *grid, h heading) (found []candidate, refusal *Refusal) {
	g = g.withoutWall()
	s := mineSearch{grid: g, heading: h, total: h.total}
	if s.total.line == 0 && len(n.totals) == 1 {
		s.total = n.totals[0]
	}
	for _, symbol := range g.symbols {
		lean := leanOf(symbol.name)
		meaning, found := n.meant(symbol.name)
		told := found && meaning.lean != leansNowhere
		if told {
			lean = meaning.lean
		}
		s.leans, s.told = append(s.leans, lean), append(s.told, told)
	}
	s.others, s.lies = g.commonestFirst(func(o int) bool { return !s.isNumber(o) }), g.lies(s.isNumber)

	found = append(s.ofTwoKinds(), s.solved()...)
	showsEnds := g.count(blank) == 0 || g.bounded || g.filledOut
	// A title's count may be wrong, and our own spelling needs no witness.
	isOurs := g.count("*", "x", "X", ".") == g.Area() || g.count("0", "1") == g.Area() && g.count("0") != s.total.n
	agreeing := only(found, func(c candidate) bool { return c.view.Mines == s.total.n })
	switch {
	case len(found) == 0:
		return nil, s.whyNone(n)
	case g.emptyHeading, !showsEnds && !showsCounts(found[0].key):
		return nil, unsureSize(g.lines[0])
	case s.total.line == 0, isOurs && h.total.line == 0:
		return found, nil
	case len(agreeing) == 0:
		stated := i18n.Count(s.total.n, "%d mine", "%d mines")
		return nil, refuse(s.total.line, i18n.M("this gives %v, but the grid has %d; correct one of them", stated, found[0].view.Mines)).at(atSize)
	default:
		return agreeing, nil
	}
}

func (s *mineSearch) isNumber(symbol int) bool {
	_, ok := numberOf(s.symbols[symbol].name)
	return ok && !s.told[symbol]
}

// showsCounts reports whether a key takes some numbers for counts of mines.
func showsCounts(key []board.Cell) bool {
	return slices.ContainsFunc(key, func(cell board.Cell) bool { return cell.IsNumber() && cell > 0 })
}

// withoutWall takes off a frame of # that stands around our own symbols.
func (g *grid) withoutWall() *grid {
	if g.Rows < 3 || g.Cols < 3 || g.count("#") != 2*(g.Rows+g.Cols-2) {
		return g
	}
	var rows []row
	for r := 1; r < g.Rows-1; r++ {
		inside := row{line: g.lines[r]}
		for _, s := range g.cells[r*g.Cols+1 : (r+1)*g.Cols-1] {
			inside.names = append(inside.names, g.symbols[s].name)
		}
		rows = append(rows, inside)
	}
	inner, _ := newGrid(rows)
	if inner.find("#") >= 0 || len(inner.symbols) < 2 {
		return g
	}
	inner.liberties, inner.bounded = g.liberties, true
	return inner
}

// propose makes a candidate of a key, unless the legend is against it. A blank is
// no mine unless the legend says so.
func (s *mineSearch) propose(key []board.Cell, taken liberties) []candidate {
	mines := 0
	for symbol, cell := range key {
		isMine, toldMine := cell == board.Mine, s.told[symbol] && s.leans[symbol] == surelyMine
		if isMine != toldMine && (s.told[symbol] || s.isBlank(symbol)) {
			return nil
		}
		if isMine {
			mines += s.symbols[symbol].count
		}
	}
	return []candidate{{grid: s.grid, heading: s.heading, key: key, view: s.view(key, mines, 0), liberties: s.liberties | taken}}
}

// ofTwoKinds proposes each symbol as the safe cell, with the rest as mines.
func (s *mineSearch) ofTwoKinds() (found []candidate) {
	if slices.ContainsFunc(s.keyWith(s.isNumber), func(cell board.Cell) bool { return cell.IsNumber() && cell > 1 }) {
		return nil
	}
	for empty := range s.symbols {
		if taken, ok := s.asOnlySafe(empty); ok {
			key := slices.Repeat([]board.Cell{board.Mine}, len(s.symbols))
			key[empty] = safe
			found = append(found, s.propose(key, taken)...)
		}
	}
	return found
}

// asOnlySafe reports whether a symbol can be all the safe cells, and the liberty that this takes.
func (s *mineSearch) asOnlySafe(empty int) (taken liberties, ok bool) {
	name, own, mines := s.symbols[empty].name, s.leans[empty], s.Area()-s.symbols[empty].count
	rest := slices.Delete(slices.Clone(s.leans), empty, empty+1)
	if len(rest) == 0 {
		return 0, hasWord(". 0", name) || s.Rows > 1 && own == leansSafe && name != blank && spellingOf(name).usual&zero != 0
	}
	switch least, told := slices.Min(rest), slices.Contains(s.told, true); {
	case len(rest) > 1 && least < oneOfTheMines:
		return 0, false
	case name == "1" && !s.told[empty]: // it is a count of mines, unless 0 is the mine
		return 0, told && s.find("0") >= 0
	case told, least >= leansMine && own == leansSafe:
		return 0, true
	case least > own && 5*mines <= 2*s.Area(): // it leans a little, and is as rare as mines are
		return 0, true
	default:
		return unusual, s.total.line > 0 && s.total.n == mines && (least > leansSafe || own < leansMine)
	}
}

// keyWith takes the numbers as written, some symbols for mines, and the rest as safe.
func (s *mineSearch) keyWith(isMine func(symbol int) bool) []board.Cell {
	key := make([]board.Cell, len(s.symbols))
	for symbol := range key {
		switch {
		case s.isNumber(symbol):
			key[symbol], _ = numberOf(s.symbols[symbol].name)
		case isMine(symbol):
			key[symbol] = board.Mine
		default:
			key[symbol] = safe
		}
	}
	return key
}

// solved proposes the symbols that make every number right.
func (s *mineSearch) solved() (found []candidate) {
	try := func(key []board.Cell, taken liberties) []candidate {
		if !showsCounts(key) || !slices.Contains(key, board.Mine) {
			return nil
		}
		return only(s.propose(key, taken), func(c candidate) bool { return isMet(c.view) })
	}
	mayBeZeros := only(s.others, func(o int) bool {
		return s.find("0") < 0 && s.leans[o] < oneOfTheMines && spellingOf(s.symbols[o].name).usual&zero != 0
	})
	for _, zeros := range append(mayBeZeros, none) {
		isMine := func(o int) bool { return o != zeros }
		key, mines := s.keyWith(isMine), only(s.others, isMine)
		if zeros != none {
			key[zeros] = 0
		}
		if len(mines) > 0 && !slices.ContainsFunc(mines, func(o int) bool { return s.mayHideCells(o, len(mines)) }) {
			found = append(found, try(key, when(s.leans[mines[0]] == leansSafe, unusual))...)
		}
	}
	// Covered cells may stay among the rest if every mine is surely shown: as many as
	// are stated, or as a well-known exercise has them, with M among E.
	isShown := func(o int) bool { return s.leans[o] >= oneOfTheMines }
	if len(found) > 0 || s.find(blank) >= 0 || !slices.ContainsFunc(s.others, isShown) {
		return found
	}
	isFlagged := func(o int) bool { return isShown(o) || hasWord(plainFlags, s.symbols[o].name) }
	return only(append(try(s.keyWith(isShown), 0), try(s.keyWith(isFlagged), unusual)...), func(c candidate) bool {
		return c.view.Mines == s.total.n || min(s.count("M"), s.count("E")) > 0 && c.view.Mines == s.count("M", "X")
	})
}

// mayHideCells reports whether a symbol may be covered cells, which would pass for
// mines wherever no number can say otherwise.
func (s *mineSearch) mayHideCells(o, kinds int) bool {
	count := s.symbols[o].count
	switch {
	case s.told[o] || spellingOf(s.symbols[o].name).usual&covered == 0:
		return false
	case kinds > 1:
		return s.leans[o] < oneOfTheMines
	default:
		return s.lies[o].secluded && (s.leans[o] < leansMine || 2*count > s.Area()) && s.total.n != count
	}
}

// whyNone says why a grid is no layout.
func (s *mineSearch) whyNone(n *notes) *Refusal {
	all := s.commonestFirst(func(int) bool { return true })
	counts := showsCounts(s.keyWith(s.isNumber))
	onlyOnes := s.count("2", "3", "4", "5", "6", "7", "8") == 0
	switch {
	case s.count("1") == s.Area() || slices.Min(s.leans) >= oneOfTheMines:
		return AllMines()
	case len(all) == 1 && !counts:
		return s.inRow(1, i18n.M("every cell is %v, so no mine can be told from a safe cell; write * for a mine and . for a safe cell", s.say(0)))
	case len(all) == 2 && !counts && s.find(blank) < 0:
		return s.eitherMine(all[1], all[0])
	case !counts:
		return s.unclear(all)
	case len(s.others) == 0:
		return s.wrongNumber(s.Point(slices.IndexFunc(s.cells, func(o uint8) bool { return s.symbols[o].name > "1" })))
	}
	mine := slices.MaxFunc(s.others, func(a, b int) int { return int(s.leans[a]) - int(s.leans[b]) })
	seemsSolved := s.leans[mine] >= oneOfTheMines && len(s.others) == 1 && !s.lies[mine].secluded
	positions, _ := question{notes: &notes{legend: n.legend}, total: board.UnknownTotal}.positions(s.grid, heading{})
	if !seemsSolved && slices.ContainsFunc(positions, func(c candidate) bool {
		return c.liberties&(needsCut|unusual|writtenUnspread) == 0 && slices.Contains(c.key, board.Hidden)
	}) {
		return refuse(0, i18n.M("this is a game in progress, which does not show every mine")).then(fault.AnalyzeIt).at(atSymbols)
	}
	at, unmet := reading.Unmet(s.view(s.keyWith(func(o int) bool { return o == mine }), board.UnknownTotal, 0))
	switch rarest := s.others[len(s.others)-1]; {
	case !unmet, rarest != mine && s.symbols[rarest].count == 1, onlyOnes && (len(s.others) > 1 || s.leans[mine] < leansMine):
		return s.unclear(s.others)
	default:
		return s.wrongNumber(at)
	}
}

func (g *grid) eitherMine(a, b int) *Refusal {
	return g.inRow(1, i18n.M("either %v or %v could be the mine; say which on a line above, like %q", g.say(a), g.say(b), g.symbols[a].name+" = mine"))
}

func (g *grid) wrongNumber(at board.Point) *Refusal {
	number, _ := numberOf(g.symbols[g.cells[g.Index(at)]].name)
	return g.inRow(at.Row, WrongNumber(number, at.Col))
}

// WrongNumber says that a number of a layout is not that of the mines around it.
func WrongNumber(number board.Cell, col int) i18n.Message {
	return i18n.M("the %d in column %d disagrees with the mines marked around it; correct one of them", int(number), col)
}

// board gives the layout of a reading, with its start and the words for it.
func (c candidate) board(n *notes) (Board, error) {
	b := Board{Layout: board.NewLayout(c.view.Size)}
	for i, cell := range c.view.Cells {
		if cell == board.Mine {
			b.Layout.Mines.Set(i)
		}
	}
	var err error
	if b.Start, err = c.start(n); err != nil {
		return Board{}, err
	}
	var mines, others []i18n.Message
	solved := showsCounts(c.key)
	for s, cell := range c.key {
		if _, isNumber := numberOf(c.grid.symbols[s].name); cell == board.Mine {
			mines = append(mines, i18n.M("%v is a mine", c.grid.say(s)))
		} else if !isNumber || !solved {
			others = append(others, i18n.M("%v is safe", c.grid.say(s)))
		}
	}
	if solved {
		others = append(others, i18n.M("numbers count the mines around them"))
	}
	if !b.Start.IsZero() {
		others = append(others, i18n.M("the start is %v", b.Start))
	}
	b.Reading = tell(c.view.Spec, append(mines, others...))
	return b, nil
}

// start reads our own start line, or that of a course's worlds of ones and zeros.
func (c candidate) start(n *notes) (board.Point, error) {
	g, h := c.grid, c.heading
	switch {
	case len(n.starts) > 1:
		return board.Point{}, SecondBoard(n.starts[1].number)
	case len(n.starts) == 1:
		l := n.starts[0]
		start, err := board.ParsePoint(l.text)
		if err != nil {
			return start, refuse(l.number, i18n.M("%q names no cell; write it like \"start: 3,4\"", StartLabel+fault.Clip(l.text)))
		}
		return start, CheckStart(l.number, g.Size, start)
	case h.startX.line == 0 || g.count("0", "1") != g.Area():
		return board.Point{}, nil
	}
	start := board.Point{Row: g.Rows + 1 - h.startY.n, Col: h.startX.n}
	if !g.Contains(start) || c.view.At(start) == board.Mine {
		return start, refuse(h.startX.line, i18n.M("this is no safe cell, as a column and a row from the bottom left; take it out, or write it like \"start: 3,4\""))
	}
	return start, nil
}
