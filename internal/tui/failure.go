package tui

import (
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/render"
)

// failure words an error, and its next step as a key.
func failure(s render.Style, err error) string {
	known := fault.From(err)
	var next string
	switch known.Next {
	case fault.NoStep, fault.ShowGame: // the screen keeps showing the game
		return s.Say(known.Message)
	case fault.StartGame, fault.StartAnother, fault.ListGames:
		next = s.T("press n for a new game")
	case fault.FewerMines:
		next = s.T("press n and choose another board")
	case fault.UndoOrStart:
		next = s.T("press u to take the last move back, or n for a new game")
	case fault.RevealCell:
		next = s.T("press Space to open a cell")
	case fault.FinishOrHint:
		next = s.T("finish it, or press i for a hint")
	default:
		next = s.T("press q to leave, and see what to do")
	}
	return s.T("%s; %s", s.Say(known.Message), next)
}
