package tui

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
)

// The inks that need no colour.
const (
	underlined render.Ink = "1;4"
	reversed   render.Ink = "1;7"
)

// tile is one cell as it is drawn.
type tile struct {
	at     board.Point
	cell   board.Cell
	cursor bool
	clue   bool     // a hint's reason speaks of it
	odds   *float64 // its chance of being a mine, if the odds are shown
}

// draw fills pitch columns, 2 or 3.
func (t tile) draw(s render.Style, pitch int) string {
	symbol := s.Theme.Symbol(t.cell)
	text := render.PadLeft(symbol+" ", pitch)
	switch {
	case t.odds != nil:
		text = render.PadLeft(render.OddsLabel(*t.odds, pitch), pitch)
	case t.cursor && pitch == 3:
		text = "[" + symbol + "]"
	}
	if s.Color {
		return t.colours().Paint(text)
	}
	return t.emphasis().Paint(text)
}

// colours gives each tile its own background, so that the classic number
// colours read the same on dark and light terminals. Nothing is told by colour
// alone.
func (t tile) colours() render.Ink {
	const onCursor = "48;5;220"
	check := (t.at.Row + t.at.Col) % 2
	ground := [...]render.Ink{"48;5;246", "48;5;247"}[check]
	switch {
	case t.cursor && t.odds != nil:
		return "1;38;5;231;48;5;16"
	case t.odds != nil:
		return render.HeatInk(*t.odds)
	case t.cell == board.Exploded:
		return "1;38;5;231;48;5;160"
	case t.cursor && (t.cell == 0 || t.cell == board.Hidden):
		return onCursor + ";1;38;5;16"
	case t.cursor:
		ground = onCursor
	case t.clue:
		ground = "48;5;153"
	case t.cell == board.WrongFlag:
		return "1;9;38;5;231;48;5;90"
	case t.cell == board.Flagged:
		return "1;38;5;231;48;5;166"
	case t.cell.IsNumber():
		ground = [...]render.Ink{"48;5;255", "48;5;254"}[check]
	}
	return ground + ";" + [...]render.Ink{
		"38;5;250", "1;38;5;21", "1;38;5;28", "1;38;5;160", "1;38;5;18", "1;38;5;88", "1;38;5;30", "1;38;5;16", "1;38;5;240",
		board.Hidden: "38;5;244", board.Flagged: "1;38;5;124", board.Marked: "1;38;5;16",
		board.Mine: "1;38;5;16", board.WrongFlag: "1;9;38;5;90",
	}[t.cell]
}

func (t tile) emphasis() render.Ink {
	switch {
	case t.cursor || t.cell == board.Exploded:
		return reversed
	case t.clue || t.odds != nil || t.cell == board.WrongFlag:
		return underlined
	case t.cell == board.Flagged || t.cell == board.Mine:
		return render.Bold
	}
	return ""
}
