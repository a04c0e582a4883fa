package tui

import (
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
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

// fit lays a board out in a window, scrolling no more than it must to keep the
// cursor in sight, with this many cells around it. Messages that outgrow their
// rows take some from the bottom of the board, whose top stays put.
func (v *viewport) fit(w window, size board.Size, cursor board.Point, around int, messages []string) {
	const (
		roomyWidth, roomyHeight = 24, 10
		fewestMessageRows       = 3
		mostMessageRows         = 5
	)
	v.board, v.margin, v.pitch = size, 0, 2
	roomy := w.width >= roomyWidth && w.height >= roomyHeight
	if roomy {
		v.margin = len(strconv.Itoa(size.Rows)) + 1
	}
	if v.margin+3*size.Cols <= w.width {
		v.pitch = 3
	}
	labelRows, messageRows, free := 0, 0, w.height-2
	if roomy {
		labelRows = len(render.ColumnLabels(1, 1, size.Cols, v.pitch))
		messageRows = min(max(free-labelRows-size.Rows, fewestMessageRows), mostMessageRows)
	}
	free -= labelRows + messageRows

	v.shown = board.Size{Rows: min(max(free, 1), size.Rows), Cols: min(max((w.width-v.margin)/v.pitch, 1), size.Cols)}
	spare := max(free-v.shown.Rows, 0)
	v.header = spare / 3
	v.x = max((w.width-v.shown.Cols*v.pitch)/2, v.margin)
	v.y = v.header + 1 + min(spare, 1) + labelRows

	if v.messages = nil; roomy {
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

// cellAt returns the cell under a place on the screen.
func (v *viewport) cellAt(x, y int) (board.Point, bool) {
	if x < v.x || y < v.y {
		return board.Point{}, false
	}
	at := board.Point{Row: y - v.y + 1, Col: (x-v.x)/v.pitch + 1}
	return board.Point{Row: v.first.Row + at.Row - 1, Col: v.first.Col + at.Col - 1}, v.shown.Contains(at)
}

// draw returns the screen's lines down to the messages.
func (v *viewport) draw(w window, s render.Style, header string, tile func(board.Point) string) []string {
	var labels []string
	if v.margin > 0 {
		labels = render.ColumnLabels(v.first.Col, v.first.Col+v.shown.Cols-1, v.board.Cols, v.pitch)
	}
	lines := make([]string, v.y-len(labels))
	lines[v.header] = w.centred(header)
	for _, label := range labels {
		// A symbol is the last column but one of its tile.
		lines = append(lines, strings.Repeat(" ", v.x-1)+s.Paint(render.Dim, label))
	}
	for row := v.first.Row; row < v.first.Row+v.shown.Rows; row++ {
		var line strings.Builder
		label := ""
		if v.margin > 0 {
			label = s.Paint(render.Dim, strconv.Itoa(row)) + " "
		}
		line.WriteString(render.PadLeft(label, v.x))
		for col := v.first.Col; col < v.first.Col+v.shown.Cols; col++ {
			line.WriteString(tile(board.Point{Row: row, Col: col}))
		}
		lines = append(lines, line.String())
	}

	if len(lines)+len(v.messages) < w.height-1 {
		lines = append(lines, "")
	}
	return append(lines, v.messages...)
}
