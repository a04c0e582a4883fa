package app

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Grade judges a move by what was visible before it. Scripts see the values.
type Grade string

// The grades.
const (
	Safe          Grade = "safe"
	ForcedGuess   Grade = "forced_guess"   // no cell was provably safe
	NeedlessGuess Grade = "needless_guess" // another cell was
	Blunder       Grade = "blunder"        // a provable mine
	Wasted        Grade = "wasted"         // it changed nothing
	Flagging      Grade = "flag"           // a flag or a mark
)

// GradedMove is a move and its grade.
type GradedMove struct {
	Move  board.Move
	Grade Grade
	// Risk is the chance that the move opened a mine, and Lowest the least
	// chance on offer. They are estimates unless Exact.
	Risk, Lowest float64
	Exact        bool
}

// Opens reports whether the move opened cells, and so has a Risk.
func (m GradedMove) Opens() bool { return m.Grade != Wasted && m.Grade != Flagging }

// Review is a finished game with its moves graded.
type Review struct {
	Game    Game
	Moves   []GradedMove
	Verdict Verdict
}

// Verdict sums a game up. Scripts see the values.
type Verdict string

// The verdicts.
const (
	Won       Verdict = "won"
	Luck      Verdict = "luck"       // lost to a sound guess that had to be made
	PoorGuess Verdict = "poor_guess" // lost to a forced guess, but a far too risky one
	Mistake   Verdict = "mistake"    // lost when no guess was needed
)

// verdictOn judges the move that lost a game, given what was known before it.
// The yardstick is the solver's own guess and not the least risk, because a
// 50/50 that nothing can settle is best taken at once.
func verdictOn(fatal GradedMove, judge *solver.Player) Verdict {
	const tolerance = 0.8 // of the solver's chance of surviving
	switch {
	case fatal.Grade != ForcedGuess:
		return Mistake
	case 1-fatal.Risk < tolerance*(1-judge.Next().Probability):
		return PoorGuess
	default:
		return Luck
	}
}

// Review grades each move of a finished game.
func (a App) Review() (Review, error) {
	if err := a.AllowSlowWork(); err != nil {
		return Review{}, err
	}
	var history engine.History
	var protected board.Point // a first reveal here was known to be safe
	game, err := a.read(func(t *turn) (err error) {
		g := t.game
		if !g.Tally.Status.Over() {
			return fault.New(fault.NotFinished, "game %d is not over, so it cannot be reviewed", g.ID).Then(fault.FinishOrHint)
		}
		if history, err = t.tx.History(g); err != nil {
			return err
		}
		if err := t.loadBoard(); err != nil {
			return err
		}
		if g.FirstClick != board.Any {
			protected = g.Start
		} else if g.Suggested == t.knownStart() {
			protected = g.Suggested
		}
		return nil
	})
	if err != nil {
		return Review{}, err
	}

	review := Review{Game: game, Verdict: Won}
	played, judge := engine.NewOn(game.board.Layout()), solver.NewPlayer(game.Spec, solver.Best)
	moves := history.Standing()
	for i, e := range moves {
		graded := GradedMove{Move: e.Move, Grade: Safe, Exact: true}
		switch {
		case e.Wasted:
			graded.Grade = Wasted
		case e.Move.Action != board.Reveal && e.Move.Action != board.Chord:
			graded.Grade = Flagging
		case played.Tally().Revealed > 0 || e.Move.At != protected:
			graded = grade(e.Move, judge.Judge(cellsOpenedBy(played, e.Move)))
		}
		review.Moves = append(review.Moves, graded)
		if i == len(moves)-1 && game.Status == board.Lost {
			review.Verdict = verdictOn(graded, judge)
		}
		if err := applyWatched(played, e.Move, judge); err != nil {
			return Review{}, err
		}
	}
	return review, nil
}

// cellsOpenedBy lists the cells that a reveal or a chord opens directly.
func cellsOpenedBy(played *engine.Game, m board.Move) []int {
	index := played.Spec().Index(m.At)
	if m.Action == board.Reveal {
		return []int{index}
	}
	return slices.DeleteFunc(played.Spec().Neighbours(index, new([8]int)), func(n int) bool {
		cell := played.Cell(n)
		return cell.IsNumber() || cell == board.Flagged
	})
}

func grade(m board.Move, j solver.Judgement) GradedMove {
	graded := GradedMove{Move: m, Grade: ForcedGuess, Risk: j.Probability, Lowest: j.Lowest, Exact: j.Exact}
	switch {
	case j.Safe:
		graded.Grade = Safe
	case j.Mine:
		graded.Grade = Blunder
	case j.SafeExisted:
		graded.Grade = NeedlessGuess
	}
	return graded
}
