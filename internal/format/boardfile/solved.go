package boardfile

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// solvedMines finds the symbols that make every number right.
func (g *grid) solvedMines(leans []lean, total stated) ([]symbol, error) {
	others := g.others()
	if len(others) == 0 {
		return nil, g.wrongNumber(nil)
	}
	contacts := g.contacts()
	var zeros []symbol
	for _, s := range others {
		if g.counts[0] == 0 && len(others) > 1 && leans[s] < surelyMine && roleOf(g.names[s]) <= surelyZero {
			zeros = append(zeros, s)
		}
	}
	var found [][]symbol
	try := func(zero symbol, mines []symbol) {
		r := numbersAlone()
		for _, s := range others {
			r[s] = knownSafe
		}
		for _, s := range mines {
			r[s] = knownMine
		}
		if len(mines) > 0 && !slices.ContainsFunc(found, func(f []symbol) bool { return slices.Equal(f, mines) }) && g.allows(r.with(zero, 0)) {
			found = append(found, mines)
		}
	}
	for _, zero := range append(zeros, 0) {
		mines := slices.DeleteFunc(slices.Clone(others), func(s symbol) bool { return s == zero })
		// Covered cells would pass for mines wherever no number can say otherwise.
		if !slices.ContainsFunc(mines, func(s symbol) bool {
			covers := cover(g.names[s]) > 0 && leans[s] < surelyMine
			return covers && (len(mines) > 1 || contacts.secluded[s] && (leans[s] < leansMine || 2*g.counts[s] > g.Area()) && total.n != g.counts[s])
		}) {
			try(zero, mines)
		}
	}
	// Covered cells may stay among the rest if every mine is surely shown.
	shown := slices.DeleteFunc(slices.Clone(others), func(s symbol) bool { return leans[s] < surelyMine })
	flagged := slices.DeleteFunc(slices.Clone(others), func(s symbol) bool { return leans[s] < surelyMine && !among(g.names[s], "f⚑🚩", "") })
	for _, mines := range [][]symbol{shown, flagged} {
		count := 0
		for _, s := range mines {
			count += g.counts[s]
		}
		if len(found) == 0 && len(shown) > 0 && (total.line > 0 && count == total.n || count == g.count("M", "X") && g.count("E") > 0 && g.count("M") > 0) {
			try(0, mines)
		}
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if len(found) > 1 {
		a, b := found[0][0], found[1][0]
		return nil, g.eitherMine(a, b, a)
	}
	return nil, g.notSolved(leans)
}

// notSolved says why a grid with numbers is no solved board.
func (g *grid) notSolved(leans []lean) error {
	others := g.others()
	mine := slices.MaxFunc(others, func(a, b symbol) int { return int(leans[a]) - int(leans[b]) })
	if stray := g.rarest(others); len(others) > 1 && g.counts[stray] == 1 && roleOf(g.names[stray]) != surelyFlag && stray != mine && g.counts[0] > 0 {
		return g.unclear(stray)
	}
	if !g.hasNumbers(2) && g.counts[0] > 0 && g.counts[mine] <= 2 && !g.allows(numbersAlone()) {
		return g.unclear(mine) // among ones and zeros
	}
	// One wrong number in a solved board may leave a position that is possible.
	seemsSolved := leans[mine] == surelyMine && len(others) == 1 && !g.contacts().secluded[mine]
	if p, err := readPosition(g, notes{}, board.UnknownTotal); err == nil && !seemsSolved && slices.Contains(p.View.Cells, board.Hidden) {
		return g.in.notALayout()
	}
	return g.wrongNumber([]symbol{mine})
}

// wrongNumber is the fault for the first number that these mines do not give.
func (g *grid) wrongNumber(mines []symbol) error {
	r := numbersAlone()
	for _, s := range g.others() {
		if r[s] = knownSafe; slices.Contains(mines, s) {
			r[s] = knownMine
		}
	}
	at := g.contradiction(r)
	if mines == nil {
		at = slices.IndexFunc(g.cells, func(s symbol) bool { return s > 1 })
	}
	if at < 0 {
		return g.in.notALayout()
	}
	p := g.Point(at)
	return g.inRow(fault.BadFile, p.Row, i18n.M("the %d in column %d disagrees with the mines marked around it; correct one of them", int(g.cells[at]), p.Col))
}
