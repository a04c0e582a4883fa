package render

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// The inks that light a Lesson's cells.
const (
	NumberInk Ink = "1;38;5;16;48;5;222"
	MineInk   Ink = "1;38;5;231;48;5;124"
	SafeInk   Ink = pickedInk
	OtherInk  Ink = "1;38;5;16;48;5;250"
	OpenedInk Ink = "1;38;5;231;48;5;160"
)

// tallRows is the height from which a 24-line terminal has no blank line to spare.
const tallRows = 16

// Hint draws the board with the hint's cells lettered, and gives its steps.
func (s Style) Hint(w io.Writer, advice app.Advice) {
	s.Lesson(w, advice.View, s.AdviceLesson(advice))
	s.pastTheCut(w, advice)
	s.byOwnLabels(w, advice.Labels, advice.Hint.At, nil, nil)
}

// PlayHint gives the commands that play a hint in a game.
func (s Style) PlayHint(w io.Writer, game uint64, advice app.Advice) {
	command := func(action board.Action) string {
		return s.Paint(Bold, s.Shell.CommandOn(game, board.Move{Action: action, At: advice.Hint.At}.String()))
	}
	if advice.View.At(advice.Hint.At) == board.Flagged {
		fmt.Fprintln(w, s.T("Take the flag off with: %s", command(board.FlagOff)))
	}
	fmt.Fprintln(w, s.T("Play it with: %s", command(advice.Hint.Action())))
}

// WithoutTotal says what the total of mines would add to an analysis.
func (s Style) WithoutTotal() string {
	return s.wrapped(s.T("The numbers alone prove no other cell. Give the total of mines with --mines N\nto get each cell's risk and the best guess, and perhaps more safe cells."))
}

// Lesson prints the lettered board and the lines under it. Of a board that is
// too wide for the terminal, it shows the part that matters.
func (s Style) Lesson(w io.Writer, v board.View, l Lesson) {
	marks, window := l.marks(), Whole(v.Size)
	if s.columnsThatFit(v.Size, 2) < v.Cols {
		window = s.windowOn(v.Size, l, wideMargin)
	}
	s.MarkedBoard(w, v, window, marks)
	if v.Rows < tallRows {
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, s.Paint(Bold, s.wrapped(l.Title)))
	s.lessonLines(w, l.Lines)
}

func (s Style) lessonLines(w io.Writer, lines []LessonLine) {
	for _, line := range lines {
		var lead string
		if line.Step > 0 {
			lead = strconv.Itoa(line.Step) + ". "
		} else if line.Detail {
			lead = "   "
		}
		width := 0
		if s.Width > 0 {
			width = max(s.Width-len(lead), 1)
		}
		for _, part := range Wrap(line.Text, width) {
			part = lead + part
			if line.Routine {
				part = s.Paint(Dim, part)
			}
			fmt.Fprintln(w, part)
			lead = strings.Repeat(" ", len(lead))
		}
	}
}

// marks lights all the cells of a lesson at once.
func (l Lesson) marks() map[board.Point]Mark {
	marks := map[board.Point]Mark{}
	light := func(ink Ink, cells ...board.Point) {
		for _, at := range cells {
			marks[at] = Mark{Label: l.Labels[at], Ink: ink}
		}
	}
	for _, line := range l.Lines {
		light(OtherInk, line.Others...)
	}
	for _, line := range l.Lines {
		light(NumberInk, line.Numbers...)
		light(MineInk, line.Mines...)
		light(SafeInk, line.Safe...)
	}
	if !l.Target.IsZero() {
		if marks[l.Target].Ink != MineInk {
			light(SafeInk, l.Target)
		}
		marks[l.Target] = Mark{Label: l.Labels[l.Target], Ink: marks[l.Target].Ink, Brackets: true}
	}
	if !l.Opened.IsZero() {
		marks[l.Opened] = Mark{Label: l.Labels[l.Opened], Ink: OpenedInk, Brackets: true}
	}
	return marks
}

// A window on a large board is at most this size, and has this many cells around those that matter.
const (
	windowRows, windowCols  = 24, 36
	tightMargin, wideMargin = 1, 5
)

// windowOn is the part of a board with a lesson's cells in it, or as
// many of them as fit around its main cell.
func (s Style) windowOn(size board.Size, l Lesson, margin int) Window {
	cells := slices.Collect(maps.Keys(l.marks()))
	centre := l.Opened
	if centre.IsZero() {
		centre = l.Target
	}
	span := func(of func(board.Point) int, most, side int) (from, to int) {
		from, to = of(centre), of(centre)
		for _, at := range cells {
			from, to = min(from, of(at)), max(to, of(at))
		}
		from, to = max(from-margin, 1), min(to+margin, side)
		if to-from >= most {
			from = max(min(of(centre)-most/2, to-most+1), from)
		}
		return from, min(to, from+most-1)
	}
	var w Window
	w.From.Row, w.To.Row = span(func(p board.Point) int { return p.Row }, windowRows, size.Rows)
	w.From.Col, w.To.Col = 1, size.Cols
	if most := min(s.columnsThatFit(size, 2), windowCols); size.Cols > most {
		w.From.Col, w.To.Col = span(func(p board.Point) int { return p.Col }, most, size.Cols)
	}
	return w
}
