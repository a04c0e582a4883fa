package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Kind is the category of another game like this one. A board that came with
// its mines laid has no first-click rule of its own, and takes this one.
func (g Summary) Kind(rule board.FirstClick) score.Category {
	if g.Practice&(score.KnownBoard|score.Imported) != 0 && !g.NoGuess {
		return score.Category{Spec: g.Spec, FirstClick: rule}
	}
	return g.Category
}
