package solver

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Witness is a number with only as many covered neighbours as it has mines,
// which proves them all.
type Witness struct {
	Clue
	Mines []board.Point // those of a reason's mines that it proves
}

// Witnesses shows why the mines that a reason leans on are mines, where one
// number does. It leaves out those that the player has flagged already.
func (r Reason) Witnesses(v board.View) (witnesses []Witness) {
	var around, beyond [8]int
	for _, mine := range r.KnownMines {
		if v.At(mine) == board.Flagged {
			continue
		}
		for _, n := range v.Neighbours(v.Index(mine), &around) {
			covered := slices.DeleteFunc(v.Neighbours(n, &beyond), func(i int) bool { return v.Cells[i].IsNumber() })
			if int(v.Cells[n]) != len(covered) {
				continue
			}
			clue := Clue{At: v.Point(n), Number: len(covered)}
			i := slices.IndexFunc(witnesses, func(w Witness) bool { return w.Clue == clue })
			if i < 0 {
				i, witnesses = len(witnesses), append(witnesses, Witness{Clue: clue})
			}
			witnesses[i].Mines = append(witnesses[i].Mines, mine)
			break
		}
	}
	return witnesses
}
