package explain

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// crop is part of a board, in the whole board that stands for whatever lies outside.
type crop struct {
	part        board.View
	whole       adviser
	down, right int
}

// analyzeCrop gives what is proved of a crop's own cells. The steps of its proof
// may name unseen cells, which lie just off the view: in row 0, for one.
func analyzeCrop(v board.View) (Hint, solver.Analysis, error) {
	c := crop{part: v}
	c.whole.View, c.down, c.right = v.Surrounded()
	all, err := c.whole.analyze()
	if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok && !impossible.At.IsZero() {
		impossible.At = c.onPart(impossible.At)
	}
	if err != nil {
		return Hint{}, solver.Analysis{}, err
	}
	analysis := solver.Analysis{Safe: c.seen(all.Safe), Mines: c.seen(all.Mines), Exact: all.Exact}

	hint := Hint{Exact: all.Exact}
	for _, cell := range analysis.Safe {
		if v.Cells[cell] == board.Flagged {
			hint.WrongFlags = append(hint.WrongFlags, v.Point(cell))
		}
	}
	onlyFlags := len(hint.WrongFlags) == len(analysis.Safe)
	s := newSearch(&c.whole, func(cell int, is state) bool {
		return is == safe && v.Contains(c.onPart(c.whole.Point(cell))) && (onlyFlags || c.whole.Cells[cell] != board.Flagged)
	})
	if proof, ok := s.run(s.edge); ok {
		hint.Proof = c.proofOnPart(proof)
		hint.At, hint.Certain, hint.Exact = hint.Proof.At, true, true
	}
	return hint, analysis, nil
}

func (c *crop) onPart(at board.Point) board.Point {
	return board.Point{Row: at.Row - c.down, Col: at.Col - c.right}
}

// seen gives the part's indexes for those cells of the whole that are in it.
func (c *crop) seen(cells []int) (indexes []int) {
	for _, cell := range cells {
		if at := c.onPart(c.whole.Point(cell)); c.part.Contains(at) {
			indexes = append(indexes, c.part.Index(at))
		}
	}
	return indexes
}

func (c *crop) proofOnPart(proof Proof) Proof {
	move := func(lists ...[]board.Point) {
		for _, cells := range lists {
			for i, at := range cells {
				cells[i] = c.onPart(at)
			}
		}
	}
	proof.At = c.onPart(proof.At)
	for _, step := range proof.Steps {
		move(step.Mines, step.Safe, step.KnownMines, step.KnownSafe, step.Shared)
		for i, n := range step.Numbers {
			step.Numbers[i].At = c.onPart(n.At)
		}
		for i, link := range step.Links {
			step.Links[i].Number.At = c.onPart(link.Number.At)
			move(link.Cells)
		}
	}
	return proof
}

// CutThatFits returns sides past which an impossible view must go on for some
// layout to fit it, with none to spare. It is false if no cut helps.
func CutThatFits(v board.View) (board.Sides, bool) {
	fits := func(cut board.Sides) bool {
		v.Cut = cut
		whole, _, _ := v.Surrounded()
		_, err := solver.Glance(whole)
		return err == nil
	}
	given, cut := v.Cut, board.AllSides
	if !fits(cut) {
		return 0, false
	}
	for _, side := range []board.Sides{board.Top, board.Bottom, board.Left, board.Right} {
		if given&side == 0 && fits(cut&^side) {
			cut &^= side
		}
	}
	return cut, cut != given
}
