package tui

import (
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
	pitch    int         // screen columns for a cell
	margin   int         // for the row labels; 0 leaves all labels out
	header   int         // the header's row
	x, y     int         // where the first cell is
	messages []string    // wrapped; none if the window is too small for any
}

// The columns that a cell takes.
const (
	tightPitch = 2
	usualPitch = 3
)

// The rows that are kept for messages; only the fewest if the whole board then fits.
const fewestMessageRows, usualMessageRows, mostMessageRows = 2, 4, 10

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

// fit lays a board out in a window, scrolling no more than it must to keep the
// cursor in sight, with this many cells around it. Messages that outgrow their
// rows take some from the bottom of the board, whose top stays put.
func (v *viewport) fit(w window, size board.Size, pitch int, cursor board.Point, around int, messages []string) {
	v.board, v.margin, v.pitch = size, w.margin(size), pitch
	roomy := w.roomy()
	labelRows, messageRows, free := 0, 0, w.height-2
	if roomy {
		labelRows = len(render.ColumnLabels(1, 1, size.Cols, v.pitch))
		messageRows = w.messageRows(size, pitch)
	}
	free -= labelRows + messageRows

	v.shown = board.Size{Rows: min(max(free, 1), size.Rows), Cols: min(max((w.width-v.margin)/v.pitch, 1), size.Cols)}
	spare := max(free-v.shown.Rows, 0)
	v.header = spare / 2
	v.x = max((w.width-v.shown.Cols*v.pitch)/2, v.margin)
	v.y = v.header + 1 + min(spare, 1) + labelRows

	v.messages = nil
	if roomy {
		v.messages = w.paragraphs(messages)
		overflow := v.y + v.shown.Rows + len(v.messages) - (w.height - 1)
		v.shown.Rows -= min(max(overflow, 0), v.shown.Rows/2)
	}
	v.first.Row = scrolled(v.first.Row, cursor.Row, around, v.shown.Rows, size.Rows)
	v.first.Col = scrolled(v.first.Col, cursor.Col, around, v.shown.Cols, size.Cols)
}

// scrolled returns the first of the shown rows, or columns, of a total.
func scrolled(first, cursor, around, shown, total int) int {
	around = min(around, (shown-1)/2)
	first = max(min(first, cursor-around), cursor+around-shown+1)
	return max(min(first, total-shown+1), 1)
}

// cellAt returns the cell under a place on the screen; zero off the board.
func (v *viewport) cellAt(x, y int) board.Point {
	if x < v.x || y < v.y || !v.shown.Contains(board.Point{Row: y - v.y + 1, Col: (x-v.x)/v.pitch + 1}) {
		return board.Point{}
	}
	return board.Point{Row: v.first.Row + y - v.y, Col: v.first.Col + (x-v.x)/v.pitch}
}

// draw returns the screen's lines down to the messages. It lights the row and
// column numbers of the cursor, which may be zero.
func (v *viewport) draw(w window, s render.Style, header string, cursor board.Point, tileAt func(board.Point) tile) []string {
	labels := v.columnLabels(s, cursor.Col)
	lines := make([]string, v.y-len(labels))
	lines[v.header] = w.centred(header)
	lines = append(lines, labels...)
	for row := v.first.Row; row < v.first.Row+v.shown.Rows; row++ {
		var line strings.Builder
		label := ""
		if v.margin > 0 {
			label = paintLabel(s, render.PadLeft(strconv.Itoa(row), v.margin-1), row == cursor.Row) + " "
		}
		line.WriteString(render.PadLeft(label, v.x))
		for col := v.first.Col; col < v.first.Col+v.shown.Cols; col++ {
			t := tileAt(board.Point{Row: row, Col: col})
			t.cursor = t.at == cursor
			line.WriteString(t.draw(s, v.pitch))
		}
		lines = append(lines, line.String())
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
	labels := render.ColumnLabels(v.first.Col, v.first.Col+v.shown.Cols-1, v.board.Cols, v.pitch)
	for i, label := range labels {
		if v.pitch > tightPitch {
			label = label[1:] + " " // over the symbols
		}
		from := min(max((lit-v.first.Col)*v.pitch, 0), len(label))
		to := min(max((lit-v.first.Col+1)*v.pitch, 0), len(label))
		labels[i] = strings.Repeat(" ", v.x) + paintLabel(s, label[:from], false) + paintLabel(s, label[from:to], true) + paintLabel(s, label[to:], false)
	}
	return labels
}

func paintLabel(s render.Style, label string, lit bool) string {
	if lit {
		return cursorInk(s).Paint(label)
	}
	return s.Paint(render.Dim, label)
}
