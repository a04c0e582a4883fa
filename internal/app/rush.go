package app

import (
	"context"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// A rush ends after RushTime, or at RushMisses wrong answers.
const (
	RushTime   = 3 * time.Minute
	RushMisses = 3
)

// Rush is a race through puzzles that grow harder. Its puzzles are stored as any
// others are, but the race itself lives only as long as its front end.
type Rush struct {
	Game   Game // the latest puzzle
	Score  int
	Best   int    // the player's best score before this rush
	Missed []Game // as they were answered
	Ends   time.Time
}

// Left is the time that the rush has left, which is 0 once it is over.
func (r Rush) Left(now time.Time) time.Duration {
	if len(r.Missed) >= RushMisses {
		return 0
	}
	return max(r.Ends.Sub(now), 0)
}

// StartRush makes the first puzzle of a rush the current game.
func (a App) StartRush() (Rush, error) {
	r, err := a.dealRush(Rush{})
	if err == nil {
		r.Best, r.Ends = r.Game.Puzzle.Training.BestRush, a.Now().Add(RushTime)
	}
	return r, err
}

func (a App) dealRush(r Rush) (Rush, error) {
	g, err := a.deal(puzzle.ForRush(r.Score, a.NewSeed()), score.Puzzle{Mode: score.Rush}, findings{})
	if err == nil {
		r.Game = g
	}
	return r, err
}

// PlayRush plays in the rush's puzzle, unless the rush is over. An answer is scored,
// and brings the next puzzle. One that took a hint from elsewhere scores nothing. If
// another command has answered the puzzle, that answer counts and m is dropped.
func (a App) PlayRush(ctx context.Context, r Rush, m board.Move) (Rush, error) {
	if r.Left(a.Now()) == 0 {
		return r, nil
	}
	g, err := a.On(r.Game.ID).Play(ctx, m.Action, []board.Point{m.At})
	if fault.Is(err, fault.GameOver) {
		g, err = a.On(r.Game.ID).Watch()
	}
	if err != nil {
		return r, err
	}
	r.Game = g
	switch {
	case !g.Status.Over():
		return r, nil
	case g.Status == board.Lost:
		r.Missed = append(r.Missed, g)
	case !g.Puzzle.Helped:
		r.Score++
	}
	if r.Left(a.Now()) == 0 {
		return r, nil
	}
	return a.dealRush(r)
}

// EndRush keeps the score if it is the player's best, and gives up the puzzle that
// was left unanswered, so that play does not go on with it.
func (a App) EndRush(r Rush) error {
	err := a.Store.Update(func(tx *persist.Tx) error {
		training, err := tx.Training(a.Player)
		if err != nil {
			return err
		}
		training.BestRush = max(training.BestRush, r.Score)
		return tx.PutTraining(a.Player, training)
	})
	if err == nil {
		_, err = a.On(r.Game.ID).Resign()
	}
	if fault.Is(err, fault.GameOver) {
		return nil
	}
	return err
}
