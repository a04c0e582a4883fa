package review

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

const (
	mostSlowest = 3
	// leastHesitationMS is the shortest wait that is worth a look: below it the time
	// goes on moving the hand.
	leastHesitationMS = 500
)

// Slowest lists the three moves that took longest, by their indexes and the
// slowest first. A move that took no time is never among them.
func (r Review) Slowest() (slowest []int) {
	for i, m := range r.Moves {
		if m.ThinkMS > 0 {
			slowest = append(slowest, i)
		}
	}
	slices.SortStableFunc(slowest, func(a, b int) int { return cmp.Compare(r.Moves[b].ThinkMS, r.Moves[a].ThinkMS) })
	return slowest[:min(len(slowest), mostSlowest)]
}

// Hesitations lists those of the Slowest that took long enough to be worth a look.
func (r Review) Hesitations() []int {
	return slices.DeleteFunc(r.Slowest(), func(i int) bool { return r.Moves[i].ThinkMS < leastHesitationMS })
}

// UsualMS is the median time of a move. The game must have one.
func (r Review) UsualMS() int64 {
	times := make([]int64, len(r.Moves))
	for i, m := range r.Moves {
		times[i] = m.ThinkMS
	}
	slices.Sort(times)
	return times[(len(times)-1)/2]
}

// Hesitation is a slow move, with what there was to see.
type Hesitation struct {
	Number int // of the move, counted from 1
	GradedMove
	View board.View // before the move
	// Proof shows the move right, if logic does, and otherwise a safe cell near it.
	// It is zero if no cell was provably safe.
	Proof explain.Proof
}

// ExplainTime works out the proof for the move at an index, given the view before it.
func (r Review) ExplainTime(index int, before board.View) Hesitation {
	h := Hesitation{Number: index + 1, GradedMove: r.Moves[index], View: before}
	at := h.Move.At
	if h.Opens() {
		at = firstOpened(before, h.Move)
	}
	if h.Grade == Flagging {
		h.Proof, _ = explain.Prove(before, at)
	}
	if !h.Proof.Mine {
		h.Proof, _ = explain.EasiestNear(before, at)
	}
	return h
}

// firstOpened is the cell of a reveal, or the first that a chord opens.
func firstOpened(before board.View, m board.Move) board.Point {
	if m.Action != board.Chord {
		return m.At
	}
	around := before.Neighbours(before.Index(m.At), new([8]int))
	first := slices.IndexFunc(around, func(n int) bool { return !before.Cells[n].IsNumber() && before.Cells[n] != board.Flagged })
	return before.Point(around[first])
}
