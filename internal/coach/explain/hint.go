package explain

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// Hint is a cell to reveal, and why. If its Proof is of a mine, it is a cell to flag.
type Hint struct {
	// At is zero if every safe cell is open, or if none is provably safe and the
	// total of mines is unknown.
	At          board.Point
	Probability float64 // of a mine
	Certain     bool    // the cell is proved safe, or a mine
	Exact       bool    // if false, the chances are estimates and a proof may have been missed
	First       bool    // nothing is open yet
	Proof       Proof   // of a Certain cell that is not the First

	// For a guess.
	FiftyFifty bool        // an even chance that no later number can settle
	Safest     board.Point // the cell least likely to be a mine: At, unless another is safer
	Lowest     float64     // the chance of a mine there

	WrongFlags []board.Point // flags on cells that are proved safe
}

// Hint advises the move that the proof shows to be right.
func (p Proof) Hint() Hint {
	h := Hint{At: p.At, Certain: true, Exact: true, Proof: p}
	if p.Mine {
		h.Probability = 1
	}
	return h
}

// Action is how to play the hint.
func (h Hint) Action() board.Action {
	if h.Proof.Mine {
		return board.Flag
	}
	return board.Reveal
}

// Advise gives the safe cell with the Easiest proof or, if there is none, the
// solver's best guess. The rule matters only before the first reveal.
//
// It works out no odds that it does not use, so it may not notice that a view
// is impossible. If it does, its error is a *solver.ImpossibleError.
func Advise(v board.View, rule board.FirstClick) (Hint, error) {
	if v.Cut != 0 {
		hint, _, err := analyzeCrop(v)
		return hint, err
	}
	return (&adviser{View: v}).advise(rule)
}

// Analyze is Advise with the solver's whole analysis, for the price of that alone.
func Analyze(v board.View, rule board.FirstClick) (Hint, solver.Analysis, error) {
	if v.Cut != 0 {
		return analyzeCrop(v)
	}
	a := &adviser{View: v}
	analysis, err := a.analyze()
	if err != nil {
		return Hint{}, solver.Analysis{}, err
	}
	hint, err := a.advise(rule)
	return hint, analysis, err
}

// adviser advises on one view, and asks the solver each question about it only once.
type adviser struct {
	board.View
	studied *solver.Findings
	err     error
}

func (a *adviser) study() (*solver.Findings, error) {
	if a.studied == nil && a.err == nil {
		a.studied, a.err = solver.Study(a.View)
	}
	return a.studied, a.err
}

func (a *adviser) analyze() (solver.Analysis, error) {
	studied, err := a.study()
	if err != nil {
		return solver.Analysis{}, err
	}
	return studied.Analyze()
}

func (a *adviser) easiest() (Proof, bool) {
	s := newSearch(a, func(cell int, is state) bool { return is == safe && a.Cells[cell] != board.Flagged })
	if proof, ok := s.run(s.edge); ok {
		return proof, true
	}
	if analysis, err := a.analyze(); err != nil || len(analysis.Safe) == 0 {
		return Proof{}, false
	}
	s = newSearch(a, func(_ int, is state) bool { return is == safe })
	return s.run(s.edge)
}

func (a *adviser) advise(rule board.FirstClick) (Hint, error) {
	if !slices.ContainsFunc(a.Cells, board.Cell.IsNumber) && a.Mines != board.UnknownTotal {
		hint := Hint{At: guess.FirstMove(a.Spec, rule), First: true, Exact: true}
		if rule == board.Any {
			hint.Probability = float64(a.Mines) / float64(a.Area())
		}
		hint.Certain = hint.Probability == 0
		return a.withWrongFlags(hint)
	}
	if proof, ok := a.easiest(); ok {
		return a.withWrongFlags(proof.Hint())
	}
	analysis, err := a.analyze()
	if err != nil {
		return Hint{}, err
	}
	cell, fiftyFifty := guess.BestCell(a.studied)
	if cell < 0 {
		return Hint{Exact: analysis.Exact}, nil
	}
	const rounding = 1e-9
	odds, safest := analysis.Probability, cell
	for other, risk := range odds {
		if risk < odds[safest]-rounding && !a.Cells[other].IsNumber() {
			safest = other
		}
	}
	return Hint{
		At: a.Point(cell), Probability: odds[cell], Exact: analysis.Exact,
		FiftyFifty: fiftyFifty, Safest: a.Point(safest), Lowest: odds[safest],
	}, nil
}

// withWrongFlags checks the flags. If the hint did not need the solver, they get only a glance.
func (a *adviser) withWrongFlags(hint Hint) (Hint, error) {
	if !a.hasDoubtfulFlag() {
		return hint, nil
	}
	if a.studied == nil && a.err == nil {
		a.studied, a.err = solver.Glance(a.View)
	}
	analysis, err := a.analyze()
	if err != nil {
		return Hint{}, err
	}
	for _, cell := range analysis.Safe {
		if a.Cells[cell] == board.Flagged {
			hint.WrongFlags = append(hint.WrongFlags, a.Point(cell))
		}
	}
	return hint, nil
}

// hasDoubtfulFlag reports whether a flag is on anything but a plain mine.
func (a *adviser) hasDoubtfulFlag() bool {
	if !slices.Contains(a.Cells, board.Flagged) {
		return false
	}
	for cell, state := range newKnowledge(a.View).states {
		if state != mine && a.Cells[cell] == board.Flagged {
			return true
		}
	}
	return false
}
