package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Continue returns the game that playing by hand goes on with: an unfinished one,
// or the one that was left for a puzzle. After a finished game, it starts
// another like it. If it finds none, the caller chooses a board.
func (a App) Continue(firstClick board.FirstClick) (g Game, found bool, err error) {
	switch last, err := a.Status(); {
	case fault.Is(err, fault.NoGame):
		return g, false, nil
	case err != nil:
		return g, false, err
	case !last.Status.Over() || a.hasChosenGame():
		a.Detach = a.hasChosenGame()
		g, err = a.On(last.ID).Resume()
		return g, true, err
	case !last.Allows(score.Returning):
		g, err = a.Resume()
		return g, true, err
	default:
		g, err = a.New(last.Kind(firstClick), nil)
		return g, true, err
	}
}
