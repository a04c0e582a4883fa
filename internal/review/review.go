// Package review grades the moves of a recorded game, each by what was visible
// before it.
package review

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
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

// Review is the moves of a finished game, graded.
type Review struct {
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
func verdictOn(fatal GradedMove, judge *solver.Judge) Verdict {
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

// Of grades each move of a finished game.
func Of(r engine.Recording) Review {
	review := Review{Verdict: Won}
	played, judge := engine.NewOn(r.Layout), solver.NewJudge(r.Layout.Spec())
	for _, m := range r.Moves {
		graded := GradedMove{Move: m.Move, Grade: Flagging, Exact: true}
		var opening []int
		if m.Action == board.Reveal || m.Action == board.Chord {
			opening = cellsOpenedBy(played, m.Move)
		}
		first := played.Tally().Revealed == 0
		switch outcome := played.Replay(m.Move); {
		case outcome.Waste != engine.NotWasted:
			graded.Grade = Wasted
		case opening == nil:
		case first && m.At == r.SafeStart:
			graded.Grade = Safe
			tell(judge, played, outcome)
		default:
			graded = grade(m.Move, judge.Judge(opening))
			if played.Status() == board.Lost {
				review.Verdict = verdictOn(graded, judge)
			}
			tell(judge, played, outcome)
		}
		review.Moves = append(review.Moves, graded)
	}
	return review
}

func tell(judge *solver.Judge, played *engine.Game, outcome engine.Outcome) {
	for index, number := range played.Numbers(outcome) {
		judge.Opened(index, number)
	}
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
