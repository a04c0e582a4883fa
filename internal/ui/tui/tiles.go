package tui

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// The inks that need no colour.
const (
	underlined render.Ink = "1;4"
	reversed   render.Ink = "1;7"
)

// light is why a tile stands out.
type light uint8

const (
	unlit     light = iota
	litNumber       // a step reasons from it
	litCell         // a step speaks of it
	litMine
	litSafe
)

// tile is one cell as it is drawn.
type tile struct {
	at        board.Point
	cell      board.Cell
	cursor    bool
	light     light
	label     string     // in place of the cell's symbol
	heat      render.Ink // of a label that gives the odds
	amongOdds bool
}

// draw fills pitch columns. The symbol is in the last but one, or in the last of
// two, so that a label can put a letter before it.
func (t tile) draw(s render.Style, pitch int) string {
	text := t.label
	if text == "" {
		text = s.Theme.Symbol(t.cell)
	}
	switch width := len([]rune(text)); {
	case t.cursor && width+2 <= pitch:
		text = "[" + text + "]"
	case width < pitch && pitch > tightPitch && text[len(text)-1] != '%':
		text += " "
	}
	return t.ink(s).Paint(render.PadLeft(text, pitch))
}

// ink gives each tile its own background, so that the numbers' colours read the
// same on dark and light terminals. Nothing is told by colour alone.
func (t tile) ink(s render.Style) render.Ink {
	switch {
	case !s.Color:
		return t.emphasis()
	case t.heat != "" && !t.cursor:
		return t.heat
	case s.FewColors:
		return t.basicColours()
	}
	return t.colours()
}

// cursorInk lights the cursor's row and column numbers.
func cursorInk(s render.Style) render.Ink { return tile{cell: board.Hidden, cursor: true}.ink(s) }

func (t tile) colours() render.Ink {
	const onCursor, white = "48;5;220", "1;38;5;231;"
	check := (t.at.Row + t.at.Col) % 2
	ground := [...]render.Ink{"48;5;246", "48;5;247"}[check]
	switch {
	case t.cell == board.Exploded:
		return white + "48;5;160"
	case t.cursor && t.amongOdds:
		return white + "48;5;129" // yellow is a risk here
	case t.cursor && (t.cell == 0 || t.cell == board.Hidden):
		return onCursor + ";1;38;5;16"
	case t.cursor:
		ground = onCursor
	case t.light != unlit && (t.light != litMine || t.cell != board.Flagged):
		return [...]render.Ink{
			litNumber: "1;38;5;16;48;5;153", litCell: "1;38;5;16;48;5;229", litMine: white + "48;5;52", litSafe: white + "48;5;26",
		}[t.light]
	case t.cell == board.WrongFlag:
		return white + "9;48;5;90"
	case t.cell == board.Flagged:
		return white + "48;5;166"
	case t.cell.IsNumber():
		ground = [...]render.Ink{"48;5;255", "48;5;254"}[check]
	}
	return ground + ";" + [...]render.Ink{
		"38;5;250", "1;38;5;21", "1;38;5;28", "1;38;5;160", "1;38;5;18", "1;38;5;88", "1;38;5;30", "1;38;5;16", "1;38;5;240",
		board.Hidden: "38;5;243", board.Flagged: "1;38;5;124", board.Marked: "1;38;5;16",
		board.Mine: "1;38;5;16", board.WrongFlag: "1;9;38;5;90",
	}[t.cell]
}

// basicColours has one grey, so covered cells take it and open ones are black.
func (t tile) basicColours() render.Ink {
	switch {
	case t.cursor && t.cell != board.Exploded:
		return "1;37;44"
	case t.light != unlit:
		return [...]render.Ink{litNumber: "30;46", litCell: "1;37;43", litMine: "1;37;41", litSafe: "1;37;42"}[t.light]
	}
	return [...]render.Ink{
		"37;40", "1;36;40", "1;32;40", "1;31;40", "1;34;40", "1;35;40", "1;33;40", "1;37;40", "37;40",
		board.Hidden: "30;47", board.Flagged: "1;37;41", board.Marked: "34;47",
		board.Mine: "1;37;40", board.Exploded: "1;33;41", board.WrongFlag: "1;37;45",
	}[t.cell]
}

func (t tile) emphasis() render.Ink {
	switch {
	case t.cursor || t.cell == board.Exploded:
		return reversed
	case t.light != unlit || t.cell == board.WrongFlag:
		return underlined
	case t.heat != "" || t.cell == board.Flagged || t.cell == board.Mine:
		return render.Bold
	}
	return ""
}
