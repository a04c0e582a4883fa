package app

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// A hint costs time in proportion to the board. So a review gives them for only
// as many mistakes as this many cells allow, which is thousands on expert.
const insteadCells = 16 * board.MaxSide * board.MaxSide

// Review is a finished game with its moves graded.
type Review struct {
	Game Game
	review.Review
	recording engine.Recording
}

// Finished is Playback for a game that is over. Any other is refused, and left as it is.
func (a App) Finished() (*Playback, error) {
	return a.playback(0, func(t *turn) error {
		if !t.game.Allows(score.Reviewing) {
			return errPuzzleReview()
		}
		return checkOver(t.game.ID, t.game.Tally.Status)
	})
}

func checkOver(game uint64, status board.Status) error {
	if status.Over() {
		return nil
	}
	return fault.New(fault.NotFinished, "game %d is not over, so it cannot be reviewed", game).Then(fault.FinishOrHint)
}

// Review grades each move of a finished game.
func (a App) Review() (Review, error) {
	p, err := a.Finished()
	if err != nil {
		return Review{}, err
	}
	return p.Review()
}

// Review grades each move. The game must be over.
func (p *Playback) Review() (Review, error) {
	if err := checkOver(p.Game.ID, p.Game.Status); err != nil {
		return Review{}, err
	}
	return Review{p.Game, review.Of(p.Recording), p.Recording}, nil
}

// Explain works out the proofs for the move at an index.
func (r Review) Explain(index int) review.TurningPoint {
	return r.Review.Explain(index, r.recording.After(index).View())
}

// ExplainTime works out what there was to see at the move at an index.
func (r Review) ExplainTime(index int) review.Hesitation {
	return r.Review.ExplainTime(index, r.recording.After(index).View())
}

// CanDrill reports whether Train would find a mistake in the game. That takes a
// stored game, as it first ended.
func (r Review) CanDrill() bool {
	g := r.Game
	return g.ID != 0 && g.Result.Counted && g.Area() <= review.MostCells && puzzle.HasMistakes(r.recording, r.Review)
}

// LastPosition is the hint for where a resigned game stopped, if anything was open by then.
func (r Review) LastPosition() (Advice, bool) {
	if r.Verdict != review.Resigned || r.Game.Revealed == 0 {
		return Advice{}, false
	}
	advice, err := Question{View: r.recording.After(len(r.Moves)).View()}.Hint()
	return advice, err == nil
}

// Instead yields the index of each mistaken move, with a hint near it for the position
// before it. Where there are too many for the board, it keeps to the worst.
func (r Review) Instead() iter.Seq2[int, Advice] {
	return func(yield func(int, Advice) bool) {
		mistakes := slices.DeleteFunc(r.TurningPoints(), func(i int) bool { return !r.Moves[i].Mistaken() })
		mistakes = mistakes[:min(len(mistakes), insteadCells/r.Game.Area())]
		slices.Sort(mistakes)
		playback := engine.NewPlayback(r.Game.Spec, r.recording)
		for _, i := range mistakes {
			q := Question{View: playback.Seek(i).View, Start: r.recording.SafeStart}
			hint, err := explain.AdviseNear(q.View, r.Moves[i].Cell)
			if err == nil && !yield(i, q.advice(hint, solver.Analysis{})) {
				return
			}
		}
	}
}

// Before returns a finished game as it stood before one of its moves, counted
// from 1 as a review counts them. It changes nothing.
func (a App) Before(move int) (Game, Question, error) {
	p, err := a.Finished()
	if err != nil {
		return Game{}, Question{}, err
	}
	g := p.Game
	if move < 1 || move > p.Len() {
		return Game{}, Question{}, fault.New(fault.Usage, "game %d has no move %d; its last is move %d", g.ID, move, p.Len())
	}
	g.board = engine.New(g.Spec)
	g.board.Lay(p.Layout)
	g.ElapsedMS, g.Clock, g.Result, g.Start = 0, score.Clock{}, nil, board.Point{}
	for _, m := range p.Moves[:move-1] {
		g.board.Replay(m.Move)
		g.ElapsedMS = m.ElapsedMS
	}
	tally := g.board.Tally()
	g.Status, g.Flags, g.Revealed, g.Moves = tally.Status, tally.Flags, tally.Revealed, tally.Moves
	return g, Question{View: g.View(), Start: p.SafeStart}, nil
}
