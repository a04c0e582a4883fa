package puzzle

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// Limits that keep a proof short enough to see at a glance.
const (
	mostSteps   = 3
	mostNumbers = 4 // in one step
)

// teaches poses the puzzle, and reports whether it is a good one for a pattern:
// its proof is short, luck is unlikely to solve it, and no easier pattern does.
func (d *draft) teaches(pattern explain.Pattern, form Form) bool {
	// A small opening comes in few shapes, and a player would soon know them all.
	if 4*d.game.Tally().Revealed < d.Layout.Area() {
		return false
	}
	view, proof, ok := d.pose()
	if !ok || d.Pattern != pattern || !isShort(proof) || 2*len(d.Safe) > candidates(view, pattern) {
		return false
	}
	if form == Textbook && !isTextbook(proof) {
		return false
	}
	if clues := cluesOf(view); pattern > explain.OneOne && hasOneWith(clues, 1) || pattern >= explain.Pair && hasOneWith(clues, 2) {
		return false
	}
	return !slices.ContainsFunc(d.Safe, func(at board.Point) bool {
		other, _ := explain.Prove(view, at)
		return other.Pattern() < pattern
	})
}

// isShort reports whether a proof is one use of its pattern, on flagged mines.
func isShort(proof explain.Proof) bool {
	before, last := proof.Steps[:len(proof.Steps)-1], proof.Steps[len(proof.Steps)-1]
	return len(proof.Steps) <= mostSteps && len(last.Numbers) <= mostNumbers &&
		last.Rule != explain.Cases && last.Rule != explain.CountCases &&
		!slices.ContainsFunc(before, func(s explain.Step) bool { return s.Rule != explain.Fill && s.Rule != explain.Tally })
}

// isTextbook reports whether a short proof is its pattern at its plainest.
func isTextbook(proof explain.Proof) bool {
	switch last := proof.Steps[len(proof.Steps)-1]; last.Pattern {
	case explain.Basic:
		return last.Numbers[0].Value == 1
	case explain.MineCount:
		return len(last.Numbers) <= 2
	case explain.Chain: // which has no plain form
		return true
	default:
		return len(proof.Steps) == 1
	}
}

// candidates counts the cells among which a player would look for the answer.
func candidates(view board.View, pattern explain.Pattern) (n int) {
	for index, cell := range view.Cells {
		if cell == board.Hidden && (pattern == explain.MineCount || view.TouchesNumber(index)) {
			n++
		}
	}
	return n
}

// A clue is a number less its flags, and its other covered neighbours. A generated
// board has few enough cells for a bit each.
type clue struct {
	needs int
	cells uint64
}

func cluesOf(view board.View) (clues []clue) {
	for cell, shown := range view.Cells {
		c := clue{needs: int(shown)}
		for _, n := range view.Neighbours(cell, new([8]int)) {
			switch view.Cells[n] {
			case board.Flagged:
				c.needs--
			case board.Hidden:
				c.cells |= 1 << n
			default:
			}
		}
		if shown.IsNumber() && c.cells != 0 {
			clues = append(clues, c)
		}
	}
	return clues
}

// hasOneWith reports whether a 1 and a number that needs so many mines give a safe
// cell. A proof may pass such a pair over for one that leans on fewer flags.
func hasOneWith(clues []clue, needs int) bool {
	return slices.ContainsFunc(clues, func(one clue) bool {
		return one.needs == 1 && slices.ContainsFunc(clues, func(other clue) bool {
			return other.needs == needs && bits.OnesCount64(other.cells&^one.cells) == needs-1 && one.cells&^other.cells != 0
		})
	})
}
