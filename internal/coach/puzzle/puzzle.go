// Package puzzle makes positions to drill, judges the answers by logic, and
// decides what a player should drill next.
package puzzle

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Puzzle is a position of a game in play, with its plain mines flagged. It has a
// right answer and a wrong one.
type Puzzle struct {
	Pattern explain.Pattern // that of the easiest right answer
	Layout  board.Layout
	Setup   []board.Move  // the reveals that lead to it, and then the flags
	Safe    []board.Point // the right answers: every cell that logic proves safe
}

// Game returns a new game at the puzzle's position.
func (p Puzzle) Game() *engine.Game {
	g := engine.NewOn(p.Layout)
	for _, m := range p.Setup {
		g.Replay(m)
	}
	return g
}

// Judge judges the cells that a reveal or a chord opened. It returns the cell
// that decides: the first wrong one, or else the first.
func Judge(safe, opened []board.Point) (answer board.Point, right bool) {
	for _, at := range opened {
		if !slices.Contains(safe, at) {
			return at, false
		}
	}
	return opened[0], true
}

// Solution is what logic makes of an answer.
type Solution struct {
	// Right proves the answer if that was right, and else a cell that would have been.
	Right explain.Proof
	// Mine proves a wrong answer a mine. It is zero if logic does not settle that cell.
	Mine explain.Proof
}

// Solve explains an answer to a puzzle's position. The answer is zero if there was none.
func Solve(position board.View, answer board.Point) Solution {
	easiest, _ := explain.Easiest(position)
	if answer == easiest.At || !position.Contains(answer) {
		return Solution{Right: easiest}
	}
	proof, settled := explain.Prove(position, answer)
	if settled && !proof.Mine {
		return Solution{Right: proof}
	}
	// A safe cell that is found on the way to the mine needs no second lesson.
	for _, step := range proof.Steps {
		if len(step.Safe) > 0 {
			right, _ := explain.Prove(position, step.Safe[0])
			return Solution{right, proof}
		}
	}
	return Solution{easiest, proof}
}

// A draft is a position that may make a puzzle.
type draft struct {
	Puzzle
	game *engine.Game
}

func newDraft(layout board.Layout) *draft {
	return &draft{Puzzle{Layout: layout}, engine.NewOn(layout)}
}

// play makes a move a part of the setup, unless it changes nothing.
func (d *draft) play(action board.Action, at board.Point) {
	if m := (board.Move{Action: action, At: at}); len(d.game.Replay(m).Changed) > 0 {
		d.Setup = append(d.Setup, m)
	}
}

// pose flags the plain mines and finds the answers. It returns the position and
// its easiest proof, and is false if that makes no puzzle.
func (d *draft) pose() (board.View, explain.Proof, bool) {
	for _, mine := range explain.PlainMines(d.game.View()) {
		d.play(board.FlagOn, d.Layout.Point(mine))
	}
	view, tally := d.game.View(), d.game.Tally()
	glance, err := solver.Glance(view)
	if err != nil {
		return view, explain.Proof{}, false
	}
	analysis, err := glance.Analyze()
	// An inexact analysis could miss a proof, and so call a right answer wrong.
	if err != nil || !analysis.Exact || len(analysis.Safe) == view.Area()-tally.Revealed-tally.Flags {
		return view, explain.Proof{}, false
	}
	for _, cell := range analysis.Safe {
		d.Safe = append(d.Safe, view.Point(cell))
	}
	proof, ok := explain.Easiest(view)
	d.Pattern = proof.Pattern()
	return view, proof, ok
}
