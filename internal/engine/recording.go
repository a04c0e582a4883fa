package engine

import (
	"iter"

	"github.com/minesweeper/minesweeper/internal/board"
)

// TimedMove is a move, and the game's clock when it was made.
type TimedMove struct {
	board.Move
	ElapsedMS int64
}

// Recording is a game as a value, wherever it came from: its mines, and the
// moves that stand. Every move is on the board, and none follows the game's end.
type Recording struct {
	Layout board.Layout
	Moves  []TimedMove
	// SafeStart, unless zero, is a cell that was known to be safe to open first.
	SafeStart board.Point
	// Resigned says that the player gave up after the last move.
	Resigned bool
	// Fair says that a forced guess could not lose. Layout is where the mines ended up.
	Fair bool
}

// After returns the game as it stood after its first moves, from 0 to all. It
// leaves a resignation out.
func (r Recording) After(moves int) *Game {
	g := NewOn(r.Layout)
	for _, m := range r.Moves[:moves] {
		g.Replay(m.Move)
	}
	return g
}

// Replay is Apply for a move that is known to have been played.
func (g *Game) Replay(m board.Move) Outcome {
	outcome, _ := g.Apply(m) // a refused move changes nothing
	return outcome
}

// Numbers yields the index and the number of each cell that the last move opened.
func (g *Game) Numbers(last Outcome) iter.Seq2[int, int] {
	return func(yield func(index, number int) bool) {
		for _, index := range last.Changed {
			if cell := g.Cell(int(index)); cell.IsNumber() && !yield(int(index), int(cell)) {
				return
			}
		}
	}
}
