package puzzle

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// playUntilMine opens what is plainly safe until the position is a good one for
// finding a mine. It is false if that runs out first.
func (d *draft) playUntilMine(form Form) bool {
	for !d.game.Status().Over() {
		view := d.game.View()
		if d.isWellOpened() && d.teachesMines(view, form) {
			return true
		}
		if !d.openPlainly(view) {
			break
		}
	}
	return false
}

// teachesMines poses the puzzle if one number shows a mine, and luck is unlikely to find one.
// The plainest form has a 1 with one covered neighbour, and the other has none.
func (d *draft) teachesMines(view board.View, form Form) bool {
	proof, ok := explain.EasiestMine(view)
	if !ok || proof.Pattern() != explain.Basic || isTextbook(proof) != (form == Textbook) {
		return false
	}
	_, analysis, ok := exactly(view)
	if !ok || 2*len(analysis.Mines) > candidates(view, explain.Basic) {
		return false
	}
	d.Drill, d.Right = Mines, points(view, analysis.Mines)
	return true
}

// SolveMine explains an answer to a puzzle that asks for a mine. The answer is zero if there was none.
func SolveMine(position board.View, answer board.Point) Solution {
	var proof explain.Proof
	if position.Contains(answer) {
		proof, _ = explain.Prove(position, answer)
	}
	if proof.Mine {
		return Solution{Right: proof}
	}
	easiest, _ := explain.EasiestMine(position)
	return Solution{easiest, proof}
}
