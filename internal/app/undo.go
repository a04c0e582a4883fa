package app

import (
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Undo takes back the last move that changed the board.
func (a App) Undo() (Game, error) {
	return a.change(func(t *turn) error {
		g := t.game
		history, err := t.tx.History(g)
		if err != nil {
			return err
		}
		if !history.CanUndo() {
			return fault.New(fault.NothingToUndo, "game %d has no move to take back", g.ID).Then(fault.RevealCell)
		}
		if err := t.loadBoard(); err != nil {
			return err
		}
		undo := engine.Event{Undo: true, ElapsedMS: g.Clock.ElapsedMS(t.nowMS)}
		earlier, err := engine.Replay(g.Spec, t.board.Layout(), append(history, undo))
		if err != nil {
			return err
		}
		for index := range t.board.Differences(earlier) {
			t.markChanged(index)
		}

		t.makePractice(score.Undone)
		t.stopClock()
		t.tx.Append(g, earlier, undo)
		t.startClock()
		return nil
	})
}
