package engine

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Event is one entry in a game's history: a move or an undo.
type Event struct {
	Undo      bool
	Move      board.Move // unless Undo
	Wasted    bool       // the move changed nothing
	ElapsedMS int64      // the game's clock at the event
}

// History is everything that was done to a game, in order. It only grows.
type History []Event

// Standing returns the moves that no undo took back. An undo takes back the
// last move that changed the board, and the wasted moves after it: on the
// earlier board those might not be wasted.
func (h History) Standing() History {
	var moves History
	for _, e := range h {
		if e.Undo {
			moves = moves[:max(moves.lastChange(), 0)]
		} else {
			moves = append(moves, e)
		}
	}
	return moves
}

// CanUndo reports whether a move that changed the board still stands.
func (h History) CanUndo() bool { return h.Standing().lastChange() >= 0 }

// Started reports whether a reveal has ever opened a cell, undone or not.
func (h History) Started() bool {
	return slices.ContainsFunc(h, func(e Event) bool {
		return !e.Undo && !e.Wasted && e.Move.Action == board.Reveal
	})
}

func (h History) lastChange() int {
	for i, e := range slices.Backward(h) {
		if !e.Wasted {
			return i
		}
	}
	return -1
}

// Replay returns the game that a history leads to. The layout is zero if the
// mines were never laid.
func Replay(spec board.Spec, layout board.Layout, history History) (*Game, error) {
	g := New(spec)
	g.Lay(layout)
	if history.Started() {
		g.tally.Status = board.Playing
	}
	for _, e := range history.Standing() {
		if _, err := g.Apply(e.Move); err != nil {
			return nil, err
		}
	}
	return g, nil
}
