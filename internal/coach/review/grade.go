package review

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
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

// tolerance is the share of the solver's chance of surviving that a forced guess
// must have. The yardstick is the solver's own guess and not the least risk,
// because a 50/50 that nothing can settle is best taken at once.
const tolerance = 0.8

// GradedMove is a move and its grade.
type GradedMove struct {
	Move  board.Move
	Grade Grade
	// Risk is the chance that the move opened a mine, and Lowest the least
	// chance on offer. They are estimates unless Exact.
	Risk, Lowest float64
	Exact        bool

	Cell       board.Point // that had the Risk: for a chord, one beside the move's
	FiftyFifty bool        // Cell was an even chance that no later number could settle
	Poor       bool        // a forced guess, but far riskier than the solver's
	Fatal      bool        // it lost the game
}

// Opens reports whether the move opened cells, and so has a Risk.
func (m GradedMove) Opens() bool { return m.Grade != Wasted && m.Grade != Flagging }

// Guessed reports whether the move was a guess, forced or not.
func (m GradedMove) Guessed() bool { return m.Grade == ForcedGuess || m.Grade == NeedlessGuess }

// Avoidable reports whether logic alone would have saved the player from the move.
func (m GradedMove) Avoidable() bool { return m.Grade == Blunder || m.Grade == NeedlessGuess }

// Mistaken reports whether the move was Avoidable, or a poor guess.
func (m GradedMove) Mistaken() bool { return m.Avoidable() || m.Poor }

// grader plays a recording, and tells a judge what the player saw.
type grader struct {
	played    *engine.Game
	judge     *solver.Judge
	planner   *guess.Planner // shares what the judge knows
	safeStart board.Point
}

func newGrader(r engine.Recording) grader {
	judge := solver.NewJudge(r.Layout.Spec())
	return grader{engine.NewOn(r.Layout), judge, guess.PlannerOn(judge.Frontier, guess.Best), r.SafeStart}
}

// skip plays a move without grading it.
func (g grader) skip(m board.Move) { g.tell(g.played.Replay(m)) }

func (g grader) tell(outcome engine.Outcome) {
	for index, number := range g.played.Numbers(outcome) {
		g.judge.Opened(index, number)
	}
}

// grade plays a move, and grades it.
func (g grader) grade(m board.Move) GradedMove {
	graded := GradedMove{Move: m, Grade: Safe, Exact: true}
	cells, first := g.cellsOpenedBy(m), g.played.Tally().Revealed == 0
	outcome := g.played.Replay(m)
	switch {
	case outcome.Waste != engine.NotWasted:
		graded.Grade = Wasted
	case cells == nil:
		graded.Grade = Flagging
	case !first || m.At != g.safeStart:
		graded = g.judged(m, g.judge.Judge(cells))
	}
	g.tell(outcome)
	return graded
}

func (g grader) judged(m board.Move, j solver.Judgement) GradedMove {
	if j.Safe {
		return GradedMove{Move: m, Grade: Safe, Exact: true}
	}
	graded := GradedMove{
		Move: m, Grade: ForcedGuess, Risk: j.Probability, Lowest: j.Lowest, Exact: j.Exact,
		Cell: g.played.Spec().Point(j.Riskiest), FiftyFifty: j.FiftyFifty, Fatal: g.played.Status() == board.Lost,
	}
	tooRisky := func(than float64) bool { return 1-graded.Risk < tolerance*(1-than) }
	switch {
	case j.Mine:
		graded.Grade = Blunder
	case j.SafeExisted:
		graded.Grade = NeedlessGuess
	case j.Exact || graded.Fatal:
		// The solver's guess is dear, and never safer than the least risk.
		graded.Poor = (!j.Exact || tooRisky(j.Lowest)) && !j.FiftyFifty && tooRisky(g.riskOfBestGuess())
	}
	return graded
}

// cellsOpenedBy lists the cells that a move would open directly.
func (g grader) cellsOpenedBy(m board.Move) []int {
	spec := g.played.Spec()
	switch m.Action {
	case board.Reveal:
		return []int{spec.Index(m.At)}
	case board.Chord:
		return slices.DeleteFunc(spec.Neighbours(spec.Index(m.At), new([8]int)), func(n int) bool {
			cell := g.played.Cell(n)
			return cell.IsNumber() || cell == board.Flagged
		})
	default:
		return nil
	}
}

func (g grader) riskOfBestGuess() float64 {
	g.judge.PayForGuess()
	return g.planner.Next().Probability
}
