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

// coverPlain yields few plain numbers that show all these plain mines, each with
// the mines that it adds. It reorders the mines.
func (k *knowledge) coverPlain(mines []int, yield func(number int, shown []int)) {
	for len(mines) > 0 {
		// Only the first few are looked at, which keeps a long list linear.
		near := mines[:min(len(mines), 64)]
		best, most := 0, 0
		for _, n := range k.view.Neighbours(mines[0], new([8]int)) {
			if !k.plain.Has(n) {
				continue
			}
			count := 0
			for _, around := range k.view.Neighbours(n, new([8]int)) {
				if slices.Contains(near, around) {
					count++
				}
			}
			if count > most || count == most && k.view.Cells[n] < k.view.Cells[best] {
				best, most = n, count
			}
		}
		shown := 0
		for _, around := range k.view.Neighbours(best, new([8]int)) {
			if i := slices.Index(near, around); i >= 0 {
				mines[shown], mines[i] = mines[i], mines[shown]
				shown++
			}
		}
		yield(best, mines[:shown])
		mines = mines[shown:]
	}
}
