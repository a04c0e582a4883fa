package render

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
)

// pickedInk marks the cell that a hint or a board's start points at.
const pickedInk Ink = "1;38;5;231;48;5;26"

// A board that is too wide or tall to count across at a glance gets guides: a
// rule after every few columns, and its numbers on the far side too.
const (
	guideEvery    = 5
	guidedColumns = 11
	guidedRows    = 21
)

// Mark changes how a cell is drawn.
type Mark struct {
	Label    string // one or two ASCII characters, in place of its symbol
	Ink      Ink    // in place of its own
	Brackets bool   // around a symbol, or a label of one character
}

// Window is the part of a board from one corner to the other.
type Window struct{ From, To board.Point }

// Whole is the window that leaves nothing out.
func Whole(size board.Size) Window {
	return Window{board.Point{Row: 1, Col: 1}, board.Point{Row: size.Rows, Col: size.Cols}}
}

// Board draws a view with its labels. picked, unless zero, is put in brackets.
func (s Style) Board(w io.Writer, v board.View, picked board.Point) {
	var marks map[board.Point]Mark
	if !picked.IsZero() {
		marks = map[board.Point]Mark{picked: {Ink: pickedInk, Brackets: true}}
	}
	s.MarkedBoard(w, v, Whole(v.Size), marks)
}

// MarkedBoard draws a window on a view, with some cells marked.
func (s Style) MarkedBoard(w io.Writer, v board.View, window Window, marks map[board.Point]Mark) {
	pitch := digits(v.Cols) + 1
	for _, mark := range marks {
		if mark.Label != "" {
			pitch = max(pitch, 3) // or labels run together
		}
	}
	if s.columnsThatFit(v.Size, pitch) <= window.To.Col-window.From.Col {
		pitch = 2
	}
	var painted [board.WrongFlag + 1]string
	for c := range painted {
		painted[c] = strings.Repeat(" ", pitch-1) + s.Paint(cellInk(board.Cell(c)), s.Theme.Symbol(board.Cell(c)))
	}
	if len(marks) == 0 {
		s.window(w, v.Size, window, pitch, func(index int) string { return painted[v.Cells[index]] })
		return
	}

	// A closing bracket takes the next cell's first column, so it is left out where
	// that cell needs the column itself.
	closes := func(at board.Point) bool {
		next := marks[board.Point{Row: at.Row, Col: at.Col + 1}]
		return marks[at].Brackets && (pitch > 2 || len(next.Label) < 2 && !next.Brackets)
	}
	s.window(w, v.Size, window, pitch, func(index int) string {
		at, cell := v.Point(index), v.Cells[index]
		text := painted[cell]
		if mark, marked := marks[at]; marked {
			label := cmp.Or(mark.Label, s.Theme.Symbol(cell))
			if mark.Brackets {
				label = "[" + label
			}
			padding := strings.Repeat(" ", max(pitch-ansi.StringWidth(label), 0))
			if closes(at) {
				label += "]"
			}
			text = padding + s.Paint(cmp.Or(mark.Ink, cellInk(cell)), label)
		}
		if at.Col > window.From.Col && closes(board.Point{Row: at.Row, Col: at.Col - 1}) {
			return afterBracket + strings.TrimPrefix(text, " ")
		}
		return text
	})
}

// afterBracket begins a cell that has lost its first column, and so its guide.
const afterBracket = "\x00"

// columnsThatFit is how many of a board's columns the terminal has room for.
func (s Style) columnsThatFit(size board.Size, pitch int) int {
	if s.Width == 0 {
		return size.Cols
	}
	return min(max((s.Width-digits(size.Rows)-2)/pitch, 1), size.Cols)
}

// window draws cells that are each pitch wide, with their labels and guides.
func (s Style) window(w io.Writer, size board.Size, window Window, pitch int, cell func(index int) string) {
	from, to := window.From, window.To
	margin, columns := digits(size.Rows), to.Col-from.Col+1
	var header string
	for _, labels := range ColumnLabels(from.Col, to.Col, size.Cols, pitch) {
		header += strings.Repeat(" ", margin+1) + s.Paint(Dim, labels) + "\n"
	}
	guided, guide := columns >= guidedColumns, s.Paint(Dim, "|")
	bothSides := guided && (s.Width == 0 || 2*margin+3+columns*pitch < s.Width)

	line := []byte(header)
	for row := from.Row; row <= to.Row; row++ {
		label := s.Paint(Dim, PadLeft(strconv.Itoa(row), margin))
		line = append(append(line, label...), ' ')
		gap := "  "
		for col := from.Col; col <= to.Col; col++ {
			text := cell((row-1)*size.Cols + col - 1)
			if rest, lost := strings.CutPrefix(text, afterBracket); lost {
				text = rest
			} else if guided && col%guideEvery == 1 && col > from.Col && text[0] == ' ' {
				line, text = append(line, guide...), text[1:]
			}
			line = append(line, text...)
			if col == to.Col && strings.Contains(text, "]") {
				gap = " "
			}
		}
		if bothSides {
			line = append(append(line, gap...), label...)
		}
		_, _ = w.Write(append(line, '\n'))
		line = line[:0]
	}
	if to.Row-from.Row+1 >= guidedRows {
		_, _ = io.WriteString(w, header)
	}
}

// ColumnLabels numbers the columns from first to last, of a board with cols in
// all. Numbers too wide for the pitch are written downwards, a digit a line.
func ColumnLabels(first, last, cols, pitch int) []string {
	if digits(cols) < pitch {
		return []string{labelRow(first, last, pitch, strconv.Itoa)}
	}
	lines := make([]string, digits(cols))
	for i := range lines {
		lines[i] = labelRow(first, last, pitch, func(col int) string { return PadLeft(strconv.Itoa(col), len(lines))[i : i+1] })
	}
	return lines
}

func labelRow(first, last, pitch int, label func(col int) string) string {
	var row strings.Builder
	for col := first; col <= last; col++ {
		row.WriteString(PadLeft(label(col), pitch))
	}
	return row.String()
}

func digits(n int) int { return len(strconv.Itoa(n)) }
