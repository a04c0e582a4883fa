package app

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Advice is what the solver makes of a position.
type Advice struct {
	View     board.View
	Hint     solver.Hint
	Analysis solver.Analysis
}

// Advise gives the best next move in the game, and every cell's odds. It makes
// the game practice.
func (a App) Advise() (Game, Advice, error) {
	var start board.Point
	var safe bool
	game, err := a.change(func(t *turn) error {
		if err := t.loadUnfinished(); err != nil {
			return err
		}
		t.makePractice(score.Hinted)
		t.resume()
		start, safe = t.firstMove()
		return nil
	})
	if err != nil {
		return Game{}, Advice{}, err
	}
	advice, err := AdviseOn(game.View())
	if game.Revealed == 0 && safe {
		advice.Hint = solver.Hint{At: start, Certain: true, Exact: true, Reason: solver.Reason{Kind: solver.FirstReveal}}
	}
	return game, advice, err
}

// firstMove chooses the cell to open while none is open, and says whether it is
// sure to be safe. Once the mines are laid, no rule protects it.
func (t *turn) firstMove() (at board.Point, safe bool) {
	if !t.game.Laid {
		return solver.FirstMove(t.game.Spec, t.game.FirstClick), t.game.FirstClick != board.Any || t.game.Mines == 0
	}
	if at = t.knownStart(); !at.IsZero() {
		return at, true
	}
	return solver.FirstMove(t.game.Spec, board.Any), t.game.Mines == 0
}

// AdviseOn is Advise for a position that is no stored game.
func AdviseOn(view board.View) (Advice, error) {
	hint, analysis, err := solver.Advise(view, board.Any)
	impossible, ok := errors.AsType[*solver.ImpossibleError](err)
	switch {
	case !ok:
		return Advice{view, hint, analysis}, err
	case impossible.At.IsZero():
		return Advice{}, fault.New(fault.Impossible, "no layout of exactly %d mines fits these numbers; check the total of mines", view.Mines)
	default:
		return Advice{}, fault.New(fault.Impossible, "no layout of mines fits the %d at %v; check that number and those around it", int(view.At(impossible.At)), impossible.At)
	}
}
