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

// Puzzle is a position of a game in play, with its plain mines flagged unless it
// asks for one. It has a right answer and a wrong one.
type Puzzle struct {
	Drill  Drill // for a safe cell, the pattern of the easiest
	Layout board.Layout
	Setup  []board.Move  // the reveals that lead to it, and then the flags
	Right  []board.Point // every right answer
}

// Game returns a new game at the puzzle's position.
func (p Puzzle) Game() *engine.Game {
	g := engine.NewOn(p.Layout)
	for _, m := range p.Setup {
		g.Replay(m)
	}
	return g
}

// Judge judges the cells that a move opened or flagged. It returns the cell
// that decides: the first wrong one, or else the first.
func Judge(rights, played []board.Point) (answer board.Point, right bool) {
	for _, at := range played {
		if !slices.Contains(rights, at) {
			return at, false
		}
	}
	return played[0], true
}

// Solution is what logic makes of an answer.
type Solution struct {
	// Right proves the answer if that was right, and else a cell that would have been.
	Right explain.Proof
	// Wrong proves a wrong answer the opposite of what was asked for. It is zero if
	// logic does not settle that cell.
	Wrong explain.Proof
}

// Solve explains an answer to a puzzle that asks for a safe cell. The answer is zero
// if there was none. So is mistake, unless the position is from a game, in which the
// player went wrong at that cell.
func Solve(position board.View, mistake, answer board.Point) Solution {
	easiest, _ := easiestFor(position, mistake)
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

// easiestFor keeps to the safe cell that a review shows for a mistake, if there was one.
func easiestFor(position board.View, mistake board.Point) (explain.Proof, bool) {
	if mistake.IsZero() {
		return explain.Easiest(position)
	}
	return explain.EasiestNear(position, mistake)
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

func (d *draft) flagPlainMines() board.View {
	for _, mine := range explain.PlainMines(d.game.View()) {
		d.play(board.FlagOn, d.Layout.Point(mine))
	}
	return d.game.View()
}

// pose flags the plain mines and finds the safe cells. It returns the position and
// its easiest proof, and is false if that makes no puzzle. mistake is as for Solve.
func (d *draft) pose(mistake board.Point) (board.View, explain.Proof, bool) {
	view := d.flagPlainMines()
	tally := d.game.Tally()
	_, analysis, ok := exactly(view)
	if !ok || len(analysis.Safe) == view.Area()-tally.Revealed-tally.Flags {
		return view, explain.Proof{}, false
	}
	proof, ok := easiestFor(view, mistake)
	d.Drill, d.Right = Drill(proof.Pattern()), points(view, analysis.Safe)
	return view, proof, ok
}

// exactly analyses a position, if that is quick. An inexact analysis will not do:
// it could miss a proof, and so call a right answer wrong.
func exactly(view board.View) (*solver.Findings, solver.Analysis, bool) {
	glance, err := solver.Glance(view)
	if err != nil {
		return nil, solver.Analysis{}, false
	}
	analysis, err := glance.Analyze()
	return glance, analysis, err == nil && analysis.Exact
}

func points(view board.View, cells []int) (at []board.Point) {
	for _, cell := range cells {
		at = append(at, view.Point(cell))
	}
	return at
}
