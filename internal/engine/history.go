package engine

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Event is one entry in a game's history: a move, an undo or a resignation.
type Event struct {
	Undo      bool
	Resign    bool
	Move      board.Move // unless Undo or Resign
	Wasted    bool       // the move changed nothing
	ElapsedMS int64      // the game's clock at the event
	// Cancels, in an undo, is how many of the events just before it no longer
	// stand, so that a reader can skip them; 0 if that is not known.
	Cancels int
	// Former is where the mines lay, if they were moved for this move.
	Former PackedLayout
}

// IsMove reports whether the event has a Move.
func (e Event) IsMove() bool { return !e.Undo && !e.Resign }

func (e Event) opens() bool { return e.IsMove() && !e.Wasted && e.Move.Action == board.Reveal }

// do plays a move or a resignation.
func (g *Game) do(e Event) (Outcome, error) {
	if e.Resign {
		return g.Resign()
	}
	return g.Apply(e.Move)
}

// History is everything that was done to a game, in order. It only grows.
type History []Event

// Standing returns the moves that no undo took back, and last of all a
// resignation, if one stands. An undo takes back that, or else the last move
// that changed the board and the wasted moves after it: on the earlier board
// those might not be wasted.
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

// Started reports whether a reveal has ever opened a cell, undone or not.
func (h History) Started() bool {
	return slices.ContainsFunc(h, Event.opens)
}

// Flagless reports whether no move that stands has placed a flag.
func (h History) Flagless() bool {
	return !slices.ContainsFunc(h.Standing(), func(e Event) bool {
		return !e.Wasted && (e.Move.Action == board.Flag || e.Move.Action == board.FlagOn)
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
		if _, err := g.do(e); err != nil {
			return nil, err
		}
	}
	return g, nil
}
