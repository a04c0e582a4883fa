package app

import (
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Undo takes back the last move that changed the board, or a resignation.
func (a App) Undo() (Game, error) {
	return a.change(func(t *turn) error {
		g := t.game
		if !g.Allows(score.Undoing) {
			return errPuzzleUndo()
		}
		if err := t.loadBoard(); err != nil {
			return err
		}
		earlier, err := t.tx.Undo(g, g.Clock.ElapsedMS(t.nowMS))
		if err != nil {
			return err
		}
		if earlier == nil {
			return fault.New(fault.NothingToUndo, "game %d has no move to take back", g.ID).Then(fault.RevealCell)
		}
		for index := range t.board.Differences(earlier) {
			t.markChanged(index)
		}

		t.discloseOriginal()
		t.makePractice(score.Undone)
		t.stopClock()
		g.PlayedMS = t.nowMS
		t.startClock()
		return nil
	})
}
