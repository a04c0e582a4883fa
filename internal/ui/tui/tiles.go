package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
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
	paused    bool
	won       bool
	wave      int // how far a win's colours have moved on
}

// celebrate makes a tile one of a won board, where every mine has its flag.
func (t *tile) celebrate(wave int) {
	t.won, t.wave = true, wave
	if t.cell == board.Mine {
		t.cell = board.Flagged
	}
}

// shape is the columns and rows that a tile takes.
type shape struct{ width, height int }

// symbolAt is the place of a tile's symbol. In one row it is in the last column but
// one, or in the last of two, so that a label can put a letter before it.
func (sh shape) symbolAt() (x, y int) {
	if sh.height == 1 {
		return max(sh.width-2, 1), 0
	}
	return sh.height - 1, (sh.height - 1) / 2
}

// draw returns a tile's rows.
func (t tile) draw(s render.Style, sh shape) []string {
	// Chinese terminals may draw half blocks two columns wide.
	if sh.height > 1 && hasPalette(s) && s.Lang != i18n.Chinese {
		return t.raised(s, sh)
	}
	ink := t.ink(s)
	rows := slices.Repeat([]string{ink.Paint(strings.Repeat(" ", sh.width))}, sh.height)
	_, y := sh.symbolAt()
	rows[y] = ink.Paint(render.PadRight(t.text(s, sh), sh.width))
	return rows
}

func (t tile) caption(s render.Style) string { return cmp.Or(t.label, s.Theme.Symbol(t.cell)) }

// text is a tile's caption, indented to its place.
func (t tile) text(s render.Style, sh shape) string {
	text := t.caption(s)
	x, _ := sh.symbolAt()
	if t.cursor && ansi.StringWidth(text)+2 <= min(sh.width, 2*x+1) {
		text = "[" + text + "]"
	}
	end := x + 1 + (ansi.StringWidth(text)-1)/2
	if strings.HasSuffix(text, "%") {
		end = max(end, x+2)
	}
	return render.PadLeft(text, min(end, sh.width))
}

// raised draws a tile in square dots, two to a character, with a shadow along its
// right and bottom edges. A large one has a picture in place of its symbol.
func (t tile) raised(s render.Style, sh shape) []string {
	paint, picture := t.paint(0), []string(nil)
	if t.caption(s) == s.Theme.Symbol(t.cell) && sh.height >= pictureHeight {
		picture = strings.Fields(pictureOf(t.cell))
	}
	last, shadow, inset := sh.width-1, paint.ground.shadow(), (sh.width-1-len(picture))/2
	dot := func(x, y int) colour {
		row, col := y-inset, x-inset
		switch {
		case x == last || y == last:
			return shadow
		case min(row, col) >= 0 && max(row, col) < len(picture) && picture[row][col] == '#':
			return paint.pen
		}
		return paint.ground
	}

	rows := make([]string, sh.height)
	for y := range rows {
		for x := 0; x < sh.width; {
			upper, lower, from := dot(x, 2*y), dot(x, 2*y+1), x
			for x < sh.width && dot(x, 2*y) == upper && dot(x, 2*y+1) == lower {
				x++
			}
			block, both := "▄", colours{pen: lower, ground: upper}
			switch upper {
			case lower:
				block = " "
			case paint.pen: // so that where a font's block falls short, the ground shows
				block, both = "▀", colours{pen: upper, ground: lower}
			}
			rows[y] += both.ink().Paint(strings.Repeat(block, x-from))
		}
	}
	if len(picture) == 0 {
		_, y := sh.symbolAt()
		text := render.PadRight(t.text(s, sh), last)
		rows[y] = paint.ink().Paint(text) + colours{ground: shadow}.ink().Paint(strings.Repeat(" ", max(sh.width-ansi.StringWidth(text), 0)))
	}
	return rows
}

// pictureHeight is the rows of the smallest tile that has room for a picture.
const pictureHeight = 4

// pictureOf is five rows of five dots, or "" for a cell that is plain.
func pictureOf(cell board.Cell) string {
	const mine = "#.#.# .###. ##### .###. #.#.#"
	return [...]string{
		1:               ".##.. ..#.. ..#.. ..#.. .###.",
		2:               ".###. ...#. .###. .#... .###.",
		3:               ".###. ...#. ..##. ...#. .###.",
		4:               ".#.#. .#.#. .###. ...#. ...#.",
		5:               ".###. .#... .###. ...#. .###.",
		6:               ".###. .#... .###. .#.#. .###.",
		7:               ".###. ...#. ...#. ...#. ...#.",
		8:               ".###. .#.#. .###. .#.#. .###.",
		board.Flagged:   ".##.. .#### .##.. .#... ###..",
		board.Marked:    ".###. ...#. ..##. ..... ..#..",
		board.Mine:      mine,
		board.Exploded:  mine,
		board.WrongFlag: "#...# .#.#. ..#.. .#.#. #...#",
	}[cell]
}
