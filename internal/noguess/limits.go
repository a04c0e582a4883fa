package noguess

import "github.com/minesweeper/minesweeper/internal/board"

// mostMines is the most mines that are tried for: half the cells, if that many
// fit outside the 3x3 around the start.
func mostMines(size board.Size, start board.Point) int {
	var buf [8]int
	return min(size.Area()/2, size.Area()-1-len(size.Neighbours(size.Index(start), &buf)))
}

// budget is the steps that one board may take. A step is about the work of
// playing one cell.
func budget(size board.Size) int { return 20_000_000 + 100*size.Area() }

// drawable reports whether enough random layouts of this kind need no guess for
// drawing to be quick.
func drawable(spec board.Spec) bool {
	return min(spec.Rows, spec.Cols) >= 5 && spec.Area() <= 600 && spec.Mines*100 <= spec.Area()*22
}
