package solver

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// This file spells a Reason out in steps that a person can follow. It works on
// the few cells around one hint, so it is written for clarity, not speed.

// Witness is a number that proves some of the mines which a reason leans on.
type Witness struct {
	Clue
	// Beside, if it has a cell, is a second number. It caps the mines that the
	// two can share at its Needs, which leaves Clue just enough room elsewhere.
	// Without it, Clue has only as many covered neighbours as its number.
	Beside Clue
	Mines  []board.Point
}

// Witnesses shows why the mines that a reason leans on are mines, where one or
// two numbers do. It leaves out those that the player has flagged already.
func (r Reason) Witnesses(v board.View) (witnesses []Witness) {
	for _, mine := range r.KnownMines {
		if v.At(mine) == board.Flagged {
			continue
		}
		found, ok := loneWitness(v, v.Index(mine))
		if !ok {
			if found, ok = pairWitness(v, v.Index(mine)); !ok {
				continue
			}
		}
		i := slices.IndexFunc(witnesses, func(w Witness) bool { return w.Clue == found.Clue && w.Beside == found.Beside })
		if i < 0 {
			i, witnesses = len(witnesses), append(witnesses, found)
		}
		witnesses[i].Mines = append(witnesses[i].Mines, mine)
	}
	return witnesses
}

// beside lists the open, or the covered, neighbours of a cell.
func beside(v board.View, index int, open bool) []int {
	return slices.DeleteFunc(v.Neighbours(index, new([8]int)), func(i int) bool { return v.Cells[i].IsNumber() != open })
}

func loneWitness(v board.View, mine int) (Witness, bool) {
	for _, n := range beside(v, mine, true) {
		if number := int(v.Cells[n]); number == len(beside(v, n, false)) {
			return Witness{Clue: Clue{v.Point(n), number, number}}, true
		}
	}
	return Witness{}, false
}

func pairWitness(v board.View, mine int) (Witness, bool) {
	// unsettled sets aside the mines that one number proves.
	unsettled := func(n int) (Clue, []int) {
		covered := beside(v, n, false)
		rest := slices.DeleteFunc(slices.Clone(covered), func(i int) bool {
			_, proved := loneWitness(v, i)
			return proved
		})
		return Clue{v.Point(n), int(v.Cells[n]), int(v.Cells[n]) - len(covered) + len(rest)}, rest
	}
	for _, n := range beside(v, mine, true) {
		clue, cells := unsettled(n)
		for _, shared := range cells {
			for _, other := range beside(v, shared, true) {
				second, its := unsettled(other)
				own := slices.DeleteFunc(slices.Clone(cells), func(i int) bool { return slices.Contains(its, i) })
				if slices.Contains(own, mine) && clue.Needs-second.Needs == len(own) {
					return Witness{Clue: clue, Beside: second}, true
				}
			}
		}
	}
	return Witness{}, false
}

// Effect is what a supposed mine does to a number.
type Effect uint8

// The effects. The last two are contradictions.
const (
	Clears    Effect = iota // it has all its mines, so the step's Cells are safe
	Fills                   // it needs all of the step's Cells as mines
	Overflows               // it touches too many mines
	Starves                 // it has too little room for its mines
)

// Step is one link in a Refutation.
type Step struct {
	Clue
	Effect Effect
	Cells  []board.Point
}

// Refutation supposes a mine at a Group reason's cell, and follows it from
// number to number up to a contradiction. It is nil if that takes cases.
func (r Reason) Refutation(v board.View, at board.Point) (steps []Step) {
	isMine := map[board.Point]bool{at: true}
	for _, mine := range r.KnownMines {
		isMine[mine] = true
	}
	for range len(r.Clues) + 1 {
		var next *Step
		for _, clue := range r.Clues {
			step, ok := effectOn(v, clue, isMine)
			if ok && step.Effect >= Overflows {
				return append(steps, step)
			}
			if ok && next == nil {
				next = &step
			}
		}
		if next == nil {
			break
		}
		for _, cell := range next.Cells {
			isMine[cell] = next.Effect == Fills
		}
		steps = append(steps, *next)
	}
	return nil
}

// effectOn says what the cells supposed so far force on one number, if anything.
func effectOn(v board.View, clue Clue, isMine map[board.Point]bool) (Step, bool) {
	step, needs := Step{Clue: clue}, clue.Number
	for _, index := range beside(v, v.Index(clue.At), false) {
		if mine, supposed := isMine[v.Point(index)]; !supposed {
			step.Cells = append(step.Cells, v.Point(index))
		} else if mine {
			needs--
		}
	}
	switch room := len(step.Cells); {
	case needs < 0:
		step.Effect = Overflows
	case needs > room:
		step.Effect = Starves
	case room == 0 || needs > 0 && needs < room:
		return Step{}, false
	case needs == room:
		step.Effect = Fills
	}
	return step, true
}
