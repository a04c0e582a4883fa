package solver

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Hint is a move to make, and why.
type Hint struct {
	At          board.Point  // zero if every safe cell is open already
	Action      board.Action // always Reveal: a hint makes progress
	Probability float64      // of a mine
	Certain     bool         // the cell cannot be a mine
	Exact       bool         // as in Analysis
	FiftyFifty  bool         // an even chance that no later clue can settle
	Reason      Reason
	WrongFlags  []board.Point // flags on cells that are proved safe
}

// Advise gives the certain move with the simplest reason or, if there is none,
// the Best strategy's guess. It picks a flagged safe cell only if every safe
// cell is flagged. The rule matters only before the first reveal. Its error is
// an *ImpossibleError.
func Advise(v board.View, rule board.FirstClick) (Hint, Analysis, error) {
	p := loadPlayer(v)
	p.deduce(never)
	byNumbers, minesLeft := slices.Clone(p.safes), p.minesLeft
	analysis, err := p.analyze()
	if err != nil {
		return Hint{}, Analysis{}, err
	}

	hint := Hint{Action: board.Reveal, Exact: analysis.Exact}
	for _, i := range analysis.Safe {
		if v.Cells[i] == board.Flagged {
			hint.WrongFlags = append(hint.WrongFlags, v.Point(i))
		}
	}
	switch {
	case !slices.ContainsFunc(v.Cells, board.Cell.IsNumber):
		hint.At, hint.Reason.Kind = FirstMove(v.Spec, rule), FirstReveal
		if rule == board.Any {
			hint.Probability = analysis.Probability[v.Index(hint.At)]
		}
		hint.Certain = hint.Probability == 0
	case len(analysis.Safe) > 0:
		unwanted := func(s spot) bool {
			return v.Cells[p.indexOf(s)] == board.Flagged && len(hint.WrongFlags) < len(analysis.Safe)
		}
		var target spot
		if byNumbers = slices.DeleteFunc(byNumbers, unwanted); len(byNumbers) > 0 {
			slices.Sort(byNumbers)
			target, hint.Reason = explain(v, byNumbers)
		} else {
			target = slices.Min(slices.DeleteFunc(p.safes, unwanted))
			hint.Reason = Reason{Kind: MineCount, MinesLeft: minesLeft}
		}
		hint.At, hint.Certain = p.pointOf(target), true
	case p.unknownCount > 0:
		s := p.guess()
		hint.At, hint.Probability, hint.Reason.Kind = p.pointOf(s), unproved(p.risk(s)), Guess
		hint.FiftyFifty = p.isFiftyFifty(s)
	}
	return hint, analysis, nil
}
