package tui

import (
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// The inks that need no colour.
const (
	underlined render.Ink = "1;4"
	reversed   render.Ink = "1;7"
)

// colour is one of a terminal's 256: from 16 a cube of 6 reds, greens and blues,
// and from 232 the greys.
type colour int

const (
	black      colour = 232 // xterm turns the cube's own black grey when it is bold
	white      colour = 231
	yellow     colour = 220
	paleYellow colour = 228 // the cursor on an open cell
)

// shadow is a shade darker, but never lost on a black terminal.
func (c colour) shadow() colour {
	const cube, greys = 16, 232
	if c >= greys {
		return c - 2
	}
	red, green, blue := (c-cube)/36, (c-cube)/6%6, (c-cube)%6
	if max(red, green, blue) <= 1 {
		return black + 3
	}
	return cube + 36*max(red-1, 0) + 6*max(green-1, 0) + max(blue-1, 0)
}

// colours are those of some text and of its background.
type colours struct {
	pen, ground colour
	bold        bool
}

func (c colours) ink() render.Ink {
	ink := render.Ink("38;5;" + strconv.Itoa(int(c.pen)) + ";48;5;" + strconv.Itoa(int(c.ground)))
	if c.bold {
		return "1;" + ink
	}
	return ink
}

// coloursOf undoes ink.
func coloursOf(ink render.Ink) colours {
	rest, bold := strings.CutPrefix(string(ink), "1;")
	pen, ground, _ := strings.Cut(strings.TrimPrefix(rest, "38;5;"), ";48;5;")
	p, _ := strconv.Atoi(pen)
	g, _ := strconv.Atoi(ground)
	return colours{colour(p), colour(g), bold}
}

// ink gives each tile its own background, so that the numbers' colours read the
// same on dark and light terminals. Nothing is told by hue alone.
func (t tile) ink(s render.Style) render.Ink {
	switch {
	case !s.Color:
		return t.emphasis()
	case s.FewColors:
		return t.basicColours()
	}
	return t.paint((t.at.Row + t.at.Col) % 2).ink()
}

// cursorInk lights the cursor's row and column numbers.
func cursorInk(s render.Style) render.Ink { return tile{cell: board.Hidden, cursor: true}.ink(s) }

// paint chooses a tile's colours. Flat tiles are chequered, by a check of 0 or 1.
func (t tile) paint(check int) colours {
	pen := [...]colour{
		250, 21, 28, 160, 18, 88, 30, black, 240,
		board.Hidden: 22, board.Flagged: 124, board.Marked: black, board.Mine: black, board.WrongFlag: 90,
	}[t.cell]
	rainbow := [...]colour{203, 208, yellow, 82, 45, 141, 213}
	switch {
	case t.paused:
		return colours{pen, [...]colour{246, 245}[check], false}
	case t.cell == board.Exploded:
		return colours{white, 160, true}
	case t.cursor && t.amongOdds:
		return colours{white, 129, true} // yellow is a risk here
	case t.cursor && t.cell == board.Hidden:
		return colours{black, yellow, true}
	case t.cursor && t.cell == 0:
		return colours{black, paleYellow, true}
	case t.cursor && t.cell.IsNumber():
		return colours{pen, paleYellow, true}
	case t.cursor:
		return colours{pen, yellow, true}
	case t.heat != "":
		return coloursOf(t.heat)
	case t.light != unlit && (t.light != litMine || t.cell != board.Flagged):
		return [...]colours{
			litNumber: {black, 153, true}, litCell: {black, 229, true}, litMine: {white, 52, true}, litSafe: {white, 26, true},
		}[t.light]
	case t.won && t.cell == board.Flagged:
		return colours{black, rainbow[(t.at.Row+t.at.Col+t.wave)%len(rainbow)], true}
	case t.won:
		return colours{pen, [...]colour{230, 229}[check], true}
	case t.cell == board.WrongFlag:
		return colours{white, 90, true}
	case t.cell == board.Flagged:
		return colours{white, 166, true}
	case t.cell == board.Mine:
		return colours{pen, 217, true}
	case t.cell.IsNumber():
		return colours{pen, [...]colour{255, 254}[check], t.cell > 0}
	}
	return colours{pen, [...]colour{72, 78}[check], t.cell == board.Marked}
}

// basicColours has one grey, so covered cells take it and open ones are black.
func (t tile) basicColours() render.Ink {
	switch {
	case t.cursor && t.cell != board.Exploded:
		return "1;37;44"
	case t.heat != "":
		return t.heat
	case t.won && t.cell == board.Flagged:
		return "1;37;42"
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
	case t.cursor || t.cell == board.Exploded || t.won && t.cell == board.Flagged:
		return reversed
	case t.light != unlit || t.cell == board.WrongFlag:
		return underlined
	case t.heat != "" || t.cell == board.Flagged || t.cell == board.Mine:
		return render.Bold
	}
	return ""
}
