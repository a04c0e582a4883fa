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
	ForcedGuess   Grade = "forced_guess"   // no cell was provably safe, or it was a true 50/50
	NeedlessGuess Grade = "needless_guess" // another cell was provably safe
	Blunder       Grade = "blunder"        // a provable mine, or a chord that was sure to open one
	Wasted        Grade = "wasted"         // it changed nothing
	Flagging      Grade = "flag"           // a flag or a mark
)

// tolerance is the share of the solver's chance of surviving that a forced guess
// must have. The yardstick is the solver's own guess and not the least risk,
// because a 50/50 that nothing can settle is best taken at once.
const tolerance = 0.8

// IsTooRisky reports whether a forced guess is a poor one, beside the solver's.
func IsTooRisky(risk, solvers float64) bool { return 1-risk < tolerance*(1-solvers) }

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

	WrongFlag  bool // it flagged a safe Cell, and a chord lost the game by trusting that
	ProvedSafe bool // the cell of the WrongFlag was provably safe even then
	Misled     bool // it is that chord, and a ProvedSafe flag takes the blame

	ThinkMS  int64 // on the game's clock, since the move before
	Unneeded bool  // in a win, a click that changed nothing, or a flag that no chord used
}

// Opens reports whether the move opened cells, and so has a Risk.
func (m GradedMove) Opens() bool { return m.Grade != Wasted && m.Grade != Flagging }

// Guessed reports whether the move was a guess, forced or not.
func (m GradedMove) Guessed() bool { return m.Grade == ForcedGuess || m.Grade == NeedlessGuess }

// Avoidable reports whether the move is where the player overlooked what logic showed.
func (m GradedMove) Avoidable() bool {
	return m.ProvedSafe || !m.Misled && (m.Grade == Blunder || m.Grade == NeedlessGuess)
}

// Mistaken reports whether there was a better move.
func (m GradedMove) Mistaken() bool { return m.Avoidable() || m.Poor || m.WrongFlag || m.Misled }

// IsTurningPoint reports whether the move put the game at risk.
func (m GradedMove) IsTurningPoint() bool { return m.Risk > 0 || m.WrongFlag }

// GradeOpening grades opening covered cells of a view, one for a reveal and
// several for a chord, by the rule that Of grades a game's moves by. It leaves out
// the Move, and whether it was Poor or Fatal. With nothing open every cell is a
// ForcedGuess, since a view does not say that a first reveal is protected.
func GradeOpening(v board.View, cells []int) GradedMove {
	judge := solver.NewJudge(v.Spec)
	for index, cell := range v.Cells {
		if cell.IsNumber() {
			judge.Opened(index, int(cell))
		}
	}
	return gradeCells(judge, v.Size, cells)
}

// gradeCells is the one rule for whether a guess was forced.
func gradeCells(judge *solver.Judge, size board.Size, cells []int) GradedMove {
	j := judge.Judge(cells)
	if j.Safe {
		return GradedMove{Grade: Safe, Exact: true}
	}
	graded := GradedMove{
		Grade: ForcedGuess, Risk: j.Probability, Lowest: j.Lowest, Exact: j.Exact,
		Cell: size.Point(j.Riskiest), FiftyFifty: j.FiftyFifty,
	}
	switch {
	case j.Mine:
		graded.Grade = Blunder
	case j.SafeExisted && !j.FiftyFifty:
		graded.Grade = NeedlessGuess
	case j.SafeExisted && len(cells) > 1:
		// A 50/50 does not excuse the other cells of a chord.
		others := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return cell == j.Riskiest })
		if rest := gradeCells(judge, size, others); rest.Grade == NeedlessGuess {
			return rest
		}
	}
	if graded.Grade == ForcedGuess && j.Doomed {
		graded.Grade, graded.Risk, graded.FiftyFifty = Blunder, 1, false
	}
	return graded
}

// grader plays a recording, and tells a judge what the player saw.
type grader struct {
	played    *engine.Game
	judge     *solver.Judge
	planner   *guess.Planner // shares what the judge knows
	safeStart board.Point
	fair      bool
}

func newGrader(r engine.Recording) grader {
	judge := solver.NewJudge(r.Layout.Spec())
	return grader{engine.NewOn(r.Layout), judge, guess.PlannerOn(judge.Frontier, guess.Best), r.SafeStart, r.Fair}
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
	cells, first := g.played.Opens(m), g.played.Tally().Revealed == 0
	outcome := g.played.Replay(m)
	switch {
	case outcome.Waste != engine.NotWasted:
		graded.Grade = Wasted
	case len(cells) == 0:
		graded.Grade = Flagging
	case !first || m.At != g.safeStart:
		graded = g.judged(m, cells)
	}
	g.tell(outcome)
	return graded
}

// judged grades a move that was just played, and that the judge has not heard of yet.
func (g grader) judged(m board.Move, cells []int) GradedMove {
	graded := gradeCells(g.judge, g.played.Spec().Size, cells)
	graded.Move, graded.Fatal = m, g.played.Status() == board.Lost
	if graded.Grade == ForcedGuess && !graded.FiftyFifty && (graded.Exact && !g.fair || graded.Fatal) {
		// The solver's guess is dear, and never safer than the least risk.
		graded.Poor = (!graded.Exact || IsTooRisky(graded.Risk, graded.Lowest)) && IsTooRisky(graded.Risk, g.riskOfBestGuess())
	}
	return graded
}

func (g grader) riskOfBestGuess() float64 {
	g.judge.PayForGuess()
	return g.planner.Next().Probability
}
