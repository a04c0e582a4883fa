package render

import (
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
)

// pickedInk marks the cell that a hint points at.
const pickedInk Ink = "1;38;5;231;48;5;26"

// Board draws a view with its labels. picked, unless zero, is put in brackets.
func (s Style) Board(w io.Writer, v board.View, picked board.Point) {
	pitch := digits(v.Cols) + 1
	if s.columnsThatFit(v.Size, pitch) < v.Cols {
		pitch = 2
	}
	var painted [board.WrongFlag + 1]string
	for c := range painted {
		painted[c] = strings.Repeat(" ", pitch-1) + s.Paint(cellInk(board.Cell(c)), s.Theme.Symbol(board.Cell(c)))
	}
	mark := -1
	if !picked.IsZero() {
		mark = v.Index(picked)
	}
	s.grid(w, v.Size, 1, v.Cols, pitch, func(index int) string {
		cell := v.Cells[index]
		switch {
		case index == mark:
			return strings.Repeat(" ", pitch-2) + s.Paint(pickedInk, "["+s.Theme.Symbol(cell)+"]")
		case index == mark+1 && index%v.Cols > 0:
			return painted[cell][1:] // the bracket took its first column
		default:
			return painted[cell]
		}
	})
}

// columnsThatFit is how many of a board's columns the terminal has room for.
func (s Style) columnsThatFit(size board.Size, pitch int) int {
	if s.Width == 0 {
		return size.Cols
	}
	return min(max((s.Width-digits(size.Rows)-2)/pitch, 1), size.Cols)
}

// grid draws and labels the columns from first to last, each pitch wide.
func (s Style) grid(w io.Writer, size board.Size, first, last, pitch int, cell func(index int) string) {
	margin := digits(size.Rows)
	for _, labels := range ColumnLabels(first, last, size.Cols, pitch) {
		_, _ = w.Write([]byte(strings.Repeat(" ", margin+1) + s.Paint(Dim, labels) + "\n"))
	}
	var line []byte
	for row := range size.Rows {
		line = append(line[:0], s.Paint(Dim, PadLeft(strconv.Itoa(row+1), margin))...)
		line = append(line, ' ')
		for col := first - 1; col < last; col++ {
			line = append(line, cell(row*size.Cols+col)...)
		}
		line = append(line, '\n')
		_, _ = w.Write(line)
	}
}

// ColumnLabels numbers the columns from first to last, of a board with cols in
// all. Numbers too wide for the pitch are written downwards, a digit a line.
func ColumnLabels(first, last, cols, pitch int) []string {
	height := 1
	if digits(cols) >= pitch {
		height = digits(cols)
	}
	lines := make([]strings.Builder, height)
	for col := first; col <= last; col++ {
		label := PadLeft(strconv.Itoa(col), height)
		for i := range lines {
			if height > 1 {
				lines[i].WriteString(PadLeft(label[i:i+1], pitch))
			} else {
				lines[i].WriteString(PadLeft(label, pitch))
			}
		}
	}
	labels := make([]string, height)
	for i := range lines {
		labels[i] = lines[i].String()
	}
	return labels
}

func digits(n int) int { return len(strconv.Itoa(n)) }

// PadLeft right-aligns text in width columns.
func PadLeft(text string, width int) string {
	return strings.Repeat(" ", max(width-ansi.StringWidth(text), 0)) + text
}

// PadRight left-aligns text in width columns.
func PadRight(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}
