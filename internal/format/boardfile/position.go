package boardfile

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// key says which cell of a view each symbol is.
type key [mostSymbols]board.Cell

func newKey() (k key) {
	for s := range k {
		k[s] = min(board.Cell(s), board.Hidden)
	}
	return k
}

func positionWith(total int) meaning[Position] {
	return func(g *grid, n notes) (Position, error) { return readPosition(g, n, total) }
}

// readPosition works out which symbols of a grid are zeros, covered cells and
// flags. A total that is given comes before any in the text.
func readPosition(g *grid, n notes, total int) (Position, error) {
	heading, err := g.checkSize(n, true)
	if err != nil {
		return Position{}, err
	}
	if heading.mines.line > 0 {
		n.totals = []stated{heading.mines}
	}
	source := 0 // the line that gives the total
	if total == board.UnknownTotal {
		counts := n.totals
		if len(counts) == 0 {
			counts = n.left
		}
		if len(counts) > 1 {
			return Position{}, g.in.bad(counts[1].line, i18n.M("the text gives both %d and %d for the mines", counts[0].n, counts[1].n)).Then(fault.GiveTotal)
		}
		if len(n.totals) == 1 {
			total, source = n.totals[0].n, n.totals[0].line
		}
	}

	s := sense{grid: g, total: total, countsFlags: total == board.UnknownTotal && len(n.left) == 1}
	if s.countsFlags {
		s.left = n.left[0].n
	}
	k, isOurs := g.ourKey(n)
	if !isOurs {
		if k, err = s.findKey(n); err != nil {
			return Position{}, err
		}
	}
	view := board.View{Spec: board.Spec{Size: g.Size, Mines: total}, Cells: make([]board.Cell, len(g.cells))}
	for i, s := range g.cells {
		view.Cells[i] = k[s]
	}
	if s.countsFlags {
		view.Mines, source = g.totalFromLeft(k, n.left[0].n, isOurs), n.left[0].line
	}
	if source > 0 || view.Mines != board.UnknownTotal {
		if err := view.Check(); err != nil {
			return Position{}, g.in.outOfRange(source, err)
		}
	}
	if isOurs {
		return Position{View: view}, nil
	}
	return Position{View: view, Reading: g.reading(view.Mines, g.positionMeanings(k))}, nil
}

// ourKey knows the symbols of our own themes, above our own status line.
func (g *grid) ourKey(n notes) (key, bool) {
	k := newKey()
	if !n.shown {
		return k, false
	}
	for _, s := range g.others() {
		switch name := g.names[s]; {
		case name == "⋅", name == blank && !g.doubtfulBlanks && g.count("0", "⋅") == 0:
			k[s] = 0
		case name == "?":
			k[s] = board.Marked
		case name == "F" || name == "⚑" || name == g.wrongFlag():
			k[s] = board.Flagged
		case !slices.Contains([]string{"#", "*", "X", "▪", "✱", "✹"}, name):
			return k, false
		}
	}
	return k, true
}

// wrongFlag is what our theme shows for a flag on a safe cell. X is the classic
// theme's, and the mine of the stars theme.
func (g *grid) wrongFlag() string {
	switch {
	case g.count("✱", "✹") > 0:
		return "✗"
	case g.count("#", blank) > 0:
		return "X"
	}
	return "W"
}

// totalFromLeft adds the flags to a count of the mines left. A lost game of ours
// shows its mines, and once hid the right flags under them.
func (g *grid) totalFromLeft(k key, left int, isOurs bool) int {
	flags := 0
	for s, cell := range k {
		if cell == board.Flagged {
			flags += g.counts[s]
		}
	}
	shown := g.count("✱", "✹", "X")
	if g.wrongFlag() == "X" {
		shown = g.count("*")
	}
	if isOurs && shown > 0 && shown != left+g.count(g.wrongFlag()) {
		return shown
	}
	return left + flags
}

func (g *grid) positionMeanings(k key) (meanings []i18n.Message) {
	for _, s := range g.others() {
		switch k[s] {
		case 0:
			meanings = append(meanings, i18n.M("%v is an open zero", g.say(s)))
		case board.Flagged:
			meanings = append(meanings, i18n.M("%v is a flag", g.say(s)))
		default:
			meanings = append(meanings, i18n.M("%v is covered", g.say(s)))
		}
	}
	return meanings
}
