package app

import (
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/review"
)

// Review is a finished game with its moves graded.
type Review struct {
	Game Game
	review.Review
}

// Review grades each move of a finished game.
func (a App) Review() (Review, error) {
	var recording engine.Recording
	game, err := a.read(func(t *turn) (err error) {
		if !t.game.Tally.Status.Over() {
			return fault.New(fault.NotFinished, "game %d is not over, so it cannot be reviewed", t.game.ID).Then(fault.FinishOrHint)
		}
		recording, err = t.recording()
		return err
	})
	if err != nil {
		return Review{}, err
	}
	return Review{game, review.Of(recording)}, nil
}
