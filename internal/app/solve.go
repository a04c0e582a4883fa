package app

import (
	"context"
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fair"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

var errMovedOn = errors.New("app: the game moved while the solver worked")

// Solve has the solver play the game to its end or, with safeOnly, up to the
// first guess. The moves are worked out with the file let go, and again if the
// game has moved meanwhile.
func (a App) Solve(ctx context.Context, safeOnly bool) (Game, error) {
	for {
		plan := solution{safeOnly: safeOnly, moved: map[int]board.Layout{}}
		before, err := a.read(plan.begin)
		if err != nil {
			return Game{}, err
		}
		if err := plan.work(ctx, a.Progress); err != nil {
			return Game{}, err
		}
		game, err := a.On(before.ID).change(func(t *turn) error {
			if t.game.Events != before.Revision {
				return errMovedOn
			}
			return plan.commit(t)
		})
		if !errors.Is(err, errMovedOn) {
			return game, err
		}
	}
}

// solution is the solver's moves, played on a private copy of the board.
type solution struct {
	safeOnly  bool
	board     *engine.Game
	first     Deal // its Start is the cell to open if none is open yet
	firstSafe bool
	laid      board.Layout // for the first move, if the game had no mines
	moves     []board.Move
	mineMover fair.MineMover
	moved     map[int]board.Layout // by move, where a fair game's mines went for it
}

func (s *solution) begin(t *turn) error {
	if err := t.loadUnfinished(); err != nil {
		return err
	}
	start, safe := t.firstMove()
	s.board, s.first, s.firstSafe = t.board, dealFor(t.game, start), safe
	if !t.game.Allows(score.Opening) {
		s.moves = []board.Move{{Action: board.FlagOn, At: puzzle.SolveMine(t.board.View(), board.Point{}).Right.At}}
	}
	return nil
}

func (s *solution) work(ctx context.Context, progress func(done, total int)) error {
	if len(s.moves) > 0 { // a puzzle that a flag answers
		return nil
	}
	spec := s.board.Spec()
	player := guess.NewPlanner(spec, guess.Best)
	next := guess.Choice{Index: spec.Index(s.first.Start), Certain: s.firstSafe}
	if s.board.Tally().Revealed > 0 {
		for index := range s.board.Position().Open.All() {
			player.Opened(index, int(s.board.Cell(index)))
		}
		next = player.Next()
	}

	for ; next.Certain || !s.safeOnly; next = player.Next() {
		if s.board.Layout().IsZero() {
			layout, err := s.first.Lay(ctx, progress)
			if err != nil {
				return err
			}
			s.laid = layout
			s.board.Lay(layout)
		}
		moves := []board.Move{{Action: board.FlagOff, At: spec.Point(next.Index)}, {Action: board.Reveal, At: spec.Point(next.Index)}}
		if s.board.Cell(next.Index) != board.Flagged {
			moves = moves[1:]
		}
		for _, m := range moves {
			if s.first.Fair && !next.Certain {
				s.moved[len(s.moves)] = s.mineMover.MovedMines(s.board, s.first.Seed, m)
				s.board.MoveMines(s.moved[len(s.moves)])
			}
			s.moves = append(s.moves, m)
			outcome, err := s.board.Apply(m)
			if err != nil {
				return err
			}
			for index, number := range s.board.Numbers(outcome) {
				player.Opened(index, number)
			}
		}
		if s.board.Status().Over() || ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}

func (s *solution) commit(t *turn) error {
	if err := t.loadBoard(); err != nil {
		return err
	}
	t.discloseOriginal()
	t.makePractice(score.Solved)
	t.resume()
	if !t.game.Laid && len(s.moves) > 0 {
		t.lay(s.laid, s.first.Start)
	}
	for i, m := range s.moves {
		// A puzzle is over at its first answer.
		if err := t.playOn(s.moved[i], m); err != nil || t.game.Status().Over() {
			return err
		}
	}
	t.note(GuessNeeded, board.Point{})
	return nil
}
