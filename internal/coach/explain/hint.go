package explain

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Hint is a cell to reveal, and why.
type Hint struct {
	// At is zero if every safe cell is open, or if none is provably safe and the
	// total of mines is unknown.
	At          board.Point
	Probability float64 // of a mine
	Certain     bool    // the cell cannot be a mine
	Exact       bool    // if false, the chances are estimates and a proof may have been missed
	First       bool    // nothing is open yet
	Proof       Proof   // of a Certain cell that is not the First

	// For a guess.
	FiftyFifty bool        // an even chance that no later number can settle
	Safest     board.Point // the cell least likely to be a mine: At, unless another is safer
	Lowest     float64     // the chance of a mine there

	WrongFlags []board.Point // flags on cells that are proved safe
}

// Advise gives the safe cell with the Easiest proof or, if there is none, the
// solver's best guess. The rule matters only before the first reveal.
//
// It works out no odds that it does not use, so it may not notice that a view
// is impossible. If it does, its error is a *solver.ImpossibleError.
func Advise(v board.View, rule board.FirstClick) (Hint, error) {
	return (&position{View: v}).advise(rule)
}

// Analyze is Advise with the solver's whole analysis, for the price of that alone.
func Analyze(v board.View, rule board.FirstClick) (Hint, solver.Analysis, error) {
	p := &position{View: v}
	analysis, err := p.analyze()
	if err != nil {
		return Hint{}, solver.Analysis{}, err
	}
	hint, err := p.advise(rule)
	return hint, analysis, err
}

// position is a view, with what the solver has been asked about it.
type position struct {
	board.View
	studied *solver.Position
	err     error
}

func (p *position) study() (*solver.Position, error) {
	if p.studied == nil && p.err == nil {
		p.studied, p.err = solver.Study(p.View)
	}
	return p.studied, p.err
}

func (p *position) analyze() (solver.Analysis, error) {
	studied, err := p.study()
	if err != nil {
		return solver.Analysis{}, err
	}
	return studied.Analyze()
}

func (p *position) easiest() (Proof, bool) {
	s := newSearch(p, func(cell int, is state) bool { return is == safe && p.Cells[cell] != board.Flagged })
	if proof, ok := s.run(s.edge); ok {
		return proof, true
	}
	if analysis, err := p.analyze(); err != nil || len(analysis.Safe) == 0 {
		return Proof{}, false
	}
	s = newSearch(p, func(_ int, is state) bool { return is == safe })
	return s.run(s.edge)
}

func (p *position) advise(rule board.FirstClick) (Hint, error) {
	if !slices.ContainsFunc(p.Cells, board.Cell.IsNumber) && p.Mines != board.UnknownTotal {
		hint := Hint{At: solver.FirstMove(p.Spec, rule), First: true, Exact: true}
		if rule == board.Any {
			hint.Probability = float64(p.Mines) / float64(p.Area())
		}
		hint.Certain = hint.Probability == 0
		return p.withWrongFlags(hint)
	}
	if proof, ok := p.easiest(); ok {
		return p.withWrongFlags(Hint{At: proof.At, Certain: true, Exact: true, Proof: proof})
	}
	analysis, err := p.analyze()
	if err != nil {
		return Hint{}, err
	}
	cell, fiftyFifty := p.studied.BestGuess()
	if cell < 0 {
		return Hint{Exact: analysis.Exact}, nil
	}
	const rounding = 1e-9
	odds, safest := analysis.Probability, cell
	for other, risk := range odds {
		if risk < odds[safest]-rounding && !p.Cells[other].IsNumber() {
			safest = other
		}
	}
	return Hint{
		At: p.Point(cell), Probability: odds[cell], Exact: analysis.Exact,
		FiftyFifty: fiftyFifty, Safest: p.Point(safest), Lowest: odds[safest],
	}, nil
}

// withWrongFlags checks the flags. If the hint did not need the solver, they get only a glance.
func (p *position) withWrongFlags(hint Hint) (Hint, error) {
	if !p.hasDoubtfulFlag() {
		return hint, nil
	}
	if p.studied == nil && p.err == nil {
		p.studied, p.err = solver.Glance(p.View)
	}
	analysis, err := p.analyze()
	if err != nil {
		return Hint{}, err
	}
	for _, cell := range analysis.Safe {
		if p.Cells[cell] == board.Flagged {
			hint.WrongFlags = append(hint.WrongFlags, p.Point(cell))
		}
	}
	return hint, nil
}

// hasDoubtfulFlag reports whether a flag is on anything but a plain mine.
func (p *position) hasDoubtfulFlag() bool {
	if !slices.Contains(p.Cells, board.Flagged) {
		return false
	}
	for cell, state := range newKnowledge(p.View).states {
		if state != mine && p.Cells[cell] == board.Flagged {
			return true
		}
	}
	return false
}
