package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// cursorContext is how many cells scrolling keeps in sight beyond the cursor.
const cursorContext = 2

// viewport is the part of a board that is on the screen, and where it is. From
// the top, a screen has a header, column labels, the board, messages and a footer.
type viewport struct {
	board    board.Size
	shown    board.Size
	first    board.Point // the top left cell shown
	tile     shape
	margin   int      // for the row labels; 0 leaves all labels out
	header   int      // the header's row
	x, y     int      // where the first cell is
	messages []string // wrapped; none if the window is too small for any
}

// The columns that a cell takes.
const (
	tightPitch = 2
	usualPitch = 3
)

// The rows that are kept for messages; only the fewest if the whole board then fits.
const fewestMessageRows, usualMessageRows, mostMessageRows = 2, 4, 10

// keptRows is how many rows growing tiles leave to a game's messages, and so the
// most that a hint takes if it is shown whole.
func (w window) keptRows() int { return max(3, w.height/8) }

// roomy reports whether a window has room for labels and messages.
func (w window) roomy() bool { return w.width >= 24 && w.height >= 10 }

func (w window) margin(size board.Size) int {
	if !w.roomy() {
		return 0
	}
	return len(strconv.Itoa(size.Rows)) + 1
}

// pitch is the most columns for a cell at which a board's whole width is seen.
// Only the odds have a use for more than the usual.
func (w window) pitch(size board.Size, odds bool) int {
	most := usualPitch
	if odds {
		most = render.FigurePitch
	}
	return min(max((w.width-w.margin(size))/size.Cols, tightPitch), most)
}

// messageRows is how many lines fit under a board without hiding any more of it.
func (w window) messageRows(size board.Size, pitch int) int {
	free := w.height - 2 - len(render.ColumnLabels(1, 1, size.Cols, pitch)) - size.Rows
	if free < fewestMessageRows {
		return usualMessageRows
	}
	return min(free, mostMessageRows)
}

// tileShape is the largest square tile that shows a whole board and its messages,
// or else one row of this pitch. Keeping rows spare keeps the size steady as
// messages come and go.
func (c *console) tileShape(size board.Size, pitch, kept int, messages []string) shape {
	w, tallest := c.window, 5
	if !c.style.Color {
		tallest = 2 // nothing outlines a tile, so its symbols would only scatter
	}
	const headerLabelsAndBar = 3
	free := w.height - headerLabelsAndBar - max(kept, len(w.wrapped(messages)))
	height := min(free/size.Rows, (w.width-w.margin(size))/(2*size.Cols), tallest)
	if height < 2 || !w.roomy() {
		return shape{pitch, 1}
	}
	return shape{2 * height, height}
}

// fit lays a board out in a window, scrolling no more than it must to keep the
// cursor in sight, with this many cells around it. Messages that outgrow their
// rows take some from the bottom of the board, whose top stays put.
func (v *viewport) fit(w window, size board.Size, tile shape, cursor board.Point, around int, messages []string) {
	v.board, v.margin, v.tile = size, w.margin(size), tile
	roomy := w.roomy()
	labelRows, messageRows, free := 0, 0, w.height-2
	if roomy {
		labelRows = len(render.ColumnLabels(1, 1, size.Cols, tile.width))
		messageRows = w.messageRows(size, tile.width)
	}
	free -= labelRows + messageRows

	v.shown = board.Size{Rows: min(max(free, 1), size.Rows), Cols: min(max((w.width-v.margin)/tile.width, 1), size.Cols)}
	spare := max(free-v.shown.Rows*tile.height, 0)
	v.header = spare / 2
	v.x = max((w.width-v.shown.Cols*tile.width)/2, v.margin)
	v.y = v.header + 1 + min(spare, 1) + labelRows

	v.messages = nil
	if roomy {
		v.messages = w.paragraphs(messages)
		overflow := v.bottom() + len(v.messages) - (w.height - 1)
		v.shown.Rows -= min(max(overflow, 0), v.shown.Rows/2)
	}
	v.first.Row = scrolled(v.first.Row, cursor.Row, around, v.shown.Rows, size.Rows)
	v.first.Col = scrolled(v.first.Col, cursor.Col, around, v.shown.Cols, size.Cols)
}

// bottom is the row under the board.
func (v *viewport) bottom() int { return v.y + v.shown.Rows*v.tile.height }

// scrolled returns the first of the shown rows, or columns, of a total.
func scrolled(first, cursor, around, shown, total int) int {
	around = min(around, (shown-1)/2)
	first = max(min(first, cursor-around), cursor+around-shown+1)
	return max(min(first, total-shown+1), 1)
}

// cellAt returns the cell under a place on the screen; zero off the board.
func (v *viewport) cellAt(x, y int) board.Point {
	down, across := (y-v.y)/v.tile.height, (x-v.x)/v.tile.width
	if x < v.x || y < v.y || down >= v.shown.Rows || across >= v.shown.Cols {
		return board.Point{}
	}
	return board.Point{Row: v.first.Row + down, Col: v.first.Col + across}
}

// draw returns the screen's lines down to the messages. It lights the row and
// column numbers of the cursor, which may be zero.
func (v *viewport) draw(w window, s render.Style, header string, cursor board.Point, tileAt func(board.Point) tile) []string {
	labels := v.columnLabels(s, cursor.Col)
	lines := make([]string, v.y-len(labels))
	lines[v.header] = w.centred(header)
	lines = append(lines, labels...)
	for row := v.first.Row; row < v.first.Row+v.shown.Rows; row++ {
		rows := slices.Repeat([]string{strings.Repeat(" ", v.x)}, v.tile.height)
		if v.margin > 0 {
			_, y := v.tile.symbolAt()
			rows[y] = render.PadLeft(paintLabel(s, render.PadLeft(strconv.Itoa(row), v.margin-1), row == cursor.Row)+" ", v.x)
		}
		for col := v.first.Col; col < v.first.Col+v.shown.Cols; col++ {
			t := tileAt(board.Point{Row: row, Col: col})
			t.cursor = t.at == cursor
			for y, part := range t.draw(s, v.tile) {
				rows[y] += part
			}
		}
		lines = append(lines, rows...)
	}

	if len(lines)+len(v.messages) < w.height-1 {
		lines = append(lines, "")
	}
	return append(lines, v.messages...)
}

func (v *viewport) columnLabels(s render.Style, lit int) []string {
	if v.margin == 0 {
		return nil
	}
	width := v.tile.width
	symbolX, _ := v.tile.symbolAt()
	labels := render.ColumnLabels(v.first.Col, v.first.Col+v.shown.Cols-1, v.board.Cols, width)
	for i, label := range labels {
		shift := width - 1 - symbolX // to put the last digit over the symbols
		label = (strings.Repeat(" ", v.x) + label + strings.Repeat(" ", shift))[shift:]
		from, to := 0, 0
		if across := lit - v.first.Col; across >= 0 && across < v.shown.Cols {
			from, to = v.x+across*width, v.x+(across+1)*width
		}
		labels[i] = paintLabel(s, label[:from], false) + paintLabel(s, label[from:to], true) + paintLabel(s, label[to:], false)
	}
	return labels
}

func paintLabel(s render.Style, label string, lit bool) string {
	if lit {
		return cursorInk(s).Paint(label)
	}
	return s.Paint(render.Dim, label)
}
