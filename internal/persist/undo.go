package persist

import (
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Undo takes back g's last move that changed the board, or its resignation, and
// returns the earlier board; nil if there is nothing to take back. The first undo
// of a transaction replays the moves that stand, and the others replay nothing.
func (tx *Tx) Undo(g *Game, elapsedMS int64) (*engine.Game, error) {
	if g.undoer == nil {
		undoer, err := tx.follow(g)
		if err != nil {
			return nil, err
		}
		g.undoer = undoer
	}
	undo, possible := g.undoer.NextUndo(g.Events)
	if !possible {
		return nil, nil
	}
	undo.ElapsedMS = elapsedMS
	if err := g.undoer.Do(g.Events, undo); err != nil {
		return nil, err
	}
	tx.record(g, g.undoer.Game(), undo)
	return g.board, nil
}

func (tx *Tx) follow(g *Game) (*engine.Undoer, error) {
	played, err := tx.Board(g)
	if err != nil {
		return nil, err
	}
	events, places, err := tx.standingEvents(g)
	if err != nil {
		return nil, err
	}
	undoer := engine.NewUndoer(g.Spec, played.Layout(), !g.Start.IsZero())
	for i, e := range events {
		if undoer.Do(places[i], e) != nil {
			return nil, tx.fail(strayMoves())
		}
	}
	return undoer, nil
}

func strayMoves() error { return flaw{i18n.M("its moves do not lead to its board")} }
