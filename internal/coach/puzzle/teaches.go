package puzzle

import (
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
	if !d.isWellOpened() {
		return false
	}
	view, proof, ok := d.pose(board.Point{})
	if !ok || d.Drill.Pattern() != pattern || !isShort(proof) || 2*len(d.Right) > candidates(view, pattern) {
		return false
	}
	if form == Textbook && !isTextbook(proof) {
		return false
	}
	if clues := cluesOf(view); pattern > explain.OneOne && hasOneWith(clues, 1) || pattern >= explain.Pair && hasOneWith(clues, 2) {
		return false
	}
	return !slices.ContainsFunc(d.Right, func(at board.Point) bool {
		other, _ := explain.Prove(view, at)
		// The proof that is shown is that of the player's answer, whichever that is.
		return other.Pattern() < pattern || form == Textbook && pattern == explain.Chain && !startsWithPlainChain(other)
	})
}

// isWellOpened rules out a small opening: those come in few shapes, and a player
// would soon know them all.
func (d *draft) isWellOpened() bool { return 4*d.game.Tally().Revealed >= d.Layout.Area() }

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
	case explain.Chain:
		return startsWithPlainChain(proof)
	default:
		return len(proof.Steps) == 1
	}
}

// startsWithPlainChain reports whether a proof's first step beyond single numbers is
// one that the lesson tells of: of three numbers, some fill the rest; or a mine is supposed.
func startsWithPlainChain(proof explain.Proof) bool {
	first := slices.IndexFunc(proof.Steps, func(s explain.Step) bool { return s.Pattern > explain.Basic })
	if first < 0 || len(proof.Steps[first].Mines) > 0 {
		return false
	}
	step := proof.Steps[first]
	return step.Rule == explain.Suppose || step.Rule == explain.Compare && len(step.Numbers) == 3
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

// A clue is a number less its flags, and its other covered neighbours.
type clue struct {
	needs int
	cells []int
}

// own counts the cells of c that the other does not touch.
func (c clue) own(other clue) (n int) {
	for _, cell := range c.cells {
		if !slices.Contains(other.cells, cell) {
			n++
		}
	}
	return n
}

func cluesOf(view board.View) (clues []clue) {
	for cell, shown := range view.Cells {
		c := clue{needs: int(shown)}
		for _, n := range view.Neighbours(cell, new([8]int)) {
			switch view.Cells[n] {
			case board.Flagged:
				c.needs--
			case board.Hidden:
				c.cells = append(c.cells, n)
			default:
			}
		}
		if shown.IsNumber() && len(c.cells) > 0 {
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
			return other.needs == needs && other.own(one) == needs-1 && one.own(other) > 0
		})
	})
}
