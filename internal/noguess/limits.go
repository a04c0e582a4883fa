package noguess

import "github.com/minesweeper/minesweeper/internal/board"

// mostMines is the most mines that are tried for: half the cells, if that many
// fit outside the 3x3 around the start. Repair can go further, but only by
// packing the mines into solid blocks, which is no game.
func mostMines(size board.Size, start board.Point) int {
	var buf [8]int
	return min(size.Area()/2, size.Area()-1-len(size.Neighbours(size.Index(start), &buf)))
}

// budget is the steps that one board may take. A step is about the work of
// playing one cell.
func budget(size board.Size) int { return 20_000_000 + 100*size.Area() }

// drawable reports whether enough random layouts of this kind need no guess for
// drawing to be quick, and all but certain to end within the budget. Long thin
// boards are left out, because mines soon wall them off.
func drawable(spec board.Spec) bool {
	short, long := min(spec.Rows, spec.Cols), max(spec.Rows, spec.Cols)
	for _, class := range drawClasses {
		if short >= class.shortest && long <= class.longest && 100*spec.Mines <= class.percent*spec.Area() {
			return true
		}
	}
	return false
}

// drawClasses bound the sides, and the share of the cells that are mines.
var drawClasses = [...]struct{ shortest, longest, percent int }{
	{3, 6, 40},
	{5, 12, 30},
	{8, 32, 24},
	{16, 64, 20},
	{32, 128, 16},
}
