package review

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// TurningPoint is a move that put the game at risk, with what could have been seen.
type TurningPoint struct {
	Number int // of the move, counted from 1
	GradedMove
	View    board.View    // before the move
	Instead explain.Hint  // the hint in that position, near the Cell
	Mine    explain.Proof // for a blunder, that its Cell was a mine
}

// Explain works out the proofs for the move at an index, given the view before it.
func (r Review) Explain(index int, before board.View) TurningPoint {
	p := TurningPoint{Number: index + 1, GradedMove: r.Moves[index], View: before}
	p.Instead, _ = explain.AdviseNear(before, p.Cell) // a position that was played is possible
	if p.Grade == Blunder {
		p.Mine, _ = explain.Prove(before, p.Cell)
	}
	return p
}

// Missed is the pattern that an Avoidable move overlooked: the one that shows a
// blunder's mine, and otherwise that of the better cell.
func (m GradedMove) Missed(before board.View) explain.Pattern {
	prove := explain.EasiestNear
	if m.Grade == Blunder {
		prove = explain.Prove
	}
	proof, _ := prove(before, m.Cell)
	return proof.Pattern()
}
