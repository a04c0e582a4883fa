// Package paste reads a grid as people paste it, by one method.
//
// Propose: strip the wrappings (wrapping, list), find the lines that may be rows
// (line, block), take off their labels (labels), cut them into cells in each way
// that fits (cut, columns), and give the symbols each meaning that they may have
// (symbols, position, layout).
//
// Check: keep the readings that account for the whole text, that the rules allow,
// and that agree with a stated size, total or legend (notes, heading).
//
// Decide: of those that take the fewest liberties, one is the answer. None or
// several is a refusal. docs/dev/pasted-grids.md says how to add a spelling.
package paste

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Board is a layout, and the cell to open first if its text names one.
type Board struct {
	Layout board.Layout
	Start  board.Point
	// Reading tells how the text was understood. It is zero if nothing was inferred.
	Reading i18n.Message
}

// Position is a game as its player sees it. Each cell is a number, Hidden,
// Flagged or Marked, and the total of mines may be board.UnknownTotal.
type Position struct {
	View    board.View
	Reading i18n.Message // as for a Board
	Labels  board.Labels
	Framed  bool // its text shows where the board ends
}

// ReadBoard reads the one layout in a text. Its error is a *Refusal.
func ReadBoard(text string) (Board, error) {
	s, refusal := readSheet(text)
	if refusal != nil {
		return Board{}, refusal
	}
	sizes := only(s.notes.sizes, func(size statedSize) bool { return !size.inTitle })
	c, refusal := s.decide(s.notes.layouts, func(g *grid) *Refusal { return s.notes.checkSize(g, sizes) })
	if refusal != nil {
		return Board{}, refusal
	}
	return c.board(&s.notes)
}

// ReadPosition reads the one position in a text. A total other than
// board.UnknownTotal comes before any in the text, and a crop has none. Whether
// any layout fits the numbers is the solver's question. Its error is a *Refusal.
func ReadPosition(text string, total int, cut board.Sides) (Position, error) {
	s, refusal := readSheet(text)
	if refusal != nil {
		return Position{}, refusal
	}
	ask := question{notes: &s.notes, total: total, cut: cut}
	if view, shown := s.shownBoard(); shown {
		return ask.ofShown(view)
	}
	c, refusal := s.decide(ask.positions, func(g *grid) *Refusal {
		if cut != 0 { // a stated size is that of the whole board
			return nil
		}
		return s.notes.checkSize(g, s.notes.sizes)
	})
	if refusal != nil {
		return Position{}, refusal
	}
	return Position{View: c.view, Reading: c.positionReading(), Labels: c.grid.labels, Framed: c.grid.framed}, nil
}

// liberties are what a reading takes for granted. Each outweighs all those before
// it, so the set that compares least is the one to prefer.
type liberties uint16

const (
	flagsOutnumber  liberties = 1 << iota // a symbol that may be flags is commoner than the covered one
	marked                                // question marks are a player's, beside another symbol for covered cells
	noOpening                             // no zeros are spread, or nothing is left to open
	flagsWrong                            // a flag is on a cell that cannot be a mine
	rightTrimmed                          // blanks after the cells are no cells
	leftTrimmed                           // blanks before them are an indent
	filledIn                              // blanks that the lines do not have make up the stated size
	lineDropped                           // a line beside the rows is a border, a title or the size
	flagsAstray                           // a symbol that may be flags also lies far from the numbers
	writtenUnspread                       // a written zero has a covered neighbour
	needsCut                              // the numbers fit only a board that goes on
	unusual                               // a symbol has a rare meaning, or is a zero that has not spread
	misaligned                            // cells that do not line up are taken for columns
	impossible                            // no mines can give the numbers
)

// Some liberties choose only among readings with the same zeros, or of the same grid.
const (
	ofFlagsAlone   = flagsOutnumber | marked
	ofSymbolsAlone = ofFlagsAlone | noOpening | flagsWrong
	allLiberties   = ^liberties(0)
)

// when gives some liberties if they are taken, and else none.
func when(taken bool, l liberties) liberties {
	if taken {
		return l
	}
	return 0
}

// withFewest keeps the candidates that take the fewest liberties, of those that count.
func withFewest(candidates []candidate, count liberties) []candidate {
	fewest := allLiberties
	for _, c := range candidates {
		fewest = min(fewest, c.liberties&count)
	}
	return only(candidates, func(c candidate) bool { return c.liberties&count == fewest })
}

// candidate is one reading. The view of a layout has only Mine and Hidden.
type candidate struct {
	grid      *grid
	heading   heading
	key       []board.Cell // what each of the grid's symbols is
	view      board.View
	liberties liberties
	endless   bool // its blanks are covered cells, and nothing shows where they end
}

// interpreter lists the meanings that a grid's symbols can have, or says why there is none.
type interpreter func(*grid, heading) ([]candidate, *Refusal)

// decide finds the one reading of a sheet.
func (s *sheet) decide(interpret interpreter, checkSize func(*grid) *Refusal) (candidate, *Refusal) {
	candidates, refusal := s.propose(interpret, checkSize)
	candidates = withFewest(candidates, ^ofSymbolsAlone)
	taken := impossible | needsCut
	if len(candidates) > 0 {
		taken = candidates[0].liberties
	}
	switch endless := slices.IndexFunc(candidates, func(c candidate) bool { return c.endless }); {
	case taken&(impossible|needsCut) != 0 && s.listsMines():
		return candidate{}, refuse(0, i18n.M("this looks like a list of the mines' coordinates; give the board as a grid, a row a line"))
	case len(candidates) == 0, taken >= impossible && refusal != nil && refusal.IsFirm():
		return candidate{}, refusal
	case endless >= 0 && candidates[endless].grid.ragged && refusal != nil:
		return candidate{}, refusal
	case endless >= 0:
		return candidate{}, unsureSize(candidates[endless].grid.lines[0])
	case taken >= impossible:
		return candidates[0], nil // for the solver to name the number at fault
	}
	distinct := reading.Decide(candidates, candidate.withoutFlags)
	if len(distinct) > 1 {
		return candidate{}, ambiguous(distinct[0], distinct[1])
	}
	return distinct[0], nil
}

// propose lists every reading, and the refusal of the one that came nearest to being another.
func (s *sheet) propose(interpret interpreter, checkSize func(*grid) *Refusal) (candidates []candidate, nearest *Refusal) {
	b, refusal := s.findBlock()
	if refusal != nil {
		return nil, refusal
	}
	consider := func(r *Refusal) {
		if r != nil && (nearest == nil || r.stage >= nearest.stage) {
			nearest = r
		}
	}
	for _, t := range b.tables() {
		grids, refusal := t.grids(&s.notes)
		consider(refusal)
		for _, g := range grids {
			h, wrongSize := t.readHeading(g)
			wrongSize = cmp.Or(wrongSize, checkSize(g))
			found, refusal := interpret(g, h)
			switch {
			case wrongSize != nil && (refusal == nil || refusal.stage == atSize || wrongSize.stage == beforeShape):
				consider(wrongSize)
			case refusal == nil:
				candidates = append(candidates, withFewest(found, allLiberties)...)
			case !g.ragged || refusal.stage == atSize: // else a short row is the likelier cause
				consider(refusal)
			}
		}
	}
	if len(candidates) == 0 && nearest == nil {
		return nil, noBoard()
	}
	return candidates, nearest
}

// withoutFlags is all of a reading that advice depends on.
func (c candidate) withoutFlags() board.View {
	key := slices.Clone(c.key)
	for s, cell := range key {
		if cell == board.Flagged || cell == board.Marked {
			key[s] = board.Hidden
		}
	}
	return c.grid.view(key, c.view.Mines, c.view.Cut)
}

// tell words a reading, from what its symbols mean.
func tell(spec board.Spec, meanings []i18n.Message) i18n.Message {
	total := i18n.Count(spec.Mines, "%d mine", "%d mines")
	if spec.Mines == board.UnknownTotal {
		total = i18n.M("no total of mines")
	}
	if len(meanings) == 0 {
		return i18n.M("Read as %dx%d with %v.", spec.Rows, spec.Cols, total)
	}
	list := meanings[0]
	for _, meaning := range meanings[1:] {
		list = i18n.M("%v, %v", list, meaning)
	}
	return i18n.M("Read as %dx%d with %v: %v.", spec.Rows, spec.Cols, total, list)
}
