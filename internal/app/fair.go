package app

import (
	"github.com/minesweeper/minesweeper/internal/fair"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

func checkCategory(c score.Category) error {
	if err := c.Check(); err != nil || !c.Fair || c.Area() <= fair.MostCells {
		return err
	}
	return fault.New(fault.BadBoard, "a fair game has at most %d cells, and %dx%d has %d", fair.MostCells, c.Rows, c.Cols, c.Area()).Then(fault.NotFair)
}

// end describes the ending that was just stored, and says why a fair game was lost.
func (t *turn) end() error {
	g := t.game
	if err := t.tx.End(g, t.nowMS); err != nil || !g.Fair || len(g.Ending.Exploded) == 0 {
		return err
	}
	recording, err := t.recording()
	if err != nil {
		return err
	}
	g.Ending.FairLoss = fair.Explain(recording)
	t.tx.Put(g)
	return nil
}
