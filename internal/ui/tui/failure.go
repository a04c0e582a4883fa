package tui

import (
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// failureText words an error, and its next step as a key.
func (c *console) failureText(err error) string {
	s := c.style
	known := fault.From(err)
	next, hasKey := c.keyFor(known.Next)
	if !hasKey {
		next = s.T("press %s to leave, and see what to do", c.keyOf(keymap.Quit))
	}
	if next == "" {
		return s.Say(known.Message)
	}
	return s.T("%s; %s", s.Say(known.Message), next)
}

// needsShell reports whether an error's next step is beyond the screen's keys.
func (c *console) needsShell(err error) bool {
	_, hasKey := c.keyFor(fault.From(err).Next)
	return !hasKey
}

func (c *console) keyFor(step fault.Step) (words string, hasKey bool) {
	s := c.style
	switch step {
	case fault.NoStep, fault.ShowGame: // the screen keeps showing the game
		return "", true
	case fault.StartGame, fault.StartAnother, fault.ListGames:
		return s.T("press %s for a new game", c.keyOf(keymap.Menu)), true
	case fault.FewerMines, fault.NotFair:
		return s.T("press %s and choose another board", c.keyOf(keymap.Menu)), true
	case fault.UndoOrStart:
		return s.T("press %s to take the last move back, or %s for a new game", c.keyOf(keymap.Undo), c.keyOf(keymap.Menu)), true
	case fault.NextPuzzle:
		return s.T("press %s for the next puzzle", c.keyOf(keymap.Train)), true
	case fault.RevealCell:
		return s.T("press %s to open a cell", c.keyOf(keymap.Reveal)), true
	case fault.FinishOrHint:
		return s.T("finish it, or press %s for a hint", c.keyOf(keymap.Hint)), true
	}
	return "", false
}
