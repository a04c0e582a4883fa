package guess

import "github.com/minesweeper/minesweeper/internal/solver"

// Wins searches a small endgame with exact odds to its end. For each unsettled
// cell, by its index, it counts the layouts that are won by opening that cell and
// then playing perfectly. It gives zeros if the position has over mostLayouts, or
// the search runs out of steps.
func Wins(found *solver.Findings, mostLayouts float64) (wins map[int]int, layouts int) {
	f := found.Frontier
	if f.UnknownCount > solver.MostListedCells || f.LayoutCount() > mostLayouts {
		return nil, 0
	}
	var e endgame
	e.ListAll(f)
	all := e.beginSearch(f)
	wins = map[int]int{}
	for cell, s := range e.Cells {
		wins[f.IndexOf(s)] = e.reveal(e.Mines, cell, all&^(1<<cell), 0)
	}
	if e.budget < 0 {
		return nil, 0
	}
	return wins, len(e.Mines)
}
