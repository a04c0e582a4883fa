package explain

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// PlainMines lists the mines that single numbers show, rising: those around a
// number that has no more covered neighbours than mines.
func PlainMines(v board.View) (mines []int) {
	for cell, state := range newKnowledge(v).states {
		if state == mine {
			mines = append(mines, cell)
		}
	}
	return mines
}

// IsPlainlySafe reports whether a number beside a covered cell has all its mines among
// the PlainMines. Unlike a proof, it takes no look at the whole board.
func IsPlainlySafe(v board.View, cell int) bool {
	covered := func(cell int) bool { return !v.Cells[cell].IsNumber() }
	isPlainMine := func(cell int) bool {
		return covered(cell) && countAround(v, cell, func(n int) bool { return !covered(n) && countAround(v, n, covered) == int(v.Cells[n]) }) > 0
	}
	return !isPlainMine(cell) && slices.ContainsFunc(v.Neighbours(cell, new([8]int)), func(n int) bool {
		return !covered(n) && countAround(v, n, isPlainMine) == int(v.Cells[n])
	})
}

func countAround(v board.View, cell int, counts func(int) bool) (n int) {
	for _, around := range v.Neighbours(cell, new([8]int)) {
		if counts(around) {
			n++
		}
	}
	return n
}
