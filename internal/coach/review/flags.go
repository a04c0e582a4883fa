package review

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// followFlags finds out what became of each flag: a chord used it, or was misled
// by it, or it was a click that the game did not need.
func (r Review) followFlags(game engine.Recording) {
	size := game.Layout.Size
	placedBy := map[int]int{} // the move that placed each flag on the board, by its cell
	for i := range r.Moves {
		m := &r.Moves[i]
		cell := size.Index(m.Move.At)
		m.Unneeded = r.Verdict == Won && !m.Opens() && m.Move.Action != board.Mark
		_, flagged := placedBy[cell]
		switch {
		case m.Grade == Wasted || m.Move.Action == board.Mark || m.Move.Action == board.Reveal:
		case m.Move.Action == board.Chord:
			for _, n := range size.Neighbours(cell, new([8]int)) {
				if flag, ok := placedBy[n]; ok {
					r.chordOn(flag, m, game)
				}
			}
		case flagged:
			delete(placedBy, cell)
		default:
			placedBy[cell] = i
		}
	}
}

// chordOn records that a chord relied on the flag of the move at an index. A flag
// that was a forced guess is no more to blame than a reveal would have been.
func (r Review) chordOn(index int, chord *GradedMove, game engine.Recording) {
	flag := &r.Moves[index]
	flag.Unneeded = false
	at := flag.Move.At
	if !chord.Fatal || r.Verdict != Mistake || game.Layout.Mines.Has(game.Layout.Index(at)) {
		return
	}
	flag.WrongFlag, flag.Cell = true, at
	_, flag.ProvedSafe = explain.Prove(game.After(index).View(), at)
	chord.Misled = chord.Misled || flag.ProvedSafe
}
