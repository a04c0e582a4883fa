package app

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/screenshot"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// Advice is what the solver makes of a position.
type Advice struct {
	View     board.View
	Hint     explain.Hint
	Analysis solver.Analysis // zero where only a hint was asked for
	Labels   board.Labels    // the Question's
	Fair     bool            // the Question's
}

// Question is a position to advise on.
type Question struct {
	View board.View
	// Start, unless zero, is known to be safe to open while nothing is open.
	Start board.Point
	// Unchecked says that the view is of no game, so no layout may fit it.
	Unchecked bool
	// Labels are those that the view came with.
	Labels board.Labels
	// Shot is the screenshot that the view was read from, if any.
	Shot *screenshot.Shot
	// Fair says that the next move is one of a fair game, which the odds do not allow for.
	Fair bool

	puzzle *Puzzle // that the view is of, if any
}

// Position returns the game as it stands, for advice. That makes it practice.
func (a App) Position() (Game, Question, error) {
	var start board.Point
	game, err := a.look(score.Hinted, func(t *turn) error {
		if g := t.game; g.Status() == board.Lost && g.Allows(score.Reviewing) {
			return fault.New(fault.GameOver, "game %d is lost", g.ID).Then(fault.LookBack)
		}
		if err := t.loadUnfinished(); err != nil {
			return err
		}
		if at, safe := t.firstMove(); safe {
			start = at
		}
		return nil
	})
	if err != nil {
		return Game{}, Question{}, err
	}
	return game, Question{View: game.View(), Start: start, Fair: game.Fair, puzzle: game.Puzzle}, nil
}

// firstMove chooses the cell to open while none is open, and says whether it is
// sure to be safe. Once the mines are laid, no rule protects it.
func (t *turn) firstMove() (at board.Point, safe bool) {
	if !t.game.Laid {
		return guess.FirstMove(t.game.Spec, t.game.FirstClick), t.game.FirstClick != board.Any || t.game.Mines == 0
	}
	if at = t.knownStart(); !at.IsZero() {
		return at, true
	}
	return guess.FirstMove(t.game.Spec, board.Any), t.game.Mines == 0
}

// Hint gives the best next move in the game, which becomes practice.
func (a App) Hint() (Game, Advice, error) { return a.advise(Question.Hint) }

// Advise is Hint with every cell's odds.
func (a App) Advise() (Game, Advice, error) { return a.advise(Question.Analyze) }

func (a App) advise(ask func(Question) (Advice, error)) (Game, Advice, error) {
	game, question, err := a.Position()
	if err != nil {
		return Game{}, Advice{}, err
	}
	advice, err := ask(question)
	return game, advice, err
}

// Hint gives the best next move, and works out no odds that it does not use.
func (q Question) Hint() (Advice, error) {
	if q.Unchecked && q.View.Cut == 0 {
		glance, err := solver.Glance(q.View)
		if err == nil {
			_, err = glance.Analyze()
		}
		if err != nil {
			return Advice{}, q.impossible(err)
		}
	}
	switch hint, err := q.bestMove(); {
	case err != nil:
		return Advice{}, q.impossible(err)
	case !hint.At.IsZero():
		return q.advice(hint, solver.Analysis{}), nil
	case q.View.Cut != 0:
		return Advice{}, fault.New(fault.Usage, "this part of the board proves no cell safe, and gives no odds for a guess; give more of the board")
	case q.View.Mines == board.UnknownTotal:
		return Advice{}, fault.New(fault.Usage, "the numbers alone prove no cell safe, and there are no odds for a guess").Then(fault.GiveTotal)
	default:
		return Advice{}, fault.New(fault.GameOver, "every safe cell is open already, so there is no move to give")
	}
}

// bestMove answers what a puzzle asks, and keeps near the mistake that it came from.
func (q Question) bestMove() (explain.Hint, error) {
	switch p := q.puzzle; {
	case p != nil && p.Drill == puzzle.Mines:
		return puzzle.SolveMine(q.View, board.Point{}).Right.Hint(), nil
	case p != nil && p.From.Game != 0:
		return explain.AdviseNear(q.View, p.From.At)
	default:
		return explain.Advise(q.View, board.Any)
	}
}

// Analyze gives every cell's odds, and the best next move if there is one.
func (q Question) Analyze() (Advice, error) {
	hint, analysis, err := explain.Analyze(q.View, board.Any)
	if err != nil {
		return Advice{}, q.impossible(err)
	}
	return q.advice(hint, analysis), nil
}

func (q Question) advice(hint explain.Hint, analysis solver.Analysis) Advice {
	if hint.First && !q.Start.IsZero() {
		hint.At, hint.Probability, hint.Certain = q.Start, 0, true
	}
	return Advice{q.View, hint, analysis, q.Labels, q.Fair}
}

func (q Question) impossible(err error) error {
	switch e, ok := errors.AsType[*solver.ImpossibleError](err); {
	case !ok:
		return err
	case e.At.IsZero():
		return fault.New(fault.Impossible, "no layout of exactly %d mines fits these numbers; check the total of mines", q.View.Mines)
	default:
		return q.unmet(e.At)
	}
}

// unmet is the fault for a number that no layout fits, as it may once sides are cut.
func (q Question) unmet(at board.Point) error {
	err := fault.New(fault.Impossible, "no layout of mines fits the %d at %v; check that number and those around it", int(q.View.At(at)), at)
	if cut, fits := explain.CutThatFits(q.View); fits {
		err.Next, err.Cut = fault.NameCut, cut
	}
	return err
}
