package tui

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// moveCursor reports whether key was one that moves the cursor.
func (m *playModel) moveCursor(key string) bool {
	const leap = 5
	at, by := m.cursor, 1
	if modifier, rest, found := strings.Cut(key, "+"); found && (modifier == "shift" || modifier == "alt") {
		key, by = rest, leap
	}
	switch key {
	case "left", "h":
		at.Col -= by
	case "right", "l":
		at.Col += by
	case "up", "k":
		at.Row -= by
	case "down", "j":
		at.Row += by
	case "home":
		at.Col = 1
	case "end":
		at.Col = m.game.Cols
	case "pgup":
		at.Row -= m.viewport.shown.Rows
	case "pgdown":
		at.Row += m.viewport.shown.Rows
	default:
		return false
	}
	m.cursor, m.clicked = board.Point{Row: min(max(at.Row, 1), m.game.Rows), Col: min(max(at.Col, 1), m.game.Cols)}, false
	return true
}
