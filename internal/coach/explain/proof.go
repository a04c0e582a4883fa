// Package explain proves cells safe or mines in steps that a person can follow,
// from what a player can see alone. A flag is never taken for a mine.
//
// The solver says what is true, as fast as it can. This package looks for the
// easiest way to see it: docs/learning.md gives the order.
package explain

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Proof shows that a covered cell is safe, or a mine. Its last step reaches the cell.
type Proof struct {
	At    board.Point
	Mine  bool
	Steps []Step
}

// Pattern is that of the hardest step, or NoPattern for the zero Proof.
func (p Proof) Pattern() (hardest Pattern) {
	for _, step := range p.Steps {
		hardest = max(hardest, step.Pattern)
	}
	return hardest
}

// Step is one deduction. Its Mines and Safe cells follow from its Numbers and
// the earlier steps alone, with the total of mines if its Pattern is MineCount.
// Lists of cells are in reading order.
type Step struct {
	Pattern     Pattern
	Rule        Rule
	Numbers     []Number
	Mines, Safe []board.Point

	// KnownMines and KnownSafe are the cells around the Numbers that it takes
	// from earlier steps.
	KnownMines, KnownSafe []board.Point

	Heavy  int           // for Compare
	Shared []board.Point // for Compare
	Links  []Link        // for Suppose
	Left   int           // for the MineCount rules: the total, less the mines of earlier steps
}

// Number is an open cell that a step uses.
type Number struct {
	At    board.Point
	Value int
	Needs int // Value, less the step's KnownMines around it
}

// Rule is the form of a step's argument.
type Rule uint8

// The rules.
const (
	// Fill: the number has only as many cells left as it has mines.
	Fill Rule = iota
	// Clear: the number has all its mines, the KnownMines.
	Clear
	// Compare: the first Heavy numbers can put in the Shared cells only as many
	// mines as the others need, and must. So their own cells, if they have any,
	// are the Mines, and the others' own cells are Safe.
	Compare
	// Line: the numbers make a 1-2-1 or a 1-2-2-1, which has only these two Mines.
	Line
	// Suppose: if its one cell were otherwise, the Links would end in a contradiction.
	Suppose
	// Cases: every way to satisfy the numbers agrees on the cell.
	Cases
	// Tally stands for many steps that find mines, before they are counted.
	Tally
	// CountClear: the numbers, which share no cell, need all the mines Left, so
	// every other cell is safe. If none is left there are no numbers.
	CountClear
	// CountFill: the numbers, which share no cell, need so few of the mines Left
	// that every other cell is a mine.
	CountFill
	// CountCases: every way to satisfy the numbers with the mines Left agrees on the cells.
	CountCases
)

// Link is what a supposition does to one number.
type Link struct {
	Number Number
	Effect Effect
	Cells  []board.Point // those that later links depend on
}

// Effect is what a Link finds. The last two are contradictions.
type Effect uint8

// The effects.
const (
	Clears    Effect = iota // the number would be full, so the Cells would be safe
	Fills                   // it would need the Cells as mines
	Overflows               // it would touch too many mines
	Starves                 // it would have too little room for its mines
)

// Easiest proves the safe cell that is easiest to prove. It takes a flagged one
// only if every safe cell is flagged. It is false if no cell is provably safe.
func Easiest(v board.View) (Proof, bool) { return (&adviser{View: v}).easiest() }

// EasiestMine proves the mine without a flag that is easiest to prove. It is false
// if there is none.
func EasiestMine(v board.View) (Proof, bool) {
	wanted := func(cell int, is state) bool { return is == mine && v.Cells[cell] != board.Flagged }
	s := newSearch(&adviser{View: v}, wanted)
	// Of the plain mines, those around the lowest number are the easiest to see.
	for _, at := range slices.SortedStableFunc(s.plain.All(), func(a, b int) int { return cmp.Compare(v.Cells[a], v.Cells[b]) }) {
		for _, n := range v.Neighbours(at, new([8]int)) {
			if wanted(n, s.states[n]) {
				return s.proofOf(n), true
			}
		}
	}
	return s.run(s.edge)
}

// Prove proves a covered cell safe or a mine, as easily as it can. It is false
// if the cell could be either.
func Prove(v board.View, at board.Point) (Proof, bool) {
	target := v.Index(at)
	s := newSearch(&adviser{View: v}, func(cell int, _ state) bool { return cell == target })
	switch s.states[target] {
	case open:
		return Proof{}, false
	case mine:
		return s.proofOf(target), true
	default:
		return s.run(s.connected(target, v.Area()))
	}
}
