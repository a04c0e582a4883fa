package puzzle

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/explain"
)

// The range of a generated board. It leaves room for a lesson or a proof on 24
// lines, and its columns have one digit.
const (
	fewestRows, mostRows = 5, 6
	fewestCols, mostCols = 6, 8
	// Mines in a hundred cells: about as in an intermediate and an expert game.
	lowDensity, highDensity = 15, 22
)

// Limits that keep a proof short enough to see at a glance.
const (
	mostSteps   = 3
	mostNumbers = 4 // in one step
)

// Form is how well a puzzle may hide its pattern.
type Form bool

// The forms.
const (
	AnyForm  Form = false
	Textbook Form = true // no flag has to be taken off its numbers: a 1-2-1 reads 1 2 1
)

// Generate makes a small puzzle that needs a pattern, which must be one of
// explain.Patterns. It plays random boards by logic until one stops there.
func Generate(pattern explain.Pattern, form Form, seed uint64) Puzzle {
	random := engine.NewRand(seed, uint64(pattern))
	for {
		layout, start := deal(pattern, &random)
		d := newDraft(layout)
		d.play(board.Reveal, start)
		if d.playUntil(pattern, &random) && d.teaches(pattern, form) {
			return d.Puzzle
		}
	}
}

func between(random *engine.Rand, least, most int) int { return least + random.Below(most-least+1) }

// deal lays a board with an opening at start.
func deal(pattern explain.Pattern, random *engine.Rand) (layout board.Layout, start board.Point) {
	size := board.Size{Rows: between(random, fewestRows, mostRows), Cols: between(random, fewestCols, mostCols)}
	spec := board.Spec{Size: size, Mines: size.Area() * between(random, lowDensity, highDensity) / 100}
	start = size.Point(random.Below(size.Area()))
	return engine.Generate(spec, board.Opening, random.Uint64(), start), start
}

// playUntil makes the easiest move until that takes the pattern. It is false if
// the game ends or needs a guess first.
func (d *draft) playUntil(pattern explain.Pattern, random *engine.Rand) bool {
	for !d.game.Status().Over() {
		proof, ok := explain.Easiest(d.game.View())
		if !ok {
			return false
		}
		// Nearly every game begins with a basic move, so some of those are passed over.
		if proof.Pattern() == pattern && (pattern != explain.Basic || random.Below(3) == 0) {
			return true
		}
		for _, at := range proof.Steps[len(proof.Steps)-1].Safe {
			d.play(board.Reveal, at)
		}
	}
	return false
}

// teaches poses the puzzle, and reports whether it is a good one for a pattern:
// its proof is short, luck is unlikely to solve it, and no easier pattern does.
func (d *draft) teaches(pattern explain.Pattern, form Form) bool {
	view, proof, ok := d.pose()
	if !ok || d.Pattern != pattern || !isShort(proof) || 2*len(d.Safe) > candidates(view, pattern) {
		return false
	}
	if form == Textbook && pattern != explain.Basic && pattern != explain.MineCount && len(proof.Steps) > 1 {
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

// candidates counts the cells among which a player would look for the answer.
func candidates(view board.View, pattern explain.Pattern) (n int) {
	for index, cell := range view.Cells {
		if cell == board.Hidden && (pattern == explain.MineCount || view.TouchesNumber(index)) {
			n++
		}
	}
	return n
}
