package tui

import (
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// failure words an error, and its next step as a key.
func failure(s render.Style, err error) string {
	known := fault.From(err)
	next, hasKey := keyFor(s, known.Next)
	if !hasKey {
		next = s.T("press q to leave, and see what to do")
	}
	if next == "" {
		return s.Say(known.Message)
	}
	return s.T("%s; %s", s.Say(known.Message), next)
}

// needsShell reports whether an error's next step is beyond the screen's keys.
func needsShell(err error) bool {
	_, hasKey := keyFor(render.Style{}, fault.From(err).Next)
	return !hasKey
}

func keyFor(s render.Style, step fault.Step) (words string, hasKey bool) {
	switch step {
	case fault.NoStep, fault.ShowGame: // the screen keeps showing the game
		return "", true
	case fault.StartGame, fault.StartAnother, fault.ListGames:
		return s.T("press n for a new game"), true
	case fault.FewerMines:
		return s.T("press n and choose another board"), true
	case fault.UndoOrStart:
		return s.T("press u to take the last move back, or n for a new game"), true
	case fault.NextPuzzle:
		return s.T("press t for the next puzzle"), true
	case fault.RevealCell:
		return s.T("press Space to open a cell"), true
	case fault.FinishOrHint:
		return s.T("finish it, or press i for a hint"), true
	}
	return "", false
}
