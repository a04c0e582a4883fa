// Package fair takes the luck out of a game: a guess that logic forced never
// loses, and a needless one always does. It moves the mines to make that so, and
// the grades are those of review. docs/dev/fair.md explains the method.
package fair

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// MostCells is the largest board of a fair game. Each move that opens a cell
// takes time in proportion to the board.
const MostCells = 10_000

// firstStream keeps the draws apart from those that lay the mines.
const firstStream = 1 << 32

// MineMover keeps a game fair. It remembers what it has proved, which makes a run of
// safe moves cheap and changes no result. The zero MineMover is ready to use.
type MineMover struct {
	game  *engine.Game
	judge *solver.Judge
	told  board.Bits // the open cells that the judge knows
}

// MovedMines returns the layout that the mines must move to before m is played,
// or zero if they stay: when they agree with the move's grade already, or the
// position is too tangled to count. Players share seeds, so its results must
// never change.
func (mover *MineMover) MovedMines(g *engine.Game, seed uint64, m board.Move) board.Layout {
	cells := g.Opens(m)
	if len(cells) == 0 || mover.provesSafe(g, cells) {
		return board.Layout{}
	}
	// Near the solver's limits a grade could depend on what was known before, so
	// this one starts from the position alone.
	v := g.View()
	graded, mined := review.GradeOpening(v, cells), slices.ContainsFunc(cells, g.Layout().Mines.Has)
	random := engine.NewRand(seed, firstStream+uint64(g.Tally().Revealed))
	switch {
	case graded.Exact && graded.Grade == review.ForcedGuess && mined:
		return solver.DrawSafe(v, cells, &random)
	case graded.Exact && graded.Grade == review.NeedlessGuess && !mined:
		return solver.DrawMined(v, cells, &random)
	default:
		return board.Layout{}
	}
}

func (mover *MineMover) provesSafe(g *engine.Game, cells []int) bool {
	if mover.game != g { // as after an undo: the same Game only ever opens more
		*mover = MineMover{g, solver.NewJudge(g.Spec()), board.NewBits(g.Spec().Area())}
	}
	news := slices.Clone(g.Position().Open)
	for w := range news {
		news[w], mover.told[w] = news[w]&^mover.told[w], news[w]
	}
	for index := range news.All() {
		mover.judge.Opened(index, int(g.Cell(index)))
	}
	return mover.judge.Judge(cells).Safe
}

// Explain says why the last move of a fair game lost it. Where a cell was provably
// safe, it names the one that a review does.
func Explain(r engine.Recording) score.FairLoss {
	last := len(r.Moves) - 1
	g := r.After(last)
	v := g.View()
	graded := review.GradeOpening(v, g.Opens(r.Moves[last].Move))
	loss := score.FairLoss{Cause: score.TooTangled}
	switch graded.Grade {
	case review.NeedlessGuess:
		loss.Cause = score.NeedlessGuess
	case review.Blunder:
		loss.Cause = score.ProvedMine
	}
	if proof, found := explain.EasiestNear(v, graded.Cell); found {
		loss.Safe = proof.At
	} else {
		loss.Safe = nearestSafe(g, graded.Cell)
	}
	return loss
}

// nearestSafe finds a covered cell with no mine, which every unfinished game has.
func nearestSafe(g *engine.Game, to board.Point) (nearest board.Point) {
	for index := range g.Spec().Area() {
		if g.Position().Open.Has(index) || g.Layout().Mines.Has(index) {
			continue
		}
		if at := g.Spec().Point(index); nearest.IsZero() || to.Distance(at) < to.Distance(nearest) {
			nearest = at
		}
	}
	return nearest
}
